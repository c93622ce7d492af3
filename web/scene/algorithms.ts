// Reads the catalogue, so that the page and the benchmarks ask what an algorithm does and never which one it is.
import { algorithms, type features, type priorities } from '../engine/generated/catalogue.ts';
import type { AlgorithmId } from '../engine/index.ts';
import type { MapData } from './map-data.ts';
import { modelOf } from './map-model.ts';

type Row = (typeof algorithms)[number];

/** What a search takes from its frontier first, or one of its features. A build need not have an algorithm with each. */
export type Trait = (typeof priorities)[number] | (typeof features)[number];

export interface Entry extends Pick<
  Row,
  'id' | 'name' | 'summary' | 'optimal' | 'plainOnly' | 'preparation' | 'priority'
> {
  spaces: readonly string[];
  options: readonly string[];
  features: readonly string[];
}

const ENTRIES: readonly Entry[] = algorithms;

export const entryOf = (algorithm: AlgorithmId): Entry => ENTRIES.find(({ id }) => id === algorithm) as Entry;

/** What is not in the catalogue, such as a contender written in JavaScript, has none. */
export const has = (algorithm: string, trait: Trait): boolean =>
  ENTRIES.some(({ id, priority, features }) => id === algorithm && (priority === trait || features.includes(trait)));

/** The simplest algorithm with a trait, since the catalogue lists those first. Where there is none, `auto`. */
export const firstWith = (trait: Trait, isWanted = (_: Entry): boolean => true): AlgorithmId =>
  ENTRIES.find((entry) => entry.id !== 'auto' && has(entry.id, trait) && isWanted(entry))?.id ?? 'auto';

export const fits = (algorithm: AlgorithmId, map: MapData): boolean =>
  entryOf(algorithm).spaces.includes(modelOf(map).spaceOf(map));

/** A plain search for the cheapest path on a map. Where nodes are areas to be crossed anywhere, that takes intervals. */
export function usualFor(map: MapData, priority: 'f' | 'g' = 'f'): AlgorithmId {
  const overIntervals = firstWith('intervals', ({ id }) => fits(id, map));
  return overIntervals === 'auto' ? firstWith(priority) : overIntervals;
}
