// Plain eight-way grids, against the fastest peer that is exact on each.
import { writeChart } from './chart.js';
import { gameWorkloads, preparedCopy, realWorkloads } from './workloads.js';
import { plainGridPeers } from './peers.js';
import { geometricMean, ours, race } from './race.js';
import { figure, printTable, timeOf } from './report.js';

const TARGETS = { astar: 8, 'bucket-astar': 100, jps: 200, auto: 1000, 'jps+gb': 2000 };
const HARD_TARGETS = { 'random512-20-0': 60, 'maze512-8-0': 250 };
const PLAIN_PEER = 'pathfinding A*';
/** Far more than `auto` needs to settle on a 512×512 map. */
const WARMING_PASSES = 5000;

async function timeWorkload([name, load], algorithms) {
  console.error(`Timing ${name}`);
  const { grid, queries, isCheapest } = await load();
  const table = await preparedCopy(grid, 'jps+');
  const landmarks = await preparedCopy(grid, 'jps+alt');
  const bounds = algorithms.includes('jps+gb') ? await preparedCopy(grid, 'jps+gb') : undefined;
  const pairs = queries.map(({ start, goal }) => ({ from: start, to: goal }));
  const choice = () => grid.findPath(pairs[0].from, pairs[0].to).algorithm;
  let warming = 0;
  for (; warming < WARMING_PASSES && choice() !== 'jps+alt'; warming++) grid.findPaths(pairs, { paths: false });
  const peers = plainGridPeers(grid);
  const contenders = algorithms.map((id) => ours(id === 'jps+gb' ? bounds.copy : grid, id));
  const results = race([...peers, ...contenders], queries, isCheapest);
  const exact = peers.map((peer) => results[peer.name]).filter(({ wrong }) => wrong === 0);
  const best = Math.min(...exact.map(({ microseconds }) => microseconds));
  const chosen = choice();
  for (const map of [grid, table.copy, landmarks.copy, bounds?.copy]) map?.dispose();
  return {
    name,
    peers: peers.map((peer) => peer.name),
    results,
    best,
    chosen,
    table,
    landmarks,
    bounds,
    warming: warming * pairs.length,
  };
}

const ratioOf = ({ results, best }, id) => best / results[id].microseconds;
const cellOf = (timed, id) => `${timeOf(timed.results, id)} (${figure(ratioOf(timed, id))}×)`;
const columns = (names, cell) => Object.fromEntries(names.map((name) => [name, cell(name)]));

export async function run(settings) {
  const algorithms = Object.keys(TARGETS);
  const [games, hard] = [[], []];
  for (const workload of gameWorkloads(settings)) games.push(await timeWorkload(workload, algorithms));
  for (const workload of realWorkloads(settings, settings.maps ? [] : Object.keys(HARD_TARGETS))) {
    hard.push(await timeWorkload(workload, ['bucket-astar', 'jps', 'auto']));
  }
  const mean = (value) => geometricMean(games.map(value));
  const meanTime = (id) => mean(({ results }) => results[id].microseconds);

  printTable(
    'The peers on plain grids: microseconds a query',
    [...games, ...hard].map(({ name, peers, results }) => ({
      Map: name,
      ...columns(peers, (peer) => timeOf(results, peer, false)),
    })),
  );
  printTable('Wayfront on game maps: microseconds a query, and the ratio to the fastest exact peer', [
    ...games.map((timed) => ({ Map: timed.name, ...columns(algorithms, (id) => cellOf(timed, id)) })),
    { Map: 'Geometric mean', ...columns(algorithms, (id) => `${figure(mean((timed) => ratioOf(timed, id)))}×`) },
    { Map: 'Target', ...columns(algorithms, (id) => `${figure(TARGETS[id])}×`) },
    { Map: `Against ${PLAIN_PEER}`, ...columns(algorithms, (id) => `${figure(meanTime(PLAIN_PEER) / meanTime(id))}×`) },
  ]);
  if (hard.length > 0) {
    printTable(
      'Noise and a maze',
      hard.map((timed) => ({
        Map: timed.name,
        ...columns(['bucket-astar', 'jps', 'auto'], (id) => cellOf(timed, id)),
        'auto chose': timed.chosen,
        Target: `${HARD_TARGETS[timed.name]}×`,
      })),
    );
  }
  printTable(
    'Preparing on one core. The target for jps+gb is the time of 200 queries',
    games.map(({ name, table, landmarks, bounds, results, warming }) => ({
      Map: name,
      'jps+, ms': figure(table.milliseconds),
      'jps+, MB': figure(table.bytes / 1e6),
      'jps+alt, ms': figure(landmarks.milliseconds),
      'Queries until auto has it': figure(warming),
      'jps+gb, ms': figure(bounds.milliseconds),
      'jps+gb, MB': figure(bounds.bytes / 1e6),
      [`jps+gb, in queries of ${PLAIN_PEER}`]: figure((1000 * bounds.milliseconds) / results[PLAIN_PEER].microseconds),
    })),
  );
  if (settings.chart) {
    const exactPeers = games[0].peers.filter((peer) => games.every(({ results }) => results[peer].wrong === 0));
    const bar = (maker) => (name) => ({ name, maker, microseconds: meanTime(name) });
    writeChart(settings.chart, [...exactPeers.map(bar('Others')), ...algorithms.map(bar('Wayfront'))], games.length);
  }
}
