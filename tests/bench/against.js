import { preparedCopy } from './workloads.js';
import { ours, race } from './race.js';
import { figure, timeOf } from './report.js';

/** Prepares one of our algorithms and races it against another. Returns the ratio, and a row for a table. */
export async function againstOurOwn([name, load], algorithm, baseline, preparing) {
  console.error(`Timing ${algorithm} on ${name}`);
  const { grid, queries, isCheapest } = await load();
  const { copy, milliseconds, bytes } = await preparedCopy(grid, algorithm, preparing);
  const answers = queries.map(({ start, goal }) => copy.findPath(start, goal, { algorithm }));
  const { optimal } = answers[0];
  const results = race([ours(grid, baseline), ours(copy, algorithm)], queries, optimal ? isCheapest : () => true);
  const excess = answers.reduce((sum, { cost }, i) => sum + cost / queries[i].length - 1, 0) / queries.length;
  const ratio = results[baseline].microseconds / results[algorithm].microseconds;
  for (const map of [grid, copy]) map.dispose();
  const row = {
    Map: name,
    [baseline]: timeOf(results, baseline),
    [algorithm]: timeOf(results, algorithm),
    Ratio: `${figure(ratio)}×`,
    ...(!optimal && { 'Mean excess cost': `${(100 * excess).toFixed(1)}%` }),
    'Preparing, s': figure(milliseconds / 1000),
    'Table, MB': figure(bytes / 1e6),
  };
  return { ratio, row };
}
