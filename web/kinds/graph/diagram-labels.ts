// A small graph's names, values and costs, in the largest type and the fullest form that the pane has room for.
import type { Picture } from '../../render/picture.ts';
import { estimateOf, priorityOf } from '../../render/ranking.ts';
import { inTwoLines, shortened, textWidth } from '../../render/text-width.ts';
import { NodeState } from '../../render/trace.ts';
import type { Bounds, Size } from '../../render/view.ts';
import { estimateFor } from '../../scene/estimates.ts';
import { plainNumber, priorityText } from '../../words/priority.ts';
import type { GraphGeometry } from './geometry.ts';
import { ACROSS_EDGE, placesAtNode, placesOnEdge, type Obstacles } from './label-places.ts';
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
}

/** The first that fits is used. */
const STYLES: Style[] = [
  ...[16, 14, 13, 12, 11].map((size) => ({ size, isSteady: true, sums: 'all' as const })),
  { size: 11, sums: 'all' },
  { size: 10, sums: 'all' },
  { size: 10, sums: 'frontier' },
  { size: 9, sums: 'frontier' },
  { size: 9, sums: 'none' },
];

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
function valuesIn({ geometry, trace, layers, estimates }: Picture<GraphGeometry>, style: Style) {
  const { branches, states } = trace;
  const size = Math.max(style.size - 1, 9);
  const line = (text: string, role: TextLine['role']): TextLine => ({
    text,
    size,
    weight: role === 'frontier' ? 650 : 450,
    role,
  });
  if (!branches || !layers.numbers) return { valueOf: () => undefined };
  const { node: reached, g, h, ranking } = branches;
  const valueOf = (node: number): TextLine | undefined => {
    const at = reached.indexOf(node);
    if (at < 0) {
      const isShown = estimates && ranking.weight > 0 && style.sums === 'all';
      return isShown ? line(`h=${plainNumber(estimateFor(estimates, geometry.idOf(node)))}`, 'estimate') : undefined;
    }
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

const placings = new WeakMap<GraphGeometry, Map<string, (Candidate | undefined)[]>>();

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
  const known = placings.get(picture.geometry) ?? new Map<string, (Candidate | undefined)[]>();
  placings.set(picture.geometry, known);
  if (known.size > MOST_KEPT) known.clear();
  let best = { labels: [] as Label[], lost: Infinity };
  for (const style of STYLES.filter(({ size }) => size <= largest)) {
    const wanted = labelsIn(picture, style, captionOf);
    const sizes = [
      key,
      style.isSteady,
      ...wanted.map(({ of, size }) => [Object.values(of), size.width, size.height]),
    ].join();
    const boxes =
      known.get(sizes) ??
      place(
        wanted.map(({ of, size }) =>
          'node' in of
            ? placesAtNode(of.node, size, obstacles, !style.isSteady)
            : placesOnEdge(obstacles.curves[of.edge], size, obstacles),
        ),
      );
    known.set(sizes, boxes);
    const labels = wanted.map(({ of, lines }, i) => ({ of, lines, box: boxes[i] }));
    const lost = boxes.filter((box) => !box).length;
    const untidy = boxes.filter((box) => box && box.penalty >= ACROSS_EDGE).length;
    if (lost === 0 && untidy <= boxes.length * (style.isSteady ? 0.03 : style.size > 10 ? 0.06 : 0.2)) return labels;
    if (lost < best.lost) best = { labels, lost };
  }
  return best.labels;
}
