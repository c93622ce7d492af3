// A mesh's polygons as they were given, before any repair.
import type { NavMeshData } from './navmesh-data.ts';
import { turn } from './plane.ts';
import type { Point } from './types.ts';

export const after = (corner: number, corners: readonly unknown[]): number => (corner + 1) % corners.length;

/** Twice the area, positive where the corners run anticlockwise with y upwards. */
export const areaInPlan = (corners: readonly number[], vertices: readonly Point[]): number =>
  corners.reduce(
    (sum, from, i) => sum + turn(vertices[corners[0]], vertices[from], vertices[corners[after(i, corners)]]),
    0,
  );

/** The sides that no second polygon has by the same two indices. Each runs with its polygon on the left. */
export function unsharedSides({ vertices, polygons }: NavMeshData): [number, number][] {
  const sides = new Map<number, [number, number]>();
  for (const given of polygons) {
    const corners = areaInPlan(given, vertices) > 0 ? given : given.toReversed();
    corners.forEach((from, i) => {
      const to = corners[after(i, corners)];
      if (!sides.delete(to * vertices.length + from)) sides.set(from * vertices.length + to, [from, to]);
    });
  }
  return [...sides.values()];
}
