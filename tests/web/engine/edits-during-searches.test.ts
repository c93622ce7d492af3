import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import * as built from '../../../dist/lib/index.js';
import { Graph, Grid, init, Scheduler } from '../../../web/engine/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { at } from './drawn-grid.ts';
import { walkLines } from './line-oracle.ts';
import { cheapestCosts, isSameCost, walk } from './oracle.ts';
import { prepareNow, readyAlgorithms } from './prepared.ts';
import { pick, randomCell, randomGrid } from './random-maps.ts';
import { asFoundBy, dataOf, editAtRandom, forSeeds, nodeOf, randomPenalties, randomUnit } from './unit-oracle.ts';

beforeAll(() => Promise.all([init(), built.init()]));

const agree = (a, b) => a === b || isSameCost(a, b);

function randomQuery(random, grid) {
  const data = dataOf(grid);
  const options = {
    ...(random.chance(0.6) && randomUnit(random, data)),
    ...(random.chance(0.2) && { penalties: randomPenalties(random, data) }),
    ...(random.chance(0.15) && { waypoints: [randomCell(random, data)] }),
  };
  return [
    randomCell(random, data),
    Array.from({ length: pick(random, [1, 1, 3]) }, () => randomCell(random, data)),
    options,
  ];
}

const unitOf = ({ terrainCosts, obstacles }) => ({ terrainCosts, obstacles });

/** Holds a result to the grid as it now is. */
function checkPath(grid, [start, goals, options], result) {
  const data = dataOf(grid);
  const { arcs, data: found } = asFoundBy(data, options, [start]);
  const from = (cell) =>
    found.walls[nodeOf(data, cell)] ? arcs.map(() => Infinity) : cheapestCosts(arcs, nodeOf(data, cell));
  const via = options.waypoints?.[0] ?? start;
  const least = from(start)[nodeOf(data, via)] + Math.min(...goals.map((goal) => from(via)[nodeOf(data, goal)]));
  assert.equal(result.status === 'found', least < Infinity);
  if (result.status === 'no-path') return;
  const nodes = result.path.map((cell) => nodeOf(data, cell));
  assert.ok(nodes[0] === nodeOf(data, start) && nodes.includes(nodeOf(data, via)) && !found.walls[nodes[0]]);
  if (least < Infinity) assert.ok(goals.some((goal) => nodeOf(data, goal) === nodes.at(-1)));
  if (options.pathForm === 'smooth' || result.algorithm === 'theta')
    assert.ok(
      data.shape === 'square'
        ? walkLines(found, arcs, result.path) < Infinity
        : grid.smooth(result.path, unitOf(options)),
    );
  else assert.ok(result.cost < Infinity && agree(result.cost, walk(arcs, nodes)), 'it cannot be walked');
  if (result.optimal) assert.ok(agree(result.cost, least), 'it is not the cheapest');
}

function checkField(grid, goals, options, field) {
  const { distances } = grid.distanceField(goals, options);
  assert.ok(
    distances.every(
      (cost, node) =>
        cost === field.distances[node] ||
        Math.abs(cost - field.distances[node]) <=
          1e-9 *
            Math.max(
              1,
              Math.abs(cost),
              options.flee ? Math.max(...distances.filter(Number.isFinite).map(Math.abs)) : 0,
            ),
    ),
  );
  if (options.obstacles || options.flee) return;
  const { arcs } = asFoundBy(dataOf(grid), options, goals);
  field.nextNodes.forEach((next, node) => {
    if (next < 0) return assert.ok([0, Infinity].includes(distances[node]));
    assert.ok(agree(distances[node], distances[next] + walk(arcs, options.outward ? [next, node] : [node, next])));
  });
}

describe('a scheduled search', () => {
  test('ends with a path that can be walked, or a true "no path", however the map is edited', () => {
    const seen = { optimal: 0, 'not optimal': 0, 'no-path': 0, partial: 0 };
    forSeeds(1200, (random) => {
      const [grid, scheduler] = [new Grid(randomGrid(random, 16)), new Scheduler()];
      if (random.chance(0.15)) prepareNow(grid, 'alt');
      const jobs = new Map();
      for (let i = 0; i < 3; i++) {
        const query = randomQuery(random, grid);
        if (random.chance(0.3))
          query[2].algorithm = pick(
            random,
            readyAlgorithms(grid).filter((id) => !/jps|id/.test(id)),
          );
        if (random.chance(0.2)) query[2].closest = true;
        if (random.chance(0.1)) query[2].pathForm = 'smooth';
        jobs.set(scheduler.add(grid, query[0], query[1], { ...query[2], priority: random.below(2) }), query);
      }
      const expansions = pick(random, [1, 5, 20]);
      while (scheduler.size > 0) {
        for (const job of scheduler.run({ expansions })) {
          assert.equal(job.error, undefined);
          checkPath(grid, jobs.get(job), job.result);
          seen[job.result.status !== 'found' ? job.result.status : job.result.optimal ? 'optimal' : 'not optimal']++;
        }
        if (random.chance(expansions / 25)) editAtRandom(random, grid);
        // Other queries use the same kinds meanwhile.
        if (random.chance(0.1)) grid.findPath(...pick(random, [...jobs.values()]));
      }
      grid.dispose();
    });
    for (const count of Object.values(seen)) expect(count).toBeGreaterThan(60);
  });

  test('ends though every frame puts a wall on the best path', () => {
    let detours = 0;
    forSeeds(40, (random) => {
      const [grid, scheduler] = [
        new Grid({ width: 40, height: 40, diagonals: pick(random, ['never', 'always']) }),
        new Scheduler(),
      ];
      const query = [at(0, 20), [at(39, 20)], { algorithm: 'dijkstra', unitSize: 1 }];
      const job = scheduler.add(grid, ...query);
      for (let frame = 0, last = at(20, 0); !job.done; frame++) {
        assert.ok(frame < 200);
        const cell = pick(random, grid.findPath(...query).path.slice(3, -3));
        if (random.chance(0.5)) grid.setWall(last.x, last.y, false);
        grid.setWall((last = cell).x, cell.y);
        scheduler.run({ expansions: 200 });
      }
      checkPath(grid, query, job.result);
      assert.equal(new Set(job.result.path.map(JSON.stringify)).size, job.result.path.length);
      detours += Number(job.expanded < 4000);
    });
    expect(detours).toBeGreaterThan(30);
  });

  test.each([
    ['a wall off the path', (grid) => grid.setWall(5, 5), true],
    ['a dearer cell off the path', (grid) => grid.setCost(5, 5, 9), true],
    ['a wall taken away', (grid) => grid.setWall(9, 9, false), false],
  ])('does not begin again for %s', (_, edit, optimal) => {
    const [grid, scheduler, options] = [
      new Grid({ width: 30, height: 30 }),
      new Scheduler(),
      { algorithm: 'dijkstra' },
    ];
    grid.setWall(9, 9);
    const still = grid.findPath(at(0, 0), at(29, 0), options);
    const job = scheduler.add(grid, at(0, 0), at(29, 0), options);
    scheduler.run({ expansions: 300 });
    edit(grid);
    scheduler.run({ expansions: Infinity });
    expect(job.result).toEqual({ ...still, optimal });
  });

  test('escapes from a building that is put on it meanwhile, and keeps its own functions', () => {
    const [grid, scheduler] = [new Grid({ width: 20, height: 9 }), new Scheduler()];
    const all = [
      { escape: true, unitSize: 2 },
      { escape: true, moveCost: (_from, _to, cost) => 3 * cost },
    ].map((options) => ({ ...options, algorithm: 'dijkstra' }));
    for (const options of all) {
      grid.setWalls(new Uint8Array(180));
      const job = scheduler.add(grid, at(2, 4), at(17, 4), options);
      scheduler.run({ expansions: 20 });
      for (const x of [1, 2, 3]) grid.setWall(x, 4);
      scheduler.run({ expansions: 20 });
      grid.setWall(0, 0);
      scheduler.run({ expansions: Infinity });
      const { path, cost } = grid.findPath(at(2, 4), at(17, 4), options);
      expect(job.result).toMatchObject({ path, cost: expect.closeTo(cost) });
    }
  });
});

function randomField(random, grid) {
  const [, goals, { waypoints, ...unit }] = randomQuery(random, grid);
  const options = {
    ...unit,
    outward: Boolean(waypoints),
    flee: random.chance(0.1),
    ...(random.chance(0.2) && { maxCost: 7.3 }),
  };
  return [goals, options];
}

describe('a scheduled field', () => {
  test('is of the map as it is when it is done', () => {
    forSeeds(1200, (random) => {
      const [grid, scheduler] = [new Grid(randomGrid(random, 16)), new Scheduler()];
      const [goals, options] = randomField(random, grid);
      const job = scheduler.addField(grid, goals, options);
      for (scheduler.run({ expansions: 30 }); !job.done; scheduler.run({ expansions: 30 })) {
        if (random.chance(0.5)) editAtRandom(random, grid);
      }
      checkField(grid, goals, options, job.result);
      grid.dispose();
    });
  });

  test('is repaired after an edit, and not filled again', () => {
    const [grid, scheduler] = [new Grid({ width: 300, height: 300 }), new Scheduler()];
    const job = scheduler.addField(grid, at(0, 0));
    for (let frame = 0; !job.done; frame++) {
      grid.setWall(290, 200 + 2 * frame);
      scheduler.run({ expansions: 5000 });
    }
    checkField(grid, [at(0, 0)], { obstacles: [] }, job.result);
    expect(job.expanded).toBeLessThan(1.3 * 300 * 300);
    job.result.update(at(1, 0));
    expect(job.result.distance(0, 0)).toBe(1);
  });

  test('can be of a graph', () => {
    const [graph, scheduler] = [
      new Graph({
        edges: [
          { from: 'a', to: 'b', cost: 2 },
          { from: 'b', to: 'c' },
        ],
      }),
      new Scheduler(),
    ];
    const job = scheduler.addField(graph, 'a');
    while (!job.done) scheduler.run({ expansions: 1 });
    expect([job.result.distance('c'), job.result.next('c')]).toEqual([3, 'b']);
  });
});

describe('a worker', () => {
  test('answers for the map as it is when the promise settles', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = seededRandom(seed);
      const grid = new built.Grid({ ...randomGrid(random, 20) });
      const worker = new built.SearchWorker(grid);
      const editing = setInterval(() => editAtRandom(random, grid), 1);
      try {
        for (let round = 0; round < 5; round++) {
          const asked = Array.from({ length: 8 }, async () => {
            const query = randomQuery(random, grid);
            if (random.chance(0.2)) query[2].pathForm = 'smooth';
            checkPath(grid, query, await worker.findPath(...query));
          });
          const field = randomField(random, grid);
          asked.push(worker.distanceField(...field).then((result) => checkField(grid, ...field, result)));
          for (let edits = 0; edits < 4; edits++) editAtRandom(random, grid);
          await Promise.all(asked);
        }
      } finally {
        clearInterval(editing);
        worker.dispose();
      }
    }
  }, 60_000);

  test('is sent the edits and not the map, and gives the path that this thread does', async () => {
    const random = seededRandom(1);
    const grid = new built.Grid({
      width: 64,
      height: 64,
      walls: Array.from({ length: 4096 }, () => random.chance(0.05)),
    });
    const [worker, toData] = [new built.SearchWorker(grid), vi.spyOn(grid, 'toData')];
    await grid.prepare('jps+gb', { workers: 0 });
    toData.mockClear();
    for (let round = 0; round < 60; round++) {
      const query = [randomCell(random, grid), randomCell(random, grid)];
      for (let warming = 0; warming < 100; warming++) grid.findPath(...query);
      expect((await worker.findPath(...query)).path).toEqual(grid.findPath(...query).path);
      const { x, y } = randomCell(random, grid);
      for (let times = round === 0 ? 2 : 1; times > 0; times--) grid.setWall(x, y, !grid.isWall(x, y));
      if (round === 40) grid.setThinWall(at(1, 1), at(1, 2));
      if (round === 50) grid.addLink(at(1, 1), at(60, 60));
    }
    expect(toData).toHaveBeenCalledTimes(1);
    worker.dispose();
  }, 30_000);
});
