// A search tree, laid out by d3-hierarchy and drawn on any `Graphics`: in the panel, and in an exported picture.
import { hierarchy, tree } from 'd3-hierarchy';
import { EventKind } from '../../engine/index.ts';
import type { NodeFace } from '../../render/geometry.ts';
import type { Graphics } from '../../render/graphics.ts';
import type { Palette } from '../../render/palette.ts';
import { addRoundedBox } from '../../render/rounded-box.ts';
import { inTwoLines, shortened, textWidth } from '../../render/text-width.ts';
import type { Bounds, Size } from '../../render/view.ts';
import { priorityText } from '../../words/priority.ts';
import type { Run, TreeNode } from './run.ts';
import type { ShownRun } from './shown-run.ts';

export interface TreeBox extends Bounds {
  node: TreeNode;
  above?: TreeBox;
  below: TreeBox[];
  depth: number;
  state: 'frontier' | 'expanded' | 'replaced';
  /** Under its name. */
  notes: string[];
  isCurrent: boolean;
  isOnPath: boolean;
}

export interface TreeFigure extends Size {
  /** Each comes before those below it. */
  boxes: TreeBox[];
  face: NodeFace;
  /** The last step that it shows. A tree stops growing once it is too large to read. */
  moment: number;
}

const MOST_BOXES = 300;
const NAME = { size: 13, weight: 600, height: 15, longest: 24, wrapsFrom: 11 };
const VALUE = { size: 11, weight: 450, height: 14 };
const PADDING = { x: 4, y: 4 };
const GAP = { across: 9, down: 32 };
const MARGIN = 12;
const BADGE = 8;

function namesFace(run: Run): NodeFace {
  const linesOf = (node: number): string[] => {
    const name = shortened(run.labelOf({ node }), NAME.longest);
    return name.length >= NAME.wrapsFrom ? inTwoLines(name) : [name];
  };
  return {
    sizeOf: (node) => ({
      width: Math.max(...linesOf(node).map((line) => textWidth(line, NAME.size, NAME.weight))),
      height: linesOf(node).length * NAME.height,
    }),
    draw(graphics, node, { x, y, width }, ink) {
      linesOf(node).forEach((line, i) =>
        graphics.write(line, x + width / 2, y + (i + 0.5) * NAME.height, ink, NAME.size, NAME.weight),
      );
    },
  };
}

/** The nodes that the path goes through or, while there is none, those on the way to the latest expansion. */
function wayIn(nodes: readonly TreeNode[], latest?: TreeNode, path?: ArrayLike<number>): Set<TreeNode> {
  const places = Array.from(path ?? []);
  const lastAt = (place: number, side: number): TreeNode | undefined =>
    nodes.findLast((node) => node.node === place && node.side === side && places.includes(node.above?.node ?? place));
  const ends = path ? [places.findLast((place) => lastAt(place, 0)), places.find((place) => lastAt(place, 1))] : [];
  const tips = path ? ends.map((place, side) => (place === undefined ? undefined : lastAt(place, side))) : [latest];
  const way = new Set<TreeNode>();
  for (const tip of tips) for (let node = tip; node; node = node.above) way.add(node);
  return way;
}

export function layOutTree({ run, moment: wanted, path }: ShownRun): TreeFigure {
  const face = run.of.geometry.face ?? namesFace(run);
  const moment = Math.min(wanted, Math.max((run.treeAt(wanted).at(MOST_BOXES)?.moment ?? Infinity) - 1, 1));
  const nodes = run.treeAt(moment).slice(0, MOST_BOXES);
  const latest = moment > 0 ? run.expansions[moment - 1] : undefined;
  const way = wayIn(nodes, latest, moment === wanted ? path : undefined);
  const boxes = new Map<TreeNode | undefined, TreeBox>();
  for (const node of nodes) {
    const [above, size] = [boxes.get(node.above), face.sizeOf(node.node)];
    const notes = [
      priorityText(node.g, node.h, run.of.ranking),
      ...(node.kind === EventKind.reopened ? ['reopened'] : []),
    ];
    const hasLeft = node.leftAt <= moment && node.leftBy !== 'restart';
    const box: TreeBox = {
      ...{ node, above, below: [], notes, x: 0, y: 0, depth: above ? above.depth + 1 : 0 },
      width:
        Math.ceil(Math.max(size.width, ...notes.map((note) => textWidth(note, VALUE.size, VALUE.weight)))) +
        2 * PADDING.x,
      height: size.height + notes.length * VALUE.height + 2 * PADDING.y,
      state: !hasLeft ? 'frontier' : node.leftBy === 'expansion' ? 'expanded' : 'replaced',
      isCurrent: node === latest,
      isOnPath: way.has(node),
    };
    above?.below.push(box);
    boxes.set(node, box);
  }
  const all = [...boxes.values()];
  // A search from both ends has two roots, so all hang from one that is not shown.
  const top = { below: all.filter(({ above }) => !above) } as TreeBox;
  const laid = tree<TreeBox>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + GAP.across)(
    hierarchy(top, ({ below }) => (run.order === 'newest' ? below.reverse() : below)),
  );
  const rowHeights: number[] = [];
  for (const { depth, height } of all) rowHeights[depth] = Math.max(rowHeights.at(depth) ?? 0, height);
  const ordered: TreeBox[] = [];
  laid.eachBefore(({ data: box, x }) => {
    if (box === top) return;
    box.x = x - box.width / 2;
    box.y = box.above ? box.above.y + rowHeights[box.depth - 1] + GAP.down : MARGIN;
    ordered.push(box);
  });
  const left = Math.min(...all.map(({ x }) => x)) - MARGIN;
  for (const box of all) box.x = Math.round(box.x - left);
  const width = Math.max(...all.map((box) => box.x + box.width), 0) + MARGIN;
  return { boxes: ordered, face, moment, width, height: Math.max(...all.map((box) => box.y + box.height), 0) + MARGIN };
}

function drawBranches(graphics: Graphics, { boxes }: TreeFigure, palette: Palette, search: number): void {
  for (const { above, x, y, width, isOnPath, state } of boxes) {
    if (!above) continue;
    graphics.begin();
    graphics.moveTo(above.x + above.width / 2, above.y + above.height);
    graphics.lineTo(x + width / 2, y);
    if (isOnPath) graphics.stroke(palette.paths[search], 3);
    else graphics.stroke(palette.line, 1.5, state === 'replaced' ? [3, 4] : []);
  }
}

/** An expanded node has the number of its step. One that a better way has replaced is struck out. */
function drawBox(graphics: Graphics, box: TreeBox, { face }: TreeFigure, palette: Palette): void {
  const { x, y, width, height, node, state, notes, isCurrent } = box;
  const [strong, pale] = node.side
    ? [palette.backFrontier, palette.backExplored]
    : [palette.frontier, palette.explored];
  const ink = state === 'frontier' ? palette.rim : palette.text;
  graphics.begin();
  addRoundedBox(graphics, box, 7);
  graphics.fill({ frontier: strong, expanded: pale, replaced: palette.open }[state]);
  if (isCurrent) graphics.stroke(palette.backFrontier, 3);
  else graphics.stroke(state === 'replaced' ? palette.line : strong, 1, state === 'replaced' ? [3, 3] : []);
  const room = {
    x: x + PADDING.x,
    y: y + PADDING.y,
    width: width - 2 * PADDING.x,
    height: height - 2 * PADDING.y - notes.length * VALUE.height,
  };
  const valueAt = room.y + room.height + VALUE.height / 2;
  face.draw(graphics, node.node, room, ink);
  notes.forEach((note, i) =>
    graphics.write(note, x + width / 2, valueAt + i * VALUE.height + 0.5, ink, VALUE.size, VALUE.weight),
  );
  if (state === 'replaced') {
    graphics.begin();
    graphics.moveTo(room.x, valueAt);
    graphics.lineTo(room.x + room.width, valueAt);
    graphics.stroke(palette.text, 0.8, [], 0.6);
  }
  if (state !== 'expanded') return;
  graphics.begin();
  graphics.circle(x + 2, y - 2, BADGE);
  graphics.fill(palette.text);
  graphics.write(String(node.leftAt), x + 2, y - 1.5, palette.rim, node.leftAt < 100 ? 10 : 8, 650);
}

/** `search` gives the path its colour. */
export function drawTree(graphics: Graphics, figure: TreeFigure, palette: Palette, search: number): void {
  drawBranches(graphics, figure, palette, search);
  for (const box of figure.boxes) drawBox(graphics, box, figure, palette);
}
