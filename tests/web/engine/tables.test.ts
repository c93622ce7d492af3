// Against the built library, whose workers are files that Node can start.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { algorithms, generate, Graph, Grid, init } from '../../../dist/lib/index.js';
import { seededRandom } from '../../../web/generate/random.ts';
import { cheapestCosts, graphArcs, gridArcs, isSameCost } from './oracle.ts';
import { randomCell } from './random-maps.ts';

beforeAll(init);

const made = (generator, more = {}) => generate({ generator, seed: 3, width: 48, height: 40, ...more });
const thrown = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
const STAND_INS = { 'jps+gb': 'jps+', 'astar+gb': 'astar', alt: 'astar' };

function featuredGrid() {
  const grid = new Grid(made('terrain', { shape: 'hex', layout: 'even-q' }).data);
  grid.addLink({ x: 5, y: 5 }, { x: 40, y: 30 }, { oneWay: true });
  grid.setThinWall({ x: 9, y: 9 }, { x: 9, y: 10 });
  grid.setOneWay(20, 20, 'west');
  return grid;
}

describe('prepare', () => {
  test.each([
    ['jps+gb', () => new Grid({ ...made('caves').data, diagonals: 'one-corner' })],
    ['astar+gb', featuredGrid],
    ['alt', featuredGrid],
    ['astar+gb', () => new Graph(generate({ generator: 'roads', seed: 1, nodeCount: 400 }).data)],
  ])('makes the same table of %s in workers as alone', async (algorithm, make) => {
    const [alone, shared] = [make(), make()];
    await alone.prepare(algorithm, { workers: 0 });
    // If the workers failed, this thread would take over, and the table would be the same.
    const preparation = Object.getPrototypeOf(shared.tables.start(algorithm));
    const { work } = preparation;
    let begun = false;
    try {
      preparation.work = function (...jobs) {
        if (begun) throw new Error('A job was left to the calling thread.');
        return work.apply(this, jobs);
      };
      await shared.prepare(algorithm, { workers: 2, onProgress: () => (begun = true) });
    } finally {
      preparation.work = work;
    }
    expect(Buffer.compare(shared.saveTable(algorithm), alone.saveTable(algorithm))).toBe(0);
  });

  test('gives its estimate first, and then progress that only rises', async () => {
    const grid = new Grid(made('caves', { width: 90, height: 90 }).data);
    const reports = [];
    await grid.prepare('astar+gb', { workers: 0, onProgress: (...report) => reports.push(report) });
    const fractions = reports.map(([fraction]) => fraction);
    expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
    expect([fractions[0], reports.at(-1), reports.length > 3, reports[0][1] > 0]).toEqual([0, [1, 0], true, true]);
    expect(grid.estimatePreparation('astar+gb').bytes).toBeGreaterThan(grid.saveTable('astar+gb').length - 100);
  });

  test.each([0, 2])('with %i workers ends at a cancellation, an edit or a disposal', async (workers) => {
    const attempt = (interrupt, signal) => {
      const grid = new Grid(made('caves', { width: 90, height: 90 }).data);
      const onProgress = (fraction) => fraction > 0 && interrupt(grid);
      return { grid, promise: grid.prepare('astar+gb', { workers, signal, onProgress }) };
    };
    const controller = new AbortController();
    const cancelled = attempt(() => controller.abort('enough'), controller.signal);
    await expect(cancelled.promise).rejects.toBe('enough');
    expect(cancelled.grid.isPrepared('astar+gb')).toBe(false);
    await expect(attempt((grid) => grid.setWall(0, 0, false)).promise).rejects.toEqual(thrown('map-changed', /edited/));
    await expect(attempt((grid) => grid.dispose()).promise).rejects.toEqual(thrown('disposed', /grid/));
  });

  test('says first what would take too long or too much', async () => {
    const grid = new Grid({ width: 1500, height: 1500 });
    await expect(grid.prepare('astar+gb')).rejects.toEqual(
      thrown('too-large', /about \d+ \w+ of one core.*maxSeconds/),
    );
  });

  test('refuses bad options and algorithms that do not fit, and passes over those with no table', async () => {
    const grid = featuredGrid();
    await expect(grid.prepare('jps+gb')).rejects.toEqual(thrown('unsupported', /fit this map/));
    await expect(grid.prepare('alt', { worker: 1 })).rejects.toEqual(thrown('invalid-option', /"worker"/));
    await expect(grid.prepare('alt', { signal: true })).rejects.toEqual(thrown('invalid-option', /AbortSignal/));
    await expect(grid.prepare('astar')).resolves.toBeUndefined();
  });
});

describe.each(Object.keys(STAND_INS))('%s', (algorithm) => {
  const { data, start, goal } = made('rooms');

  test('needs its table, and has a stand-in after an edit until it is prepared again', async () => {
    const grid = new Grid(data);
    expect(() => grid.findPath(start, goal, { algorithm })).toThrow(thrown('not-prepared', /prepare/));
    await grid.prepare(algorithm);
    const before = grid.findPath(start, goal, { algorithm });
    expect(before.algorithm).toBe(algorithm);

    for (const { x, y } of before.path.slice(2, 5)) grid.setWall(x, y);
    const after = grid.findPath(start, goal, { algorithm });
    expect([after.algorithm, grid.isPrepared(algorithm)]).toEqual([STAND_INS[algorithm], false]);
    expect(after.cost).toBe(grid.findPath(start, goal, { algorithm: 'dijkstra' }).cost);
    expect(() => grid.saveTable(algorithm)).toThrow(thrown('not-prepared', /last edit/));
    await grid.prepare(algorithm);
    expect(grid.findPath(start, goal, { algorithm })).toMatchObject({ algorithm, cost: after.cost });
  });

  test('expands far fewer nodes than it would without its table', async () => {
    const grid = new Grid(made('caves', { width: 96, height: 96 }).data);
    await grid.prepare(algorithm);
    const random = seededRandom(1);
    const queries = Array.from({ length: 200 }, () => ({
      from: randomCell(random, grid),
      to: randomCell(random, grid),
    }));
    const expanded = (id) => grid.findPaths(queries, { algorithm: id }).expanded.reduce((sum, count) => sum + count);
    expect(expanded(algorithm)).toBeLessThan(expanded(STAND_INS[algorithm]) / 2);
  });
});

describe('a saved table', () => {
  const { data, start, goal } = made('caves');
  async function saved(algorithm) {
    const grid = new Grid(data);
    await grid.prepare(algorithm);
    return { file: grid.saveTable(algorithm), result: grid.findPath(start, goal, { algorithm }) };
  }

  test.each(['jps+', 'jps+alt', 'jps+gb', 'astar+gb', 'alt', 'hpa'])(
    'of %s stands in for preparing',
    async (algorithm) => {
      const { file, result } = await saved(algorithm);
      const grid = new Grid(data);
      expect([grid.loadTable(file.buffer), grid.isPrepared(algorithm)]).toEqual([algorithm, true]);
      expect(grid.findPath(start, goal, { algorithm })).toEqual(result);
    },
  );

  test('is refused by any other map', async () => {
    const { file } = await saved('alt');
    const edits = [
      (grid) => grid.setWall(start.x, start.y),
      (grid) => grid.setCost(start.x, start.y, 1 + 1e-12),
      (grid) => grid.addLink(start, goal),
      (grid) => grid.setOneWay(start.x, start.y, 'east'),
    ];
    const others = [
      ...[{ diagonals: 'always' }, { diagonalCost: 1.4 }, { shape: 'hex' }].map(
        (rule) => new Grid({ ...data, ...rule }),
      ),
      ...edits.map((edit) => [new Grid(data)].find((grid) => !edit(grid))),
      new Graph({ nodeCount: data.width * data.height, edges: [] }),
    ];
    for (const map of others) expect(() => map.loadTable(file)).toThrow(thrown('bad-file', /another map/));
  });

  test('is refused when it is damaged, cut short, newer or something else', async () => {
    const { file } = await saved('jps+gb');
    const grid = new Grid(data);
    const changed = (at, value) => file.map((byte, i) => (i === at ? value : byte));
    for (let at = 0; at < file.length; at += at < 64 ? 1 : 97) {
      expect(() => grid.loadTable(changed(at, file[at] ^ 1)), `byte ${at}`).toThrow(thrown('bad-file', /./));
    }
    expect(() => grid.loadTable(changed(100, ~file[100]))).toThrow(/damaged/);
    expect(() => grid.loadTable(Uint8Array.of(...file, 0))).toThrow(/damaged/);
    for (const length of [10, 56, file.length - 1])
      expect(() => grid.loadTable(file.slice(0, length))).toThrow(/cut short/);
    expect(() => grid.loadTable(changed(8, 2))).toThrow(/version 2.*newer/);
    expect(() => grid.loadTable(new Uint8Array())).toThrow(/not a Wayfront table/);
    expect(() => grid.loadTable('table')).toThrow(thrown('invalid-argument', /Uint8Array/));
    expect(grid.isPrepared('jps+gb')).toBe(false);
  });

  const samples = JSON.parse(readFileSync(new URL('fixtures/tables-version-1.json', import.meta.url), 'utf8'));
  test.each(samples)(
    'of version 1 still gives the cheapest paths: $algorithm on $name',
    ({ algorithm, data, table }) => {
      const isGrid = 'width' in data;
      const [map, arcs] = isGrid ? [new Grid(data), gridArcs(data)] : [new Graph(data), graphArcs(data)];
      const place = (node) => (isGrid ? { x: node % data.width, y: Math.floor(node / data.width) } : node);
      expect(map.loadTable(Buffer.from(table, 'base64'))).toBe(algorithm);
      for (const from of arcs.keys()) {
        cheapestCosts(arcs, from).forEach((least, to) => {
          if (least === Infinity || least === 0) return;
          expect(isSameCost(map.findPath(place(from), place(to), { algorithm }).cost, least)).toBe(true);
        });
      }
    },
  );
});

describe('auto', () => {
  const rooms = made('rooms', { width: 200, height: 200 });
  const choices = (grid, count, before = () => undefined) =>
    Array.from({ length: count }, (_, i) => (before(i), grid.findPath(rooms.start, rooms.goal).algorithm));

  test('builds the jump table, and then landmarks, once the queries have paid for them', () => {
    const grid = new Grid(rooms.data);
    const chosen = choices(grid, 600);
    expect([chosen[3], ...new Set(chosen)]).toEqual(['jps', 'jps', 'jps+', 'jps+alt']);
    expect(grid.findPath(rooms.start, rooms.goal, { weight: 2 }).algorithm).toBe('jps');
    grid.setWall(0, 0, !grid.isWall(0, 0));
    expect(choices(grid, 1)).not.toEqual(['jps+alt']);
  });

  test('builds nothing for queries whose path would then change', () => {
    const grid = new Grid(rooms.data);
    const results = Array.from({ length: 3000 }, () => grid.findPath(rooms.start, rooms.goal, { tieBreak: 'last' }));
    expect([results.at(-1).algorithm, grid.isPrepared('jps+')]).toEqual(['jps', false]);
  });

  test('keeps to one path on noise, where many tie', () => {
    const { data, start, goal } = made('random');
    const grid = new Grid(data);
    const results = Array.from({ length: 3000 }, () => grid.findPath(start, goal));
    expect([...new Set(results.map(({ algorithm }) => algorithm))]).toEqual(['jps', 'jps+', 'jps+alt']);
    expect(new Set(results.map(({ path }) => JSON.stringify(path))).size).toBe(1);
  });

  test('leaves the table alone while edits cost more than the queries save', () => {
    const open = new Grid({ width: 200, height: 200 });
    const toggle = (i) => open.setWall(100, 100, i % 2 === 0);
    expect(new Set(choices(open, 2000, toggle))).toEqual(new Set(['jps']));
  });

  test('does not jump on terrain, and takes up tables that are there', async () => {
    const choice = ({ data, start, goal }, grid = new Grid(data)) => grid.findPath(start, goal).algorithm;
    expect(choice(made('terrain'))).toBe('bucket-astar');
    for (const [generator, algorithm] of [
      ['terrain', 'alt'],
      ['terrain', 'astar+gb'],
      ['rooms', 'jps+gb'],
    ]) {
      const grid = new Grid(made(generator).data);
      await grid.prepare(algorithm);
      expect(choice(made(generator), grid)).toBe(algorithm);
    }
  });
});

test('findPaths answers as findPath does, and names the query at fault', () => {
  const grid = new Grid(made('caves').data);
  const random = seededRandom(1);
  const queries = Array.from({ length: 200 }, () => ({ from: randomCell(random, grid), to: randomCell(random, grid) }));
  const options = { algorithm: 'astar', maxExpansions: 100 };
  const batch = grid.findPaths(queries, options);
  expect(new Set(batch.status)).toEqual(new Set([0, 1, 2]));
  queries.forEach(({ from, to }, i) => {
    const { status, cost, stats, path } = grid.findPath(from, to, options);
    expect([['found', 'no-path', 'partial'][batch.status[i]], batch.cost[i], batch.expanded[i]]).toEqual([
      status,
      cost,
      stats.expanded,
    ]);
    expect([...batch.paths.subarray(batch.offsets[i], batch.offsets[i + 1])]).toEqual(
      path.map(({ x, y }) => y * grid.width + x),
    );
  });
  expect(grid.findPaths([]).count).toBe(0);
  const withGoal = (to) => () => grid.findPaths([queries[0], { ...queries[1], to }]);
  expect(withGoal({ x: 999, y: 0 })).toThrow(thrown('outside-map', /^Query 1: The goal \(999, 0\)/));
  expect(withGoal(undefined)).toThrow(thrown('invalid-argument', /^Query 1: The goal must be a point/));
});

test('jps+alt uses its landmarks where costs are too long for the packed frontier', () => {
  const { data, start, goal } = made('maze-backtracker', { width: 301, height: 301 });
  const grid = new Grid({ ...data, diagonalCost: 2 });
  const [plain, guided] = ['jps+', 'jps+alt'].map((algorithm) => grid.findPath(start, goal, { algorithm }));
  expect(guided.cost).toBe(grid.findPath(start, goal, { algorithm: 'dijkstra' }).cost);
  expect(guided.stats.expanded).toBeLessThan(0.7 * plain.stats.expanded);
});

test('jps+ is prepared only with its graph of turns, which its estimate counts', async () => {
  const { data, start, goal } = made('random');
  const grid = new Grid(data);
  grid.findPath(start, goal, { algorithm: 'jps+' });
  expect(grid.isPrepared('jps+')).toBe(false);
  expect(grid.estimatePreparation('jps+').bytes).toBeGreaterThan(2 * 16 * 48 * 40);
  await grid.prepare('jps+');
  expect(grid.isPrepared('jps+')).toBe(true);
});

test('the catalogue cannot be reordered, since tables name their algorithm by its place', () => {
  expect(() => algorithms.reverse()).toThrow(TypeError);
});
