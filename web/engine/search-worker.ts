import { expectNoOptions, expectSignal } from './arguments.ts';
import { deferQuery, expectMap, MOST_RESTARTS } from './deferred-query.ts';
import { WayfrontError } from './error.ts';
import { algorithms } from './generated/catalogue.ts';
import { Preparable } from './preparable.ts';
import { ownOptions } from './options.ts';
import type { Order } from './searching.worker.ts';
import { SlicedSearches, type AnyQuery, type AnySpace, type Reply } from './sliced-searches.ts';
import type { Space } from './space.ts';
import { spawn, type WorkerEnds } from './spawn.ts';
import type { SearchOptions, SearchResult } from './types.ts';

/** Where there can be no worker, the calling thread searches for this long at a time. */
const SLICE_MILLISECONDS = 4;
const NEEDING_TABLES = algorithms.filter(({ preparation }) => preparation === 'required').map(({ id }) => id);

interface Promised {
  query: AnyQuery;
  /** Of the map, when the query was sent. */
  version: number;
  restarts: number;
  resolve: (result: SearchResult<unknown>) => void;
  reject: (reason: unknown) => void;
}

/** Answers queries on a copy of a map in another thread. The copy follows the map's edits and prepared tables. */
export class SearchWorker<Place, Options extends SearchOptions<Place>> {
  readonly #map: AnySpace;
  readonly #promised = new Map<number, Promised>();
  readonly #standIn = new SlicedSearches(SLICE_MILLISECONDS, (reply) => this.#hear(reply));
  #worker: WorkerEnds | undefined;
  /** Tells one state of the map and its tables from another. */
  #copied: string | undefined;
  #count = 0;
  #isDisposed = false;

  constructor(map: Space<Place, Options>);
  constructor(map: Space<Place, Options>, options?: unknown) {
    expectMap(map);
    expectNoOptions(options, 'A SearchWorker takes no options. Give them to its findPath.');
    this.#map = map as unknown as AnySpace;
    this.#worker = spawn(
      // Bundlers find a worker by exactly this form.
      () => new Worker(new URL('./searching.worker.js', import.meta.url), { type: 'module' }),
      'searching.worker.js',
      (reply) => this.#hear(reply as Reply),
      () => this.#loseWorker(),
    );
    this.#worker?.unref?.();
  }

  /** The result is for the map as it is when the promise settles. Aborting `signal` rejects it with the reason. */
  async findPath(
    from: Place,
    to: Place | readonly Place[],
    options: Options & { signal?: AbortSignal } = {} as Options,
  ): Promise<SearchResult<Place>> {
    if (this.#isDisposed) throw new WayfrontError('disposed', 'This worker has been disposed.');
    const { signal, ...rest } = ownOptions(options);
    expectSignal(signal);
    signal?.throwIfAborted();
    if (Object.values(rest).some((option) => typeof option === 'function')) {
      throw new WayfrontError('unsupported', 'A function cannot be sent to another thread. Use a Scheduler.');
    }
    const query = deferQuery(this.#map, from, to, rest as SearchOptions<unknown>);
    const id = this.#count++;
    const abort = (): void => this.#promised.get(id)?.reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      return (await new Promise<SearchResult<unknown>>((resolve, reject) => {
        const promised = { query, version: 0, restarts: 0, resolve, reject };
        this.#promised.set(id, promised);
        this.#send(id, promised);
      })) as SearchResult<Place>;
    } catch (reason) {
      this.#worker?.postMessage({ id } satisfies Order);
      this.#standIn.cancel(id);
      throw reason;
    } finally {
      signal?.removeEventListener('abort', abort);
      this.#promised.delete(id);
      // In Node, only a worker with something to do keeps the process alive.
      if (this.#promised.size === 0) this.#worker?.unref?.();
    }
  }

  /** Stops the thread, and rejects the queries under way. */
  dispose(): void {
    this.#isDisposed = true;
    for (const { reject } of this.#promised.values()) reject(new WayfrontError('disposed', 'The worker was disposed.'));
    this.#promised.clear();
    this.#loseWorker();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #send(id: number, promised: Promised): void {
    const map = this.#map;
    try {
      promised.version = map.version;
      if (!this.#worker) {
        this.#standIn.start(id, map, promised.query);
        return;
      }
      const prepared = map instanceof Preparable ? NEEDING_TABLES.filter((each) => map.isPrepared(each)) : [];
      const state = [map.version, ...prepared].join();
      const order: Order = { id, query: promised.query };
      if (state !== this.#copied) {
        const tables = prepared.map((each) => (map as Preparable<unknown>).saveTable(each));
        order.map = { kind: map.kind, data: map.toData(), tables };
      }
      // The copy never had the table that an edit has thrown away, and so would refuse where the map has a stand-in.
      const [from, to, options] = promised.query;
      if (NEEDING_TABLES.some((each) => each === options.algorithm && !prepared.includes(each))) {
        const { algorithm } = map.findPath(from, to, { ...options, maxExpansions: 0 });
        order.query = [from, to, { ...options, algorithm }];
      }
      this.#worker.ref?.();
      this.#worker.postMessage(order);
      this.#copied = state;
    } catch (error) {
      promised.reject(error);
    }
  }

  #hear({ id, result, error }: Reply): void {
    const promised = this.#promised.get(id);
    if (!promised) return;
    const isOutdated = this.#worker !== undefined && promised.version !== this.#map.version;
    // New tables alone also replace the copy, and end the searches on it.
    if (this.#worker && (isOutdated || error?.code === 'disposed')) {
      if (promised.restarts++ < MOST_RESTARTS) this.#send(id, promised);
      else promised.reject(new WayfrontError('map-changed', 'The map is edited faster than it can be searched.'));
    } else if (this.#worker && error?.code === 'load-failed') this.#loseWorker();
    else if (result) promised.resolve(result);
    else if (error) promised.reject(new WayfrontError(error.code, error.message));
  }

  #loseWorker(): void {
    const worker = this.#worker;
    if (!worker) return;
    this.#worker = undefined;
    worker.terminate();
    for (const [id, promised] of this.#promised) this.#send(id, promised);
  }
}
