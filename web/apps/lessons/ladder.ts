// A ladder: changes made one at a time, each measured against the rung that it stands on.
import type { Contender } from '../../benchmark/contender.ts';
import { formatDuration, formatInterval, formatTimes } from '../../benchmark/figures.ts';
import { isFinisher, type Finisher } from '../../benchmark/heat.ts';
import { isExact, pathsOf } from '../../benchmark/quality.ts';
import type { Report } from '../../benchmark/report.ts';
import { pairedRatio, wordVerdict } from '../../benchmark/verdict.ts';
import { barsPlot, type Bar } from '../../benchmark-ui/charts/bars.ts';
import type { Chart } from '../../benchmark-ui/charts/chart.ts';
import { ROOMY, targetOf } from '../../benchmark-ui/charts/standings.ts';
import type { Experiment } from './bench.ts';
import { absences, rungVerdict, type Timed } from './verdicts.ts';

export interface Rung {
  name: string;
  /** The speed-up, as first reported. */
  reported?: number;
  /** The name of the rung that it stands on. By default the one before it. */
  on?: string;
  /** What it changes in that rung's options. */
  change?: Contender['options'];
}

const footingOf = (rungs: readonly Rung[], rung: Rung): Rung | undefined =>
  rung.on ? rungs.find(({ name }) => name === rung.on) : rungs[rungs.indexOf(rung) - 1];

export function optionsOf(rungs: readonly Rung[], rung: Rung | undefined): Contender['options'] {
  return rung ? { ...optionsOf(rungs, footingOf(rungs, rung)), ...rung.change } : {};
}

export const climbers = (rungs: readonly Rung[], algorithm: Contender['algorithm'] = 'rungs'): Contender[] =>
  rungs.map((rung) => ({ algorithm, options: optionsOf(rungs, rung), name: rung.name }));

function stepsOf<Row extends Timed>(rungs: readonly Rung[], rows: readonly Row[]) {
  const rowOf = (rung?: Rung): Row | undefined => rows.find(({ name }) => name === rung?.name);
  return rungs.map((rung) => {
    const [row, before] = [rowOf(rung), rowOf(footingOf(rungs, rung))];
    return { rung, row, before, ratio: row && before && pairedRatio(row.rounds, before.rounds) };
  });
}

/** With no rows, it shows what was first reported. */
export function ladderChart(
  rungs: readonly Rung[],
  rows: readonly Timed[],
  axis: string,
  targets: Chart['targets'] = [],
): Chart {
  const steps = stepsOf(rungs, rows);
  const barsFor = (isRoomy: boolean): Bar[] =>
    steps.map(({ rung: { name, reported }, row, before, ratio }, index) => {
      const claim = reported ? `reported ${formatTimes(reported)}` : '';
      const gain = ratio && wordVerdict(ratio).brief;
      const time = row && formatDuration(row.time.value);
      const remarks = isRoomy ? [claim, gain, time] : [gain ?? time ?? claim];
      return {
        ...row?.time,
        name,
        label: remarks.filter(Boolean).join(' · '),
        title: row ? `${name}: ${time} (${formatInterval(row.time)})` : name,
        reference: reported && before && before.time.value / reported,
        ink: row?.wrong
          ? 'warning'
          : !footingOf(rungs, rungs[index]) || ratio?.verdict === 'faster'
            ? 'accent'
            : 'faint',
        target: targets[index],
      };
    });
  const isReported = rungs.some(({ reported }) => reported);
  return {
    title: rows.length > 0 ? 'The ladder, as measured here' : 'The ladder, yet to be measured',
    caption:
      rows.length > 0
        ? `A blue rung is the foot, or was shown to be faster than the one it stands on.${isReported ? ' A diamond is where the ratio first reported would have put it.' : ''}`
        : 'Each ratio is against the rung that it stands on.',
    table: {
      columns: ['Rung', 'Stands on', axis, 'Measured', 'As first reported'],
      rows: steps.map(({ rung, row, ratio }) => [
        rung.name,
        footingOf(rungs, rung)?.name ?? '',
        row ? `${formatDuration(row.time.value)} (${formatInterval(row.time)})` : '',
        ratio ? wordVerdict(ratio).full : '',
        rung.reported ? formatTimes(rung.reported) : '',
      ]),
    },
    targets,
    plot: (kit) => barsPlot(barsFor(kit.width > ROOMY), axis, formatDuration, kit),
  };
}

/** `remark` adds what else is known of a row. */
export function ladderVerdicts<Row extends Timed>(
  rungs: readonly Rung[],
  rows: readonly Row[],
  remark: (row: Row) => string = () => '',
): string[] {
  return stepsOf(rungs, rows).flatMap(({ rung, row, before }) =>
    row && before ? [rungVerdict(row, before, rung.reported) + remark(row)] : [],
  );
}

/** The parts of an experiment whose contenders are these rungs, on one map. */
export function ladderOf(rungs: readonly Rung[]): Pick<Experiment<Report>, 'preview' | 'charts' | 'verdict'> {
  const axis = 'Time a query';
  return {
    preview: rungs.some(({ reported }) => reported) ? ladderChart(rungs, [], axis) : undefined,
    charts(report) {
      const [heat] = report.heats;
      const targets = heat.rows.map((row) => (isFinisher(row) ? targetOf(report, heat, row) : undefined));
      return [ladderChart(rungs, heat.rows.filter(isFinisher), axis, targets)];
    },
    verdict: ({ heats: [heat] }) => [
      ...ladderVerdicts(rungs, heat.rows.filter(isFinisher), (row) =>
        isExact(row) ? '' : ` It ${pathsOf(row, heat)}.`,
      ),
      ...absences(heat),
    ],
  };
}

/** A bar for each contender on the first map, of something that is counted and so has no interval. */
export function countChart(
  report: Report,
  title: string,
  count: (row: Finisher) => number,
  format: (value: number) => string,
): Chart {
  const [heat] = report.heats;
  const rows = heat.rows.filter(isFinisher);
  const bars = rows.map((row): Bar => {
    const [value, target] = [count(row), targetOf(report, heat, row)];
    return {
      name: row.name,
      value,
      label: format(value),
      title: `${row.name}: ${format(value)}`,
      ink: 'accent',
      target,
    };
  });
  return {
    title,
    caption: '',
    table: { columns: ['Contender', title], rows: bars.map(({ name, label }) => [name, label]) },
    targets: bars.map(({ target }) => target),
    plot: (kit) => barsPlot(bars, '', format, kit),
  };
}
