import { formatDuration, formatExcess, formatFigure } from '../../../benchmark/figures.ts';
import type { Report } from '../../../benchmark/report.ts';
import { logAxis, type Chart } from '../../../benchmark-ui/charts/chart.ts';
import { SCATTER, targetOf } from '../../../benchmark-ui/charts/one-map.ts';
import type { WarmUp } from '../page/trials.worker.ts';
import { rowNamed } from '../page/verdicts.ts';
import { weightName } from './findings.ts';

/** In milliseconds: cold, in the first round and in the tenth. */
const REPORTED = new Map([
  [0, 9.16],
  [1, 1.675],
  [10, 0.657],
]);

/** Time against the multiplier, and path length against it. */
export function sweepCharts(report: Report, weights: readonly number[], chosen: number): Chart[] {
  const [mapResult] = report.mapResults;
  const points = weights.flatMap((weight) => {
    const row = rowNamed(mapResult, weightName(weight));
    if (!row) return [];
    const title = `${weight}: ${formatDuration(row.time.value)}, ${formatExcess(row.excess)}`;
    return [{ ...row.time, weight, excess: row.excess, title, target: targetOf(report, mapResult, row) }];
  });
  const chartOf = (title: string, y: 'value' | 'excess', format: (value: number) => string): Chart => ({
    title: `${title} against the multiplier`,
    caption: '',
    table: { columns: ['Multiplier', title], rows: points.map((point) => [String(point.weight), format(point[y])]) },
    targets: points.map(({ target }) => target),
    plot: ({ Plot, colours, pointing }) => ({
      ...SCATTER,
      height: 190,
      marginTop: 10,
      x: { label: 'Multiplier', inset: 10, ticks: 6 },
      y: {
        label: null,
        domain: [0, Math.max(...points.map((point) => point[y])) * 1.15 || 0.01],
        tickFormat: (at: number) => (at ? format(at) : '0'),
        ticks: 4,
        grid: true,
        clamp: true,
      },
      marks: [
        Plot.ruleX([chosen], { stroke: colours.warning, strokeDasharray: '3 3' }),
        Plot.ruleX(y === 'value' ? points : [], { x: 'weight', y1: 'low', y2: 'high', stroke: colours.muted }),
        Plot.line(points, { x: 'weight', y, stroke: colours.accent }),
        Plot.dot(points, { x: 'weight', y, fill: colours.accent, r: 4.5, ...pointing(points) }),
      ],
    }),
  });
  return [chartOf('Time', 'value', formatDuration), chartOf('Excess length', 'excess', formatExcess)];
}

export function warmUpChart(curves: readonly WarmUp[]): Chart {
  const reported = 'As first reported';
  const points = [
    ...curves.flatMap(({ name, times }) =>
      times.map((time, round) => ({ name, round, ratio: time / times[times.length - 1] })),
    ),
    ...[...REPORTED].map(([round, time]) => ({ name: reported, round, ratio: time / (REPORTED.get(10) as number) })),
  ];
  const roundName = (round: number): string => (round === 0 ? 'Cold' : String(round));
  const reportedIn = (round: number): string => (REPORTED.has(round) ? `${REPORTED.get(round)} ms` : '');
  return {
    title: 'Warming up in a fresh worker',
    caption: 'The first search, then ten rounds of up to 100. Each is shown as a multiple of the tenth round.',
    series: [...curves.map(({ name }) => name), reported],
    table: {
      columns: ['Round', ...curves.map(({ name }) => name), reported],
      rows: curves[0].times.map((_, round) => [
        roundName(round),
        ...curves.map(({ times }) => formatDuration(times[round])),
        reportedIn(round),
      ]),
    },
    plot: ({ Plot }) => ({
      ...SCATTER,
      height: 280,
      x: { label: 'Round', tickFormat: roundName, inset: 10 },
      y: logAxis(
        points.map(({ ratio }) => ratio),
        'Time',
        (ratio) => `${formatFigure(ratio)}×`,
      ),
      marks: [
        Plot.line(
          points.filter(({ name }) => name !== reported),
          { x: 'round', y: 'ratio', stroke: 'name' },
        ),
        Plot.dot(points, { x: 'round', y: 'ratio', fill: 'name', symbol: 'name', r: 4.5 }),
      ],
    }),
  };
}
