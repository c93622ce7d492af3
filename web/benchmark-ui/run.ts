// One run of a measurement, as the page sees it.
import { isCancellation, messageOf, WorkerCrash } from '../session/connection.ts';
import { loadPlot } from './charts/draw.ts';

/** Resolves, once the page is drawn and in view, to whether the tab has been hidden since the last call. */
export type Rest<Result> = (progress: number, result?: Result, secondsLeft?: number) => Promise<boolean>;

/** A measurement with a worker to itself, so that cancelling is ending the worker. */
export interface Job<Result> {
  worker: { stop: () => void };
  /** Marks a result as all that there will be. */
  cutShort?: (result: Result, state: 'cancelled' | 'failed') => Result;
  /** Awaits `rest` whenever nothing is being timed, and gives it each result, the last too. */
  work: (rest: Rest<Result>) => Promise<unknown>;
}

const PROGRESS_EVERY_MS = 250;
/** A frame that is off screen may be given no frames. */
const LONGEST_FRAME_MS = 100;

const drawn = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });

const visible = (): Promise<unknown> =>
  new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));

export class Run<Result> {
  /** Two at once would slow each other. */
  static #current: { cancel: () => void } | undefined;

  state: 'idle' | 'running' | 'done' | 'cancelled' | 'failed' = 'idle';
  /** From 0 to 1. */
  progress = 0;
  result: Result | undefined;
  /** Whether the result is from an earlier run, since the last one ended before it had any. */
  isEarlier = false;
  /** Undefined while the job cannot tell. */
  secondsLeft: number | undefined;
  problem = '';

  readonly #onChange: () => void;
  #job: Job<Result> | undefined;
  #ending = new AbortController();
  #earlier: Result | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The result, or until this run has one, that of the run before. */
  get latest(): Result | undefined {
    return this.result ?? this.#earlier;
  }

  /** Takes up where another run left off. It must not be running. */
  restore(result: Result | undefined, state: 'idle' | 'done' | 'cancelled'): void {
    Object.assign(this, { state, result, isEarlier: false, problem: '' });
    this.#onChange();
  }

  async start(job: Job<Result>): Promise<void> {
    Run.#current?.cancel();
    Run.#current = this;
    const { signal } = (this.#ending = new AbortController());
    this.#job = job;
    let [wasHidden, shownAt] = [document.hidden, 0];
    document.addEventListener('visibilitychange', () => (wasHidden = true), { signal });

    // The worker waits for this, so nothing is drawn while it is timing.
    const rest: Rest<Result> = async (progress, result, secondsLeft) => {
      if (signal.aborted) return true;
      this.progress = Math.max(this.progress, progress);
      this.result = result ?? this.result;
      this.secondsLeft = secondsLeft;
      if (result || performance.now() - shownAt > PROGRESS_EVERY_MS) {
        this.#onChange();
        await drawn();
        shownAt = performance.now();
      }
      while (document.hidden) await visible();
      const spoilt = wasHidden;
      wasHidden = false;
      return spoilt;
    };

    this.#earlier = this.result;
    Object.assign(this, { state: 'running', progress: 0, result: undefined, secondsLeft: undefined, problem: '' });
    this.#onChange();
    try {
      // Loading the charts would disturb the timing. Without them there are still the tables.
      await loadPlot().catch(() => undefined);
      signal.throwIfAborted();
      await job.work(rest);
      this.#end('done');
    } catch (error) {
      if (isCancellation(error)) return;
      this.problem = error instanceof WorkerCrash ? `The engine ${error.message}.` : messageOf(error);
      this.#end('failed');
    }
  }

  /** Keeps the results so far. */
  readonly cancel = (): void => {
    if (this.state === 'running') this.#end('cancelled');
  };

  #end(state: 'done' | 'cancelled' | 'failed'): void {
    this.#ending.abort();
    this.#job?.worker.stop();
    this.isEarlier = !this.result;
    if (this.result && state !== 'done') this.result = this.#job?.cutShort?.(this.result, state) ?? this.result;
    [this.result, this.#earlier] = [this.latest, undefined];
    this.state = state;
    this.#onChange();
  }
}
