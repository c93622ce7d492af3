import type { GraphData, GridData, MeshPoint, NodeId } from '../engine/index.ts';

/** A cell, a node's id or a point on a mesh. */
export type Endpoint = MeshPoint | NodeId;

type Extent = { kind: 'grid'; data: GridData } | { kind: 'graph'; data: GraphData } | { kind: 'navmesh' };

export function liesOn(map: Extent, place: unknown): boolean {
  if (map.kind === 'graph') {
    const { ids, nodeCount } = map.data;
    return ids ? Array.prototype.includes.call(ids, place) : isIndex(place, nodeCount);
  }
  if (typeof place !== 'object' || place === null) return false;
  const { x, y, z = 0 } = place as Record<string, unknown>;
  if (map.kind === 'grid') return isIndex(x, map.data.width) && isIndex(y, map.data.height);
  return [x, y, z].every((value) => Number.isFinite(value));
}

const isIndex = (value: unknown, count: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < count;

export const PLACES = { grid: 'a cell of this grid', graph: 'a node of this graph', navmesh: 'a point' };
