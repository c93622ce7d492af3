import { expect, test } from 'vitest';
import { readScenario } from '../../../web/formats/scenario.ts';
import { assignScenario } from '../../../web/benchmark/scenarios.ts';
import { typedScene } from '../scene/scenes.ts';

/** Every map is `S..#G`, and every query goes from its first cell to `x`. */
async function assign(name, named, mapNames, x = 2) {
  const lines = named.map((map, at) => `0\t${map}\t5\t1\t0\t0\t${x - at}\t0\t${x - at}`);
  const queries = await readScenario(['version 1', ...lines].join('\n'));
  const { stopLists, note } = await assignScenario({ name, queries }, mapNames, () => typedScene('S..#G').map);
  return {
    note,
    ...Object.fromEntries([...stopLists].map(([map, all]) => [mapNames[map], all.map(([, goal]) => goal.x)])),
  };
}

test.each([
  ['maps/dao/arena.map', 'arena.map'],
  ['maps\\dao\\ARENA.MAP', 'arena.map.gz'],
  ['arena.map', 'arena (1).map'],
  ['arena.map', 'arena.map (current)'],
  ['arena.map', 'arena-merged.mesh'],
  ['Berlin_0_256.map', 'Berlin_0_256.png'],
])('queries for %s go to %s, whatever the file is called', async (named, map) => {
  expect(await assign('even-1.scen', [named], ['arena2.map', map, 'other.map'])).toEqual({ [map]: [2] });
});

test.each([
  ['32room_000.map', 'Aftershock.map'],
  ['maze512-1-1.map', 'maze512-1-10.map'],
  ['arena.map', 'arena2.map'],
  ['room.map', 'room-32-32-4.map'],
])('queries for %s are refused by %s, though it has their size', async (named, map) => {
  await expect(assign(`${named}.scen`, [named], [map])).rejects.toThrow(
    `is for another map, "${named}", not for "${map}"`,
  );
});

test('the map itself comes before a copy of it', async () => {
  expect(await assign('a.scen', ['a.map'], ['a.map', 'a copy.map'])).toEqual({ 'a.map': [2] });
});

test('a map and its scenario file may be renamed together, unless the queries then end in walls', async () => {
  expect(await assign('new.map.scen', ['old.map'], ['new.map'])).toEqual({
    'new.map': [2],
    note: expect.stringContaining('names the map "old.map"'),
  });
  await expect(assign('new.map.scen', ['old.map'], ['new.map'], 3)).rejects.toThrow('is for another map');
});

test('a file for several maps gives each its own queries, shortest first, and says which had no map', async () => {
  expect(await assign('all.scen', ['a.map', 'b.map', 'x/a.map', 'c.map'], ['a.map', 'b.map'], 4)).toEqual({
    'a.map': [2, 4],
    'b.map': [3],
    note: expect.stringContaining('"c.map" were left out'),
  });
});
