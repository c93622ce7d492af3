// The one sentence that a race comes down to.
import { formatDuration, formatList } from './figures.ts';
import { isTimed, type TimedRow, type Measurements } from './race.ts';
import { findsBest, isExact, isProven } from './quality.ts';
import { pairedRatio, wordVerdict } from './verdict.ts';

/** How the leader stands against those that it did not clearly beat, or else against the runner-up. */
function marginOf(leader: TimedRow, others: readonly TimedRow[]): { isClear: boolean; clause: string } {
  const pairs = others.map(({ name, rounds }) => ({ name, ratio: pairedRatio(leader.rounds, rounds) }));
  const close = pairs.filter(({ ratio }) => ratio.verdict !== 'faster');
  if (close.length === 0) return { isClear: true, clause: wordVerdict(pairs[0].ratio).between('it', pairs[0].name) };
  const briefs = close.map(({ ratio }) => wordVerdict(ratio).brief);
  const namesWith = (brief: string): string[] => close.filter((_, at) => briefs[at] === brief).map(({ name }) => name);
  const clauses = [...new Set(briefs)].map((brief) => `${brief} against ${formatList(namesWith(brief))}`);
  return { isClear: false, clause: `its timing was ${clauses.join(', and ')}` };
}

/** Names the fastest of the searches whose paths are the cheapest, as far as the timings tell. It is '' if none finished. */
export function fastestExact(measurements: Measurements): string {
  const timedRows = measurements.rows.filter(isTimed);
  if (timedRows.length === 0) return '';
  const best = findsBest(measurements);
  const [leader, ...others] = timedRows.filter(isExact).sort((a, b) => a.time.value - b.time.value);
  if (!leader) return `No search ${best}.`;
  const isLucky = !leader.promised && isProven(measurements) && leader.answers.some(({ cost }) => cost < Infinity);
  const name = isLucky ? `${leader.name}, which does not promise to,` : leader.name;
  const time = formatDuration(leader.time.value);
  if (others.length === 0) return `Of the searches timed, only one ${best}: ${name} in ${time}.`;
  const { isClear, clause } = marginOf(leader, others);
  return isClear
    ? `Of the searches that ${best}, ${name} was the fastest, at ${time}: ${clause}.`
    : `Of the searches that ${best}, ${name} had the lowest time, ${time}, but ${clause}.`;
}
