// Points in the plane.
import type { MeshPoint } from './navmesh-data.ts';
import type { Point } from './types.ts';

/** Twice the triangle's area: positive if `point` is left of the line from `a` to `b`. */
export const turn = (a: Point, b: Point, point: Point): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

/** A point on a side that two rings share is in just one of them. */
export function encloses(ring: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  ring.forEach((a, i) => {
    const b = ring[(i + 1) % ring.length];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  });
  return inside;
}

export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const isSamePlace = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export function distanceToSide(a: Point, b: Point, point: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy);
  const fraction = Math.min(1, Math.max(0, along || 0));
  return Math.hypot(point.x - a.x - fraction * dx, point.y - a.y - fraction * dy);
}

export function boundsOf(points: readonly Point[]): { left: number; right: number; top: number; bottom: number } {
  const bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

/** With a height if both have one. */
export function between(a: MeshPoint, b: MeshPoint, share: number): MeshPoint {
  const point = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  return a.z === undefined || b.z === undefined ? point : { ...point, z: a.z + (b.z - a.z) * share };
}
