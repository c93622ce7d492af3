// A mesh's edges as the core has repaired them. A side may have become several edges, and a face with no area has none.
import type { MeshPoint } from './navmesh-data.ts';
import type { PolygonMesh } from './polygon-mesh.ts';

export interface MeshEdge {
  /** The polygon across it, or -1 along a wall. */
  neighbour: number;
  /** A number for the place in plan where it begins. It is a given vertex's index, unless the repair made the place. */
  vertex: number;
  from: Required<MeshPoint>;
  to: Required<MeshPoint>;
}

const ROW = 6;

/** For each polygon, its edges, anticlockwise. `z` is the height, whichever axis is up. */
export function edgesOf(mesh: PolygonMesh): MeshEdge[][] {
  const rows = mesh.edgeRows();
  const polygons = Array.from({ length: mesh.polygonCount }, (): MeshEdge[] => []);
  for (let at = 0; at < rows.length; at += ROW) {
    const [polygon, neighbour, vertex, x, y, z] = rows.subarray(at, at + ROW);
    const [edges, from] = [polygons[polygon], { x, y, z }];
    if (edges.length > 0) edges[edges.length - 1].to = from;
    edges.push({ neighbour, vertex, from, to: edges.at(0)?.from ?? from });
  }
  return polygons;
}
