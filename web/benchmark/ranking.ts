// What follows from a map's rows when they are set beside each other.
import { isTimed, type TimedRow, type Measurements } from './race.ts';
import { isExact } from './quality.ts';
import { pairedRatio, type Ratio } from './verdict.ts';

export interface RankedRow extends TimedRow {
  /** Its time over the baseline's. The baseline has none. */
  ratio?: Ratio;
  /** After how many queries its preparation has paid, against the quickest rival that needs none and is as good. */
  payback?: { rival: string; ratio: Ratio; queries: number };
}

function paybackOf(row: TimedRow, inOrder: readonly TimedRow[]): RankedRow['payback'] {
  // `auto` prepares too, though unasked.
  const isRival = (other: TimedRow): boolean =>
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
export function baselineOf({ rows }: Measurements, name?: string): TimedRow | undefined {
  const timedRows = rows.filter(isTimed);
  return timedRows.find((row) => row.name === name) ?? timedRows[0];
}

/** Quickest first, but those that gave a wrong answer last. */
export function rank(measurements: Measurements, baselineName?: string): RankedRow[] {
  const baseline = baselineOf(measurements, baselineName);
  const inOrder = measurements.rows
    .filter(isTimed)
    .sort((a, b) => Math.sign(a.wrong) - Math.sign(b.wrong) || a.time.value - b.time.value);
  return inOrder.map((row) => ({
    ...row,
    ratio: baseline && row !== baseline ? pairedRatio(row.rounds, baseline.rounds) : undefined,
    payback: paybackOf(row, inOrder),
  }));
}
