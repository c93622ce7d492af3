import { scramble, seededRandom } from '../../../web/generate/random.ts';
import { Stopwatch } from '../../../web/benchmark/clock.ts';

/**
 * A machine whose clock rounds down to its tick, and moves only when it is read or work is done. `noise` spreads the time
 * of work, and `interruptions` is how often, in each millisecond, another program takes the core for 4 ms.
 * With `jitter`, each tick comes at a random moment, as in Chromium and Firefox.
 */
export function simulatedMachine({ tick = 0.1, seed = 1, noise = 0, interruptions = 0, jitter = false } = {}) {
  const luck = seededRandom(seed + 1000);
  let time = luck.next();
  const spend = (milliseconds) => {
    time += milliseconds * (1 + noise * luck.next());
    if (luck.chance(interruptions * milliseconds)) time += 4;
  };
  function now() {
    const ticks = (time += tick / 100) / tick;
    const edge = jitter ? (scramble(Math.floor(ticks)) >>> 0) / 2 ** 32 : 1;
    return (Math.floor(ticks) + Number(ticks % 1 >= edge)) * tick;
  }
  return { spend, now, stopwatch: new Stopwatch(now), random: seededRandom(seed), rest: async () => false };
}
