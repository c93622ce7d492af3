// Reads a coarse clock finely. A browser's ticks at 0.1 to 1 ms, and a search may take a microsecond.
import { median } from './statistics.ts';

/** Milliseconds, such as `performance.now`. */
export type Clock = () => number;

const TICKS_WATCHED = 25;

/**
 * Starts on a tick, and ends by counting how often the clock can be read before the next, which tells how much of the
 * last tick was left. Whole ticks would not do: the median of times that are rounded is biased, however many there are.
 */
export class Stopwatch {
  /** The clock's step, in milliseconds. */
  readonly tick: number;
  /** About how far off a reading may be, in milliseconds. Some browsers move each tick at random, to blunt this trick. */
  readonly error: number;
  readonly now: Clock;
  readonly #millisecondsPerRead: number;
  #edge = 0;
  #began = 0;

  constructor(now: Clock) {
    this.now = now;
    const watch = (): { step: number; reads: number }[] =>
      Array.from({ length: TICKS_WATCHED }, () => {
        const last = this.#edge;
        const reads = this.#awaitTick();
        return { step: this.#edge - last, reads };
      });
    // The first time is for the compiler.
    watch();
    const ticks = watch();
    this.tick = Number(Math.min(...ticks.map(({ step }) => step)).toPrecision(2));
    const usual = median(ticks.map(({ reads }) => reads));
    this.#millisecondsPerRead = this.tick / usual;
    this.error = median(ticks.map(({ reads }) => Math.abs(reads - usual))) * this.#millisecondsPerRead;
  }

  start(): void {
    this.#awaitTick();
    this.#began = this.#edge;
  }

  /** The milliseconds since `start`. */
  stop(): number {
    const ended = this.now();
    const left = this.#awaitTick() * this.#millisecondsPerRead;
    return Math.max(ended - this.#began + this.tick - Math.min(left, 2 * this.tick), this.#millisecondsPerRead);
  }

  #awaitTick(): number {
    const before = this.now();
    let reads = 0;
    do {
      this.#edge = this.now();
      reads++;
    } while (this.#edge === before);
    return reads;
  }
}
