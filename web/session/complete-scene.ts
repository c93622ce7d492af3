import { geometryOf, kindOf } from '../kinds/index.ts';
import { buildMap, withMap } from '../scene/engine-map.ts';
import type { Scene, StoredScene } from '../scene/scene.ts';
import { chooseEndpoints } from './endpoints.ts';

/** Has the engine check the map, lays out a graph that has no coordinates, and picks any endpoint that is missing. */
export function completeScene(scene: StoredScene): Scene {
  return withMap(buildMap(scene.map), (built) => {
    const map = kindOf(scene.map).layOut?.(scene.map) ?? scene.map;
    const [start, goal] = chooseEndpoints(built, geometryOf(map), scene.stops[0], scene.stops.at(-1));
    return { ...scene, map, stops: [start, ...(scene.stops.slice(1, -1) as Scene['stops']), goal] };
  });
}
