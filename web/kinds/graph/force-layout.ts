// Positions for a small graph, by d3-force. A spring between every two nodes is as long as the way between them has
// edges (Kamada and Kawai, 1989). Of several random beginnings, the one that ends the clearest is kept.
import { forceCollide, forceLink, forceSimulation } from 'd3-force';
import type { PackedGraphData, Point } from '../../engine/index.ts';
import { apart, distanceToSide, turn } from '../../engine/plane.ts';
import { seededRandom } from '../../generate/random.ts';
import type { Positions } from '../../scene/map-data.ts';
import type { Flood } from './flood.ts';

const EDGE = 100;
const TICKS = 200;
/** Each beginning costs as much as it has springs, and all of them may have this many. */
const MOST_SPRINGS = 12_000;
const MOST_BEGINNINGS = 30;
/** The width over the height of the panes that a layout is made for. */
const ASPECT = 1.5;

const LEVEL = 0.9999;

type Pair = [number, number];

/** Counts crossings, nodes near edges and edges that leave a node together, with a little for uneven lengths. */
function clutterOf(at: readonly Point[], pairs: readonly Pair[]): number {
  let clutter = 0;
  for (const [a, b] of pairs) {
    clutter += 0.5 * (apart(at[a], at[b]) / EDGE - 1) ** 2;
    at.forEach((point, node) => {
      if (node !== a && node !== b) clutter += 6 * Math.max(0, 0.4 - distanceToSide(at[a], at[b], point) / EDGE);
    });
    for (const [c, d] of pairs) {
      const parts = (p: number, q: number, r: number, s: number): boolean =>
        turn(at[p], at[q], at[r]) * turn(at[p], at[q], at[s]) < 0;
      if (parts(a, b, c, d) && parts(c, d, a, b)) clutter += 0.5;
    }
  }
  return clutter;
}

const spanOf = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);

/** Turned to be shown the largest with the start on the left, and then widened a little if it is too tall. */
function oriented(at: readonly Point[], start: number, goal: number): Positions {
  const level = Math.atan2(at[start].y - at[goal].y, at[goal].x - at[start].x);
  const turnings = Array.from({ length: 72 }, (_, step) => {
    const angle = level + (step * Math.PI) / 36;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [x, y] = [at.map((each) => each.x * cos - each.y * sin), at.map((each) => each.x * sin + each.y * cos)];
    const rightwards = (x[goal] - x[start]) / (apart(at[start], at[goal]) || 1);
    return {
      x,
      y,
      cost:
        Math.max(spanOf(x) / ASPECT, spanOf(y), 0.8 * spanOf(x)) *
        (1 - 0.3 * rightwards - (rightwards > LEVEL ? 0.2 : 0)),
    };
  });
  const { x, y } = turnings.reduce((a, b) => (b.cost < a.cost ? b : a));
  const widening = Math.min(Math.max((ASPECT * spanOf(y)) / (spanOf(x) || 1), 1), 1.3);
  return {
    x: Float64Array.from(x, (value) => Math.round(value * widening) || 0),
    y: Float64Array.from(y, (value) => Math.round(value) || 0),
  };
}

/** `flood` counts edges. */
export function forceLayout(
  { nodeCount, edges }: PackedGraphData,
  flood: Flood,
  start = 0,
  goal = nodeCount - 1,
): Positions {
  const nodes = [...Array(nodeCount).keys()];
  const hops = nodes.map((source) => {
    const row = new Array<number>(nodeCount).fill(Infinity);
    flood(source, (node, distance) => (row[node] = distance));
    return row;
  });
  const unjoined = Math.max(...hops.flat().filter(Number.isFinite), 1) * 0.6 + 1;
  const all = nodes.flatMap((a) => nodes.slice(0, a).map((b): Pair => [a, b]));
  const pairs = all.filter(([a, b]) => hops[a][b] === 1);
  const random = seededRandom(1);
  const side = EDGE * Math.sqrt(nodeCount);
  const beginnings = Math.min(Math.ceil(MOST_SPRINGS / (all.length + edges.from.length)), MOST_BEGINNINGS);
  const layouts = Array.from({ length: beginnings }, () => {
    const at = nodes.map(() => ({ x: random.next() * side, y: random.next() * side }));
    const springs = all.map(([source, target]) => ({
      source,
      target,
      hops: Number.isFinite(hops[source][target]) ? hops[source][target] : unjoined,
    }));
    forceSimulation(at)
      .stop()
      .alphaDecay(1 - 0.01 ** (1 / TICKS))
      .force(
        'springs',
        forceLink(springs)
          .distance((spring) => EDGE * spring.hops)
          .strength((spring) => 0.7 / spring.hops ** 2),
      )
      .force('room', forceCollide(0.4 * EDGE))
      .tick(TICKS);
    return { at, clutter: clutterOf(at, pairs) };
  });
  return oriented(layouts.reduce((a, b) => (b.clutter < a.clutter ? b : a)).at, start, goal);
}
