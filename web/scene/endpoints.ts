import { WayfrontError } from '../engine/error.ts';
import type { Endpoint, Reading } from '../formats/base/types.ts';

export function liesOn(reading: Reading, place: unknown): boolean {
  if (reading.kind === 'graph') {
    const { ids, nodeCount } = reading.data;
    return ids ? Array.prototype.includes.call(ids, place) : isIndex(place, nodeCount);
  }
  if (typeof place !== 'object' || place === null) return false;
  const { x, y, z = 0 } = place as Record<string, unknown>;
  if (reading.kind === 'grid') return isIndex(x, reading.data.width) && isIndex(y, reading.data.height);
  return [x, y, z].every((value) => Number.isFinite(value));
}

const isIndex = (value: unknown, count: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < count;

export const PLACES = { grid: 'a cell of this grid', graph: 'a node of this graph', navmesh: 'a point' };

/** Refuses a start or a goal that the map does not have. A point may be off a mesh, since a search can snap it. */
export function checkEndpoints(reading: Reading): void {
  for (const end of ['start', 'goal'] as const) {
    const place: Endpoint | undefined = reading[end];
    if (place !== undefined && !liesOn(reading, place)) {
      throw new WayfrontError('outside-map', `The ${end} is not ${PLACES[reading.kind]}.`);
    }
  }
}
