// The floor that is left of an outline when its holes are cut out.
import clipping, { type Pair } from 'polygon-clipping';
import { WayfrontError } from './error.ts';
import type { NavMeshData } from './navmesh-data.ts';
import { fenceUnsharedSides } from './navmesh-fences.ts';
import { readRings } from './navmesh-rings.ts';
import { after } from './navmesh-sides.ts';
import { triangulate } from './navmesh-triangles.ts';
import { apart } from './plane.ts';
import { pointsNear } from './points-near.ts';
import type { Point } from './types.ts';

/**
 * Makes the rings meet exactly wherever they touch: points within `slack` of each other become one, and a side gets a
 * corner at each point that near it. Otherwise rounding could leave a way between a hole and the wall that it stands at.
 */
function snapTogether(rings: readonly Point[][], slack: number): Point[][] {
  const points = rings.flat();
  const near = pointsNear(points, slack);
  const snapped = new Map<Point, Point>();
  for (const point of points) {
    if (snapped.has(point)) continue;
    for (const i of near(point, point)) if (!snapped.has(points[i])) snapped.set(points[i], point);
  }
  return rings.map((given) => {
    const ring = given.map((point) => snapped.get(point) as Point);
    return ring.flatMap((from, i) => {
      const to = ring[after(i, ring)];
      const corners = new Set(near(from, to).map((other) => snapped.get(points[other]) as Point)).add(from);
      corners.delete(to);
      return [...corners].sort((one, other) => apart(from, one) - apart(from, other));
    });
  });
}

function cutOut([outline, ...holes]: readonly Point[][]): Point[][] {
  if (holes.length === 0) return [outline];
  const polygonOf = (ring: Point[]): Pair[][] => [ring.map(({ x, y }) => [x, y])];
  const rings = clipping.difference(polygonOf(outline), holes.filter(({ length }) => length > 2).map(polygonOf)).flat();
  // Each ends with its first point again.
  return rings.map((ring) => ring.slice(1).map(([x, y]) => ({ x, y })));
}

function floorWithin(rings: readonly Point[][], slack: number): NavMeshData {
  try {
    return triangulate(snapTogether(cutOut(snapTogether(rings, slack)), slack));
  } catch (cause) {
    const message = `The outline cannot be filled: ${(cause as Error).message} Move the points that all but touch, or use fewer.`;
    throw new WayfrontError('invalid-map', message, { cause });
  }
}

export function fillOutline(outline: readonly Point[], holes: readonly (readonly Point[])[]): NavMeshData {
  const { rings, slack, height } = readRings(outline, holes);
  const floor = floorWithin(rings, slack);
  if (floor.polygons.length === 0) throw new WayfrontError('invalid-map', 'The holes cover all of the outline.');
  // However thin a hole is, it is a wall.
  const data = fenceUnsharedSides(floor);
  return height ? { ...data, vertices: data.vertices.map((vertex) => ({ ...vertex, z: height })) } : data;
}
