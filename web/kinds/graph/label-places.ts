// The places that a node's label or an edge's cost could have on the screen, and what is wrong with each.
import type { Point } from '../../engine/index.ts';
import { clamp, type Bounds, type Size } from '../../render/view.ts';
import { pointAlong, type Curve } from './curves.ts';
import { CLASH, overlap, type Candidate } from './label-placement.ts';

export interface Disc extends Point {
  radius: number;
}

/** What labels have to keep clear of, in CSS pixels. */
export interface Obstacles {
  /** The nodes, in order, and then any arrowheads. */
  discs: readonly Disc[];
  nodeCount: number;
  curves: readonly Curve[];
  /** Absent while only part of the graph is in view. */
  frame?: Bounds;
}

/** The penalty of a name that lies across an edge. */
export const ACROSS_EDGE = 20;
const NEARER_ANOTHER = 14;
const DIRECTIONS = 24;
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];

const distanceTo = ({ x, y, width, height }: Bounds, point: Point): number =>
  Math.hypot(point.x - clamp(point.x, x, x + width), point.y - clamp(point.y, y, y + height));

function crosses(box: Bounds, a: Point, b: Point): boolean {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const hull = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(dx), height: Math.abs(dy) };
  const aside = (box.x + box.width / 2 - a.x) * dy - (box.y + box.height / 2 - a.y) * dx;
  return overlap(box, hull) && Math.abs(aside) < (box.width * Math.abs(dy) + box.height * Math.abs(dx)) / 2;
}

/** A curve is tested as this many of its segments at a time. */
const STRIDE = 6;

function edgesAcross(box: Bounds, curves: readonly Curve[], own?: Curve): number {
  let count = 0;
  for (const curve of curves) {
    let at = 0;
    while (at + STRIDE < curve.length && !crosses(box, curve[at], curve[at + STRIDE])) at += STRIDE;
    if (at + STRIDE < curve.length && curve !== own) count++;
  }
  return count;
}

function clashes(box: Bounds, { discs, frame }: Obstacles): boolean {
  const isOutside =
    frame &&
    (box.x < frame.x ||
      box.y < frame.y ||
      box.x + box.width > frame.x + frame.width ||
      box.y + box.height > frame.y + frame.height);
  return isOutside || discs.some((disc) => distanceTo(box, disc) < disc.radius);
}

const centredOn = ({ x, y }: Point, size: Size): Bounds => ({ x: x - size.width / 2, y: y - size.height / 2, ...size });

/** A box that touches a circle, in a direction from its centre. */
function beside(centre: Point, gap: number, angle: number, size: Size): Bounds {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const x = centre.x + dx * gap + (clamp(dx * 1.5, -1, 1) * size.width) / 2;
  return centredOn({ x, y: centre.y + dy * gap + (clamp(dy * 2.7, -1, 1) * size.height) / 2 }, size);
}

/** Beside the node if it can be. From further off, it needs a line to its node. */
export function placesAtNode(node: number, size: Size, obstacles: Obstacles, mayBeFar: boolean): Candidate[] {
  const { discs, nodeCount, curves } = obstacles;
  const disc = discs[node];
  return (mayBeFar ? [1.5, 6, 14, 26, 42] : [4.5, 10]).flatMap((gap, ring) =>
    Array.from({ length: DIRECTIONS }, (_, turn) => {
      const box = beside(disc, disc.radius + gap, (2 * Math.PI * turn) / DIRECTIONS, size);
      if (clashes(box, obstacles)) return { ...box, penalty: 2 * CLASH };
      const isUnclear = discs.some(
        (other, i) => i !== node && i < nodeCount && distanceTo(box, other) < other.radius + 6,
      );
      const askew = turn % (DIRECTIONS / 4) === 0 ? Number(turn % (DIRECTIONS / 2) === 0) : 3;
      const faults =
        edgesAcross(box, curves) * 1.5 * ACROSS_EDGE + (isUnclear ? NEARER_ANOTHER : 0) + ring ** 2 * 4 + askew;
      return { ...box, penalty: Math.min(faults, CLASH - 1) };
    }),
  );
}

/** On the edge if it is long enough, or else to one side. */
export function placesOnEdge(curve: Curve, size: Size, obstacles: Obstacles): Candidate[] {
  return SHARES.flatMap((share, rank) => {
    const [at, ahead] = [pointAlong(curve, share), pointAlong(curve, share + 0.01)];
    const angle = Math.atan2(ahead.y - at.y, ahead.x - at.x);
    const boxes = [centredOn(at, size), ...[1, -1].map((side) => beside(at, 1, angle + (side * Math.PI) / 2, size))];
    const padded = ({ x, y, width, height }: Bounds): Bounds => ({
      x: x - 4,
      y: y - 4,
      width: width + 8,
      height: height + 8,
    });
    return boxes.map((box, side) => {
      if (clashes(box, obstacles)) return { ...box, penalty: 2 * CLASH };
      const hidesEdge = side === 0 && clashes(padded(box), obstacles);
      const faults = edgesAcross(box, obstacles.curves, curve) * ACROSS_EDGE + (hidesEdge ? 9 : side ? 5 : 0) + rank;
      return { ...box, penalty: Math.min(faults, CLASH - 1) };
    });
  });
}
