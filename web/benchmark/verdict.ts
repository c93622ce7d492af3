// Whether one thing was faster than another, and the words for it. Every table, chart, lesson and file takes both from here.
import { formatTimes } from './figures.ts';
import { estimate, type Estimate, type Rounds } from './statistics.ts';

export const VERDICT_NAMES = { faster: 'faster', slower: 'slower', same: 'the same', inconclusive: 'inconclusive' };

export type Verdict = keyof typeof VERDICT_NAMES;

/** A time over a baseline's. */
export interface Ratio extends Estimate {
  verdict: Verdict;
}

/** Two copies of one search can differ by about this much, by where their data happen to lie in memory. */
const LEAST_DIFFERENCE = 1.02;
/** Failing to find a difference does not show that there is none. The whole interval must be within this of 1. */
const EQUIVALENCE = 1.05;

function verdictOn({ value, low, high }: Estimate): Verdict {
  if (low > 1 && value > LEAST_DIFFERENCE) return 'slower';
  if (high < 1 && value < 1 / LEAST_DIFFERENCE) return 'faster';
  return low >= 1 / EQUIVALENCE && high <= EQUIVALENCE ? 'same' : 'inconclusive';
}

/** It is taken round by round, so that whatever slowed a whole round cancels. */
export function pairedRatio(rounds: Rounds, baseline: Rounds): Ratio {
  const ratio = estimate(rounds.slice(0, baseline.length).map((time, round) => time / baseline[round]));
  return { ...ratio, verdict: verdictOn(ratio) };
}

export interface VerdictWords {
  /** "2.10× faster", "1.30× slower", "the same" or "inconclusive". */
  brief: string;
  /** The same, with its 95% interval in brackets. */
  full: string;
  /** A clause about the two that were timed: "BFS was 2.10× faster than A*". */
  between: (name: string, baseline: string) => string;
}

export function wordVerdict({ verdict, value, low, high }: Ratio): VerdictWords {
  const range = (from: number, to: number): string => `${formatTimes(from).slice(0, -1)}–${formatTimes(to)}`;
  if (verdict === 'faster' || verdict === 'slower') {
    const [factor, from, to] = verdict === 'faster' ? [1 / value, 1 / high, 1 / low] : [value, low, high];
    const brief = `${formatTimes(factor)} ${VERDICT_NAMES[verdict]}`;
    const between = (name: string, baseline: string): string => `${name} was ${brief} than ${baseline}`;
    return { brief, full: `${brief} (${range(from, to)})`, between };
  }
  const brief = VERDICT_NAMES[verdict];
  return {
    brief,
    full: `${brief} (${range(low, high)} the time)`,
    between: (name, baseline) =>
      verdict === 'same'
        ? `${name} took the same time as ${baseline}`
        : `${name} was timed against ${baseline}, and that was inconclusive`,
  };
}
