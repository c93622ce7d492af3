// A navmesh as a graph of its polygons.
import type { MeshPoint, NavMeshData } from '../../engine/index.ts';
import { apart } from '../../engine/plane.ts';
import type { MeshEdge } from '../../engine/navmesh-edges.ts';
import type { GraphMap } from '../../scene/map-data.ts';
import { packMap } from '../../scene/map-model.ts';

export function centreOf({ vertices, polygons }: NavMeshData, polygon: number): MeshPoint {
  const corners = polygons[polygon].map((corner) => vertices[corner]);
  const mean = (axis: keyof MeshPoint): number =>
    corners.reduce((sum, corner) => sum + (corner[axis] ?? 0), 0) / corners.length;
  return { x: mean('x'), y: mean('y'), ...(corners[0].z !== undefined && { z: mean('z') }) };
}

/** The polygons' centres, joined wherever two are neighbours. */
export function polygonGraph(mesh: NavMeshData, edgesOfPolygons: readonly MeshEdge[][]): GraphMap {
  const positions = mesh.polygons.map((_, polygon) => centreOf(mesh, polygon));
  const edges = edgesOfPolygons.flatMap((own, to) =>
    [...new Set(own.map(({ neighbour }) => neighbour))]
      .filter((from) => from >= 0 && from < to)
      .map((from) => ({ from, to, cost: apart(positions[from], positions[to]) })),
  );
  return packMap({ kind: 'graph', data: { nodeCount: positions.length, positions, edges } }) as GraphMap;
}
