import type { Geometry } from '../render/geometry.ts';
import type { MapData } from '../scene/map-data.ts';
import type { Kind } from './base/kind.ts';
import { graph } from './graph/index.ts';
import { grid } from './grid/index.ts';
import { navmesh } from './navmesh/index.ts';

const KINDS: Record<MapData['kind'], Kind> = { grid, graph, navmesh };

/** Of a scene's map, its geometry, or the engine's copy of it. */
export const kindOf = ({ kind }: Pick<MapData, 'kind'>): Kind => KINDS[kind];

export const geometryOf = (map: MapData): Geometry => kindOf(map).geometryOf(map);

export const describeMap = (map: MapData): string => kindOf(map).describe(map);

export const answers = (map: MapData, query: keyof ReturnType<Kind['queriesOn']>): boolean =>
  kindOf(map).queriesOn(map)[query] ?? false;
