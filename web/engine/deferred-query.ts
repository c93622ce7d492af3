// A query that is answered later.
import { show, WayfrontError } from './error.ts';
import { ownOptions } from './options.ts';
import { Space } from './space.ts';
import type { SearchOptions } from './types.ts';

/** So many edits may overtake one query. Without a limit, a map that changes every frame would hold it for ever. */
export const MOST_RESTARTS = 8;

export type DeferredQuery<Place, Options> = [from: Place, to: Place | readonly Place[], options: Options];

/** A game's points are often its units, which move on, and hold much else. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (value instanceof Map) return new Map(value);
  if (typeof value !== 'object' || value === null) return value;
  const { x, y, z } = value as Record<string, unknown>;
  if (x !== undefined) return z === undefined ? { x, y } : { x, y, z };
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, copyOf(item)]));
}

export function expectMap(map: unknown): void {
  if (!(map instanceof Space)) throw new WayfrontError('invalid-argument', `Expected a map, not ${show(map)}.`);
}

/** Checks a query, and returns a copy of it that later changes to its parts do not reach. */
export function deferQuery<Place, Options extends SearchOptions<Place>>(
  map: Space<Place, Options>,
  ...[from, to, options]: DeferredQuery<Place, Options>
): DeferredQuery<Place, Options> {
  expectMap(map);
  const own = ownOptions(options);
  map.check(from, to, own);
  const copy = copyOf([from, to, own]) as DeferredQuery<Place, Options>;
  // A table of estimates with a node named x is not a point.
  copy[2].heuristic = own.heuristic;
  return copy;
}
