import { show, WayfrontError } from './error.ts';
import type { SteppedSearch } from './core-search.ts';
import type { Deletable, Owned } from './owned.ts';
import { readAnswer, type PathReader } from './request.ts';
import { call, core } from './runtime.ts';
import type { SearchResult, StepEvents } from './types.ts';

function noEvents(): StepEvents {
  return {
    count: 0,
    kind: new Uint8Array(),
    node: new Int32Array(),
    parent: new Int32Array(),
    g: new Float64Array(),
    h: new Float64Array(),
    side: new Uint8Array(),
  };
}

type Held = Pick<Owned<SteppedSearch>, 'get' | 'release'>;

function expectExpansions(expansions: number, method: string): void {
  if (expansions >= 0 && (Number.isInteger(expansions) || expansions === Infinity)) return;
  throw new WayfrontError('invalid-argument', `${method} takes a whole number from 0 up, not ${show(expansions)}.`);
}

/**
 * A search that advances when told to, made by a map's `search` method. Several may be under way on one map. Editing
 * the map ends them: their next step throws `map-changed`.
 */
export class Search<Place> {
  readonly #search: Held;
  readonly #map: Pick<Owned<Deletable>, 'get'>;
  readonly #reader: PathReader<Place>;
  #result: SearchResult<Place> | undefined;

  /** @internal */
  constructor(search: Held, map: Pick<Owned<Deletable>, 'get'>, reader: PathReader<Place>) {
    this.#search = search;
    this.#map = map;
    this.#reader = reader;
    this.#collect();
  }

  get done(): boolean {
    return this.#result !== undefined;
  }

  /** There once the search is done. */
  get result(): SearchResult<Place> | undefined {
    return this.#result;
  }

  /** Expands up to `expansions` nodes, and returns what happened. */
  step(expansions = 1): StepEvents {
    expectExpansions(expansions, 'step');
    if (this.#result) return noEvents();
    const events = this.#advance((search) => search.step(expansions));
    this.#collect();
    return events;
  }

  /** Like `step`, but records nothing, and returns how many nodes it expanded. */
  advance(expansions: number): number {
    expectExpansions(expansions, 'advance');
    if (this.#result) return 0;
    const expanded = this.#advance((search) => search.run(expansions));
    this.#collect();
    return expanded;
  }

  /** @internal */
  get handle(): SteppedSearch {
    return this.#search.get();
  }

  /** @internal About how much memory it holds. */
  get bytes(): number {
    return this.#result ? 0 : this.#search.get().bytes();
  }

  /** Finishes the search without recording it. */
  run(): SearchResult<Place>;
  run(budget?: unknown): SearchResult<Place> {
    if (budget !== undefined) {
      throw new WayfrontError(
        'invalid-argument',
        'run takes no budget, and finishes the search. Use advance for a part.',
      );
    }
    if (this.#result) return this.#result;
    this.#advance((search) => search.run(Infinity));
    return this.#finish();
  }

  /** Abandons the search and frees its memory at once. A finished search has done so already. */
  dispose(): void {
    this.#search.release();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #advance<Value>(action: (search: SteppedSearch) => Value): Value {
    const search = this.#search.get();
    this.#map.get();
    return call(() => action(search));
  }

  #collect(): void {
    if (this.#search.get().answer()) this.#finish();
  }

  #finish(): SearchResult<Place> {
    this.#result = readAnswer(core(), this.#search.get().answer(), this.#reader);
    this.#search.release();
    return this.#result;
  }
}
