// The checks on an outline and its holes. Given rings that cross, a triangulator returns nonsense without a word.
import { expectArray } from './arguments.ts';
import { WayfrontError } from './error.ts';
import { limits } from './generated/catalogue.ts';
import { checkLimit } from './limits.ts';
import { pointFault } from './navmesh-data.ts';
import { encloses, turn } from './plane.ts';
import type { Point } from './types.ts';

export interface Rings {
  /** The outline, then the holes, each running with the walkable side on its left. */
  rings: Point[][];
  /** A point this near a line is on it. */
  slack: number;
}

interface Side {
  ring: number;
  a: Point;
  b: Point;
}

export function distanceToSide(a: Point, b: Point, point: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const fraction = Math.min(1, Math.max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(point.x - a.x - fraction * dx, point.y - a.y - fraction * dy);
}

const nameOf = (ring: number): string => (ring === 0 ? 'the outline' : `hole ${ring - 1}`);
const place = ({ x, y }: Point): string => `(${x}, ${y})`;

function refuse(ring: number, fault: string): never {
  const name = nameOf(ring);
  throw new WayfrontError('invalid-map', `${name[0].toUpperCase()}${name.slice(1)} ${fault}`);
}

/** Drops repeats, such as the first point given again to close the ring. */
function readRing(given: readonly Point[], ring: number): Point[] {
  const points = Array.from(expectArray(given, ring === 0 ? 'The outline' : `Hole ${ring - 1}`), (point, i) => {
    const fault = pointFault(point);
    if (fault) throw new WayfrontError('invalid-map', `Point ${i} of ${nameOf(ring)} ${fault}`);
    return { x: point.x, y: point.y };
  }).filter(({ x, y }, i, all) => x !== all[(i + 1) % all.length].x || y !== all[(i + 1) % all.length].y);
  if (points.length < 3) refuse(ring, 'needs at least 3 different points.');
  return points;
}

function boundsOf(points: readonly Point[]): { left: number; right: number; top: number; bottom: number } {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

/** More than the core takes for no area, and less than the dent that it lets a straight side have. */
function slackFor(outline: readonly Point[]): number {
  const { left, right, top, bottom } = boundsOf(outline);
  return 1e-11 * Math.hypot(right - left, bottom - top) + 16 * Number.EPSILON * Math.hypot(left, top);
}

/** Where two sides touch or cross, other than at a corner between them. */
function meeting(one: Side, other: Side, slack: number): Point | undefined {
  const restingOn = ({ a, b }: Side, ends: Side): Point | undefined =>
    [ends.a, ends.b].find((end) => end !== a && end !== b && distanceToSide(a, b, end) <= slack);
  const touch = restingOn(one, other) ?? restingOn(other, one);
  if (touch) return touch;
  const straddles = ({ a, b }: Side, ends: Side): boolean => turn(a, b, ends.a) * turn(a, b, ends.b) < 0;
  if (!straddles(one, other) || !straddles(other, one)) return undefined;
  const [before, after] = [turn(one.a, one.b, other.a), turn(one.a, one.b, other.b)];
  const fraction = before / (before - after);
  return { x: other.a.x + (other.b.x - other.a.x) * fraction, y: other.a.y + (other.b.y - other.a.y) * fraction };
}

function checkApart(rings: readonly Point[][], slack: number): void {
  const sides = rings
    .flatMap((points, ring) => points.map((a, i) => ({ ring, a, b: points[(i + 1) % points.length] })))
    .map((side) => ({ side, bounds: boundsOf([side.a, side.b]) }))
    .sort((one, other) => one.bounds.left - other.bounds.left);
  sides.forEach(({ side, bounds }, i) => {
    for (let j = i + 1; j < sides.length && sides[j].bounds.left <= bounds.right + slack; j++) {
      const other = sides[j];
      if (other.bounds.top > bounds.bottom + slack || other.bounds.bottom < bounds.top - slack) continue;
      const point = meeting(side, other.side, slack);
      if (!point) continue;
      const [earlier, later] = [Math.min(side.ring, other.side.ring), Math.max(side.ring, other.side.ring)];
      refuse(later, `touches or crosses ${earlier === later ? 'itself' : nameOf(earlier)} at ${place(point)}.`);
    }
  });
}

/** Since no rings cross, any one point of a hole tells where all of it is. */
function checkNesting([outline, ...holes]: readonly Point[][]): void {
  const sorted = holes
    .map((points, i) => ({ ring: i + 1, points, bounds: boundsOf(points) }))
    .sort((one, other) => one.bounds.left - other.bounds.left);
  sorted.forEach(({ ring, points, bounds }, i) => {
    if (!encloses(outline, points[0])) refuse(ring, 'lies outside the outline.');
    for (let j = i + 1; j < sorted.length && sorted[j].bounds.left < bounds.right; j++) {
      const inner = sorted[j];
      if (inner.bounds.top > bounds.top && inner.bounds.bottom < bounds.bottom && encloses(points, inner.points[0])) {
        refuse(inner.ring, `lies inside ${nameOf(ring)}.`);
      }
    }
  });
}

export function readRings(outline: readonly Point[], holes: readonly (readonly Point[])[]): Rings {
  const rings = Array.from([outline, ...expectArray(holes, 'holes')], readRing);
  const triangles = rings.reduce((sum, points) => sum + points.length + 2, -4);
  checkLimit(triangles, limits.meshPolygons, 'polygons');
  const slack = slackFor(rings[0]);
  checkApart(rings, slack);
  checkNesting(rings);
  rings.forEach((points, ring) => {
    const area = points.reduce((sum, a, i) => sum + turn(points[0], a, points[(i + 1) % points.length]), 0);
    if (area > 0 !== (ring === 0)) points.reverse();
  });
  return { rings, slack };
}
