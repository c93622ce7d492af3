// Builds the tables that a map's searches need, in the background of a session.
import { WayfrontError, type AlgorithmId, type AnyMap } from '../engine/index.ts';
import { entryOf } from '../scene/algorithms.ts';
import type { Preparing } from './protocol.ts';

/** Of one core. Nobody watches a progress bar for longer. */
const MOST_SECONDS = 180;

interface Job extends Preparing {
  stop: AbortController;
  done: Promise<void>;
}

export class Preparer {
  /** The algorithms whose tables would take too long, or too much memory, for the map as it now is. */
  readonly refused = new Set<AlgorithmId>();
  readonly #map: AnyMap;
  readonly #workers: number | undefined;
  #job: Job | undefined;

  constructor(map: AnyMap, mayStartWorkers: boolean) {
    this.#map = map;
    this.#workers = mayStartWorkers ? undefined : 0;
  }

  /** Waits up to `milliseconds` for the algorithms' tables, and says how far it has got if any is not ready by then. */
  async ready(algorithms: readonly AlgorithmId[], milliseconds: number): Promise<Preparing | undefined> {
    const map = this.#map;
    if (!('prepare' in map)) return undefined;
    if (this.#job && !algorithms.includes(this.#job.algorithm)) this.reset();
    for (const algorithm of algorithms) {
      const isWanted =
        entryOf(algorithm).preparation !== 'none' && map.supports(algorithm) && !this.refused.has(algorithm);
      if (!isWanted || map.isPrepared(algorithm)) continue;
      const job = (this.#job ??= this.#start(map, algorithm));
      const timeUp = new Promise<true>((resolve) => setTimeout(resolve, milliseconds, true));
      if ((await Promise.race([job.done, timeUp])) || job.algorithm !== algorithm)
        return { algorithm: job.algorithm, share: job.share };
    }
    return undefined;
  }

  /** For when the map is about to change. */
  reset(): void {
    this.#job?.stop.abort();
    this.#job = undefined;
    this.refused.clear();
  }

  #start(map: Extract<AnyMap, { prepare: unknown }>, algorithm: AlgorithmId): Job {
    const stop = new AbortController();
    const onProgress = (share: number): void => {
      job.share = share;
    };
    const work = async (): Promise<void> => {
      try {
        await map.prepare(algorithm, {
          signal: stop.signal,
          maxSeconds: MOST_SECONDS,
          workers: this.#workers,
          onProgress,
        });
      } catch (error) {
        if (stop.signal.aborted) return;
        // The job stays, so that whoever waits next hears of the failure.
        if (!(error instanceof WayfrontError && error.code === 'too-large')) throw error;
        this.refused.add(algorithm);
      }
      if (this.#job === job) this.#job = undefined;
    };
    const job: Job = { algorithm, share: 0, stop, done: work() };
    job.done.catch(() => undefined);
    return job;
  }
}
