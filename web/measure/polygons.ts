// A navmesh as a graph of its polygons.
import type { MeshPoint, NavMeshData } from '../engine/index.ts';
import { apart } from '../engine/plane.ts';
import { sharedSides } from '../formats/mesh-edges.ts';
import { packMap, type GraphMap } from '../formats/scene/map-data.ts';
import { sum } from './statistics.ts';

/** Polygons on different floors may have the same centre in plan, and an edge must cost something. */
const SHORTEST_EDGE = 1e-9;

export function centreOf({ vertices, polygons }: NavMeshData, polygon: number): MeshPoint {
  const corners = polygons[polygon].map((corner) => vertices[corner]);
  const mean = (axis: keyof MeshPoint): number => sum(corners.map((corner) => corner[axis] ?? 0)) / corners.length;
  return { x: mean('x'), y: mean('y'), ...(corners[0].z !== undefined && { z: mean('z') }) };
}

/** The polygons' centres, joined wherever two share a side. */
export function polygonGraph(mesh: NavMeshData): GraphMap {
  const positions = mesh.polygons.map((_, polygon) => centreOf(mesh, polygon));
  const edges = sharedSides(mesh).map(([{ polygon: from }, { polygon: to }]) => ({
    from,
    to,
    cost: Math.max(apart(positions[from], positions[to]), SHORTEST_EDGE),
  }));
  return packMap({ kind: 'graph', data: { nodeCount: positions.length, positions, edges } }) as GraphMap;
}
