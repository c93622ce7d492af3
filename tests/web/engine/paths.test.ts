// Small maps on which pathfinders are known to go wrong.
import { beforeAll, describe, expect, test } from 'vitest';
import { algorithms, EventKind, Graph, Grid, init } from '../../../web/engine/index.ts';
import { at, drawnGrid } from './drawn-grid.ts';
import { readyAlgorithms } from './prepared.ts';

beforeAll(init);

const fitting = (map) => readyAlgorithms(map).map((id) => algorithms.find((entry) => entry.id === id));
const exact = (map) => fitting(map).filter(({ optimal }) => optimal === 'always' || optimal === 'admissible');

function expectCheapest(map, from, to, cost) {
  return exact(map).map(({ id }) => {
    const result = map.findPath(from, to, { algorithm: id });
    expect(result, id).toMatchObject({ status: 'found', optimal: true, cost: expect.closeTo(cost, 9) });
    return result.path;
  });
}

describe('every exact algorithm', () => {
  test('crosses open ground in a straight line', () => {
    for (const path of expectCheapest(new Grid({ width: 12, height: 12 }), at(0, 0), at(9, 0), 9)) {
      expect(path).toEqual(Array.from({ length: 10 }, (_, x) => at(x, 0)));
    }
  });

  test('does not settle for the first meeting or the first sight of the goal', () => {
    expectCheapest(new Grid({ width: 20, height: 20 }), at(2, 3), at(17, 9), 9 + 6 * Math.SQRT2);
    const edges = [
      { from: 0, to: 1 },
      { from: 1, to: 2 },
      { from: 0, to: 2, cost: 3 },
    ];
    expectCheapest(new Graph({ nodeCount: 3, edges }), 0, 2, 2);
  });

  test('pays for the cell that it enters', () => {
    for (const path of expectCheapest(drawnGrid('1911/1111', { diagonals: 'never' }), at(0, 0), at(3, 0), 5)) {
      expect(path).toContainEqual(at(1, 1));
    }
    expectCheapest(drawnGrid('91'), at(0, 0), at(1, 0), 1);
  });

  test('finds ground that costs less than 1', () => {
    const costs = [...Array(6).fill(1), ...Array(6).fill(0.1)];
    expectCheapest(new Grid({ width: 6, height: 2, diagonals: 'never', costs }), at(0, 0), at(5, 0), 1.6);
  });

  test('finds a gap one cell wide', () => {
    expectCheapest(drawnGrid('..#../...../..#..'), at(0, 0), at(4, 2), 2 + 2 * Math.SQRT2);
  });

  test('squeezes between two walls only where that is always allowed', () => {
    expectCheapest(drawnGrid('.#./#../...', { diagonals: 'always' }), at(0, 0), at(2, 2), 2 * Math.SQRT2);
    for (const diagonals of ['never', 'no-corner-cutting', 'one-corner']) {
      const grid = drawnGrid('.#./#../...', { diagonals });
      for (const { id } of fitting(grid)) {
        expect(grid.search(at(0, 0), at(2, 2), { algorithm: id }).run().reason).toBe('disconnected');
      }
    }
  });

  test.each([
    ['never', 2],
    ['no-corner-cutting', 2],
    ['one-corner', Math.SQRT2],
    ['always', Math.SQRT2],
  ])('passes a corner as %s allows', (diagonals, cost) => {
    expectCheapest(drawnGrid('../#.', { diagonals }), at(0, 0), at(1, 1), cost);
  });

  test('takes a teleport that lies behind the start, and only in its direction', () => {
    const grid = new Grid({ width: 10, height: 1 });
    grid.addLink(at(0, 0), at(9, 0), { oneWay: true });
    for (const path of expectCheapest(grid, at(2, 0), at(9, 0), 3))
      expect(path.map(({ x }) => x)).toEqual([2, 1, 0, 9]);
    expectCheapest(grid, at(9, 0), at(2, 0), 7);
  });

  test('knows the neighbours of hexagons and triangles', () => {
    expectCheapest(new Grid({ width: 4, height: 3, shape: 'hex' }), at(0, 0), at(3, 2), 4);
    expectCheapest(new Grid({ width: 4, height: 3, shape: 'triangle' }), at(0, 0), at(0, 2), 4);
  });

  test('goes round a thin wall, and round a one-way cell from the wrong side', () => {
    const grid = drawnGrid('.../...', { diagonals: 'never', thinWalls: [{ a: at(0, 0), b: at(1, 0) }] });
    expectCheapest(grid, at(0, 0), at(1, 0), 3);
    grid.setThinWalls([]);
    grid.setOneWay(1, 0, 'east');
    expectCheapest(grid, at(0, 0), at(2, 0), 2);
    expectCheapest(grid, at(2, 0), at(0, 0), 4);
  });

  test('sees a new wall on its last path', () => {
    const grid = drawnGrid('...../...../.....', { diagonals: 'never' });
    expectCheapest(grid, at(0, 1), at(4, 1), 4);
    grid.setWall(2, 1, true);
    expectCheapest(grid, at(0, 1), at(4, 1), 6);
  });
});

describe('every algorithm', () => {
  test.each([
    [30_000, 1],
    [1, 30_000],
  ])('walks a corridor of %i×%i', (width, height) => {
    const grid = new Grid({ width, height });
    for (const { id } of fitting(grid)) {
      const result = grid.findPath(at(0, 0), at(width - 1, height - 1), { algorithm: id });
      // A round for each depth would come to 450 million expansions.
      expect(result, id).toMatchObject(id === 'iddfs' ? { reason: 'limit' } : { cost: 29_999 });
    }
  });

  test('says why there is no path, without searching', () => {
    const grid = drawnGrid('..#..');
    for (const { id } of fitting(grid)) {
      for (const [from, to, reason] of [
        [0, 2, 'goal-blocked'],
        [2, 0, 'start-blocked'],
        [0, 4, 'disconnected'],
      ]) {
        const result = grid.findPath(at(from, 0), at(to, 0), { algorithm: id });
        expect(result).toMatchObject({ status: 'no-path', reason, path: [], cost: Infinity, stats: { expanded: 0 } });
      }
      expect(grid.search(at(0, 0), at(4, 0), { algorithm: id }).run().stats.expanded).toBeGreaterThan(0);
    }
  });

  test('finds a goal that is the start', () => {
    const grid = drawnGrid('...');
    for (const { id } of fitting(grid)) {
      expect(grid.findPath(at(1, 0), at(1, 0), { algorithm: id })).toMatchObject({
        status: 'found',
        path: [at(1, 0)],
        cost: 0,
      });
    }
  });
});

test('A* crosses open ground without a wasted expansion, on every shape and terrain', () => {
  for (const rules of [
    {},
    { diagonals: 'never' },
    { diagonalCost: 1.2345678912 },
    { shape: 'hex' },
    { shape: 'triangle' },
  ]) {
    for (const cost of [1, 0.1]) {
      const grid = new Grid({ width: 90, height: 70, costs: new Float64Array(90 * 70).fill(cost), ...rules });
      for (const dearCorner of [cost, 7]) {
        grid.setCost(0, 69, dearCorner);
        const { path, stats } = grid.findPath(at(3, 2), at(85, 40), { algorithm: 'astar' });
        expect(stats.expanded, JSON.stringify(rules)).toBe(path.length);
      }
    }
  }
});

test('the tie-breaker decides how much open ground A* explores', () => {
  const grid = new Grid({ width: 20, height: 20, diagonals: 'never' });
  const expanded = (tieBreak) => grid.findPath(at(0, 0), at(19, 19), { algorithm: 'astar', tieBreak }).stats.expanded;
  expect(['larger-g', 'last', 'smaller-g', 'first'].map(expanded)).toEqual([39, 39, 400, 400]);
});

test('links leave the default heuristic a guide', () => {
  const grid = new Grid({ width: 100, height: 100 });
  grid.addLink(at(10, 10), at(90, 90));
  const { path, stats } = grid.findPath(at(30, 10), at(90, 70), { algorithm: 'astar' });
  expect([path.length, stats.expanded]).toEqual([42, 42]);
});

test('a named heuristic is used as it is, and is not called optimal where it can overestimate', () => {
  const grid = new Grid({ width: 9, height: 9 });
  const estimates = {
    manhattan: 7,
    octile: 1 + 3 * Math.SQRT2,
    chebyshev: 4,
    euclidean: 5,
    'euclidean-squared': 25,
    zero: 0,
  };
  for (const [heuristic, estimate] of Object.entries(estimates)) {
    const search = grid.search(at(0, 0), at(4, 3), { algorithm: 'astar', heuristic });
    expect(search.step(0).h[0]).toBeCloseTo(estimate, 8);
    expect(search.run().optimal).toBe(estimate <= estimates.octile);
  }
  grid.setCost(8, 8, 0.5);
  expect(grid.findPath(at(0, 0), at(4, 3), { algorithm: 'astar', heuristic: 'octile' }).optimal).toBe(false);
});

test('an inconsistent heuristic makes A* reopen a node', () => {
  const positions = [at(3, 0), at(1, 0), at(5, 0), at(0, 0)];
  const edges = [
    [0, 1, 4],
    [0, 2, 1],
    [2, 1, 1],
    [1, 3, 10],
  ].map(([from, to, cost]) => ({ from, to, cost }));
  const search = new Graph({ nodeCount: 4, edges, positions }).search(0, 3, {
    algorithm: 'astar',
    heuristic: 'euclidean',
  });
  const { kind, node } = search.step(Infinity);
  expect(node[kind.indexOf(EventKind.reopened)]).toBe(1);
  expect(search.result).toMatchObject({ path: [0, 2, 1, 3], cost: 12, stats: { reopened: 1 } });
});

test('a limit gives the path to the nearest node so far', () => {
  const grid = drawnGrid('...#./...#./.....');
  const result = grid.findPath(at(0, 0), at(4, 0), { algorithm: 'astar', maxExpansions: 5 });
  expect(result).toMatchObject({ status: 'partial', reason: 'limit', path: [at(0, 0), at(1, 0), at(2, 0)], cost: 2 });
});

test('a route passes its waypoints in order', () => {
  const { path, cost } = drawnGrid('.....').findPath(at(2, 0), at(3, 0), { waypoints: [at(4, 0), at(1, 0)] });
  expect([path.map(({ x }) => x), cost]).toEqual([[2, 3, 4, 3, 2, 1, 2, 3], 7]);
});

test('the longest maze that a grid can hold has its exact cost', () => {
  const side = 4096;
  const walls = new Uint8Array(side * side);
  for (let y = 1; y < side; y += 2) {
    walls.fill(1, y * side, (y + 1) * side);
    walls[y * side + (y % 4 === 1 ? side - 1 : 0)] = 0;
  }
  const grid = new Grid({ width: side, height: side, walls });
  for (const algorithm of ['astar', 'bucket-astar', 'jps']) {
    expect(grid.findPath(at(0, 0), at(0, side - 1), { algorithm }).cost).toBe((side / 2) * (side + 1) - 1);
  }
  grid.dispose();
});
