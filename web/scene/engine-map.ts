// Between a scene's plain data and the engine's maps.
import { Graph, Grid, type AnyMap } from '../engine/index.ts';
import { PolygonMesh } from '../engine/polygon-mesh.ts';
import { packMap, type MapData } from './map-data.ts';

/** It takes places as a scene's stops name them, so a mesh has z up. */
export function buildMap(map: MapData): AnyMap {
  if (map.kind === 'grid') return new Grid(map.data);
  return map.kind === 'graph' ? new Graph(map.data) : new PolygonMesh(map.data);
}

export const dataOf = (map: AnyMap): MapData =>
  map.kind === 'navmesh'
    ? packMap({ kind: map.kind, data: map.toData() })
    : ({ kind: map.kind, data: map.toData() } as MapData);
