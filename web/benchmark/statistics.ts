// Medians and their intervals, from order statistics. These assume nothing about the shape of the noise, which on a
// shared machine is far from normal.

/** A value and its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** One time for each round, from the first. A contender that is slow has fewer. */
export type Rounds = readonly number[];

/** With fewer values, not even the least and the most hold the median 95 times in 100. */
export const FEWEST_ROUNDS = 6;
/** An interval that reaches further than this from its median, or a drift of more than this, is noise worth a warning. */
export const NOISE = 0.1;

const TAIL = 0.025;

const sorted = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);

export function median(values: readonly number[]): number {
  const inOrder = sorted(values);
  return (inOrder[(values.length - 1) >> 1] + inOrder[values.length >> 1]) / 2;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** How many values may be left out at each end: the number that lie below the true median is binomial. */
function trimmed(count: number): number {
  let logChance = -count * Math.LN2;
  for (let below = 0, tail = 0; ; below++) {
    tail += Math.exp(logChance);
    if (tail > TAIL) return below - 1;
    logChance += Math.log((count - below) / (below + 1));
  }
}

/** Takes at least `FEWEST_ROUNDS` values. */
export function estimate(values: readonly number[]): Estimate {
  const inOrder = sorted(values);
  const outside = trimmed(values.length);
  return { value: median(values), low: inOrder[outside], high: inOrder[values.length - 1 - outside] };
}

/** Whether the times are widely spread, or changed between the first half of the rounds and the second. */
export function isNoisy(rounds: Rounds): boolean {
  const { value, low, high } = estimate(rounds);
  const half = rounds.length >> 1;
  const drift = median(rounds.slice(half)) - median(rounds.slice(0, half));
  return Math.max(high - value, value - low, Math.abs(drift)) > NOISE * value;
}
