// Between a scene's plain data and the engine's maps.
import type { AlgorithmId, AnyMap, MeshPoint, NavMesh, NodeId, SearchResult } from '../engine/index.ts';
import type { Space } from '../engine/space.ts';
import type { Geometry } from '../render/geometry.ts';
import { optionsOn } from '../scene/fitting.ts';
import { aimOf } from '../scene/places.ts';
import type { Stop } from '../scene/map-data.ts';
import type { SceneSearch } from '../scene/scene.ts';

export type Place = MeshPoint | NodeId;

/** The engine's copy of a map, and where its nodes lie. */
export interface World {
  map: AnyMap;
  geometry: Geometry;
}

export { buildMap, dataOf } from '../scene/engine-map.ts';

export const stopOf = (map: AnyMap, place: Place): Stop =>
  'indexOf' in map ? map.indexOf(place as NodeId) : (place as Stop);

const placeOf = (map: AnyMap, stop: Stop): Place => ('idOf' in map ? map.idOf(stop as number) : stop);

type Options = SceneSearch['options'] & { algorithm?: AlgorithmId };

/** The journey through the stops, ready to be asked for any number of times. */
export function queryOf(map: AnyMap, stops: readonly Stop[], wanted: Options = {}) {
  const space = map as unknown as Space<Place>;
  const [from, ...waypoints] = stops.map((stop) => placeOf(map, stop));
  const { to, options } = aimOf(waypoints.pop() as Place, optionsOn(map, wanted), (index) => placeOf(map, index));
  const all = waypoints.length > 0 ? { ...options, waypoints } : options;
  return {
    findPath: (): SearchResult<Place> => space.findPath(from, to, all),
    search: () => space.search(from, to, all),
  };
}

/** Whether a search can set out from a stop. */
export function isOpen(map: AnyMap, stop: Stop): boolean {
  if (typeof stop === 'number') return true;
  return 'isWall' in map ? !map.isWall(stop.x, stop.y) : (map as NavMesh).locate(stop) >= 0;
}

/** Frees the map when `use` returns. */
export function withMap<Value>(map: AnyMap, use: (map: AnyMap) => Value): Value {
  try {
    return use(map);
  } finally {
    map.dispose();
  }
}
