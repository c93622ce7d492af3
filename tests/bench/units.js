// What it costs to be a real unit: each query beside the same one with its constraints baked into the map.
import { seededRandom } from '../../dist/lib/generate/index.js';
import { Grid } from '../../dist/lib/index.js';
import { plainGridPeers } from './peers.js';
import { geometricMean, isExact, ours, race, warm } from './race.js';
import { figure, printTable } from './report.js';
import { gameWorkloads, withTerrain } from './workloads.js';

const nodeOf = ({ width }, { x, y }) => y * width + x;
const changed = (list, grid, cells, change) => {
  const copy = list.slice();
  for (const cell of cells) copy[nodeOf(grid, cell)] = change(copy[nodeOf(grid, cell)]);
  return copy;
};

/** A wall wherever a unit of that size does not fit. */
function wallsFor({ width, height, walls }, size) {
  const sides = new Uint16Array((width + 1) * (height + 1));
  for (let y = height - 1; y >= 0; y--) {
    for (let x = width - 1, at = y * (width + 1) + x; x >= 0; x--, at--) {
      sides[at] = walls[y * width + x] ? 0 : 1 + Math.min(sides[at + 1], sides[at + width + 1], sides[at + width + 2]);
    }
  }
  return walls.map((_, node) => Number(sides[node + Math.floor(node / width)] < size));
}

function openCells(data, count, random, keep = () => true) {
  const cells = [];
  while (cells.length < count) {
    const cell = { x: random.below(data.width), y: random.below(data.height) };
    if (!data.walls[nodeOf(data, cell)] && keep(cell)) cells.push(cell);
  }
  return cells;
}

const finder =
  (grid, options, to = ({ goal }) => goal) =>
  (query) =>
    grid.findPath(query.start, to(query), options);

/** Each case gives the query with its constraints, the one that it is held to, and whether their costs must agree. */
function casesOn(data, queries, algorithm) {
  const random = seededRandom(1);
  const grids = [];
  const gridOf = (changes) => grids[grids.push(new Grid({ ...data, ...changes })) - 1];
  const grid = gridOf({});
  const isClear = (cell) =>
    queries.every(({ start, goal }) => [start, goal].every((end) => Math.hypot(end.x - cell.x, end.y - cell.y) > 3));
  const crowd = openCells(data, 200, random, isClear);
  const [named, auto] = [{ algorithm }, algorithm === 'jps' ? {} : { algorithm }];
  const costs = data.costs ?? new Float64Array(data.walls.length).fill(1);
  const swamped = data.costs ?? withTerrain(data).costs;
  const own = data.costs ? { 3: 1 } : { 2: 1, 3: 1, 5: 1 };
  const near = new Map(
    queries.map((query) => [
      query,
      Array.from({ length: 10 }, (_, i) => ({
        x: Math.max(query.goal.x - (i % 4), 0),
        y: Math.max(query.goal.y - (i >> 2), 0),
      })),
    ]),
  );
  const [goals, large] = [openCells(data, 10_000, random), wallsFor(data, 30)];
  const roomy = large.includes(0) ? openCells({ ...data, walls: large }, 80, random) : [];
  const largeQueries = roomy.slice(0, 40).map((start, i) => ({ start, goal: roomy[40 + i] }));
  const far = [{ x: data.width - 1, y: data.height - 1 }];
  const field = grid.distanceField([]);
  const fill =
    (options) =>
    ({ goal }) => (field.update(goal, options), { status: 'found', path: [goal] });
  const cases = {
    '`unitSize: 2`': [finder(grid, { unitSize: 2 }), finder(gridOf({ walls: wallsFor(data, 2) }), auto), true],
    '`terrainCosts`': [
      finder(gridOf({ costs: swamped }), { terrainCosts: own }),
      finder(gridOf({ costs: swamped.map((cost) => own[cost] ?? cost) }), auto),
      true,
    ],
    '200 `obstacles`': [
      finder(grid, { obstacles: crowd }),
      finder(gridOf({ walls: changed(data.walls, data, crowd, () => 1) }), named),
      true,
    ],
    'Ten goals near each other': [finder(grid, {}, (query) => near.get(query)), finder(grid, named)],
    '`closest`, to a blocked goal': [
      finder(
        gridOf({
          walls: changed(
            data.walls,
            data,
            queries.map(({ goal }) => goal),
            () => 1,
          ),
        }),
        { closest: true },
      ),
      finder(grid, named),
    ],
    '200 `penalties`': [
      finder(grid, { penalties: crowd.map((cell) => ({ ...cell, cost: 8 })) }),
      finder(gridOf({ costs: changed(costs, data, crowd, (cost) => cost + 8) }), { algorithm: 'bucket-astar' }),
    ],
    '10,000 goals with `range: 20`': [finder(grid, { range: 20 }, () => goals), finder(grid, {}, () => goals)],
    '`unitSize: 30` with one far obstacle': [
      finder(grid, { unitSize: 30, obstacles: far }),
      finder(grid, { unitSize: 30 }),
      false,
      largeQueries,
    ],
    'A field for `unitSize: 2` with 200 `obstacles`': [
      fill({ unitSize: 2, obstacles: crowd }),
      fill({}),
      false,
      queries.filter((query) => grid.findPath(query.start, query.goal, { unitSize: 2 }).status === 'found').slice(0, 3),
    ],
  };
  return { cases, dispose: () => grids.forEach((each) => each.dispose()) };
}

function ratioOf([constrained, reference, isSame, own], all) {
  const queries = (own ?? all).filter((query) => reference(query).status === 'found');
  if (queries.length === 0) return undefined;
  if (isSame && queries.some((query) => Math.abs(constrained(query).cost - reference(query).cost) > 1e-6)) {
    throw new Error('A query costs something else with its constraints baked in.');
  }
  const contenders = Object.entries({ constrained, reference }).map(([name, find]) => {
    if (find(queries[0]).algorithm?.startsWith('jps')) warm(find, queries);
    return { name, find: (query) => find(query).path, costOf: () => 0 };
  });
  const results = race(contenders, queries, () => true);
  return results.constrained.microseconds / results.reference.microseconds;
}

/** The peers know neither sizes nor obstacles, so they are given a map with both baked in, which is not timed. */
function timesThePeer(data, all) {
  const isEnd = (cell) =>
    all.some(({ start, goal }) => [start, goal].some((end) => Math.hypot(end.x - cell.x, end.y - cell.y) < 3));
  const obstacles = openCells(data, 200, seededRandom(2), (cell) => !isEnd(cell));
  const walls = wallsFor({ ...data, walls: changed(data.walls, data, obstacles, () => 1) }, 2);
  const [grid, baked] = [new Grid(data), new Grid({ ...data, walls })];
  const queries = all
    .map((query) => ({ ...query, length: baked.findPath(query.start, query.goal, { algorithm: 'dijkstra' }).cost }))
    .filter(({ length }) => length < Infinity);
  // On some maps the doors are too narrow for it.
  if (queries.length === 0) return undefined;
  const peers = plainGridPeers(baked);
  const results = race([...peers, ours(grid, 'auto', { unitSize: 2, obstacles })], queries, isExact);
  if (results.auto.wrong > 0) throw new Error('A path of ours is not the cheapest.');
  const exact = peers.map(({ name }) => results[name]).filter(({ wrong }) => wrong === 0);
  for (const each of [grid, baked]) each.dispose();
  return Math.min(...exact.map(({ microseconds }) => microseconds)) / results.auto.microseconds;
}

export async function run(settings) {
  const [ratios, overPeer] = [{}, {}];
  for (const [name, load] of gameWorkloads(settings)) {
    console.error(`Timing ${name}`);
    const { grid, queries } = await load();
    const lead = timesThePeer(grid.toData(), queries);
    if (lead) overPeer[name] = lead;
    for (const [ground, data, algorithm] of [
      ['plain', grid.toData(), 'jps'],
      ['terrain', withTerrain(grid.toData()), 'bucket-astar'],
    ]) {
      const { cases, dispose } = casesOn(data, queries, algorithm);
      for (const [query, pair] of Object.entries(cases)) {
        const ratio = ratioOf(pair, queries);
        if (ratio) (ratios[query] ??= { plain: [], terrain: [] })[ground].push(ratio);
      }
      dispose();
    }
  }
  overPeer['Geometric mean'] = geometricMean(Object.values(overPeer));
  printTable(
    'A unit of size 2 among 200 obstacles, on auto',
    Object.entries(overPeer).map(([Map, ratio]) => ({ Map, 'Times as fast as the fastest exact peer': figure(ratio) })),
  );
  const cellOf = (each) => `${figure(geometricMean(each))}× (at most ${figure(Math.max(...each))})`;
  printTable(
    'The time of a query on auto, over that of the query that it is held to: the geometric mean, and the worst map',
    Object.entries(ratios).map(([query, { plain, terrain }]) => ({
      Query: query,
      'Plain map': cellOf(plain),
      Terrain: cellOf(terrain),
    })),
  );
}
