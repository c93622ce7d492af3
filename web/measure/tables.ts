// A heat as a table for people: the page, Markdown and the terminal all show this one.
import type { Heat } from './comparison.ts';
import * as figures from './figures.ts';
import { isFinisher } from './heat.ts';
import { baselineOf, rank, type Placing } from './ranking.ts';

export interface Table {
  columns: string[];
  rows: string[][];
}

export function qualityOf({ wrong, longer, excess, answers }: Placing): string {
  if (wrong > 0) return `wrong on ${wrong} of ${answers.length}`;
  if (excess === 0) return longer === 0 ? 'cheapest' : `${longer} longer`;
  return figures.formatExcess(excess) + (longer > 0 && answers.length > 1 ? ` (${longer} longer)` : '');
}

function paybackText({ payback }: Placing): string {
  if (!payback) return '';
  const { queries } = payback;
  return queries === Infinity ? 'never' : `${queries.toLocaleString('en')} ${queries === 1 ? 'query' : 'queries'}`;
}

/** What the rows cannot say. */
export function notesOn(heat: Heat): string[] {
  const placings = rank(heat);
  const noisy = placings.filter((row) => row.noisy).map(({ name }) => name);
  const rivals = new Set(placings.flatMap(({ payback }) => payback?.rival ?? []));
  const unreachable = heat.queries.filter(({ cheapest }) => cheapest === Infinity).length;
  return [
    heat.problem,
    ...heat.rows.map((row) =>
      isFinisher(row) ? '' : `${row.name} ${row.mark === 'unfit' ? 'does not fit' : 'was stopped'}. ${row.reason}`,
    ),
    unreachable > 0 && `Queries with no path: ${unreachable} of ${heat.queries.length}.`,
    rivals.size > 0 && `Preparation pays against the quickest rival that needs none: ${[...rivals].join(', ')}.`,
    noisy.length > 0 &&
      `Noisy times: ${noisy.length === placings.length ? 'all' : noisy.join(', ')}. Close other programs, or allow longer.`,
    heat.dropped > 0 && `Rounds dropped while the tab was hidden: ${heat.dropped}.`,
  ].filter((note): note is string => Boolean(note));
}

/** The rows are in the order of `rank`. */
export function standingsTable(heat: Heat, baseline?: string): Table & { notes: string[] } {
  const { formatBytes, formatDuration, formatInterval, formatMean, formatRatio, formatRatioInterval } = figures;
  const placings = rank(heat, baseline);
  const columns: [string, (row: Placing) => string][] = [
    ['Contender', ({ name }) => name],
    ['Time a query', ({ time }) => formatDuration(time.value)],
    ['95% interval', ({ time }) => formatInterval(time)],
    [
      `Against ${baselineOf(heat, baseline)?.name}`,
      ({ ratio }) => (ratio ? `${formatRatio(ratio)} (${formatRatioInterval(ratio)})` : 'baseline'),
    ],
    ['Paths', qualityOf],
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
