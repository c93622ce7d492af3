import { beforeAll, expect, test } from 'vitest';
import { Grid, init, NavMesh } from '../../../../web/engine/index.ts';
import { generate, seededRandom } from '../../../../web/generate/index.ts';
import { createRunner } from '../../../../web/benchmark/runners.ts';
import { randomPairs } from '../../../../web/benchmark/queries.ts';
import { packMap } from '../../../../web/scene/map-model.ts';
import { expectCheapest, randomNetwork } from '../oracle-check.ts';
import { contender } from '../simulated-race.ts';

beforeAll(init);

test('the JavaScript A* finds the cheapest path on every kind of grid and graph', async () => {
  let found = 0;
  for (let seed = 0; seed < 400; seed++) {
    const random = seededRandom(seed);
    const network = randomNetwork(random);
    found += expectCheapest(await createRunner(contender('js-astar'), network.map), network, random, `seed ${seed}`);
  }
  expect(found).toBeGreaterThan(1000);
});

test.each([
  { generator: 'caves' },
  { generator: 'random', density: 0 },
  { generator: 'terrain', shape: 'hex' },
  { generator: 'rooms', shape: 'triangle' },
  { generator: 'roads' },
])("it expands about as many nodes as the engine's, so that the race is fair: %o", async (recipe) => {
  const made = generate({ ...recipe, seed: 1 });
  const expandedBy = async (algorithm) =>
    (await createRunner(contender(algorithm), packMap(made))).ask([made.start, made.goal])().stats.expanded;
  expect((await expandedBy('js-astar')) / (await expandedBy('astar'))).toBeCloseTo(1, 1);
});

test.each([
  ['triangles and quadrilaterals', () => new NavMesh(generate({ generator: 'mesh', seed: 1, polygonCount: 300 }).data)],
  ['rectangles', () => NavMesh.fromGrid(new Grid(generate({ generator: 'rooms', seed: 1 }).data))],
])('on a mesh of %s its path can be walked, and is near the cheapest', async (_, make) => {
  const mesh = make();
  const map = { kind: 'navmesh', data: mesh.toData() };
  const runner = await createRunner(contender('js-astar'), map);
  const excesses = randomPairs(map, mesh, 200, seededRandom(1)).map(([from, to]) => {
    const { cost, path } = runner.ask([from, to])();
    // Each straight line is itself a cheapest path, so it crosses no wall.
    expect(mesh.findPath(from, to, { waypoints: path }).cost).toBeCloseTo(cost, 6);
    return cost / mesh.findPath(from, to).cost - 1;
  });
  expect(excesses.reduce((a, b) => a + b) / excesses.length).toBeLessThan(0.1);
});

test('on a mesh it goes round thin walls', async () => {
  const thinWalls = [1, 2, 5, 7].flatMap((y) => [2, 5].map((x) => ({ a: { x, y }, b: { x: x + 1, y } })));
  const mesh = NavMesh.fromGrid(new Grid({ width: 9, height: 8, thinWalls }));
  const map = { kind: 'navmesh', data: mesh.toData() };
  const runner = await createRunner(contender('js-astar'), map);
  for (const [from, to] of randomPairs(map, mesh, 200, seededRandom(1))) {
    const { cost, path } = runner.ask([from, to])();
    expect(cost).toBeGreaterThan(mesh.findPath(from, to).cost - 1e-9);
    expect(mesh.findPath(from, to, { waypoints: path }).cost).toBeCloseTo(cost, 6);
  }
});
