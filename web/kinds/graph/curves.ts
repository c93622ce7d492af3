// The lines of a small graph's edges. An edge is straight unless it would lie on another, or pass through a node.
import type { Point } from '../../engine/index.ts';
import { apart, distanceToSide } from '../../engine/plane.ts';
import type { GraphGeometry } from './geometry.ts';

/** As shares of the usual edge's length. */
const CLEARANCE = 0.17;
const BETWEEN_TWINS = 0.24;
const LOOP_RADIUS = 0.13;
const SEGMENTS = 24;
const BOWS_TRIED = [0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45, 0.6, -0.6];

/** Evenly spread points, from the edge's `from` to its `to`. */
export type Curve = Point[];

const sampled = (at: (share: number) => Point): Curve =>
  Array.from({ length: SEGMENTS + 1 }, (_, i) => at(i / SEGMENTS));

/** `rise` is how far its middle lies to one side. */
function bowed(a: Point, b: Point, rise: number): Curve {
  const [dx, dy, length] = [b.x - a.x, b.y - a.y, apart(a, b) || 1];
  return sampled((share) => {
    const aside = (4 * share * (1 - share) * rise) / length;
    return { x: a.x + dx * share + dy * aside, y: a.y + dy * share - dx * aside };
  });
}

/** A circle through the node, on the side away from `crowd`. */
function looped(node: Point, crowd: Point, radius: number): Curve {
  const away = Math.atan2(node.y - crowd.y || -1e-9, node.x - crowd.x);
  return sampled((share) => ({
    x: node.x + radius * (Math.cos(away) - Math.cos(away + 2 * Math.PI * share)),
    y: node.y + radius * (Math.sin(away) - Math.sin(away + 2 * Math.PI * share)),
  }));
}

const distanceToCurve = (point: Point, curve: Curve): number =>
  Math.min(...curve.slice(1).map((end, i) => distanceToSide(curve[i], end, point)));

function makeCurves(geometry: GraphGeometry): Curve[] {
  const { spacing, nodeCount, bounds } = geometry;
  const { from, to } = geometry.data.edges;
  const centres = Array.from({ length: nodeCount }, (_, node) => geometry.centre(node));
  const pairOf = (edge: number): number => Math.min(from[edge], to[edge]) * nodeCount + Math.max(from[edge], to[edge]);
  const edges = [...from.keys()];
  const middle = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
  const curves: Curve[] = [];
  for (const edge of edges) {
    const twins = edges.filter((other) => pairOf(other) === pairOf(edge));
    const [low, high] = [Math.min(from[edge], to[edge]), Math.max(from[edge], to[edge])];
    const [a, b, place] = [centres[low], centres[high], twins.indexOf(edge)];
    if (low === high) {
      curves.push(looped(a, middle, spacing * LOOP_RADIUS * (1 + place / 2)));
      continue;
    }
    const near = Math.min(spacing, apart(a, b));
    const others = centres.filter((each, node) => node !== low && node !== high && distanceToSide(a, b, each) < near);
    const roomWith = (bow: number): number => {
      const curve = bow === 0 ? [a, b] : bowed(a, b, bow * near);
      const middles =
        bow === 0 || twins.length > 1 ? [] : curves.map((other) => apart(other[SEGMENTS / 2], curve[SEGMENTS / 2]));
      return Math.min(CLEARANCE * near, ...others.map((each) => distanceToCurve(each, curve)), ...middles);
    };
    let best = { bow: 0, room: -1 };
    for (const bow of BOWS_TRIED) {
      const room = best.room < CLEARANCE * near ? roomWith(bow) : 0;
      if (room > best.room) best = { bow, room };
    }
    const bow = best.bow + (place - (twins.length - 1) / 2) * BETWEEN_TWINS;
    const curve = bowed(a, b, bow * near);
    curves.push(from[edge] === low ? curve : curve.reverse());
  }
  return curves;
}

/** In the map's units, so that they keep their shape at any zoom. */
export const curvesOf = (geometry: GraphGeometry): Curve[] => (geometry.curves ??= makeCurves(geometry));

export function pointAlong(curve: Curve, share: number): Point {
  const at = Math.min(Math.floor(share * SEGMENTS), SEGMENTS - 1);
  const [a, b, rest] = [curve[at], curve[at + 1], share * SEGMENTS - at];
  return { x: a.x + (b.x - a.x) * rest, y: a.y + (b.y - a.y) * rest };
}
