// How a query's time grows with the map, and what the first query and an edit before each query cost.
import { Grid } from '../../dist/lib/index.js';
import { generatedWorkload, preparedCopy } from './workloads.js';
import { ours, race } from './race.js';
import { figure, printTable, timeOf } from './report.js';

const ALGORITHMS = ['astar', 'bucket-astar', 'jps', 'jps+', 'hpa', 'theta'];
const SLOWEST_SIDE = { theta: 512 };

/** Opens and shuts a cell that no query ends on, before each query. */
function editing(grid, algorithm, queries) {
  const copy = new Grid(grid.toData());
  const { path } = copy.findPath(queries[0].start, queries[0].goal);
  const { x, y } = path[path.length >> 1];
  const contender = ours(copy, algorithm);
  function find(query) {
    copy.setWall(x, y, true);
    copy.setWall(x, y, false);
    return contender.find(query);
  }
  return { ...contender, name: `${algorithm}, after an edit`, find };
}

export async function run() {
  const [rows, startRows] = [[], []];
  for (const side of [128, 256, 512, 1024, 2048]) {
    console.error(`Timing rooms of ${side}×${side}`);
    const { grid, queries: all } = generatedWorkload({ generator: 'rooms', width: side, height: side });
    const queries = all.slice(0, 20);
    const ids = ALGORITHMS.filter((id) => side <= (SLOWEST_SIDE[id] ?? Infinity));
    const edited = ['jps', 'auto'].map((id) => editing(grid, id, queries));
    const results = race([...ids.map((id) => ours(grid, id)), ...edited], queries, () => true);
    const times = (names) =>
      Object.fromEntries(names.map((name) => [name, name in results ? timeOf(results, name) : '']));
    rows.push({ Side: side, ...times(ALGORITHMS) });

    const fresh = new Grid(grid.toData());
    const began = performance.now();
    fresh.findPath(queries[0].start, queries[0].goal);
    const first = performance.now() - began;
    const table = await preparedCopy(grid, 'jps+');
    startRows.push({
      Side: side,
      'First query, ms': figure(first),
      'Jump table, ms': figure(table.milliseconds),
      ...times(edited.map(({ name }) => name)),
    });
    for (const map of [grid, fresh, table.copy]) map.dispose();
  }
  printTable('Generated rooms: microseconds a query', rows);
  printTable('The same maps, new or edited: microseconds a query unless it says otherwise', startRows);
}
