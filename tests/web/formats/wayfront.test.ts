// The fixtures stand for files that users have saved. Never change one; add new ones for a new version.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readMap, readScene, writeMap } from '../../../web/formats/index.ts';
import { draw, edgesOf, expectRefusal } from './reading.ts';

const frozen = (kind) => readFileSync(new URL(`fixtures/version-1-${kind}.json`, import.meta.url), 'utf8');

it('reads a grid of version 1', async () => {
  const { map, start, goal } = await readScene(frozen('grid'));
  expect([draw(map), map.layout, map.getCost(1, 0)]).toEqual(['.#./[0.1].[2.5]', 'even-q', 7]);
  expect([start, goal]).toEqual([
    { x: 0, y: 0 },
    { x: 2, y: 1 },
  ]);
  expect(map.getLinks()).toEqual([{ from: { x: 0, y: 0 }, to: { x: 2, y: 0 }, cost: 3, oneWay: true }]);
  expect([map.hasThinWall({ x: 0, y: 0 }, { x: 0, y: 1 }), map.getOneWay(2, 0)]).toEqual([true, 'south']);
});

it('reads a graph of version 1', async () => {
  const { map, start, goal } = await readScene(frozen('graph'));
  expect(edgesOf(map)).toEqual(['7>7 2', 'Zürich-7 1.5']);
  expect(map.findPath(start, goal).path).toEqual(['Zürich', '7', 7]);
  expect(map.nearestNode({ x: 1, y: -1 })).toBe('7');
});

it('reads a navmesh of version 1', async () => {
  const { map, start } = await readScene(frozen('navmesh'));
  expect([map.toData().vertices[2], start]).toEqual([
    { x: 0, y: 2, z: 1.5 },
    { x: 0.5, y: 0.25, z: 1 },
  ]);
});

it.each(['grid', 'graph', 'navmesh'])('writes all of a %s and its endpoints', async (kind) => {
  const { map, start, goal } = await readScene(frozen(kind));
  const [{ content }] = await writeMap(map, 'wayfront', { start, goal });
  expect(JSON.parse(content)).toEqual({ ...JSON.parse(frozen(kind)), version: 2 });
});

it.each([
  ['"version": 1', '"version": 3', /version 3.*Update/, 'unsupported'],
  ['"thinWalls"', '"thinWall"', /"map\.thinWall" is not known/, 'bad-file'],
  ['".#."', '".#"', /"map\.walls\.0" must have 3 cells, not 2/, 'bad-file'],
  ['".#."', '".x."', /"x" at \(1, 0\)/, 'bad-file'],
  ['"width": 3', '"width": 3000000', /past the limit/, 'too-large'],
  ['"goal": {', '"goal": 3, "start": {', /goal is not a cell/, 'outside-map'],
])('refuses a file with %s changed to %s', (from, to, message, code) =>
  expectRefusal(readMap(frozen('grid').replace(from, to)), message, code),
);
