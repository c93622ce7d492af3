// `wayfront/grid` against the whole library.
import * as small from '../../dist/lib/grid/index.js';
import { geometricMean, ours, race } from './race.js';
import { figure, printTable } from './report.js';
import { gameWorkloads } from './workloads.js';

const ALGORITHMS = ['astar', 'bucket-astar', 'jps', 'auto'];

export async function run(options) {
  await small.init();
  const ratios = [];
  for (const [name, load] of gameWorkloads(options)) {
    console.error(`Timing ${name}`);
    const { grid, queries, isCheapest } = await load();
    const copy = new small.Grid(grid.toData());
    await grid.prepare('jps+alt');
    ratios.push(
      ALGORITHMS.map((algorithm) => {
        const times = race([ours(grid, algorithm), { ...ours(copy, algorithm), name: 'small' }], queries, isCheapest);
        return times.small.microseconds / times[algorithm].microseconds;
      }),
    );
    for (const map of [grid, copy]) map.dispose();
  }
  const means = ALGORITHMS.map((algorithm, i) => [algorithm, `${figure(geometricMean(ratios.map((row) => row[i])))}×`]);
  printTable("wayfront/grid's time over the whole library's, on the game maps", [Object.fromEntries(means)]);
}
