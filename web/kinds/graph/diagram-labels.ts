// A small graph's names, values and costs, in the largest type and the fullest form that the pane has room for.
import type { Picture } from '../../render/picture.ts';
import { estimateOf, priorityOf } from '../../render/ranking.ts';
import { inTwoLines, shortened, textWidth } from '../../render/text-width.ts';
import { NodeState } from '../../render/trace.ts';
import type { Bounds, Size } from '../../render/view.ts';
import { estimateFor } from '../../scene/estimates.ts';
import { plainNumber, priorityText } from '../../words/priority.ts';
import type { GraphGeometry } from './geometry.ts';
import { placesAtNode, placesOnEdge, type Obstacles } from './label-places.ts';
import { place, type Candidate } from './label-placement.ts';

export interface TextLine {
  text: string;
  size: number;
  weight: number;
  role: 'name' | 'cost' | 'estimate' | 'overestimate' | 'frontier' | 'explored';
}

export interface Label {
  of: { node: number } | { edge: number };
  lines: TextLine[];
  /** Absent if there is no room for it. */
  box?: Bounds;
}

interface Style {
  size: number;
  /** Whether each node keeps room for a sum that it has yet to get, so that no label moves as the search runs. */
  isSteady?: boolean;
  /** The nodes that show their sum. Others show only what it comes to. */
  sums: 'all' | 'frontier' | 'none';
  /** What it is worth to avoid it, as a penalty for each label. */
  drawback: number;
}

/** The best first. A `sparse` few are enough to choose from where there are many labels to place. */
const STYLES: (Style & { sparse?: true })[] = [
  { size: 16, isSteady: true, sums: 'all', drawback: 0 },
  { size: 14, isSteady: true, sums: 'all', drawback: 0.5 },
  { size: 13, isSteady: true, sums: 'all', drawback: 1, sparse: true },
  { size: 12, isSteady: true, sums: 'all', drawback: 1.8 },
  { size: 11, isSteady: true, sums: 'all', drawback: 2.9 },
  { size: 10, isSteady: true, sums: 'all', drawback: 4.1 },
  { size: 11, sums: 'all', drawback: 5, sparse: true },
  { size: 10, sums: 'all', drawback: 6.2 },
  { size: 9, sums: 'all', drawback: 8.5 },
  { size: 9, sums: 'frontier', drawback: 13, sparse: true },
  { size: 9, sums: 'none', drawback: 17 },
];
const MANY_LABELS = 64;
/** The penalty of a label that is left out. */
const LOST = 400;

export const LINE_HEIGHT = 1.14;
const LONGEST_NAME = 24;
const WRAPS_FROM = 11;
const MOST_KEPT = 64;

export const widthOf = ({ text, size, weight }: TextLine): number => textWidth(text, size, weight);

const sizeOf = (lines: readonly TextLine[]): Size => ({
  width: Math.ceil(Math.max(...lines.map(widthOf))) + 2,
  height: Math.ceil(lines.reduce((sum, { size }) => sum + size * LINE_HEIGHT, 0)),
});

/** The line under each node's name, and the longest that it is likely to get. */
function valuesIn({ geometry, trace, layers, estimates, drawUnderMarks }: Picture<GraphGeometry>, style: Style) {
  const { branches, states } = trace;
  const size = Math.max(style.size - 1, 9);
  const line = (text: string, role: TextLine['role']): TextLine => ({
    text,
    size,
    weight: role === 'frontier' ? 650 : 450,
    role,
  });
  const estimate = (node: number): TextLine | undefined =>
    estimates && style.sums === 'all'
      ? line(`h=${plainNumber(estimateFor(estimates, geometry.idOf(node)))}`, 'estimate')
      : undefined;
  if (!layers.numbers || drawUnderMarks) return { valueOf: () => undefined };
  if (!branches) return { valueOf: estimate };
  const { node: reached, g, h, ranking } = branches;
  const valueOf = (node: number): TextLine | undefined => {
    const at = reached.indexOf(node);
    if (at < 0) return ranking.weight > 0 ? estimate(node) : undefined;
    const role = states[node] >= NodeState.frontier ? 'frontier' : 'explored';
    const isFull = style.sums === 'all' || style.sums === role;
    return line(isFull ? priorityText(g[at], h[at], ranking) : plainNumber(priorityOf(g[at], h[at], ranking)), role);
  };
  const { cost } = geometry.data.edges;
  const typical = [...Object.values(estimates ?? { start: estimateOf(h[0] || 0, ranking) }), ...cost];
  const most = Math.ceil(Math.max(...typical, 1) * 2) + (typical.every(Number.isInteger) ? 0 : 0.25);
  const longest = priorityText(most, most * ranking.weight, ranking).replace(/\d/g, '0');
  return { valueOf, longest: line(longest, 'frontier') };
}

/** A node's h beside its true distance. */
function distanceLine(
  { heuristic, showsDistances }: Picture<GraphGeometry>,
  node: number,
  style: Style,
): TextLine | undefined {
  const isOver = heuristic?.overestimates.includes(node);
  if (!heuristic || !(isOver || showsDistances)) return undefined;
  const distance = heuristic.distance[node] < Infinity ? plainNumber(heuristic.distance[node]) : '∞';
  return {
    text: `h=${plainNumber(heuristic.h[node])}${isOver ? ' >' : ','} h*=${distance}`,
    size: Math.max(style.size - 1, 9),
    weight: isOver ? 650 : 450,
    role: isOver ? 'overestimate' : 'estimate',
  };
}

interface Wanted extends Label {
  size: Size;
}

function labelsIn(picture: Picture<GraphGeometry>, style: Style, captionOf: (node: number) => string): Wanted[] {
  const { geometry } = picture;
  const { valueOf, longest } = valuesIn(picture, style);
  const nodes = Array.from({ length: geometry.nodeCount }, (_, node): Wanted[] => {
    const [name, usual, checked] = [
      shortened(captionOf(node), LONGEST_NAME),
      valueOf(node),
      distanceLine(picture, node, style),
    ];
    const value = checked && usual?.role === 'estimate' ? undefined : usual;
    const parts = name.length >= WRAPS_FROM ? inTwoLines(name) : name ? [name] : [];
    const names = parts.map((text): TextLine => ({ text, size: style.size, weight: 600, role: 'name' }));
    if (checked) names.push(checked);
    const lines = value ? [...names, value] : names;
    const widest =
      longest && style.isSteady && !(value && widthOf(value) > widthOf(longest)) ? [...names, longest] : lines;
    return widest.length > 0 ? [{ of: { node }, lines, size: sizeOf(widest) }] : [];
  });
  const edges = Array.from(geometry.data.edges.cost, (cost, edge): Wanted => {
    const lines: TextLine[] = [
      { text: plainNumber(cost), size: Math.max(style.size - 1, 9), weight: 450, role: 'cost' },
    ];
    return { of: { edge }, lines, size: sizeOf(lines) };
  });
  return [...nodes.flat(), ...edges];
}

interface Placing {
  candidates: Candidate[][];
  /** Once they have been chosen. */
  boxes?: (Candidate | undefined)[];
}

const placings = new WeakMap<GraphGeometry, Map<string, Placing>>();

const meanPenalty = (boxes: readonly (Candidate | undefined)[]): number =>
  boxes.reduce((sum, box) => sum + (box?.penalty ?? LOST), 0) / (boxes.length || 1);

/**
 * Positions are those of `obstacles`, and `key` must tell one set of those from another. `captionOf` gives the words
 * that go beside a node.
 */
export function labelsOf(
  picture: Picture<GraphGeometry>,
  obstacles: Obstacles,
  key: string,
  largest: number,
  captionOf: (node: number) => string,
): Label[] {
  const known = placings.get(picture.geometry) ?? new Map<string, Placing>();
  placings.set(picture.geometry, known);
  if (known.size > MOST_KEPT) known.clear();
  const areMany = obstacles.nodeCount + obstacles.curves.length > MANY_LABELS;
  let best = { labels: [] as Label[], cost: Infinity };
  for (const style of STYLES.filter(({ size, sparse }) => size <= largest && (sparse || !areMany))) {
    if (style.drawback >= best.cost) break;
    const wanted = labelsIn(picture, style, captionOf);
    const sizes = [
      key,
      style.isSteady,
      ...wanted.map(({ of, size }) => [Object.values(of), size.width, size.height]),
    ].join();
    const placing = known.get(sizes) ?? {
      candidates: wanted.map(({ of, size }) =>
        'node' in of
          ? placesAtNode(of.node, size, obstacles, !style.isSteady)
          : placesOnEdge(obstacles.curves[of.edge], size, obstacles),
      ),
    };
    known.set(sizes, placing);
    // It cannot do better than if each label had its own best place.
    if (style.drawback + meanPenalty(placing.candidates.map((each) => each.at(0))) >= best.cost) continue;
    const boxes = (placing.boxes ??= place(placing.candidates));
    const cost = style.drawback + meanPenalty(boxes);
    if (cost < best.cost) best = { labels: wanted.map(({ of, lines }, i) => ({ of, lines, box: boxes[i] })), cost };
  }
  return best.labels;
}
