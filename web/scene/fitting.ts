// A scene keeps its options while its map is resized, or made into another kind. Whatever runs a search leaves out those
// that the map cannot take.
import type { Point, Shape } from '../engine/types.ts';
import type { MapData, Stop } from './map-data.ts';
import type { SceneSearch } from './scene.ts';

/** The engine's maps have these fields. */
type Extent =
  | { kind: 'grid'; width: number; height: number; shape: Shape }
  | { kind: 'graph'; nodeCount: number; hasPositions: boolean }
  | { kind: 'navmesh' };

export function extentOf({ kind, data }: MapData): Extent {
  if (kind === 'grid') return { kind, width: data.width, height: data.height, shape: data.shape ?? 'square' };
  return kind === 'graph' ? { kind, nodeCount: data.nodeCount, hasPositions: data.positions !== undefined } : { kind };
}

export function hasStop(map: Extent, stop: Stop): boolean {
  if (typeof stop === 'number') return map.kind === 'graph' && stop < map.nodeCount;
  return map.kind === 'grid' && (stop as Point).x < map.width && (stop as Point).y < map.height;
}

export function optionsOn<Options extends SceneSearch['options']>(map: Extent, all: Options): Options {
  const { unitSize, terrainCosts, fewestTurns, pathForm, range, closest, goals, obstacles, ...rest } = all;
  const [otherGoals, inTheWay] = [goals, obstacles].map((stops) => stops?.filter((stop) => hasStop(map, stop)));
  const hasDistances = map.kind !== 'graph' || map.hasPositions;
  const fitting = {
    ...(hasDistances && { closest }),
    ...(map.kind !== 'navmesh' && { goals: otherGoals, obstacles: inTheWay, ...(hasDistances && { range }) }),
    ...(map.kind === 'grid' && { terrainCosts, fewestTurns, pathForm, ...(map.shape === 'square' && { unitSize }) }),
  };
  const given = Object.entries(fitting).filter(([, value]) => value !== undefined);
  return { ...rest, ...Object.fromEntries(given) } as Options;
}
