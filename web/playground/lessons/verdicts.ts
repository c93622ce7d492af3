// Sentences that follow from a measurement, whichever way it came out.
import { formatExcess, formatRatioInterval, formatTimes, inverse } from '../../measure/figures.ts';
import { isFinisher, type Finisher, type Scratched } from '../../measure/heat.ts';
import type { Heat } from '../../measure/comparison.ts';
import { pairedRatio, type Ratio } from '../../measure/statistics.ts';

/** What any timed row has, whether or not it is a search. */
export type Timed = Pick<Finisher, 'name' | 'time' | 'rounds'> & Partial<Finisher>;

/** An interval that holds 1 and is wider than this says more about the noise than about the contenders. */
const WIDEST_TIE = 1.25;

const isUnclear = (ratio: Ratio): boolean => ratio.verdict === 'same' && ratio.high / ratio.low > WIDEST_TIE;

export const finisher = ({ rows }: Heat, name: string): Finisher | undefined =>
  rows.filter(isFinisher).find((row) => row.name === name);

export const absence = (row: Scratched): string =>
  `${row.name} ${row.mark === 'unfit' ? 'does not fit this map' : 'was stopped'}. ${row.reason}`;

/** What kept a heat, or any of its contenders, from being timed. */
export const absences = ({ problem, rows }: Heat): string[] =>
  problem ? [problem] : rows.flatMap((row) => (isFinisher(row) ? [] : [absence(row)]));

/** As in "BFS was … plain A*". */
export function speedAgainst(row: Timed, other: Timed): string {
  const ratio = pairedRatio(row.rounds, other.rounds);
  if (ratio.verdict === 'same') return isUnclear(ratio) ? 'too noisy to tell from' : 'as quick as';
  return `${formatTimes(ratio.verdict === 'faster' ? inverse(ratio).value : ratio.value)} ${ratio.verdict} than`;
}

export const isFaster = (row: Timed, other: Timed): boolean =>
  pairedRatio(row.rounds, other.rounds).verdict === 'faster';

/** As in "Greedy …". */
export function pathsOf({ wrong, longer, excess, answers }: Finisher): string {
  if (wrong > 0) return `gave a wrong answer to ${wrong} of ${answers.length} queries`;
  if (longer === 0) return answers.length > 1 ? 'found the cheapest path every time' : 'found the cheapest path';
  if (answers.length === 1) return `found a path ${formatExcess(excess).slice(1)} over the cheapest`;
  return `missed the cheapest path on ${longer} of ${answers.length} queries (${formatExcess(excess).slice(1)} over, on average)`;
}

export interface Claim {
  /** The speed-up, as first reported. */
  reported?: number;
  /** Why it may not pay. It is said only where the measurement shows that it does not. */
  excuse?: string;
}

export function rungVerdict(row: Timed, before: Timed, { reported, excuse = '' }: Claim): string {
  const ratio = pairedRatio(row.rounds, before.rounds);
  const interval = formatRatioInterval(ratio);
  const then = reported ? ` ${formatTimes(reported)} was first reported.` : '';
  const paths = row.longer || row.wrong ? ` It ${pathsOf(row as Finisher)}.` : '';
  if (ratio.verdict === 'faster') {
    return `“${row.name}” pays: ${formatTimes(1 / ratio.value)} faster (${interval}).${then}${paths}`;
  }
  if (isUnclear(ratio))
    return `“${row.name}” was lost in the noise (${interval}). Close other programs, and run again.`;
  const finding = ratio.verdict === 'slower' ? `it is ${formatTimes(ratio.value)} slower` : 'no measurable difference';
  return `“${row.name}” does not pay here: ${finding} (${interval}).${then}${paths} ${excuse}`.trim();
}
