// A race in a worker, and what it tells the page between rounds.
import { Stopwatch } from './clock.ts';
import { compare, type MapResult } from './comparison.ts';
import type { RunnerFactory } from './contenders/contender.ts';
import type { Setup } from './setup.ts';

export interface News {
  progress: number;
  secondsLeft?: number;
  /** How many maps are done. */
  finished: number;
  tick: number;
  /** Only now and then, and never empty. */
  mapResults?: MapResult[];
}

/** Drawing the results takes time from the race. */
const RESULTS_EVERY_MS = 1500;

/** `rest` is awaited between rounds, and resolves to whether the tab has been hidden since it was last called. */
export async function raceWithNews(
  setup: Setup,
  createRunner: RunnerFactory,
  rest: (news: News) => Promise<boolean>,
): Promise<void> {
  const stopwatch = new Stopwatch(() => performance.now());
  let [sentAt, finished] = [stopwatch.now(), 0];
  await compare(setup, {
    stopwatch,
    createRunner,
    rest({ progress, secondsLeft, finished: count, read }) {
      const isDue = count > finished || stopwatch.now() - sentAt > RESULTS_EVERY_MS;
      const mapResults = isDue ? read() : [];
      if (mapResults.length > 0) [sentAt, finished] = [stopwatch.now(), count];
      return rest({
        progress,
        secondsLeft,
        finished,
        tick: stopwatch.tick,
        mapResults: mapResults.length > 0 ? mapResults : undefined,
      });
    },
  });
}
