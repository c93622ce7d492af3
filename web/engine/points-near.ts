import KDBush from 'kdbush';
import { distanceToSide } from './plane.ts';
import type { Point } from './types.ts';

/** Returns a function that lists the indices of the points within `reach` of the line from `a` to `b`. */
export function pointsNear(points: readonly Point[], reach: number): (a: Point, b: Point) => number[] {
  const index = new KDBush(points.length);
  for (const { x, y } of points) index.add(x, y);
  index.finish();
  return (a, b) =>
    index
      .range(
        Math.min(a.x, b.x) - reach,
        Math.min(a.y, b.y) - reach,
        Math.max(a.x, b.x) + reach,
        Math.max(a.y, b.y) + reach,
      )
      .filter((i) => distanceToSide(a, b, points[i]) <= reach);
}
