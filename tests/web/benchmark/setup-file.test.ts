import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../web/generate/random.ts';
import { readSetupFile, writeSetupFile } from '../../../web/benchmark/setup-file.ts';
import { packMap } from '../../../web/scene/map-model.ts';
import { run, typedScene } from '../scene/scenes.ts';
import { randomNetwork } from './oracle-check.ts';
import { CAVES, contender } from './simulated-race.ts';

const pair = (x) => [
  { x: 0, y: 0 },
  { x, y: 1 },
];
const searches = [run('auto')];
const ROADS = packMap({
  kind: 'graph',
  data: { nodeCount: 3, ids: ['a', 'b', 'c'], edges: [{ from: 'a', to: 'c', cost: 4 }] },
});
const SETUP = {
  contenders: [contender('astar', { weight: 1.4 }, 'Fast "A*"'), contender('js-astar')],
  maps: [
    CAVES,
    { name: 'Mine\n<b>', scene: typedScene('S#9/..G', { searches, query: { range: 1 } }), listed: [0, 1, 2].map(pair) },
    { name: 'Roads', scene: { map: ROADS, stops: [0, 2], query: { goals: [1] }, searches, view: {} } },
  ],
  ...{ queries: 'listed', count: 2, seed: 9, seconds: 2.5, patience: 1 },
};
const VERSION_1 = readFileSync(new URL('fixtures/setup-version-1.json', import.meta.url), 'utf8');

test('a file of version 1 is still read, with more queries than it races', async () => {
  expect(await readSetupFile(VERSION_1, 'a.json')).toEqual(SETUP);
});

test('a set-up survives its file, whatever its maps', async () => {
  const random = seededRandom(1);
  const others = Array.from({ length: 40 }, () => ({
    name: 'Random',
    scene: { map: randomNetwork(random).map, stops: [undefined, undefined], searches, view: {} },
  }));
  for (const setup of [SETUP, { ...SETUP, maps: others }, { ...SETUP, maps: [], contenders: [] }]) {
    expect(await readSetupFile(writeSetupFile(setup), 'a.json')).toEqual(setup);
  }
});

test('it is read as editors save it', async () => {
  const windows = `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`;
  for (const content of [Buffer.from(windows), Buffer.from(windows, 'utf16le')]) {
    expect(await readSetupFile(content, 'a.json')).toEqual(SETUP);
  }
});

test.each(['[[0, 1]]', '{"format": "wayfront", "title": "wayfront-lab"}', 'S.G'])('%s is no set-up', async (text) => {
  expect(await readSetupFile(text, 'a.json')).toBeUndefined();
});

test.each([
  [VERSION_1.replace('"version": 1', '"version": 2'), /^a\.json: This set-up is of version 2/],
  [VERSION_1.replace('"count": 2', '"count": 0'), /^a\.json: "count" is 0/],
  [VERSION_1.replace('js-astar', 'warp'), /"contenders\.1\.algorithm" is "warp"/],
  [VERSION_1.replace('".#."', '".#"'), /^a\.json: Map 2: "map\.walls\.0" must have 3 cells/],
  [VERSION_1.slice(0, 300), /^a\.json.*(damaged|cut short)/],
])('a fault is refused with its place: %#', async (text, message) => {
  await expect(readSetupFile(text, 'a.json')).rejects.toThrow(message);
});
