// Scene files and links have one version number between them. Every version ever written must go on being read.
import type { MapData } from './map-data.ts';
import { modelOf } from './map-model.ts';

export const SCENE_VERSION = 2;

/** A stored map as it is now expressed. */
export const migrate = async (map: MapData, version: number): Promise<MapData> =>
  modelOf(map).migrate?.(map, version) ?? map;
