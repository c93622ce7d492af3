import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { tieBreaks } from '../../../../web/engine/generated/catalogue.ts';
import { init } from '../../../../web/engine/index.ts';
import { generate, seededRandom } from '../../../../web/generate/index.ts';
import { POLICIES, USUAL } from '../../../../web/benchmark/variants/catalogue.ts';
import { choicesFrom, misfit, promisesCheapest } from '../../../../web/benchmark/variants/choices.ts';
import { coldCopyOf, startVariants } from '../../../../web/benchmark/variants/module.ts';
import { variantRunner } from '../../../../web/benchmark/variants/runner.ts';
import { packMap } from '../../../../web/scene/map-model.ts';
import { pick } from '../../engine/random-maps.ts';
import { expectCheapest, randomNetwork } from '../oracle-check.ts';

const BYTES = readFileSync(new URL('../../../../web/engine/generated/variants.wasm', import.meta.url));

let module;
beforeAll(async () => {
  await init();
  module = startVariants(BYTES);
});

async function createRunner(options, map, from = module) {
  const runner = variantRunner(from, { algorithm: 'rungs', options }, map);
  await runner.preparation?.run(new AbortController().signal, () => undefined);
  return runner;
}

const ROOMS = generate({ generator: 'rooms', seed: 3, width: 60, height: 40 });
const STOPS = [ROOMS.start, ROOMS.goal];

/** A warm search on the rooms. */
async function search(options, from = module) {
  const runner = await createRunner(options, packMap(ROOMS), from);
  const answer = runner.ask(STOPS)();
  const counts = runner.count(STOPS);
  runner.dispose();
  return { ...answer, ...answer.stats, ...counts };
}

/** Takes each choice in turn, and keeps it if the search still fits the map and is exact. */
function randomVariant(random, map) {
  const policies = Object.entries(POLICIES).map(([name, { values }]) => [name, Object.keys(values)]);
  const amounts = { layers: [1, 1, 5, 128], spread: [1, 2, 64], weight: [1, 1, 1, 0.5], tieBreak: tieBreaks };
  let options = {};
  for (const [name, values] of [...policies.reverse(), ...Object.entries(amounts)]) {
    const tried = { ...options, [name]: pick(random, values) };
    if (!misfit(choicesFrom(tried), map) && promisesCheapest(choicesFrom(tried))) options = tried;
  }
  return options;
}

test('every exact variant finds the cheapest path on every kind of grid and graph', async () => {
  const tried = new Set();
  let found = 0;
  for (let seed = 0; seed < 2500; seed++) {
    const random = seededRandom(seed);
    const network = randomNetwork(random);
    const options = randomVariant(random, network.map);
    const runner = await createRunner(options, network.map);
    found += expectCheapest(runner, network, random, `seed ${seed}, ${JSON.stringify(options)}`);
    runner.dispose();
    for (const [name, value] of Object.entries(options)) tried.add(`${name} ${value}`);
  }
  const all = Object.entries(POLICIES).flatMap(([name, { values }]) =>
    Object.keys(values).map((id) => `${name} ${id}`),
  );
  expect(all.filter((variant) => !tried.has(variant))).toEqual(['numbers fixed-32', 'numbers fixed-16']);
  expect(found).toBeGreaterThan(6000);
});

test.each([
  ['fixed-32', 2378],
  ['fixed-16', 29],
])('%s is exact on a grid whose diagonal it can count exactly', async (numbers, straight) => {
  let found = 0;
  for (let seed = 0; seed < 600; seed++) {
    const random = seededRandom(seed);
    const network = randomNetwork(random, (data) => ({
      ...data,
      links: [],
      costs: data.costs?.map(() => random.between(1, 9)),
      diagonalCost: Math.round(data.diagonalCost * straight) / straight,
    }));
    if (network.map.kind === 'graph') continue;
    const options = { ...randomVariant(random, network.map), numbers, weight: 1 };
    const runner = await createRunner(options, network.map);
    found += expectCheapest(runner, network, random, `seed ${seed}, ${JSON.stringify(options)}`);
    runner.dispose();
  }
  expect(found).toBeGreaterThan(1000);
});

test('the lists, the heaps and the node sets change nothing but the speed', async () => {
  const { path, expanded } = await search({});
  const same = [
    ...['sorted-list', 'scanned-list', 'searched-heap', 'lazy-heap'].map((frontier) => ({ frontier })),
    ...Object.keys(POLICIES.nodes.values).map((nodes) => ({ nodes })),
    ...[{ neighbours: 'tested' }, { neighbours: 'table' }, { costs: 'eager', layers: 9 }, { paths: 'copied' }],
  ];
  for (const options of same) expect(await search(options), JSON.stringify(options)).toMatchObject({ path, expanded });
});

test('each policy saves the work that it claims to', async () => {
  const usual = await search({});
  const eager = await search({ costs: 'eager' });
  expect(eager.estimates).toBe(eager.costs);
  expect(usual.costs).toBeLessThan(0.6 * eager.costs);
  expect(usual.estimates).toBeLessThan(usual.costs);
  expect((await search({ pruning: 'parent' })).costs).toBeLessThan(0.6 * usual.costs);
  expect((await search({ pruning: 'goal-bounds' })).expanded).toBeLessThan(0.5 * usual.expanded);
  const crowding = async (spread) => (await search({ frontier: 'scanned-buckets', spread })).crowding;
  expect(await crowding(32)).toBeLessThan(0.5 * (await crowding(1)));
});

test('copied paths and new buffers allocate, and the tuned search does not', async () => {
  const { allocated, expanded, path } = await search({});
  expect(allocated).toBe(0);
  expect((await search({ buffers: 'fresh' })).allocated).toBeGreaterThan(16 * 60 * 40);
  expect((await search({ paths: 'copied' })).allocated).toBeGreaterThan(expanded * path.length);
});

test('stamps still work when they have all been used', async () => {
  const runner = await createRunner({ numbers: 'fixed-16' }, packMap(ROOMS));
  const [long, short] = [runner.ask(STOPS), runner.ask([ROOMS.start, ROOMS.start])];
  const first = long();
  for (let searches = 1; searches < 2047; searches++) short();
  expect(long()).toEqual(first);
});

test('16 bits refuse a path that is too long for them, and the module goes on', async () => {
  const corridor = packMap({ kind: 'grid', data: { width: 3000, height: 1 } });
  const runner = await createRunner({ numbers: 'fixed-16' }, corridor);
  const to = (x) => runner.ask([0, x].map((at) => ({ x: at, y: 0 })));
  expect(to(2999)).toThrow(/too large for these fixed-point numbers/);
  expect(to(2000)().cost).toBe(2000);
});

test.each([
  [{ frontier: 'pile' }, /pile/],
  [{ layers: 1.5 }, /layers must be a whole number/],
  [{ colour: 1 }, /colour/],
  [{ pruning: 'parent' }, /only on grids/],
])('%o is refused on a graph', async (options, message) => {
  await expect(
    createRunner(options, packMap(generate({ generator: 'roads', seed: 1, nodeCount: 10 }))),
  ).rejects.toThrow(message);
});

test('a cold copy of the module gives the same answers', async () => {
  expect(await search(USUAL, startVariants(coldCopyOf(BYTES)))).toEqual(await search(USUAL));
});
