import { expectArray, expectFlag } from './arguments.ts';
import { WayfrontError } from './error.ts';
import type { SteppedSearch } from './generated/core.js';
import { Owned, type Deletable } from './owned.ts';
import { algorithmIndex, beginQuery, expectBareQuery, ownOptions, readAnswer, type PathReader } from './query.ts';
import { call, core, translate, type Core } from './runtime.ts';
import { Search } from './search.ts';
import { addPlaces, isSeveral, List, tailor, type Numbering } from './tailoring.ts';
import type { AlgorithmId, BatchResult, SearchOptions, SearchResult } from './types.ts';

/** @internal */
export interface SpaceHandle extends Deletable {
  /** Answers the open query, and returns the address of the answer. */
  findPath: () => number;
  /** The same for each pair of stops, given as x, y and z. */
  findPaths: (stops: Float64Array, keepsPaths: boolean) => unknown;
  search: () => SteppedSearch | null;
  supports: (algorithm: number) => boolean;
}

/** @internal */
export type StopTaker = Pick<Core, '_add_stop' | 'acceptClosest'>;

/** @internal How one kind of map passes its places to the core and back. */
export interface Places<Place, Options> extends PathReader<Place> {
  /** The search options that only this kind of map takes. */
  optionNames: readonly string[];
  addStop: (core: StopTaker, place: Place, role: string, options: Options) => void;
  /** Absent on a mesh, whose places are not its nodes. */
  numbering?: Numbering<Place>;
}

const NO_OPTIONS = {};

/** What every kind of map can do. */
export abstract class Space<Place, Options extends SearchOptions<Place> = SearchOptions<Place>> {
  abstract readonly kind: 'grid' | 'graph' | 'navmesh';
  /** @internal Counts the edits that changed something. */
  version = 0;
  readonly #map: Owned<SpaceHandle>;
  readonly #places: Places<Place, Options>;

  /** @internal */
  constructor(map: Owned<SpaceHandle>, places: Places<Place, Options>) {
    this.#map = map;
    this.#places = places;
  }

  /** A copy of everything, from which the constructor makes the same map. */
  abstract toData(): unknown;

  /** On a grid or a graph, `to` may be several goals, and the path is to the cheapest. */
  findPath(from: Place, to: Place | readonly Place[], options: Options = NO_OPTIONS as Options): SearchResult<Place> {
    const module = core();
    try {
      this.#ask(module, from, to, options);
      return readAnswer(module, this.#map.get().findPath(), this.#places);
    } catch (thrown) {
      throw translate(thrown);
    }
  }

  /** Answers many queries in one call, without an object for each place. With `paths: false` it leaves the paths out. */
  findPaths(
    queries: readonly { from: Place; to: Place }[],
    options: Omit<Options, 'waypoints'> & { paths?: boolean } = NO_OPTIONS as Options,
  ): BatchResult {
    const { paths = true, ...rest } = ownOptions(options);
    const shared = rest as Options;
    if (shared.waypoints !== undefined) throw new WayfrontError('invalid-option', 'findPaths takes no waypoints.');
    const module = core();
    const stops = new Float64Array(6 * expectArray(queries, 'The queries', '{ from, to }').length);
    let filled = 0;
    const taker: StopTaker = {
      acceptClosest: () => module.acceptClosest(),
      _add_stop(x, y, z) {
        stops[filled++] = x;
        stops[filled++] = y;
        stops[filled++] = z;
      },
    };
    this.#begin(module, shared);
    try {
      for (const query of queries) {
        expectBareQuery(query);
        this.#places.addStop(taker, query.from, 'The start', shared);
        this.#places.addStop(taker, query.to, 'The goal', shared);
      }
    } catch (error) {
      if (error instanceof WayfrontError) error.message = `Query ${Math.floor(filled / 6)}: ${error.message}`;
      throw error;
    }
    return call(() => this.#map.get().findPaths(stops, expectFlag(paths, 'paths')) as BatchResult);
  }

  /** The same search as `findPath`, to be advanced step by step. */
  search(from: Place, to: Place | readonly Place[], options: Options = NO_OPTIONS as Options): Search<Place> {
    return new Search(new Owned(this.startSearch(from, to, options), 'search'), this.#map, this.#places);
  }

  /** @internal Throws for a query that `findPath` would refuse, without searching. */
  check(from: Place, to: Place | readonly Place[], options: Options): void {
    call(() => this.#ask(core(), from, to, options));
    this.findPath(from, to, { ...options, maxExpansions: 0 });
  }

  /** Whether the algorithm fits this map as it now is. */
  supports(algorithm: AlgorithmId): boolean {
    return this.#map.get().supports(algorithmIndex(algorithm));
  }

  /** Frees the map's memory at once. Otherwise that happens some time after the map is garbage collected. */
  dispose(): void {
    this.#map.release();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  protected startSearch(from: Place, to: Place | readonly Place[], options: Options): SteppedSearch {
    return call(() => {
      this.#ask(core(), from, to, options);
      return this.#map.get().search() as SteppedSearch;
    });
  }

  #begin(module: Core, options: Options): void {
    const { optionNames, numbering } = this.#places;
    if (beginQuery(module, options, optionNames) && numbering) tailor(module, numbering, options);
  }

  /** Returns the first, to stand as the last stop. */
  #addGoals(module: Core, goals: readonly Place[]): Place {
    const { numbering } = this.#places;
    if (expectArray(goals, 'The goals', numbering?.plural).length === 0)
      throw new WayfrontError('invalid-argument', 'The list of goals is empty.');
    if (goals.length === 1) return goals[0];
    if (!numbering) throw new WayfrontError('unsupported', 'Several goals need a grid or a graph.');
    addPlaces(module, List.nodes, numbering, goals, 'A goal');
    return goals[0];
  }

  #ask(module: Core, from: Place, to: Place | readonly Place[], given: Options): void {
    const options = given === NO_OPTIONS ? given : ownOptions(given);
    const places = this.#places;
    this.#begin(module, options);
    places.addStop(module, from, 'The start', options);
    if (options.waypoints !== undefined) {
      for (const waypoint of expectArray(options.waypoints, 'waypoints', places.numbering?.plural ?? 'points')) {
        places.addStop(module, waypoint, 'A waypoint', options);
      }
    }
    places.addStop(module, isSeveral(to) ? this.#addGoals(module, to) : to, 'The goal', options);
  }
}
