// Goal bounds on every cell of the game maps. Preparing them takes minutes, on every core.
import { availableParallelism } from 'node:os';
import { againstOurOwn } from './against.js';
import { gameWorkloads } from './workloads.js';
import { geometricMean } from './race.js';
import { figure, printTable } from './report.js';

export async function run(settings) {
  const timed = [];
  for (const workload of gameWorkloads(settings)) timed.push(await againstOurOwn(workload, 'astar+gb', 'astar', {}));
  printTable(`Goal bounds, prepared on ${availableParallelism()} cores: microseconds a query. The target is 8×`, [
    ...timed.map(({ row }) => row),
    { Map: 'Geometric mean', Ratio: `${figure(geometricMean(timed.map(({ ratio }) => ratio)))}×` },
  ]);
}
