// A constrained Delaunay triangulation of what lies inside an odd number of rings.
import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import type { NavMeshData } from './navmesh-data.ts';
import { after } from './navmesh-sides.ts';
import { boundsOf } from './plane.ts';
import type { Point } from './types.ts';

/** The rings' sides. Two between the same vertices cancel, since there is the same on either side of them. */
function wallsOf(rings: readonly Point[][], vertices: readonly Point[]): Iterable<[number, number]> {
  const indices = new Map(vertices.map((vertex, index) => [vertex, index]));
  const walls = new Map<number, [number, number]>();
  for (const ring of rings) {
    ring.forEach((point, i) => {
      const [from, to] = [point, ring[after(i, ring)]].map((end) => indices.get(end) as number);
      const key = Math.min(from, to) * vertices.length + Math.max(from, to);
      if (from !== to && !walls.delete(key)) walls.set(key, [from, to]);
    });
  }
  return walls.values();
}

/** Rings may meet only at their corners, and must have the same object for a corner that they share. */
export function triangulate(rings: readonly Point[][]): NavMeshData {
  const vertices = [...new Set(rings.flat())];
  if (vertices.length === 0) return { vertices, polygons: [] };
  // A frame keeps the outline's straight sides off the convex hull, where rounding matters most.
  const { left, right, top, bottom } = boundsOf(vertices);
  const margin = right - left + bottom - top;
  const frame = [left - margin, right + margin].flatMap((x) => [x, top - margin, x, bottom + margin]);
  const delaunay = new Delaunator(vertices.flatMap(({ x, y }) => [x, y]).concat(frame));
  const constrained = new Constrainautor(delaunay);
  for (const [from, to] of wallsOf(rings, vertices)) constrained.constrainOne(from, to);

  // From the frame inwards, each wall leads from outside to inside or back.
  const { triangles, halfedges } = delaunay;
  const isInside = new Map([[Math.floor(halfedges.indexOf(-1) / 3), false]]);
  const polygons: number[][] = [];
  for (const [triangle, inside] of isInside) {
    const edges = [3 * triangle + 2, 3 * triangle + 1, 3 * triangle];
    if (inside) polygons.push(edges.map((edge) => triangles[edge]));
    for (const edge of edges) {
      const next = Math.floor(halfedges[edge] / 3);
      if (next >= 0 && !isInside.has(next)) isInside.set(next, inside !== constrained.isConstrained(edge));
    }
  }
  return { vertices, polygons };
}
