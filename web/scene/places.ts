// People name a graph's nodes by their ids, and a mesh's points in its own axes. A scene's stops have indices, and z up.
import { swapHeight } from '../engine/navmesh-data.ts';
import { NodeNames } from '../engine/node-names.ts';
import type { Endpoint } from './endpoints.ts';
import type { MapData, Stop } from './map-data.ts';
import { checkStops, type SceneSearch, type StoredScene } from './scene.ts';

export interface Endpoints {
  start?: Endpoint;
  goal?: Endpoint;
  waypoints?: readonly Endpoint[];
}

/** From a place to a stop, or back. It leaves behind any other fields that a caller's points have. */
function bare(place: Endpoint, map: MapData): Endpoint {
  if (typeof place !== 'object' || (place as unknown) === null) return place;
  const { x, y, z } = map.kind === 'navmesh' && map.up ? swapHeight(place) : place;
  return z === undefined ? { x, y } : { x, y, z };
}

export function stopsOf(map: MapData, { start, goal, waypoints = [] }: Endpoints): StoredScene['stops'] {
  const names = map.kind === 'graph' ? new NodeNames(map.data.nodeCount, map.data.ids) : undefined;
  const stops = [start, ...waypoints, goal].map((place) =>
    place === undefined ? place : ((names ? names.indexOf(place as number) : bare(place, map)) as Stop),
  );
  checkStops({ map, stops });
  return stops;
}

/** The goal and the options that `findPath` takes, from a scene's. `idOf` names a graph's nodes. */
export function aimOf(
  goal: Endpoint,
  { goals = [], obstacles, ...rest }: SceneSearch['options'],
  idOf: (index: number) => Endpoint,
) {
  const placeOf = (stop: Stop): Endpoint => (typeof stop === 'number' ? idOf(stop) : stop);
  const options = obstacles ? { ...rest, obstacles: obstacles.map(placeOf) } : rest;
  return { to: goals.length > 0 ? [goal, ...goals.map(placeOf)] : goal, options };
}

export function endpointsOf({ map, stops }: Pick<StoredScene, 'map' | 'stops'>): Endpoints {
  const ids = map.kind === 'graph' ? map.data.ids : undefined;
  const [start, ...waypoints] = stops.map((stop) =>
    stop === undefined ? stop : (ids?.[stop as number] ?? bare(stop, map)),
  );
  const goal = waypoints.pop();
  return {
    ...(start !== undefined && { start }),
    ...(goal !== undefined && { goal }),
    ...(waypoints.length > 0 && { waypoints: waypoints as Endpoint[] }),
  };
}
