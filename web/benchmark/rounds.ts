// Times tasks against each other: a warm-up, then rounds in which each runs one batch, in an order that is shuffled.
import type { Random } from '../generate/random.ts';
import type { Stopwatch } from './clock.ts';
import { FEWEST_ROUNDS, type Rounds } from './statistics.ts';

export type Task = () => void;

export interface Timekeeping {
  stopwatch: Stopwatch;
  random: Random;
  /**
   * Awaited between rounds, which is the only time that anything else may happen. `share` goes from 0 to 1. It resolves to
   * whether the time since the last rest was spoilt, as it is by a hidden tab.
   */
  rest: (share: number) => Promise<boolean>;
}

export interface Timings {
  /** For each task, the milliseconds of one call. */
  rounds: Rounds[];
  /** For each task, whether it had stopped getting quicker when the warm-up ended. */
  settled: boolean[];
  dropped: number;
}

/** A batch is long enough that the clock's error is this share of it, within these bounds in ticks. */
const CLOCK_ERROR = 0.03;
const TICKS_IN_A_BATCH = { fewest: 1.5, most: 8 };
/** Short batches are the less often interrupted by other programs, but each begins with the last one's data in the cache. */
const SHORTEST_BATCH_MS = 1;
const INTERRUPTED = 2;
const MOST_TRIES = 3;
const LONGEST_RETRIED_MS = 10;
const ROUNDS_WANTED = 25;
const MOST_ROUNDS = 500;
const WARM_UP_SHARE = 0.3;
/** A task has settled when its best of this many batches is no better, within the tolerance, than its best before them. */
const SETTLING_BATCHES = 3;
const SETTLING_TOLERANCE = 0.03;
/** One call of this length runs each loop often enough for the compiler. */
const SELF_WARMING_MS = 20;
/** A slow task sits out once it has had the fewest rounds and this many times an equal share. */
const LARGEST_SHARE = 1.5;
const TICKS_IN_A_ROUGH_BATCH = 3;
const SHORTEST_ROUGH_BATCH_MS = 0.2;
const MOST_ROUGH_BATCHES = 5;

/** A task, and the number of calls that fills a batch. */
class Batch {
  spent = 0;
  /** The least time that one call has taken. */
  quickest = Infinity;
  readonly #task: Task;
  readonly #shortest: number;
  #calls = 1;

  constructor(task: Task, milliseconds: number) {
    this.#task = task;
    this.#shortest = milliseconds;
  }

  /** The milliseconds of one call. A batch that proves too short for the clock is made longer, and run again. */
  time(stopwatch: Stopwatch): number {
    const task = this.#task;
    for (;;) {
      const calls = this.#calls;
      stopwatch.start();
      for (let call = 0; call < calls; call++) task();
      const elapsed = stopwatch.stop();
      this.spent += elapsed;
      if (elapsed >= this.#shortest / 2) {
        this.quickest = Math.min(this.quickest, elapsed / calls);
        return elapsed / calls;
      }
      this.#calls = Math.ceil((calls * this.#shortest) / Math.max(elapsed, stopwatch.tick));
    }
  }

  /** A short batch that takes twice its best time was interrupted by another program, and is worth another try. */
  timeUndisturbed(stopwatch: Stopwatch): number {
    for (let tries = 1; ; tries++) {
      const time = this.time(stopwatch);
      const isShort = this.quickest * this.#calls < LONGEST_RETRIED_MS;
      if (time < INTERRUPTED * this.quickest || !isShort || tries === MOST_TRIES) return time;
    }
  }

  /** Makes a batch last this long, or as little as the clock allows. */
  fit(milliseconds = 0): void {
    this.#calls = Math.max(Math.round(milliseconds / this.quickest), Math.ceil(this.#shortest / this.quickest));
  }
}

function hasSettled(times: readonly number[]): boolean {
  if (times.length > 0 && Math.min(...times) >= SELF_WARMING_MS) return true;
  if (times.length < 2 * SETTLING_BATCHES) return false;
  const [before, lately] = [times.slice(0, -SETTLING_BATCHES), times.slice(-SETTLING_BATCHES)];
  return Math.min(...lately) >= Math.min(...before) * (1 - SETTLING_TOLERANCE);
}

/** Returns whether each batch has settled. They take turns, which gives a compiler in the background time to finish. */
async function warmUp(batches: Batch[], milliseconds: number, { stopwatch, rest }: Timekeeping): Promise<boolean[]> {
  const times = batches.map((): number[] => []);
  const began = stopwatch.now();
  for (let spent = 0; !times.every(hasSettled) && (spent < milliseconds || times[0].length === 0);) {
    batches.forEach((batch, index) => {
      if (hasSettled(times[index])) return;
      times[index].push(batch.time(stopwatch));
      batch.fit();
    });
    spent = stopwatch.now() - began;
    await rest(WARM_UP_SHARE * Math.min(spent / milliseconds, 1));
  }
  // Two batches that agree are all that there is time for in a short race of slow tasks.
  const agree = (seen: number[]): boolean => seen.length > 1 && seen.length < 2 * SETTLING_BATCHES && isLevel(seen);
  return times.map((seen) => hasSettled(seen) || agree(seen));
}

const isLevel = (times: readonly number[]): boolean =>
  times[times.length - 1] >= Math.min(...times.slice(0, -1)) * (1 - SETTLING_TOLERANCE);

/**
 * Takes about `milliseconds`, or longer where the fewest rounds need it. `onRound` is given the timings so far, once there
 * are enough for an interval.
 */
export async function timeInRounds(
  tasks: readonly Task[],
  milliseconds: number,
  timekeeping: Timekeeping,
  onRound?: (timings: Timings) => void,
): Promise<Timings> {
  const { stopwatch, random, rest } = timekeeping;
  const { tick, error } = stopwatch;
  const precise = Math.min(error / CLOCK_ERROR, tick * TICKS_IN_A_BATCH.most);
  const length = Math.max(precise, tick * TICKS_IN_A_BATCH.fewest, SHORTEST_BATCH_MS);
  const batches = tasks.map((task) => new Batch(task, length));
  let mark = stopwatch.now();
  const settled = await warmUp(batches, milliseconds * WARM_UP_SHARE, timekeeping);
  const budget = milliseconds - Math.min(stopwatch.now() - mark, milliseconds * WARM_UP_SHARE);
  // On a busy machine short batches slip between the interruptions that long ones suffer, so all are made as long as the
  // slowest call, as far as time allows.
  const slowest = Math.max(...batches.map(({ quickest }) => quickest));
  const even = Math.min(slowest, (budget - FEWEST_ROUNDS * slowest) / (tasks.length * ROUNDS_WANTED));
  for (const batch of batches) {
    batch.spent = 0;
    batch.fit(Math.max(even, budget / (tasks.length * MOST_ROUNDS)));
  }

  const rounds = tasks.map((): number[] => []);
  let [kept, dropped, spent] = [0, 0, 0];
  let running = tasks.map((_, index) => index);
  mark = stopwatch.now();
  while (running.length > 0 && kept < MOST_ROUNDS && (kept < FEWEST_ROUNDS || spent < budget)) {
    random.shuffle(running);
    const times = running.map((index) => batches[index].timeUndisturbed(stopwatch));
    const share = Math.min((kept + 1) / FEWEST_ROUNDS, Math.max(spent / budget, kept / MOST_ROUNDS), 1);
    const spoilt = await rest(WARM_UP_SHARE + (1 - WARM_UP_SHARE) * share);
    const before = mark;
    mark = stopwatch.now();
    if (spoilt) {
      dropped++;
      continue;
    }
    spent += mark - before;
    running.forEach((index, turn) => rounds[index].push(times[turn]));
    if (++kept < FEWEST_ROUNDS) continue;
    running = running.filter((index) => batches[index].spent < (LARGEST_SHARE * budget) / tasks.length);
    onRound?.({ rounds, settled, dropped });
  }
  return { rounds, settled, dropped };
}

/** Rough times for many tasks that are warm already: the best of up to five short batches, as time allows. */
export async function timeRoughly(
  tasks: readonly Task[],
  milliseconds: number,
  { stopwatch, random, rest }: Timekeeping,
): Promise<number[]> {
  const length = Math.max(stopwatch.tick * TICKS_IN_A_ROUGH_BATCH, SHORTEST_ROUGH_BATCH_MS);
  const runs = tasks.map((task) => ({ batch: new Batch(task, length), times: [] as number[] }));
  const order = [...runs];
  for (let sweeps = 0, spent = 0; sweeps < MOST_ROUGH_BATCHES && spent * (sweeps + 1) <= milliseconds * sweeps;) {
    random.shuffle(order);
    const began = stopwatch.now();
    const times = order.map(({ batch }) => batch.time(stopwatch));
    const elapsed = stopwatch.now() - began;
    if (await rest(Math.min((spent + elapsed) / milliseconds, 1))) continue;
    order.forEach((run, turn) => run.times.push(times[turn]));
    spent += elapsed;
    sweeps++;
  }
  return runs.map(({ times }) => Math.min(...times));
}
