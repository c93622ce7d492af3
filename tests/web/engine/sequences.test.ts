// Random sequences of everything that a program can do with grids, held to a model that shares nothing with the core.
import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { directions } from '../../../web/engine/generated/catalogue.ts';
import { algorithms, Grid, init, WayfrontError } from '../../../web/engine/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { cheapestCosts, gridArcs, isSameCost, walk } from './oracle.ts';
import { prepareNow } from './prepared.ts';
import { pick, randomCell, randomGrid, randomLink, randomThinWall, SOAK } from './random-maps.ts';
import { nodeOf } from './unit-oracle.ts';

await init();

const EXACT = algorithms
  .filter(({ optimal, spaces }) => ['always', 'admissible'].includes(optimal) && spaces.includes('square'))
  .map(({ id }) => id);

const isSame = (a, b) => a.x === b.x && a.y === b.y;

function open(random) {
  const data = { links: [], thinWalls: [], oneWayCells: [], ...randomGrid(random, 12) };
  data.costs ??= data.walls.map(() => 1);
  return { data, grid: new Grid(data), edits: 0, searches: [], tables: [], isPlain: random.chance(0.6) };
}

function leastCost(data, from, to) {
  const isBlocked = [from, to].some((cell) => data.walls[nodeOf(data, cell)]);
  return isBlocked ? Infinity : cheapestCosts(gridArcs(data), nodeOf(data, from))[nodeOf(data, to)];
}

const expectCost = (cost, least) => assert.ok(cost === least || isSameCost(cost, least), `${cost}, not ${least}`);

function expectCheapest(data, from, to, { cost, path }) {
  expectCost(cost, leastCost(data, from, to));
  const nodes = path.map((cell) => nodeOf(data, cell));
  if (cost < Infinity) expectCost(walk(gridArcs(data), nodes), cost);
}

const EDITS = [
  (random, { data, grid }, { x, y }) => grid.setWall(x, y, (data.walls[y * data.width + x] = random.chance(0.5))),
  (random, { data, grid }) => grid.setWalls((data.walls = data.walls.map(() => random.chance(0.2)))),
  (random, { data, grid }) => grid.setCosts(data.costs.fill(pick(random, [1, 0.5, 3]))),
  // These make a grid that is not plain.
  (random, { data, grid }, { x, y }) => grid.setCost(x, y, (data.costs[y * data.width + x] = random.between(1, 9))),
  (random, { data, grid }) => grid.setLinks((data.links = random.chance(0.5) ? randomLink(random, data) : [])),
  (random, { data, grid }) => grid.setThinWalls((data.thinWalls = randomThinWall(random, data))),
  (random, { data, grid }, cell) => {
    const direction = pick(random, [null, ...directions]);
    data.oneWayCells = data.oneWayCells.filter((other) => !isSame(other, cell));
    if (direction) data.oneWayCells.push({ ...cell, direction });
    grid.setOneWay(cell.x, cell.y, direction);
  },
];

const ACTIONS = {
  edit(random, map) {
    pick(random, EDITS.slice(0, map.isPlain ? 3 : undefined))(random, map, randomCell(random, map.data));
    map.edits++;
  },
  find(random, { data, grid }, from, to, algorithm) {
    expectCheapest(data, from, to, grid.findPath(from, to, { algorithm }));
  },
  // Enough for `auto` to change its choice.
  findMany(random, { data, grid }, from, to) {
    const least = leastCost(data, from, to);
    for (const cost of grid.findPaths(Array(200).fill({ from, to })).cost) expectCost(cost, least);
  },
  begin(random, { grid, searches, edits }, from, to, algorithm) {
    searches.push({ from, to, edits, search: grid.search(from, to, { algorithm }) });
  },
  step(random, { data, searches, edits }) {
    const under = pick(random, searches);
    if (!under || under.search.done) return;
    try {
      if (random.chance(0.3)) under.search.run();
      else under.search.step(random.below(9));
    } catch (error) {
      if (error.code !== 'map-changed') throw error;
      return assert.ok(under.edits < edits, 'It was ended without an edit.');
    }
    if (under.search.done) expectCheapest(data, under.from, under.to, under.search.result);
  },
  abandon: (random, { searches }) => searches.splice(random.below(searches.length), 1)[0]?.search.dispose(),
  prepare(random, { grid, tables }, from, to, algorithm) {
    prepareNow(grid, algorithm);
    assert.ok(grid.isPrepared(algorithm));
    if (algorithms.find(({ id }) => id === algorithm).preparation !== 'none') tables.push(grid.saveTable(algorithm));
  },
  load(random, { grid, tables }) {
    try {
      if (tables.length > 0) grid.loadTable(pick(random, tables));
    } catch (error) {
      assert.match(error.message, /belongs to another map|needs a plain grid/);
    }
  },
  field(random, { data, grid }, from, to) {
    expectCost(grid.distanceField([to]).distance(from.x, from.y), leastCost(data, from, to));
  },
  replan(random, map, from, to) {
    map.plan ??= { to, replanner: map.grid.replanner(to) };
    expectCheapest(map.data, from, map.plan.to, map.plan.replanner.findPath(from));
  },
};

function replace(random, maps, index) {
  const { grid, searches, plan, data } = maps[index];
  grid.dispose();
  const cell = randomCell(random, data);
  const uses = searches.filter(({ search }) => !search.done).map(({ search }) => search.step.bind(search));
  if (plan) uses.push(() => plan.replanner.findPath(cell));
  for (const use of [...uses, () => grid.findPath(cell, cell)]) assert.throws(use, { code: 'disposed' });
  maps[index] = open(random);
}

test('any sequence of edits, searches, steps, preparations and disposals gives the cheapest paths', () => {
  const done = Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, 0]));
  for (let seed = 0; seed < 60 * SOAK; seed++) {
    const random = seededRandom(seed);
    const maps = [open(random), open(random)];
    for (let turn = 0; turn < 300; turn++) {
      if (random.chance(0.02)) replace(random, maps, random.below(maps.length));
      const map = pick(random, maps);
      const name = pick(random, [...Object.keys(ACTIONS), 'find', 'find', 'step', 'step']);
      const algorithm = pick(random, EXACT);
      const isReady = map.grid.supports(algorithm) && map.grid.isPrepared(algorithm);
      try {
        ACTIONS[name](random, map, randomCell(random, map.data), randomCell(random, map.data), algorithm);
        done[name]++;
      } catch (cause) {
        const isFair = cause instanceof WayfrontError && ['unsupported', 'not-prepared'].includes(cause.code);
        if (isReady || !isFair) throw new Error(`Seed ${seed}, turn ${turn}: ${name} with ${algorithm}`, { cause });
      }
    }
    for (const { grid } of maps) grid.dispose();
  }
  expect(Math.min(...Object.values(done))).toBeGreaterThan(500);
});
