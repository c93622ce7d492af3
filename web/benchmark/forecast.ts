// How long a race has left. Its seconds are only a plan: every contender runs the fewest rounds, however long they take.
import { FEWEST_ROUNDS, sum } from './statistics.ts';

/** Besides the rounds, a slow contender answers its queries once to warm up, and most of them once more alone. */
const TIMED_PASSES = FEWEST_ROUNDS + 1.5;
/** The exact answers, the tries under a limit, and the check. */
const UNTIMED_PASSES = 2.5;

/** In milliseconds. */
export interface Pace {
  /** What it takes for all the contenders to answer a map's queries once. */
  pass: number;
  /** What that map still needs. */
  left: number;
}

/** `budget` is what the plan allows for a map's timing, and `timed` how much of that is done, from 0 to 1. */
export const paceOf = (pass: number, budget: number, timed: number): Pace => ({
  pass,
  left: (1 - timed) * Math.max(budget, TIMED_PASSES * pass),
});

export interface Plan {
  /** For each map, its nodes times its queries. A pass takes about that long, in some unit. */
  loads: readonly number[];
  /** The milliseconds that are allowed for each map. */
  share: number;
  /** Past this many milliseconds a pass is not timed, since its contenders are stopped. */
  longestPass: number;
}

/**
 * `paces` has an entry for each map that has been begun. A pace is known once every contender has been tried, since one
 * says little about another. The other maps are scaled from the largest that is known.
 */
export function millisecondsLeft({ loads, share, longestPass }: Plan, paces: readonly (Pace | undefined)[]) {
  const known = paces.flatMap((pace, map) => (pace && pace.pass > 0 ? [{ ...pace, load: loads[map] }] : []));
  if (known.length === 0) return undefined;
  const model = known.reduce((largest, each) => (each.load > largest.load ? each : largest));
  const needs = (load: number): number =>
    Math.max(share, (TIMED_PASSES + UNTIMED_PASSES) * Math.min((model.pass * load) / model.load, longestPass));
  const now = paces.length - 1;
  return (paces[now]?.left ?? needs(loads[now])) + sum(loads.slice(now + 1).map(needs));
}
