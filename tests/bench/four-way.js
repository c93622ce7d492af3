// The game maps without diagonals, against l1-path-finder. Its preparation and `auto`'s tables are outside the timing.
import { Grid } from '../../dist/lib/index.js';
import { gameWorkloads } from './workloads.js';
import { l1Peer } from './peers.js';
import { geometricMean, isExact, ours, race } from './race.js';
import { figure, printTable, timeOf } from './report.js';

export async function run(settings) {
  const [rows, ratios] = [[], []];
  for (const [name, load] of gameWorkloads(settings)) {
    console.error(`Timing ${name} without diagonals`);
    const workload = await load();
    const grid = new Grid({ ...workload.grid.toData(), diagonals: 'never' });
    const queries = workload.queries.map(({ start, goal }) => ({
      start,
      goal,
      length: grid.findPath(start, goal, { algorithm: 'bfs' }).cost,
    }));
    await grid.prepare('jps+alt');
    const peer = l1Peer(grid);
    const results = race([peer, ours(grid, 'auto')], queries, isExact);
    ratios.push(results[peer.name].microseconds / results.auto.microseconds);
    rows.push({
      Map: name,
      [peer.name]: timeOf(results, peer.name, false),
      auto: timeOf(results, 'auto'),
      Ratio: `${figure(ratios.at(-1))}×`,
    });
  }
  printTable('Four-way grids: microseconds a query', [
    ...rows,
    { Map: 'Geometric mean', Ratio: `${figure(geometricMean(ratios))}×` },
    { Map: 'Target', Ratio: '2×' },
  ]);
}
