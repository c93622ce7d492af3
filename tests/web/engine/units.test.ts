import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test } from 'vitest';
import { Graph, Grid, init } from '../../../web/engine/index.ts';
import { core } from '../../../web/engine/runtime.ts';
import { generate } from '../../../web/generate/index.ts';
import { at, drawnGrid } from './drawn-grid.ts';
import { cheapestCosts, gridArcs, isSameCost, walk } from './oracle.ts';
import { prepareNow } from './prepared.ts';
import { pick, randomCell, randomGrid } from './random-maps.ts';
import {
  asFoundBy,
  bodyAt,
  cellOf,
  codeOf,
  dataOf,
  editAtRandom,
  forSeeds,
  nodeOf,
  randomPenalties,
  randomUnit,
  reversed,
} from './unit-oracle.ts';

beforeAll(init);

const agree = (a, b) => a === b || isSameCost(a, b);

test('kinds of unit follow the edits, and get the path that a new grid would give', () => {
  const chosen = new Set();
  forSeeds(250, (random) => {
    const grid = new Grid(randomGrid(random, 18));
    const kinds = [{}, ...Array.from({ length: 3 }, () => randomUnit(random, dataOf(grid)))];
    for (let round = 0; round < 24; round++) {
      for (let edits = pick(random, [0, 0, 0, 1, 3]); edits > 0; edits--) editAtRandom(random, grid);
      const data = dataOf(grid);
      const [start, goal] = [randomCell(random, data), randomCell(random, data)];
      const unit = { ...pick(random, kinds), ...(random.chance(0.2) && { penalties: randomPenalties(random, data) }) };
      for (let warming = pick(random, [0, 0, 40]); warming > 0; warming--) grid.findPath(goal, start, unit);
      const result = grid.findPath(start, goal, unit);
      const { arcs, data: found } = asFoundBy(data, unit, [start]);
      const least = found.walls[nodeOf(data, start)]
        ? Infinity
        : cheapestCosts(arcs, nodeOf(data, start))[nodeOf(data, goal)];
      assert.ok(agree(result.cost, least), `${result.cost}, not ${least}`);
      const fresh = new Grid(data);
      assert.deepEqual(result.path, fresh.findPath(start, goal, unit).path);
      fresh.dispose();
      chosen.add(result.algorithm);
    }
    grid.dispose();
  });
  expect([...chosen].sort()).toEqual(['bucket-astar', 'jps', 'jps+', 'jps+alt']);
});

describe('one query has one answer', () => {
  test('however often it is asked, and whatever else has been', () => {
    const grid = drawnGrid('..../#.#./....');
    const results = Array.from({ length: 200 }, () => grid.findPath(at(0, 0), at(3, 2)));
    expect(new Set(results.map(({ algorithm }) => algorithm)).size).toBeGreaterThan(1);
    for (const { path } of results) expect(path).toEqual(results[0].path);
  });

  test.each([{}, { weight: 2 }, { maxExpansions: 6 }, { heuristic: 'manhattan' }, { tieBreak: 'first' }])(
    'with %j',
    (options) => {
      const { data, start, goal } = generate({ generator: 'random', seed: 3, width: 60, height: 60 });
      const grid = new Grid(data);
      const first = grid.findPath(start, goal, options).path;
      grid.findPath(goal, start, { algorithm: 'jps+alt' });
      expect(grid.findPath(start, goal, options).path).toEqual(first);
      expect(grid.search(start, goal, options).run().path).toEqual(first);
    },
  );
});

test('a named algorithm runs as itself wherever it can', () => {
  const grid = new Grid({ costs: Array.from({ length: 6 }, () => [1, 1, 3, 1, 1, 1]) });
  const ran = (algorithm, options, to = at(4, 4)) => grid.findPath(at(0, 0), to, { algorithm, ...options }).algorithm;
  const [plain, obstacles, penalties] = [
    { terrainCosts: { 3: 1 }, unitSize: 2 },
    [at(3, 0)],
    [{ x: 1, y: 1, cost: 2 }],
  ];
  prepareNow(grid, 'alt');
  for (const id of ['jps', 'jps+', 'jps+alt', 'hpa', 'theta', 'bidirectional']) expect(ran(id, plain)).toBe(id);
  for (const id of ['bucket-astar', 'alt', 'theta', 'bidirectional', 'idastar'])
    expect(ran(id, { obstacles, penalties })).toBe(id);
  for (const id of ['jps', 'bucket-astar'])
    expect(ran(id, { ...plain, obstacles, range: 1 }, [at(4, 4), at(4, 3)])).toBe(id);
  expect([ran('alt', plain), ran('jps+', { ...plain, obstacles }), ran('jps', { ...plain, penalties })]).toEqual([
    'jps+',
    'jps',
    'bucket-astar',
  ]);
  expect(codeOf(() => ran('jps', { unitSize: 2 }))).toBe('unsupported');
});

test('prepared landmarks serve any unit to which nothing is cheaper', () => {
  let used = 0;
  forSeeds(300, (random) => {
    const data = randomGrid(random, 14);
    const grid = new Grid(data);
    prepareNow(grid, 'alt');
    const [start, goal] = [randomCell(random, data), randomCell(random, data)];
    const unit = { ...randomUnit(random, data), penalties: randomPenalties(random, data) };
    const result = grid.findPath(start, goal, { ...unit, algorithm: 'alt' });
    if (result.reason === 'start-blocked') return;
    const least = cheapestCosts(asFoundBy(data, unit, [start]).arcs, nodeOf(data, start))[nodeOf(data, goal)];
    assert.ok(agree(result.cost, least));
    used += Number(result.algorithm === 'alt');
    grid.dispose();
  });
  expect(used).toBeGreaterThan(100);
});

test('any number of kinds take a bounded amount of memory, and a search outlasts its kind', () => {
  const grid = new Grid({ width: 100, height: 100 });
  const search = grid.search(at(0, 0), at(90, 0), { unitSize: 2, algorithm: 'dijkstra', obstacles: [at(50, 0)] });
  search.step(50);
  const inUse = [40, 400].map((count) => {
    for (let i = 0; i < count; i++) grid.findPath(at(0, 0), at(9, 9), { terrainCosts: { 1: count + i } });
    return core().bytesInUse();
  });
  expect(inUse[1]).toBeLessThan(inUse[0] + 10_000);
  expect(search.run().cost).toBeCloseTo(88 + 2 * Math.SQRT2);
});

test('searches that share a kind keep their own obstacles, between steps and inside callbacks', () => {
  const grid = drawnGrid('...../...../.....');
  const options = [[at(2, 1), at(2, 0)], [], [at(2, 0), at(2, 1), at(2, 2)]].map((obstacles) => ({
    obstacles,
    terrainCosts: { 1: 2 },
    algorithm: 'astar',
  }));
  const alone = options.map((each) => grid.findPath(at(0, 1), at(4, 1), each).cost);
  const searches = options.map((each) => grid.search(at(0, 1), at(4, 1), each));
  while (searches.some(({ done }) => !done)) for (const search of searches) search.step();
  expect(searches.map(({ result }) => result.cost)).toEqual(alone);
  const heuristic = () => {
    expect([grid.isWall(2, 1), grid.findPath(at(0, 1), at(4, 1), options[1]).cost]).toEqual([false, 8]);
    return 0;
  };
  expect(grid.findPath(at(0, 1), at(4, 1), { ...options[0], heuristic }).cost).toBe(alone[0]);
});

describe('penalties', () => {
  const crowd = (cost) => ({ penalties: [{ x: 1, y: 0, cost }] });

  test('are avoided where that is cheaper, paid where it is not, and never shut a unit in', () => {
    const grid = drawnGrid('.../...', { diagonals: 'never' });
    expect([1, 8].map((cost) => grid.findPath(at(0, 0), at(2, 0), crowd(cost)).cost)).toEqual([3, 4]);
    expect(drawnGrid('...').findPath(at(0, 0), at(2, 0), crowd(1e9)).cost).toBe(1e9 + 2);
    expect(grid.findPath(at(0, 0), at(2, 0)).cost).toBe(2);
  });

  test('are the same for a diagonal, and keep a smooth path off their cells', () => {
    const grid = drawnGrid('.../...');
    expect(grid.findPath(at(0, 1), at(1, 0), crowd(8)).cost).toBe(8 + Math.SQRT2);
    for (const options of [{ pathForm: 'smooth' }, { algorithm: 'theta' }]) {
      expect(grid.findPath(at(0, 0), at(2, 0), { ...crowd(8), ...options }).path).toEqual([
        at(0, 0),
        at(1, 1),
        at(2, 0),
      ]);
    }
  });

  test('that make no sense are named', () => {
    const grid = drawnGrid('...');
    for (const bad of [-1, NaN, Infinity, '8', undefined])
      expect(codeOf(() => grid.findPath(at(0, 0), at(2, 0), crowd(bad)))).toBe('invalid-cost');
    expect(() => grid.distanceField(at(0, 0), crowd(-1))).toThrow('The penalty on (1, 0)');
    expect(codeOf(() => grid.findPath(at(0, 0), at(2, 0), { penalties: [{ x: 3, y: 0, cost: 1 }] }))).toBe(
      'outside-map',
    );
  });
});

describe('escape', () => {
  test('leaves the walls by a shortest way, and goes on by the cheapest', () => {
    let escaped = 0;
    forSeeds(900, (random) => {
      const data = randomGrid(random, 12);
      if (data.shape === 'triangle' && Math.min(data.width, data.height) < 3) return;
      const grid = new Grid(data);
      const [start, goal, unit] = [randomCell(random, data), randomCell(random, data), randomUnit(random, data)];
      const { arcs, data: found } = asFoundBy(data, unit, [start]);
      const result = grid.findPath(start, goal, { ...unit, escape: true, closest: true });
      if (!found.walls[nodeOf(data, start)])
        return assert.deepEqual(result.path, grid.findPath(start, goal, { ...unit, closest: true }).path);
      if (found.walls.every(Boolean)) return assert.equal(result.reason, 'start-blocked');
      const { width, height, shape, layout, diagonals, diagonalCost } = data;
      const open = gridArcs({
        width,
        height,
        shape,
        layout,
        diagonals,
        diagonalCost,
        walls: found.walls.map(() => false),
      });
      const nearest = Math.min(...cheapestCosts(open, nodeOf(data, start)).filter((_, node) => !found.walls[node]));
      const nodes = result.path.map((cell) => nodeOf(data, cell));
      const out = nodes.findIndex((node) => !found.walls[node]);
      assert.equal(nodes[0], nodeOf(data, start));
      assert.ok(Math.abs(walk(open, nodes.slice(0, out + 1)) - nearest) < 1e-5);
      const onward = cheapestCosts(arcs, nodes[out]);
      assert.ok(agree(walk(arcs, nodes.slice(out)), onward[nodes.at(-1)]));
      assert.equal(result.status, onward[nodeOf(data, goal)] < Infinity ? 'found' : 'partial');
      escaped++;
      grid.dispose();
    });
    expect(escaped).toBeGreaterThan(150);
  });

  test('of two ways out takes the one that leads to the goal, in every form', () => {
    const grid = drawnGrid('..###...');
    expect(grid.findPath(at(3, 0), at(7, 0)).reason).toBe('start-blocked');
    expect(grid.findPath(at(3, 0), at(0, 0), { escape: true })).toMatchObject({ cost: 3, optimal: false });
    expect(grid.findPath(at(3, 0), at(7, 0), { escape: true, pathForm: 'corners' }).path).toEqual([at(3, 0), at(7, 0)]);
    expect(grid.findPath(at(3, 0), at(7, 0), { escape: true, pathForm: 'smooth' }).path.map(({ x }) => x)).toEqual([
      3, 4, 5, 7,
    ]);
    expect(grid.findPath(at(3, 0), at(7, 0), { escape: true, moveCost: (_from, _to, cost) => 2 * cost }).cost).toBe(6);
  });
});

describe('a field whose obstacles are the units', () => {
  test('gives a unit of one cell the cost that findPath would, and has penalties', () => {
    let led = 0;
    forSeeds(700, (random) => {
      const data = randomGrid(random, 11);
      const grid = new Grid(data);
      const goal = randomCell(random, data);
      const obstacles = Array.from({ length: 10 }, () => randomCell(random, data)).filter(
        (cell) => nodeOf(data, cell) !== nodeOf(data, goal),
      );
      const unit = { obstacles, ...(random.chance(0.5) && { penalties: randomPenalties(random, data) }) };
      if (data.walls[nodeOf(data, goal)]) return;
      const field = grid.distanceField(goal, unit);
      const { arcs } = asFoundBy(data, unit, [goal]);
      const others = cheapestCosts(reversed(arcs), nodeOf(data, goal));
      others.forEach((cost, node) => {
        const cell = cellOf(data, node);
        const isUnit = obstacles.some((each) => nodeOf(data, each) === node) && !data.walls[node];
        const own = isUnit ? asFoundBy(data, unit, [cell]).arcs[node] : [];
        const least = isUnit ? Math.min(...own.map((arc) => arc.cost + others[arc.to])) : cost;
        assert.ok(agree(field.distances[node], least), `${node}: ${field.distances[node]}, not ${least}`);
        if (!isUnit || least === Infinity) return;
        assert.ok(own.some(({ to, cost: step }) => to === field.nextNodes[node] && agree(step + others[to], least)));
        led++;
      });
      grid.dispose();
    });
    expect(led).toBeGreaterThan(1000);
  });

  test('leads a large unit off its own cells, and round the others', () => {
    const [grid, units] = [new Grid({ width: 16, height: 7 }), [at(0, 2), at(4, 2), at(8, 0)]];
    const options = { unitSize: 3, obstacles: units.flatMap((unit) => bodyAt(unit, 3)) };
    const field = grid.distanceField(at(13, 4), options);
    expect(units.map(({ x, y }) => field.distance(x, y))).toEqual(
      units
        .map((unit) => grid.findPath(unit, at(13, 4), options).cost)
        .map((cost) => (cost < Infinity ? expect.closeTo(cost) : cost)),
    );
    expect(field.distance(4, 2)).toBeLessThan(Infinity);
  });

  test('leaves them out of a movement range, and leads on graphs too', () => {
    expect([...drawnGrid('...').distanceField(at(0, 0), { outward: true, obstacles: [at(1, 0)] }).distances]).toEqual([
      0,
      Infinity,
      Infinity,
    ]);
    const graph = new Graph({
      edges: [
        { from: 'a', to: 'b' },
        { from: 'b', to: 'c' },
      ],
    });
    const field = graph.distanceField('a', { obstacles: ['b'] });
    expect([field.next('b'), field.next('c')]).toEqual(['a', null]);
  });
});

describe('opaque cells', () => {
  test('block sight as the same walls would, whatever the walls are', () => {
    forSeeds(300, (random) => {
      const { width, height, layout, walls } = randomGrid(random, 15);
      const rules = { width, height, ...(random.chance(0.5) && { shape: 'hex', layout }) };
      const opaque = walls.map(() => random.chance(0.15));
      const [eye, radius] = [randomCell(random, rules), pick(random, [0, 1, 2.5, 4, undefined])];
      assert.deepEqual(
        new Grid({ ...rules, walls }).fieldOfView(eye, { radius, opaque }),
        new Grid({ ...rules, walls: opaque }).fieldOfView(eye, { radius }),
      );
    });
  });

  test('may be rows, and must fit the map', () => {
    const grid = drawnGrid('.#...');
    expect(grid.fieldOfView(at(0, 0), { opaque: [[0, 0, 0, 1, 0]] })).toHaveLength(4);
    expect(() => grid.fieldOfView(at(0, 0), { opaque: [0, 1] })).toThrow('opaque must have 5');
  });
});
