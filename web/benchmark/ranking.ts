// What follows from a heat's rows when they are set beside each other.
import { isFinisher, type Finisher, type Standings } from './heat.ts';
import { isExact } from './quality.ts';
import { pairedRatio, type Ratio } from './verdict.ts';

export interface Placing extends Finisher {
  /** Its time over the baseline's. The baseline has none. */
  ratio?: Ratio;
  /** After how many queries its preparation has paid, against the quickest rival that needs none and is as good. */
  payback?: { rival: string; ratio: Ratio; queries: number };
}

function paybackOf(row: Finisher, inOrder: readonly Finisher[]): Placing['payback'] {
  // `auto` prepares too, though unasked.
  const isRival = (other: Finisher): boolean =>
    other.preparation === undefined &&
    other.algorithm !== 'auto' &&
    other.wrong === 0 &&
    (isExact(other) || other.excess <= row.excess);
  const rival = inOrder.find(isRival);
  if (row.preparation === undefined || !rival) return undefined;
  const ratio = pairedRatio(row.rounds, rival.rounds);
  // Medians of different numbers of rounds can contradict the paired ratio, which is the better guide.
  const saving = rival.time.value * (1 - ratio.value);
  return {
    rival: rival.name,
    ratio,
    queries: ratio.verdict === 'faster' ? Math.ceil(row.preparation / saving) : Infinity,
  };
}

/** The contender with this name, or else the first that finished. */
export function baselineOf({ rows }: Standings, name?: string): Finisher | undefined {
  const finishers = rows.filter(isFinisher);
  return finishers.find((row) => row.name === name) ?? finishers[0];
}

/** Quickest first, but those that gave a wrong answer last. */
export function rank(standings: Standings, baselineName?: string): Placing[] {
  const baseline = baselineOf(standings, baselineName);
  const inOrder = standings.rows
    .filter(isFinisher)
    .sort((a, b) => Math.sign(a.wrong) - Math.sign(b.wrong) || a.time.value - b.time.value);
  return inOrder.map((row) => ({
    ...row,
    ratio: baseline && row !== baseline ? pairedRatio(row.rounds, baseline.rounds) : undefined,
    payback: paybackOf(row, inOrder),
  }));
}
