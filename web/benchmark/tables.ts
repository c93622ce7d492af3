// A heat as a table for people: the page, Markdown and the terminal all show this one.
import type { Heat } from './comparison.ts';
import * as figures from './figures.ts';
import { isFinisher } from './heat.ts';
import { isProven, qualityOf } from './quality.ts';
import { baselineOf, rank, type Placing } from './ranking.ts';
import { namesOf } from './terms.ts';
import { wordVerdict } from './verdict.ts';

export interface Table {
  columns: string[];
  rows: string[][];
}

function paybackText({ payback }: Placing): string {
  if (!payback) return '';
  const { queries, ratio } = payback;
  if (ratio.verdict === 'inconclusive') return wordVerdict(ratio).brief;
  return queries === Infinity ? 'never' : `${queries.toLocaleString('en')} ${queries === 1 ? 'query' : 'queries'}`;
}

/** What the rows cannot say. */
export function notesOn(heat: Heat): string[] {
  const placings = rank(heat);
  const noisy = placings.filter((row) => row.noisy).map(({ name }) => name);
  const rivals = new Set(placings.flatMap(({ payback }) => payback?.rival ?? []));
  const unreachable = heat.queries.filter(({ cheapest }) => cheapest === Infinity).length;
  const partial = heat.queries.filter(({ isPartial }) => isPartial).length;
  const terms = namesOf(heat.terms);
  return [
    heat.problem,
    heat.shortfall,
    terms.length > 0 && `Raced with ${figures.formatList(terms)}.`,
    ...heat.rows.map((row) =>
      isFinisher(row) ? '' : `${row.name} ${row.mark === 'unfit' ? 'does not fit' : 'was stopped'}. ${row.reason}`,
    ),
    unreachable > 0 && `Queries with no path: ${unreachable} of ${heat.queries.length}.`,
    partial > 0 && `Queries whose path ends as near to the goal as it can: ${partial} of ${heat.queries.length}.`,
    !isProven(heat) &&
      'This mesh has slopes, so no cost is proven to be the least. The reference is Polyanya’s path, the shortest as seen from above.',
    rivals.size > 0 && `Preparation pays against the quickest rival that needs none: ${[...rivals].join(', ')}.`,
    noisy.length > 0 &&
      `Noisy times: ${noisy.length === placings.length ? 'all' : noisy.join(', ')}. Close other programs, or allow longer.`,
    heat.dropped > 0 && `Rounds dropped while the tab was hidden: ${heat.dropped}.`,
  ].filter((note): note is string => Boolean(note));
}

/** The rows are in the order of `rank`. */
export function standingsTable(heat: Heat, baseline?: string): Table & { notes: string[] } {
  const { formatBytes, formatDuration, formatInterval, formatMean } = figures;
  const placings = rank(heat, baseline);
  const columns: [string, (row: Placing) => string][] = [
    ['Contender', ({ name }) => name],
    ['Time a query', ({ time }) => formatDuration(time.value)],
    ['95% interval', ({ time }) => formatInterval(time)],
    [`Against ${baselineOf(heat, baseline)?.name}`, ({ ratio }) => (ratio ? wordVerdict(ratio).full : 'baseline')],
    ['Paths', (row) => qualityOf(row, heat)],
    ['Expanded', ({ expanded }) => formatMean(expanded)],
    ['Time each', ({ time, expanded }) => (expanded > 0 ? formatDuration(time.value / expanded) : '')],
    ['Memory', ({ bytes }) => formatBytes(bytes)],
    ['Preparation', ({ preparation }) => (preparation === undefined ? '' : formatDuration(preparation))],
    ['Pays after', paybackText],
  ];
  const used = columns.filter(([, cell]) => placings.some(cell));
  return {
    columns: used.map(([title]) => title),
    rows: placings.map((row) => used.map(([, cell]) => cell(row))),
    notes: notesOn(heat),
  };
}
