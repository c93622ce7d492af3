// A navmesh as a graph of its polygons.
import type { NavMeshData } from '../../engine/index.ts';
import { apart } from '../../engine/plane.ts';
import type { MeshEdge } from '../../engine/navmesh-edges.ts';
import { centreOf, type GraphMap } from '../../scene/map-data.ts';
import { packMap } from '../../scene/map-model.ts';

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
