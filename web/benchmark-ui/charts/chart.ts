import type * as PlotModule from '@observablehq/plot';
import type * as Marks from './plot.ts';
import { formatDuration } from '../../benchmark/figures.ts';
import type { Table } from '../../benchmark/tables.ts';

export const LIGHT_COLOURS = {
  paper: '#ffffff',
  text: '#1c2436',
  muted: '#556078',
  accent: '#4a90ee',
  faint: '#b9c2d3',
  warning: '#c2490f',
  /** From the best value to the worst. Text must be legible on all of it. */
  ramp: ['#9ccbff', '#f1f1ee', '#f7a870'],
  series: [
    '#1662d0',
    '#d96d00',
    '#0b8a63',
    '#c40f45',
    '#7c4ddb',
    '#1c2436',
    '#0f9bb8',
    '#9a7b00',
    '#c850b0',
    '#7a8499',
  ],
};

export type ChartColours = typeof LIGHT_COLOURS;

export const DARK_COLOURS: ChartColours = {
  paper: '#151b27',
  text: '#e8ecf5',
  muted: '#9ca8bf',
  accent: '#4d94e8',
  faint: '#4b5770',
  warning: '#ffb27a',
  ramp: ['#1d5aa8', '#2b3242', '#96480f'],
  series: [
    '#7cbcff',
    '#ffb851',
    '#45d9a0',
    '#ff7c9f',
    '#b7a4ff',
    '#f4f6fb',
    '#4fd6ee',
    '#d9cc55',
    '#f09be0',
    '#9ca8bf',
  ],
};

/** What a click on a mark opens: a query, as a contender answers it. All three are indices into the report. */
export interface Target {
  mapResult: number;
  contender: number;
  query: number;
}

export interface Kit {
  Plot: typeof Marks;
  width: number;
  colours: ChartColours;
  /** Options that make each mark of these data open its target, and show its title. */
  pointing: (data: readonly { target?: Target; title: string }[]) => PlotModule.MarkOptions;
}

export interface Chart {
  title: string;
  caption: string;
  /** The same figures, and for each row what it opens. */
  table: Table;
  targets?: (Target | undefined)[];
  /** The values of the colour and symbol scales, which get a legend. */
  series?: readonly string[];
  plot: (kit: Kit) => PlotModule.PlotOptions;
}

export const NOTHING_TO_CHART = 'No results: nothing was timed that this chart can show.';

const MOST_TICKS = 6;

/** A logarithmic axis around these values, with round ticks. */
export function logAxis(values: readonly number[], label: string, tickFormat = formatDuration, slack = 1.25) {
  const domain = [Math.min(...values) / slack, Math.max(...values) * slack];
  const [first, last] = domain.map((end) => Math.floor(Math.log10(end)));
  const powers = Array.from({ length: last - first + 1 }, (_, i) => 10 ** (first + i));
  const choices = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]].map((steps) =>
    powers.flatMap((power) => steps.map((step) => step * power)).filter((at) => at >= domain[0] && at <= domain[1]),
  );
  const ticks = choices.find(({ length }) => length <= MOST_TICKS) ?? choices[choices.length - 1];
  return { type: 'log', domain, ticks, tickFormat, label: `${label}, log scale`, grid: true, clamp: true } as const;
}

/** The width of a letter in a chart, near enough to lay labels out by. */
export const LETTER = 6.7;

export const shortened = (text: string, width: number): string =>
  text.length * LETTER > width ? `${text.slice(0, Math.max(width / LETTER - 1, 1))}…` : text;
