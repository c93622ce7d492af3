// How long a call can take while `auto` builds its indexes.
import { generate, Grid } from '../../dist/lib/index.js';
import { timed } from './race.js';
import { figure, printTable } from './report.js';

const RUNS = 2;

/** The work is divided alike in every run, so the least time of each call leaves out the machine's own pauses. */
function leastOfRuns(run) {
  const runs = Array.from({ length: RUNS }, run);
  return runs[0].map((_, call) => Math.min(...runs.map((times) => times[call] ?? Infinity)));
}

const most = (values) => values.reduce((a, b) => Math.max(a, b));

function measure(generator, side) {
  console.error(`Timing ${generator}, ${side}×${side}`);
  const { data, start, goal: far } = generate({ generator, seed: 1, width: side, height: side });
  const model = new Grid(data);
  const { path } = model.findPath(start, far, { algorithm: 'jps' });
  const goal = path[Math.min(path.length - 1, 150)];
  const own = Math.min(
    ...Array.from({ length: 50 }, () => timed(() => model.findPath(start, goal, { algorithm: 'jps' }))),
  );
  model.dispose();
  const [first, ...later] = leastOfRuns(() => {
    const [grid, times] = [new Grid(data), []];
    for (let algorithm; algorithm !== 'jps+alt';) {
      times.push(timed(() => ({ algorithm } = grid.findPath(start, goal))));
    }
    grid.dispose();
    return times;
  });
  const turns = leastOfRuns(() => {
    const [grid, times] = [new Grid(data), []];
    const task = grid.open(start, goal, { unitSize: 2, escape: true, closest: true }, true);
    while (!task.done) times.push(timed(() => task.advance(256)));
    grid.dispose();
    return times;
  });
  return {
    Map: `${generator}, ${side}×${side}`,
    'Its own search': figure(own),
    'First call': figure(first),
    'Slowest later call': figure(most(later)),
    'Calls until warm': later.length + 1,
    "A scheduler's longest turn, for a new kind": figure(most(turns)),
  };
}

export function run() {
  const rows = [512, 1024, 2048, 4096].map((side) => measure('city', side));
  printTable('While indexes are built, in milliseconds', rows);
}
