// Which stop of a route is to blame when the engine says only that the start or the goal is blocked.
import type { AnyMap } from '../engine/index.ts';
import { firstWith } from '../scene/algorithms.ts';
import { isOpen, queryOf } from '../scene/engine-map.ts';
import { isSameStop, type Stop } from '../scene/map-data.ts';
import type { SceneQuery } from '../scene/query.ts';
import type { BlockedStop } from './protocol.ts';

/** The first stop at which the unit cannot stand. A goal does not count if another is free, or a place in range. */
export function blockedStopOf(map: AnyMap, stops: readonly Stop[], query: SceneQuery): BlockedStop | undefined {
  const { goals, range, closest, ...unit } = query;
  const index = stops.findIndex((stop, i) => {
    const asked = { ...unit, ...(i === stops.length - 1 && { goals, range }), maxExpansions: 0 };
    const { reason } = queryOf(map, [stops[0], stop], { ...asked, algorithm: firstWith('g') }).findPath();
    return reason === 'start-blocked' || reason === 'goal-blocked';
  });
  if (index < 0) return undefined;
  const stop = stops[index];
  const isHere = (other: Stop): boolean => isSameStop(other, stop);
  return { index, by: !isOpen(map, stop) ? 'map' : index > 0 && unit.obstacles?.some(isHere) ? 'unit' : 'room' };
}
