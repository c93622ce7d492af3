import { wrap, type Remote } from 'comlink';
import type { LockHolder } from './serve.ts';

/** What calls under way fail with when their worker dies. The next call starts another. */
export class WorkerCrash extends Error {
  override readonly name = 'WorkerCrash';
}

/** After these the WebAssembly module, or the memory that it has grown to, is not worth keeping. */
function crashOf(error: unknown): WorkerCrash | undefined {
  const message = messageOf(error);
  if (/out of memory|not enough memory|allocation fail/i.test(message)) return new WorkerCrash('ran out of memory');
  return error instanceof Error && error.name === 'RuntimeError' ? new WorkerCrash('crashed') : undefined;
}

/** A worker that starts when first called, and again when called after it has stopped or died. */
export class Connection<Api> {
  /** Counts the workers that have ended. What was set up in one is gone when this changes. */
  generation = 0;
  readonly #start: () => Worker;
  readonly #watched: boolean;
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #crashListeners = new Set<(crash: WorkerCrash) => void>();
  #running: { worker: Worker; api: Remote<Api> } | undefined;

  /**
   * A worker that the browser ends sends no event, but it does let go of its locks. `watched` uses one to notice, which
   * keeps the page out of the back-and-forward cache.
   */
  constructor(start: () => Worker, { watched = false } = {}) {
    this.#start = start;
    this.#watched = watched;
  }

  /** Unlike a bare Comlink call, this fails if the worker does, and does not hang. */
  call<Value>(action: (api: Remote<Api>) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const { api, worker } = (this.#running ??= this.#launch());
      this.#waiting.add(reject);
      action(api)
        .then(resolve, (error: Error) => {
          const crash = crashOf(error);
          if (crash) this.#die(worker, crash);
          reject(crash ?? error);
        })
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Returns the function that stops listening. */
  onCrash(listener: (crash: WorkerCrash) => void): () => void {
    this.#crashListeners.add(listener);
    return () => this.#crashListeners.delete(listener);
  }

  /** Ends the worker, whatever it is doing. Calls under way fail with `reason`. */
  stop(reason: Error = new DOMException('The work was cancelled.', 'AbortError')): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.generation++;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #launch(): { worker: Worker; api: Remote<Api> } {
    const worker = this.#start();
    const api = wrap<Api>(worker);
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.#die(worker, new WorkerCrash(event.message ? 'crashed' : 'could not be loaded'));
    });
    if (!this.#watched || !('locks' in navigator)) return { worker, api };
    const lock = `wayfront-worker-${Math.random()}`;
    (api as unknown as Remote<LockHolder>)
      .holdLock(lock)
      .then(() => navigator.locks.request(lock, () => this.#die(worker, new WorkerCrash('was stopped by the browser'))))
      .catch(() => undefined);
    return { worker, api };
  }

  #die(worker: Worker, crash: WorkerCrash): void {
    if (this.#running?.worker !== worker) return;
    this.stop(crash);
    for (const listener of this.#crashListeners) listener(crash);
  }
}

export const isCancellation = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

export function messageOf(error: unknown): string {
  if (error instanceof WorkerCrash) return `The engine ${error.message}. Your scene is as it was.`;
  return error instanceof Error ? error.message : String(error);
}
