// Maps with queries whose cheapest costs are known.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readScenario } from '../../dist/lib/formats/index.js';
import { seededRandom } from '../../dist/lib/generate/index.js';
import { generate, Grid, readMap } from '../../dist/lib/index.js';
import { isExact, solvedQueries } from './race.js';

export const GAME_MAPS = ['den520d', 'ht_chantry', 'brc202d', 'Berlin_0_256', 'AR0011SR', 'Aftershock', '32room_000'];
const QUERY_COUNT = 40;
/** Scenario files round their lengths. */
const isNear = ({ length }, cost) => Math.abs(cost - length) <= 0.006;

export async function realWorkload(file) {
  const grid = await readMap(readFileSync(file));
  const all = (await readScenario(readFileSync(`${file}.scen`)))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length);
  const queries = Array.from(
    { length: QUERY_COUNT },
    (_, i) => all[Math.floor(((i + 0.5) * all.length) / QUERY_COUNT)],
  );
  return { grid, queries, isCheapest: isNear };
}

export function generatedWorkload(options) {
  const grid = new Grid(generate({ seed: 1, ...options }).data);
  const random = seededRandom(1);
  const queries = solvedQueries(grid, QUERY_COUNT, () => ({
    x: random.below(grid.width),
    y: random.below(grid.height),
  }));
  return { grid, queries, isCheapest: isExact };
}

/** Those of these Moving AI maps that are in the data folder, as `[name, load]`. */
export function realWorkloads({ data }, names) {
  const fileOf = (name) => [join(data, 'movingai'), data].map((folder) => join(folder, `${name}.map`)).find(existsSync);
  return names.filter(fileOf).map((name) => [name, () => realWorkload(fileOf(name))]);
}

export function gameWorkloads(settings) {
  const { data, maps = GAME_MAPS } = settings;
  const found = realWorkloads(settings, maps);
  if (found.length === maps.length) return found;
  console.log(`\n${data} lacks some of ${maps.join(', ')}, so these are generated maps. See docs/performance.md.`);
  return ['rooms', 'caves', 'city'].map((generator) => [
    generator,
    () => generatedWorkload({ generator, width: 256, height: 256 }),
  ]);
}

/** A copy of a grid with one table, so that `auto` and the memory figures see no other. */
export async function preparedCopy(grid, algorithm, options = { workers: 0 }) {
  const copy = new Grid(grid.toData());
  const began = performance.now();
  await copy.prepare(algorithm, { maxSeconds: Infinity, ...options });
  const milliseconds = performance.now() - began;
  return { copy, milliseconds, bytes: copy.estimatePreparation(algorithm).bytes };
}

/** The same map with patches of cost 2, 3 and 5 over about a third of it. */
export function withTerrain(data) {
  const { costs } = generate({ generator: 'terrain', seed: 1, width: data.width, height: data.height }).data;
  return { ...data, costs: Float64Array.from(costs, (cost) => [1, 1, 1, 1, 1, 1, 2, 3, 5, 5][cost]) };
}
