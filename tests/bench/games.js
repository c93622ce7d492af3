// Distance fields, crowds, and many searches under way at once.
import { execFileSync } from 'node:child_process';
import { core } from '../../dist/lib/engine/runtime.js';
import { seededRandom } from '../../dist/lib/generate/index.js';
import { generate, Grid, initSync, NavMesh, Scheduler } from '../../dist/lib/index.js';
import { gameWorkloads } from './workloads.js';
import { geometricMean, race } from './race.js';
import { figure, printTable } from './report.js';
import { typedDijkstra } from './typed-dijkstra.js';

const QUARTER_FRAME_MS = 1000 / 60 / 4;
const FRAMES = 300;

const sumOf = (distances) => distances.reduce((sum, distance) => (distance < Infinity ? sum + distance : sum), 0);

async function fields(settings) {
  const [rows, ratios] = [[], { update: [], distanceField: [] }];
  for (const [name, load] of gameWorkloads(settings)) {
    const { grid, queries: all } = await load();
    const [peer, field] = [typedDijkstra(grid), grid.distanceField([])];
    const queries = all.filter((_, i) => i % 10 === 9).map(({ goal }) => ({ goal, sum: sumOf(peer(goal)) }));
    const finders = {
      peer: ({ goal }) => peer(goal),
      update: ({ goal }) => (field.update(goal), field.distances),
      distanceField: ({ goal }) => grid.distanceField(goal).distances,
    };
    const contenders = Object.entries(finders).map(([id, find]) => ({ name: id, find, costOf: sumOf }));
    const results = race(contenders, queries, ({ sum }, cost) => Math.abs(cost - sum) <= 1e-9 * sum);
    const cellOf = (id) => {
      if (results[id].wrong > 0) throw new Error(`A field on ${name} differs from the other Dijkstra's.`);
      ratios[id].push(results.peer.microseconds / results[id].microseconds);
      return `${figure(results[id].microseconds)} (${figure(ratios[id].at(-1))}×)`;
    };
    const peerTime = figure(results.peer.microseconds);
    rows.push({ Map: name, JavaScript: peerTime, update: cellOf('update'), distanceField: cellOf('distanceField') });
  }
  const means = Object.entries(ratios).map(([id, each]) => [id, `${figure(geometricMean(each))}×`]);
  printTable('A full field, in microseconds. The target is 4×', [
    ...rows,
    { Map: 'Geometric mean', ...Object.fromEntries(means) },
  ]);
}

/** The first run warms the code and grows the core's memory, and the second is timed. */
function play(frame) {
  for (let i = 0; i < FRAMES; i++) frame(i);
  const before = core().bytesInUse();
  const times = Array.from({ length: FRAMES }, (_, i) => {
    const began = performance.now();
    frame(i);
    return performance.now() - began;
  }).sort((a, b) => a - b);
  return {
    Median: figure(times[FRAMES >> 1]),
    '95th percentile': figure(times[Math.floor(0.95 * FRAMES)]),
    Target: figure(QUARTER_FRAME_MS),
    'Bytes gained in the core': core().bytesInUse() - before,
  };
}

function openCells(grid, from, count) {
  const [random, field] = [seededRandom(1), grid.distanceField(from)];
  const cells = [];
  while (cells.length < count) {
    const [x, y] = [random.below(grid.width), random.below(grid.height)];
    if (field.distance(x, y) < Infinity) cells.push({ x, y });
  }
  return cells;
}

function sharedField() {
  const { data, goal } = generate({ generator: 'city', seed: 1, width: 256, height: 256 });
  const grid = new Grid(data);
  const [targets, seekers] = [openCells(grid, goal, FRAMES), openCells(grid, goal, 10_000)];
  const field = grid.distanceField(goal);
  return play((frame) => {
    field.update(targets[frame]);
    seekers.forEach((seeker, i) => (seekers[i] = field.next(seeker.x, seeker.y) ?? seeker));
  });
}

function searchingSeekers() {
  const { data } = generate({ generator: 'mesh', seed: 1, polygonCount: 1800 });
  const [mesh, random] = [new NavMesh(data), seededRandom(1)];
  const middle = () => {
    const corners = data.polygons[random.below(data.polygons.length)].map((vertex) => data.vertices[vertex]);
    const mean = (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    return { x: mean('x'), y: mean('y') };
  };
  const [targets, seekers] = [FRAMES, 72].map((length) => Array.from({ length }, middle));
  return ['auto', 'astar'].map((algorithm) => ({
    Crowd: `72 seekers who each search ${mesh.polygonCount} polygons with ${algorithm}`,
    ...play((frame) => seekers.forEach((seeker) => mesh.findPath(seeker, targets[frame], { algorithm }))),
  }));
}

/** The module's whole memory, which never shrinks, after 200 searches have been scheduled at once and run to their ends. */
function megabytesFor(generator, algorithm) {
  initSync();
  const { data, goal } = generate({ generator, seed: 1, width: 1024, height: 1024 });
  const [grid, scheduler] = [new Grid(data), new Scheduler()];
  const ends = openCells(grid, goal, 400);
  const jobs = Array.from({ length: 200 }, (_, i) => scheduler.add(grid, ends[i], ends[200 + i], { algorithm }));
  while (scheduler.size > 0) scheduler.run({ milliseconds: 4 });
  if (jobs.some(({ result }) => result.status !== 'found')) throw new Error('A search found no path.');
  return core().HEAP32.byteLength / 1e6;
}

export async function run(settings) {
  await fields(settings);
  printTable('Crowds whose target moves in every frame, in milliseconds a frame', [
    { Crowd: '10,000 seekers on one field of 256×256', ...sharedField() },
    ...searchingSeekers(),
  ]);
  const measure = (...args) => figure(Number(execFileSync(process.execPath, [import.meta.filename, ...args])));
  const rows = ['random', 'terrain'].map((map) => ({
    Map: map,
    auto: measure(map, 'auto'),
    astar: measure(map, 'astar'),
    Target: 256,
  }));
  printTable('200 scheduled searches on 1024×1024, in megabytes', rows);
}

if (process.argv[1] === import.meta.filename) console.log(megabytesFor(process.argv[2], process.argv[3]));
