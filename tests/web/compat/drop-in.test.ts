// The drop-in beside the original, on the same inputs.
import theirs from 'pathfinding';
import { describe, expect, it, vi } from 'vitest';
import PF, * as named from '../../../web/compat/index.ts';
import { Grid } from '../../../web/engine/grid.ts';
import { core } from '../../../web/engine/runtime.ts';
import { seededRandom } from '../../../web/generate/index.ts';

const MOVEMENTS = Object.values(PF.DiagonalMovement);
const FINDERS = Object.keys(theirs).filter((name) => name.endsWith('Finder'));

const matrixOf = (picture) => picture.split('/').map((row) => [...row].map((sign) => Number(sign === '#')));
const gridOf = (picture) => new PF.Grid(matrixOf(picture));
const lengthOf = theirs.Util.pathLength;

function randomCase(seed) {
  const random = seededRandom(seed);
  const [width, height] = [random.between(2, 16), random.between(2, 16)];
  const matrix = Array.from({ length: height }, () => Array.from({ length: width }, () => +random.chance(0.27)));
  const ends = [width, height, width, height].map((side) => random.below(side));
  matrix[ends[3]][ends[2]] = 0;
  return { matrix, ends, diagonalMovement: MOVEMENTS[seed % 4] };
}

const CASES = Array.from({ length: 300 }, (_, seed) => randomCase(seed));

const solve = (library, name, { matrix, ends, diagonalMovement }, options = {}) =>
  new library[name]({ diagonalMovement, ...options }).findPath(...ends, new library.Grid(matrix));

function expectWalkable(path, { matrix, ends, diagonalMovement }) {
  const grid = new theirs.Grid(matrix);
  expect([...path[0], ...path.at(-1)]).toEqual(ends);
  const isMove = ([x, y], i) =>
    grid.getNeighbors(grid.getNodeAt(...path[i]), diagonalMovement).includes(grid.getNodeAt(x, y));
  expect(path.slice(1).every(isMove)).toBe(true);
}

it('has the names of the original, by name and as its default', () => {
  expect(Object.keys(PF).sort()).toEqual(Object.keys(theirs).sort());
  expect({ ...named }).toEqual({ ...PF, default: PF });
  for (const part of ['Util', 'Heuristic'])
    expect(Object.keys(PF[part]).sort()).toEqual(Object.keys(theirs[part]).sort());
  expect(PF.DiagonalMovement).toEqual(theirs.DiagonalMovement);
});

describe.each(FINDERS)('%s', (name) => {
  it('finds a walkable path wherever there is one, and keeps its promise about the length', () => {
    for (const each of CASES) {
      const [path, shortest] = [solve(PF, name, each), solve(theirs, 'DijkstraFinder', each)];
      expect(path.length > 0).toBe(shortest.length > 0);
      if (path.length === 0) continue;
      expectWalkable(path, each);
      if (name.includes('Breadth')) {
        const fewest = solve(theirs, 'BreadthFirstFinder', each);
        expect(path.length).toBe(fewest.length);
        expect(lengthOf(path)).toBeLessThanOrEqual(lengthOf(fewest) + 1e-9);
      } else if (!name.includes('Best')) expect(lengthOf(path)).toBeCloseTo(lengthOf(shortest), 9);
    }
  });

  it('calls a heuristic of the program if the original does, with distances from 0 up', () => {
    const [mine, original] = [PF, theirs].map((library) => {
      const heuristic = vi.fn((dx, dy) => Math.max(dx, dy));
      const path = new library[name]({ heuristic }).findPath(3, 2, 0, 0, new library.Grid(4, 3));
      return {
        end: path.at(-1),
        called: heuristic.mock.calls.length > 0,
        least: Math.min(0, ...heuristic.mock.calls.flat()),
      };
    });
    expect(mine).toEqual(original);
  });

  it.each([{}, { allowDiagonal: true }, { allowDiagonal: true, dontCrossCorners: true }, { dontCrossCorners: true }])(
    'turns the corner of a wall as the original does with %j',
    (options) => {
      const [mine, original] = [PF, theirs].map((library) =>
        new library[name](options).findPath(0, 0, 1, 1, new library.Grid(matrixOf('.#/..'))),
      );
      expect(mine).toEqual(original);
    },
  );
});

describe("a program's own heuristic", () => {
  it('steers the search', () => {
    const secondCell = (heuristic) => new PF.BestFirstFinder({ heuristic }).findPath(0, 0, 4, 4, new PF.Grid(5, 5))[1];
    expect(secondCell((dx, dy) => 10 * dx + dy)).toEqual([1, 0]);
    expect(secondCell((dx, dy) => dx + 10 * dy)).toEqual([0, 1]);
  });

  it('gives the shortest path if it never overestimates, even where it is not consistent', () => {
    const heuristic = (dx, dy) => ((dx + dy) % 3 === 0 ? Math.max(dx, dy) : 0);
    for (const each of CASES) {
      const shortest = lengthOf(solve(theirs, 'DijkstraFinder', each));
      expect(lengthOf(solve(PF, 'AStarFinder', each, { heuristic }))).toBeCloseTo(shortest, 9);
    }
  });

  it.each([NaN, undefined, -5, Infinity, 1e300])('may return %s', (value) => {
    for (const each of CASES.slice(0, 20)) {
      const path = solve(PF, 'AStarFinder', each, { heuristic: () => value, weight: 1e6 });
      expect(path.length > 0).toBe(solve(theirs, 'AStarFinder', each).length > 0);
    }
  });

  it('may throw, and may not search', () => {
    const grid = gridOf('#..');
    const run = (heuristic) => () => new PF.AStarFinder({ heuristic }).findPath(0, 0, 2, 0, grid);
    expect(run(() => JSON.parse('{'))).toThrow(SyntaxError);
    expect(new PF.AStarFinder().findPath(2, 0, 0, 0, grid)).toEqual([]);
  });
});

it('trades length for speed under a weight, within that factor', () => {
  const ratios = CASES.map(
    (each) => lengthOf(solve(PF, 'AStarFinder', each, { weight: 3 })) / lengthOf(solve(PF, 'AStarFinder', each)) || 1,
  );
  expect(Math.max(...ratios)).toBeGreaterThan(1.01);
  expect(Math.max(...ratios)).toBeLessThanOrEqual(3);
});

it.each([
  ['BiAStarFinder', {}],
  ['BiDijkstraFinder', {}],
  ['JumpPointFinder', {}],
  ['AStarFinder', { heuristic: theirs.Heuristic.manhattan }],
])('is right to say that the original %s can miss the shortest path', (name, options) => {
  const misses = (each) =>
    lengthOf(solve(theirs, name, each, options)) > lengthOf(solve(PF, 'AStarFinder', each)) + 1e-9;
  expect(CASES.some(misses)).toBe(true);
});

describe('a grid', () => {
  const finder = new PF.AStarFinder();
  const isCrossable = (grid) => finder.findPath(0, 0, 2, 0, grid).length > 0;

  it.each([
    ['setWalkableAt', (grid, open) => grid.setWalkableAt(1, 0, open)],
    ['a node', (grid, open) => (grid.nodes[0][1].walkable = open)],
    ['getNodeAt', (grid, open) => (grid.getNodeAt(1, 0).walkable = +open)],
    [
      'every node',
      (grid, open) => grid.nodes.forEach((row) => row.forEach((node) => (node.walkable = open || node.x !== 1))),
    ],
    ['a new node', (grid, open) => (grid.nodes[0][1] = new PF.Node(1, 0, open))],
    ['a new row', (grid, open) => (grid.nodes[0] = [true, open, true].map((each, x) => new PF.Node(x, 0, each)))],
    ['a spliced node', (grid, open) => grid.nodes[0].splice(1, 1, new PF.Node(1, 0, open))],
    ['a shallow copy', (grid, open) => ({ ...grid }.nodes[0][1].walkable = open)],
    ['new nodes', (grid, open) => (grid.nodes = [[true, open, true].map((each, x) => new PF.Node(x, 0, each))])],
  ])('follows an edit through %s, which its clones do not share', (_, edit) => {
    const grid = gridOf('...');
    const before = grid.clone();
    expect(isCrossable(grid)).toBe(true);
    edit(grid, false);
    const during = grid.clone();
    expect([grid, before, during].map(isCrossable)).toEqual([false, true, false]);
    expect([grid.isWalkableAt(1, 0), grid.nodes[0][1].walkable]).toEqual([false, false]);
    edit(grid, true);
    edit(before, false);
    expect([grid, before, during].map(isCrossable)).toEqual([true, false, false]);
  });

  it('stays right through any mix of edits, clones and searches', () => {
    const random = seededRandom(5);
    const pairs = [[PF, theirs].map((library) => new library.Grid(37, 23))];
    const cell = () => [random.below(37), random.below(23)];
    for (let turn = 0; turn < 400; turn++) {
      const pair = pairs[random.below(pairs.length)];
      if (random.chance(0.1)) pairs.push(pair.map((grid) => grid.clone()));
      for (let edits = random.chance(0.2) ? 60 : random.below(3); edits > 0; edits--) {
        const edit = [...(random.chance(0.1) ? [36, 22] : cell()), random.chance(0.6)];
        for (const grid of pair) grid.setWalkableAt(...edit);
      }
      const ends = [...cell(), ...cell()];
      expect(finder.findPath(...ends, pair[0]).length).toBe(
        new theirs.AStarFinder().findPath(...ends, pair[1].clone()).length,
      );
    }
  });

  it('may be one of the original, a subclass, or behind a proxy', () => {
    class Flooded extends PF.Grid {
      isWalkableAt(x, y) {
        return x !== 1 && super.isWalkableAt(x, y);
      }
    }
    const grids = [
      new theirs.Grid([[0, 1, 0]]),
      new theirs.Grid(3, 1),
      new Flooded(3, 1),
      new Proxy(gridOf('...'), {}),
    ];
    expect(grids.map(isCrossable)).toEqual([false, true, false, true]);
  });

  it('has the nodes and the neighbours of the original', () => {
    for (const { matrix, ends, diagonalMovement } of CASES.slice(0, 60)) {
      const [mine, original] = [PF, theirs].map(({ Grid }) => {
        const grid = new Grid(matrix);
        return JSON.stringify([grid.getNeighbors(grid.getNodeAt(ends[0], ends[1]), diagonalMovement), grid]);
      });
      expect(mine).toBe(original);
    }
    const grid = gridOf('..');
    expect(grid.getNodeAt(1, 0)).toBeInstanceOf(PF.Node);
    expect(grid.getNodeAt(1, 0)).toBe(grid.nodes[0][1]);
  });

  it.each([
    ['structuredClone of its nodes', (grid) => structuredClone(grid.nodes)],
    ['structuredClone of a row', (grid) => structuredClone(grid.nodes[1])],
    ['structuredClone', (grid) => structuredClone(grid)],
    ['structuredClone of a clone', (grid) => structuredClone(grid.clone())],
    ['spreading', (grid) => JSON.parse(JSON.stringify({ ...grid }))],
    ['Object.keys', (grid) => [grid, grid.nodes, grid.nodes[0], grid.nodes[0][0]].map(Object.keys)],
    ['flat', (grid) => structuredClone(grid.nodes.flat())],
  ])('gives what the original does to %s', (_, copy) => {
    const [mine, original] = [PF, theirs].map(({ Grid }) => {
      const grid = new Grid([
        [0, 1, 0],
        [0, 0, 1],
      ]);
      grid.setWalkableAt(0, 1, false);
      return copy(grid);
    });
    expect(mine).toEqual(original);
  });

  it('can be searched as a deep copy, or after it has grown, and leaves the first as it was', () => {
    const grid = gridOf('...');
    const copy = Object.setPrototypeOf(structuredClone(grid), PF.Grid.prototype);
    copy.setWalkableAt(1, 0, false);
    expect([grid, copy, copy.clone()].map(isCrossable)).toEqual([true, false, false]);

    const grown = gridOf('.#.');
    grown.nodes.push([0, 1, 2].map((x) => new PF.Node(x, 1)));
    grown.height++;
    expect(isCrossable(grown)).toBe(true);
  });

  it('follows edits through a proxy that wraps all that it hands out', () => {
    const wrap = (value) =>
      typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)
        ? new Proxy(value, { get: (...read) => wrap(Reflect.get(...read)) })
        : value;
    const grid = wrap(gridOf('...'));
    grid.nodes[0][1].walkable = false;
    expect(isCrossable(grid)).toBe(false);
  });

  it('takes no more memory for being made ten thousand times in one loop', () => {
    const searchNew = () => finder.findPath(0, 0, 5, 5, new PF.Grid(40, 40));
    for (let i = 0; i < 100; i++) searchNew();
    const before = core().HEAP32.length;
    for (let i = 0; i < 10_000; i++) searchNew();
    expect(core().HEAP32.length).toBe(before);
  });

  it('handles odd ends and sizes', () => {
    expect(finder.findPath(0, 0, 0, 0, gridOf('#.'))).toEqual([[0, 0]]);
    expect(finder.findPath('0', '0', '1', '0', gridOf('#.')).flat()).toEqual([0, 0, 1, 0]);
    expect(finder.findPath(0, 0, 1, 0, gridOf('.#'))).toEqual([]);
    expect(new PF.BiAStarFinder().findPath(0, 0, 2, 0, gridOf('..#'))).toHaveLength(3);
    expect(finder.findPath(0, 0, 2, 0, gridOf('..'))).toEqual([]);
    expect(() => finder.findPath(0, 0, 0, 1, gridOf('..'))).toThrow('(0, 1) is not a cell of this 2×1 grid');
    expect(() => finder.findPath(0.5, 0, 0, 0, gridOf('..'))).toThrow('(0.5, 0)');
    expect(() => new PF.Grid(3, 1, [[0, 0]])).toThrow('Matrix size does not fit');
    expect(() => new PF.AStarFinder({ diagonalMovement: 9 }).findPath(0, 0, 1, 0, gridOf('..'))).toThrow(
      /diagonalMovement/,
    );
  });
});

it("has the original's Util", () => {
  for (const each of CASES) {
    const path = solve(theirs, 'AStarFinder', each);
    const [mine, original] = [PF, theirs].map(({ Util, Grid }) => {
      const corners = Util.compressPath(path);
      const smooth = path.length > 0 && Util.smoothenPath(new Grid(each.matrix), path);
      const chain = path.reduce((parent, [x, y]) => ({ x, y, parent }), { x: 0, y: 0 });
      const traced = Util.biBacktrace(chain, chain);
      return [corners, Util.expandPath(corners), smooth, Util.pathLength(path), Util.interpolate(...each.ends), traced];
    });
    expect(mine).toEqual(original);
  }
});

it('has a Heap', () => {
  const heap = new PF.Heap((a, b) => b - a);
  for (const item of [2, 9, 4]) heap.push(item);
  expect([heap.pop(), heap.peek(), heap.size()]).toEqual([9, 4, 2]);
});

it('lets a heuristic search, on the same grid too, and fail in the core', () => {
  const grid = gridOf('....../.####./....#./###.#./......');
  const straight = (dx, dy) => dx + dy;
  const expected = new PF.AStarFinder({ heuristic: straight }).findPath(0, 0, 0, 4, grid);
  const inner = [];
  const small = new Grid({ width: 1, height: 1 });
  function heuristic(dx, dy) {
    inner.push(new PF.AStarFinder({ heuristic: straight }).findPath(5, 0, 5, 4, grid).length);
    expect(() => small.findPath({ x: 0, y: 0 }, { x: 7, y: 0 })).toThrow(/outside/);
    return straight(dx, dy);
  }
  expect(new PF.AStarFinder({ heuristic }).findPath(0, 0, 0, 4, grid)).toEqual(expected);
  expect(expected).toHaveLength(11);
  expect(new Set(inner)).toEqual(new Set([5]));
});
