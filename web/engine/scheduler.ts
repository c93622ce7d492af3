import { expectOptions } from './arguments.ts';
import { deferQuery, MOST_RESTARTS, type DeferredQuery } from './deferred-query.ts';
import { show, WayfrontError } from './error.ts';
import type { Search } from './search.ts';
import type { Space } from './space.ts';
import type { Point, SearchOptions, SearchResult } from './types.ts';

/** With both, the first to run out ends the frame. */
export interface FrameBudget {
  milliseconds?: number;
  expansions?: number;
}

export interface ScheduledSearch<Place = unknown> {
  /** Whether it has finished, failed or been cancelled. */
  readonly done: boolean;
  readonly result: SearchResult<Place> | undefined;
  /** Why it failed, as when its map was disposed. */
  readonly error: WayfrontError | undefined;
  /** How many nodes it has been given so far. */
  readonly expanded: number;
  cancel: () => void;
}

/** The most expansions in one turn: some tens of microseconds, which is how far a frame may run over. */
const LONGEST_TURN = 128;
const USUAL_MAX_BYTES = 128e6;

class Job<Place, Options extends SearchOptions<Place>> implements ScheduledSearch<Place> {
  done = false;
  result: SearchResult<Place> | undefined;
  error: WayfrontError | undefined;
  expanded = 0;
  bytes = 0;
  readonly #map: Space<Place, Options>;
  readonly #query: DeferredQuery<Place, Options>;
  #search: Search<Place> | undefined;
  #restarts = 0;

  constructor(map: Space<Place, Options>, query: DeferredQuery<Place, Options>) {
    this.#map = map;
    this.#query = query;
  }

  cancel(): void {
    this.done = true;
    this.#drop();
  }

  takeTurn(expansions: number): void {
    try {
      this.result = this.#search ? undefined : this.#setOut();
      if (this.#search) {
        this.expanded += this.#search.advance(expansions);
        this.result = this.#search.result;
        this.bytes = this.#search.bytes;
      }
    } catch (error) {
      if (!(error instanceof WayfrontError)) throw error;
      if (error.code === 'map-changed' && this.#restarts++ < MOST_RESTARTS) this.#drop();
      else this.error = error;
    }
    if (this.result ?? this.error) this.cancel();
  }

  /** Returns the result if the map's regions give it away. A stepped search would explore everything to learn that. */
  #setOut(): SearchResult<Place> | undefined {
    const [from, to, options] = this.#query;
    const glance = this.#map.findPath(from, to, { ...options, maxExpansions: 0 });
    if (glance.status === 'no-path') return glance;
    this.#search = this.#map.search(from, to, options);
    return undefined;
  }

  #drop(): void {
    this.#search?.dispose();
    this.#search = undefined;
    this.bytes = 0;
  }
}

type AnyJob = ScheduledSearch & { bytes: number; takeTurn: (expansions: number) => void };

function expectBudget(value: unknown, what: string): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new WayfrontError('invalid-argument', `${what} must be a number from 0 up, not ${show(value)}.`);
}

/**
 * Shares each frame's budget among many searches, on any maps. They take turns, and a frame goes on from the last.
 * `Found` is what the paths from `run` are made of: for graphs, say `new Scheduler<NodeId>()`.
 */
export class Scheduler<Found = Point> {
  readonly #maxBytes: number;
  /** Oldest first. */
  #jobs: AnyJob[] = [];
  #turn = 0;

  /** While the searches hold more than `maxBytes`, only the oldest advances. */
  constructor(options: { maxBytes?: number } = {}) {
    expectOptions(options, ['maxBytes'], "A scheduler's options");
    this.#maxBytes = expectBudget(options.maxBytes ?? USUAL_MAX_BYTES, 'maxBytes');
  }

  /** How many searches are under way or waiting. */
  get size(): number {
    return this.#jobs.filter((job) => !job.done).length;
  }

  /** Takes what `map.findPath` takes. If the map is edited before the search is done, the search begins again. */
  add<Place, Options extends SearchOptions<Place>>(
    map: Space<Place, Options>,
    from: NoInfer<Place>,
    to: NoInfer<Place | readonly Place[]>,
    options: NoInfer<Options> = {} as Options,
  ): ScheduledSearch<Place> {
    const job = new Job(map, deferQuery(map, from, to, options));
    this.#jobs.push(job);
    return job;
  }

  /** Spends one frame's budget, and returns the searches that finished or failed in it. */
  run(budget: FrameBudget): ScheduledSearch<Found>[] {
    expectOptions(budget, ['milliseconds', 'expansions'], 'The budget');
    if (budget.milliseconds === undefined && budget.expansions === undefined) {
      throw new WayfrontError('invalid-argument', 'The budget needs milliseconds or expansions.');
    }
    const deadline = performance.now() + expectBudget(budget.milliseconds ?? Infinity, 'milliseconds');
    let left = Math.floor(expectBudget(budget.expansions ?? Infinity, 'expansions'));
    this.#sweep();
    const share = Math.max(1, Math.min(LONGEST_TURN, Math.floor(left / this.#jobs.length)));
    let held = this.#jobs.reduce((sum, job) => sum + job.bytes, 0);
    const finished: ScheduledSearch[] = [];
    while (this.#jobs.length > 0 && left > 0 && performance.now() < deadline) {
      if (this.#turn >= this.#jobs.length) this.#turn = 0;
      const job = this.#jobs[held > this.#maxBytes ? 0 : this.#turn++];
      const { expanded, bytes } = job;
      job.takeTurn(Math.min(share, left));
      left -= job.expanded - expanded;
      held += job.bytes - bytes;
      if (!job.done) continue;
      finished.push(job);
      this.#sweep();
    }
    return finished as ScheduledSearch<Found>[];
  }

  /** Cancels every search. */
  clear(): void {
    for (const job of this.#jobs) job.cancel();
    this.#sweep();
  }

  #sweep(): void {
    const turn = this.#turn;
    this.#jobs = this.#jobs.filter((job, index) => {
      if (job.done && index < turn) this.#turn--;
      return !job.done;
    });
  }
}
