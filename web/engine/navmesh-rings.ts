// The checks on an outline and its holes. A ring that crosses itself has no one inside.
import { expectArray } from './arguments.ts';
import { WayfrontError } from './error.ts';
import { limits } from './generated/catalogue.ts';
import { checkLimit } from './limits.ts';
import { pointFault, type MeshPoint } from './navmesh-data.ts';
import { boundsOf, distanceToSide, turn } from './plane.ts';
import type { Point } from './types.ts';

export interface Rings {
  /** The outline, then the holes. */
  rings: Point[][];
  /** A point this near a line is on it. */
  slack: number;
  /** The outline's, where its points have one. */
  height?: number;
}

interface Side {
  a: Point;
  b: Point;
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

function checkSimple(points: readonly Point[], ring: number, slack: number): void {
  const sides = points
    .map((a, i) => ({ a, b: points[(i + 1) % points.length] }))
    .map((side) => ({ side, bounds: boundsOf([side.a, side.b]) }))
    .sort((one, other) => one.bounds.left - other.bounds.left);
  sides.forEach(({ side, bounds }, i) => {
    for (let j = i + 1; j < sides.length && sides[j].bounds.left <= bounds.right + slack; j++) {
      const other = sides[j];
      if (other.bounds.top > bounds.bottom + slack || other.bounds.bottom < bounds.top - slack) continue;
      const point = meeting(side, other.side, slack);
      if (point) refuse(ring, `touches or crosses itself at ${place(point)}.`);
    }
  });
}

export function readRings(outline: readonly MeshPoint[], holes: readonly (readonly Point[])[]): Rings {
  const rings = Array.from([outline, ...expectArray(holes, 'holes')], readRing);
  const triangles = rings.reduce((sum, points) => sum + points.length + 2, -4);
  checkLimit(triangles, limits.meshPolygons, 'polygons');
  const slack = slackFor(rings[0]);
  rings.forEach((points, ring) => checkSimple(points, ring, slack));
  const height = outline[0].z;
  if (outline.some(({ z }) => (z ?? 0) !== (height ?? 0))) {
    refuse(0, 'has points at different heights, but makes a level floor. Give a slope to new NavMesh, as polygons.');
  }
  return { rings, slack, height };
}
