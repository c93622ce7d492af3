import { expect, test } from 'vitest';
import { byMapChart } from '../../../web/benchmark-ui/charts/across-maps.ts';
import { qualityChart, rankedChart } from '../../../web/benchmark-ui/charts/one-map.ts';
import { mapResultOf, timedRow } from '../benchmark/fixed-results.ts';

const mapResult = mapResultOf([
  timedRow('A*', [2]),
  timedRow('Twin', [2.01]),
  timedRow('Noisy', [1, 7]),
  timedRow('Slow', [8]),
]);
const report = { mapResults: [mapResult] };
const column = ({ table }, index) => table.rows.map((row) => row[index]);

test('every chart gives the same verdicts', () => {
  const verdicts = ['the same', 'inconclusive', '4.00× slower'].map((words) => expect.stringContaining(words));
  expect(column(rankedChart(report, mapResult), 3)).toEqual(['baseline', ...verdicts]);
  expect(column(byMapChart(report), 1)).toEqual(['2 ms (lowest)', ...verdicts]);
});

test('a contender is beaten on both counts only where the timing shows it', () => {
  expect(column(qualityChart(report, mapResult), 3)).toEqual(['inconclusive', 'inconclusive', 'inconclusive', 'yes']);
  const quiet = mapResultOf(mapResult.rows.toSpliced(2, 1));
  expect(column(qualityChart({ mapResults: [quiet] }, quiet), 3)).toEqual(['no', 'no', 'yes']);
});
