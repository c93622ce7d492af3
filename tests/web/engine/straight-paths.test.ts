// Where a diagonal costs 1, a path can bow far from its line and cost no more.
import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test } from 'vitest';
import { openLists } from '../../../web/engine/generated/catalogue.ts';
import { Grid, init } from '../../../web/engine/index.ts';
import { at } from './drawn-grid.ts';
import { cheapestCosts, gridArcs, isSameCost, walk } from './oracle.ts';
import { readyAlgorithms } from './prepared.ts';
import { pick, randomCell, randomGrid } from './random-maps.ts';
import { cellOf, forSeeds, nodeOf } from './unit-oracle.ts';

beforeAll(init);

const NOT_FROM_CELL_TO_CELL = ['dfs', 'iddfs', 'theta'];
const diagonalsOf = (path) => path.filter(({ x, y }, i) => i > 0 && x !== path[i - 1].x && y !== path[i - 1].y).length;

/** Each makes the searches take another way through the core, and leaves all but the last row as it is. */
const FEATURES = {
  nothing: () => ({}),
  'a swamp': (width) => ({ costs: Array.from({ length: width * width }, (_, i) => (i === width * width - 1 ? 3 : 1)) }),
  'a cost that is not whole': (width) => ({
    costs: Array.from({ length: width * width }, (_, i) => (i === width * width - 1 ? 0.7 : 0.3)),
  }),
  'a link': (width) => ({ links: [{ from: at(0, width - 1), to: at(1, width - 1), cost: 5 }] }),
  'a thin wall': (width) => ({ thinWalls: [{ a: at(0, width - 1), b: at(1, width - 1) }] }),
  'an arrow': (width) => ({ oneWayCells: [{ x: 0, y: width - 1, direction: 'east' }] }),
};

describe.each(Object.keys(FEATURES))('on open ground, with %s far off', (feature) => {
  const open = (diagonalCost) => new Grid({ width: 21, height: 21, diagonalCost, ...FEATURES[feature](21) });
  const ends = (random, seed) =>
    seed === 0 ? [at(0, 10), at(20, 10)] : [0, 1].map(() => randomCell(random, { width: 21, height: 18 }));
  const fewest = (from, to) => Math.min(Math.abs(from.x - to.x), Math.abs(from.y - to.y));

  test('no search takes a needless diagonal', () => {
    const grid = open(1);
    const ids = readyAlgorithms(grid).filter((id) => !NOT_FROM_CELL_TO_CELL.includes(id));
    const kinds = [
      ...ids.map((algorithm) => ({ algorithm })),
      ...openLists.map((openList) => ({ algorithm: 'astar', openList, heuristic: 'chebyshev' })),
      ...['astar', 'dijkstra', 'bfs'].map((algorithm) => ({ algorithm, obstacles: [at(10, 20)] })),
      { fewestTurns: true },
      { weight: 2 },
      ...['larger-g', 'smaller-g', 'first'].map((tieBreak) => ({ algorithm: 'astar', tieBreak })),
    ];
    forSeeds(40, (random, seed) => {
      const [from, to] = ends(random, seed);
      for (const options of kinds) {
        for (const { path } of [grid.findPath(from, to, options), grid.search(from, to, options).run()]) {
          assert.equal(diagonalsOf(path), fewest(from, to), JSON.stringify([from, to, options]));
        }
      }
    });
  });

  test('nor does the flow of a field', () => {
    const grid = open(1);
    forSeeds(40, (random, seed) => {
      const [from, to] = ends(random, seed);
      for (const options of [{}, { outward: true }, { obstacles: [at(10, 20)] }]) {
        const field = grid.distanceField(to, options);
        const path = [from];
        for (let next; (next = field.next(path.at(-1).x, path.at(-1).y));) path.push(next);
        assert.equal(diagonalsOf(path), fewest(from, to), JSON.stringify([from, to, options]));
      }
    });
  });

  test('at a diagonal cost of 2, every cheapest path is straight already', () => {
    const grid = open(2);
    for (const algorithm of readyAlgorithms(grid).filter((id) => !NOT_FROM_CELL_TO_CELL.includes(id))) {
      expect(diagonalsOf(grid.findPath(at(0, 10), at(20, 10), { algorithm }).path), algorithm).toBe(0);
    }
  });
});

test('among walls, an exact search takes the cheapest path that would be the cheapest if diagonals were longer', () => {
  let found = 0;
  forSeeds(400, (random) => {
    const data = { ...randomGrid(random, 14), shape: 'square', diagonalCost: 1, thinWalls: [] };
    data.costs &&= data.costs.map(() => pick(random, [1, 1, 1, 2, 5]));
    data.links &&= data.links.map((link) => ({ ...link, cost: Math.floor(link.cost) }));
    const [grid, arcs] = [new Grid(data), gridArcs({ ...data, diagonalCost: 1 + 1e-4 })];
    const [from, to] = [randomCell(random, data), randomCell(random, data)];
    const least = cheapestCosts(arcs, nodeOf(data, from))[nodeOf(data, to)];
    const exact = readyAlgorithms(grid).filter((id) => id !== 'bfs' && id !== 'iddfs');
    for (const options of [...exact.map((algorithm) => ({ algorithm })), { obstacles: [from] }]) {
      const { path, optimal, status } = grid.findPath(from, to, options);
      if (!optimal || status !== 'found') continue;
      const nodes = path.map((cell) => nodeOf(data, cell));
      assert.ok(isSameCost(walk(arcs, nodes), least), JSON.stringify(options));
      found++;
    }
    grid.dispose();
  });
  expect(found).toBeGreaterThan(1500);
});

test.each([600, 1400, 1500])('a map %d cells wide, whose lengths are counted in another way, does the same', (side) => {
  using grid = new Grid({ width: side, height: side, diagonalCost: 1 });
  grid.setWall(50, 50);
  grid.setWall(50, 5);
  for (const algorithm of ['astar', 'bucket-astar', 'jps', 'jps+']) {
    const { path, cost } = grid.findPath(at(0, 50), at(100, 50), { algorithm });
    expect([cost, diagonalsOf(path)], algorithm).toEqual([100, 2]);
  }
});

test('the events of a search give the true costs', () => {
  const grid = new Grid({ width: 9, height: 9, diagonalCost: 1 });
  const apart = (node, { x, y }) => Math.max(Math.abs(cellOf(grid, node).x - x), Math.abs(cellOf(grid, node).y - y));
  for (const algorithm of ['astar', 'jps']) {
    const { node, parent, g, h } = grid.search(at(0, 0), at(8, 5), { algorithm }).step(Infinity);
    expect([...h]).toEqual([...node].map((each) => apart(each, at(8, 5))));
    expect([...g]).toEqual([...node].map((each, i) => (parent[i] < 0 ? 0 : Math.round(g[i]))));
  }
});
