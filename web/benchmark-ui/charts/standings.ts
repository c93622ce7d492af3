// The charts of one map's results.
import type { Heat } from '../../benchmark/comparison.ts';
import { formatDuration, formatExcess, formatFigure, formatInterval } from '../../benchmark/figures.ts';
import { isFinisher, type Finisher } from '../../benchmark/heat.ts';
import { isExact, qualityOf, referenceOf } from '../../benchmark/quality.ts';
import { baselineOf, rank, type Placing } from '../../benchmark/ranking.ts';
import type { Report } from '../../benchmark/report.ts';
import { standingsTable } from '../../benchmark/tables.ts';
import { pairedRatio, wordVerdict } from '../../benchmark/verdict.ts';
import { barsPlot, type Bar } from './bars.ts';
import { logAxis, type Chart, type Target } from './chart.ts';

/** Room for a label beside each bar's time. */
export const ROOMY = 560;
export const SCATTER = { height: 340, marginLeft: 56, marginRight: 20, marginTop: 28, marginBottom: 42 };

/** A mark that stands for all of a map's queries opens the one that cost the contender most. */
export function targetOf({ heats }: Report, heat: Heat, { name, answers }: Finisher, query?: number): Target {
  const counts = answers.map(({ expanded }) => expanded);
  return {
    heat: heats.indexOf(heat),
    contender: heat.rows.findIndex((row) => row.name === name),
    query: query ?? counts.indexOf(Math.max(...counts)),
  };
}

export const namesIn = ({ rows }: Heat): string[] => rows.filter(isFinisher).map(({ name }) => name);

export function rankedChart(report: Report, heat: Heat): Chart {
  const placings = rank(heat, report.baseline);
  const barOf = (row: Placing, isRoomy: boolean): Bar => {
    const quality = isExact(row)
      ? ''
      : row.wrong > 0
        ? 'wrong'
        : row.excess > 0
          ? `paths ${formatExcess(row.excess)}`
          : 'longer paths';
    const remarks = [quality, isRoomy && (row.ratio ? wordVerdict(row.ratio).brief : 'baseline')];
    return {
      ...row.time,
      name: row.name,
      label: [...remarks, formatDuration(row.time.value)].filter(Boolean).join(' · '),
      title: `${row.name}: ${formatDuration(row.time.value)} (${formatInterval(row.time)})`,
      ink: row.wrong > 0 ? 'warning' : isExact(row) ? 'accent' : 'faint',
      target: targetOf(report, heat, row),
    };
  };
  return {
    title: `Time on ${heat.name}`,
    caption: `Medians with 95% intervals, against ${baselineOf(heat, report.baseline)?.name}. A grey bar found a longer path.`,
    table: standingsTable(heat, report.baseline),
    targets: placings.map((row) => targetOf(report, heat, row)),
    plot(kit) {
      const bars = placings.map((row) => barOf(row, kit.width > ROOMY));
      return barsPlot(bars, 'Time a query', formatDuration, kit);
    },
  };
}

export function lengthChart(report: Report, heat: Heat): Chart {
  const points = heat.rows.filter(isFinisher).flatMap((row) =>
    row.singles
      .map(({ query, time }) => ({ query, time, name: row.name, length: heat.queries[query].cheapest }))
      .filter(({ length }) => length < Infinity)
      .map((point) => ({
        ...point,
        title: `${row.name}: ${formatDuration(point.time)} for a path of ${formatFigure(point.length)}`,
        target: targetOf(report, heat, row, point.query),
      })),
  );
  return {
    title: `Time against path length on ${heat.name}`,
    caption:
      'Up to ten queries, each timed roughly and alone, which flatters it: the processor learns a search that repeats.',
    series: namesIn(heat),
    table: {
      columns: ['Contender', 'Query', `Cost of the ${referenceOf(heat)} path`, 'Time'],
      rows: points.map(({ name, query, length, time }) => [
        name,
        `${query + 1}`,
        formatFigure(length),
        formatDuration(time),
      ]),
    },
    targets: points.map(({ target }) => target),
    plot: ({ Plot, pointing }) => ({
      ...SCATTER,
      x: { label: `Cost of the ${referenceOf(heat)} path`, zero: true, nice: true, ticks: 6 },
      y: logAxis(
        points.map(({ time }) => time),
        'Time',
      ),
      marks: [
        Plot.line(points, { x: 'length', y: 'time', stroke: 'name', strokeOpacity: 0.3 }),
        Plot.dot(points, { x: 'length', y: 'time', fill: 'name', symbol: 'name', r: 4.5, ...pointing(points) }),
      ],
    }),
  };
}

/** Whether another is faster, with paths that are no worse. */
function beatenOnBoth(row: Finisher, all: readonly Finisher[]): string {
  if (row.wrong > 0) return 'yes';
  const rivals = all.filter((other) => other !== row && other.wrong === 0 && other.excess <= row.excess);
  const ratios = rivals.map((other) => pairedRatio(other.rounds, row.rounds));
  if (ratios.some(({ verdict }) => verdict === 'faster')) return 'yes';
  const doubt = ratios.find(({ verdict }) => verdict === 'inconclusive');
  return doubt ? wordVerdict(doubt).brief : 'no';
}

export function qualityChart(report: Report, heat: Heat): Chart {
  const placings = rank(heat);
  const points = placings.map((row) => ({
    ...row.time,
    name: row.name,
    excess: row.excess,
    title: `${row.name}: ${formatDuration(row.time.value)}, ${qualityOf(row, heat)}`,
    target: targetOf(report, heat, row),
  }));
  const beaten = placings.map((row) => beatenOnBoth(row, placings));
  const front = points.filter((_, index) => beaten[index] !== 'yes');
  const excesses = [0, 0.01, ...points.map(({ excess }) => excess)];
  return {
    title: `Speed against path quality on ${heat.name}`,
    caption: 'The lower left is best. The line joins those that nobody was shown to beat on both counts.',
    series: namesIn(heat),
    table: {
      columns: ['Contender', 'Time a query', 'Paths', 'Beaten on both'],
      rows: placings.map((row, index) => [
        row.name,
        formatDuration(row.time.value),
        qualityOf(row, heat),
        beaten[index],
      ]),
    },
    targets: points.map(({ target }) => target),
    plot: ({ Plot, inks, pointing }) => ({
      ...SCATTER,
      x: logAxis(
        points.map(({ value }) => value),
        'Time a query',
      ),
      y: {
        label: `Cost over the ${referenceOf(heat)}`,
        domain: [Math.min(...excesses), Math.max(...excesses)],
        tickFormat: formatExcess,
        ticks: 5,
        grid: true,
        inset: 14,
      },
      marks: [
        Plot.line(front, { x: 'value', y: 'excess', stroke: inks.faint, strokeDasharray: '4 4' }),
        Plot.ruleY(points, { x1: 'low', x2: 'high', y: 'excess', stroke: 'name', strokeWidth: 1.5 }),
        Plot.dot(points, { x: 'value', y: 'excess', fill: 'name', symbol: 'name', r: 6, ...pointing(points) }),
      ],
    }),
  };
}
