// One run of a measurement, as the page sees it.
import { isCancellation, messageOf, WorkerCrash } from '../searching/connection.ts';
import { loadPlot } from './charts/draw.ts';

/** Resolves, once the page is drawn and in view, to whether the tab has been hidden since the last call. */
export type Rest<Result> = (progress: number, result?: Result) => Promise<boolean>;

/** A measurement with a worker to itself, so that cancelling is ending the worker. */
export interface Job<Result> {
  /** About how long it takes. */
  seconds: number;
  worker: { stop: () => void };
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
  problem = '';

  readonly #onChange: () => void;
  #job: Job<Result> | undefined;
  #ending = new AbortController();
  #beganAt = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** At first what the job expects, and then more and more what the pace so far suggests. */
  get secondsLeft(): number {
    const elapsed = (performance.now() - this.#beganAt) / 1000;
    const planned = this.#job?.seconds ?? 0;
    const trust = Math.min(4 * this.progress, 1);
    return (1 - this.progress) * (trust > 0 ? (trust * elapsed) / this.progress + (1 - trust) * planned : planned);
  }

  async start(job: Job<Result>): Promise<void> {
    Run.#current?.cancel();
    Run.#current = this;
    const { signal } = (this.#ending = new AbortController());
    this.#job = job;
    let [wasHidden, shownAt] = [document.hidden, 0];
    document.addEventListener('visibilitychange', () => (wasHidden = true), { signal });

    // The worker waits for this, so nothing is drawn while it is timing.
    const rest: Rest<Result> = async (progress, result) => {
      if (signal.aborted) return true;
      this.progress = Math.max(this.progress, progress);
      this.result = result ?? this.result;
      if (result || performance.now() - shownAt > PROGRESS_EVERY_MS) {
        this.#onChange();
        await drawn();
        shownAt = performance.now();
      }
      const hiddenAt = performance.now();
      while (document.hidden) await visible();
      this.#beganAt += performance.now() - hiddenAt;
      const spoilt = wasHidden;
      wasHidden = false;
      return spoilt;
    };

    Object.assign(this, { state: 'running', progress: 0, result: undefined, problem: '' });
    this.#beganAt = performance.now();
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

  #end(state: Run<Result>['state']): void {
    this.#ending.abort();
    this.#job?.worker.stop();
    this.state = state;
    this.#onChange();
  }
}
