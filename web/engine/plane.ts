// Points in the plane.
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
