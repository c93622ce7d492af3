// Between a scene's plain data and the engine's maps.
import type { AnyMap } from '../engine/index.ts';
import type { MapData } from './map-data.ts';
import { modelOf, packMap } from './map-model.ts';

export const buildMap = (map: MapData): AnyMap => modelOf(map).build(map);

export function dataOf(map: AnyMap): MapData {
  const plain = { kind: map.kind, data: map.toData() } as MapData;
  // The engine gives its data packed, but for the axes.
  return 'up' in plain.data ? packMap(plain) : plain;
}
