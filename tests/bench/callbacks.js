// A* with a program's own functions, beside PathFinding.js with the same heuristic.
import PF from 'pathfinding';
import { octile, pathfindingPeer } from './peers.js';
import { geometricMean, ours, race } from './race.js';
import { figure, printTable, timeOf } from './report.js';
import { gameWorkloads } from './workloads.js';

const OURS = {
  'Built-in heuristic': {},
  'Own heuristic': { heuristic: (cell, goal) => octile(Math.abs(cell.x - goal.x), Math.abs(cell.y - goal.y)) },
  moveCost: { moveCost: (_from, _to, cost) => cost, minCostFactor: 1 },
};
const PEER = 'PathFinding.js';

export async function run(settings) {
  const [rows, ratios] = [[], []];
  for (const [name, load] of gameWorkloads(settings)) {
    const { grid, queries, isCheapest } = await load();
    const own = Object.entries(OURS).map(([title, options]) => ({ ...ours(grid, 'astar', options), name: title }));
    const results = race([...own, pathfindingPeer(PEER, grid, PF.AStarFinder, octile)], queries, isCheapest);
    ratios.push(results[PEER].microseconds / results['Own heuristic'].microseconds);
    rows.push({
      Map: name,
      ...Object.fromEntries(own.map((each) => [each.name, timeOf(results, each.name)])),
      [PEER]: timeOf(results, PEER, false),
      'Own heuristic, times faster': figure(ratios.at(-1)),
    });
  }
  const mean = { Map: 'Geometric mean', 'Own heuristic, times faster': figure(geometricMean(ratios)) };
  printTable('astar with functions in JavaScript: µs a query', [...rows, mean]);
}
