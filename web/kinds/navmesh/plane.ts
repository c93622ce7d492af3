// Polygons in the plane.
import type { Point } from '../../engine/index.ts';
import { turn } from '../../engine/plane.ts';

/** With the sign of its turns. */
export const areaOf = (corners: readonly Point[]): number =>
  corners.reduce((sum, corner, i) => sum + turn(corners[0], corner, corners[(i + 1) % corners.length]), 0) / 2;

/** The corners of the smallest convex polygon around some points, each turning the positive way. */
export function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const chain = (ordered: readonly Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of ordered) {
      while (kept.length >= 2 && turn(kept[kept.length - 2], kept[kept.length - 1], point) <= 0) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...chain(sorted), ...chain(sorted.toReversed())];
}
