import type { MapData } from './map-data.ts';
import { nodeCountOf } from './map-model.ts';
import type { SceneTrace } from './scene.ts';

/** What a trace notes of the map that it was made on. */
export const sizeOfTraced = (map: MapData): Pick<SceneTrace, 'width' | 'height'> =>
  map.kind === 'grid' ? { width: map.data.width, height: map.data.height } : { width: nodeCountOf(map), height: 1 };
