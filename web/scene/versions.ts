// Scene files and links have one version number between them. Every version ever written must go on being read.
import type { MapData } from './map-data.ts';

export const SCENE_VERSION = 2;

/** A stored map as it is now expressed. In version 1, a mesh's sides were joined only where they shared their vertices. */
export async function migrate(map: MapData, version: number): Promise<MapData> {
  if (version > 1 || map.kind !== 'navmesh') return map;
  const { fenceUnsharedSides } = await import('../engine/navmesh-fences.ts');
  return { ...map, data: fenceUnsharedSides(map.data) };
}
