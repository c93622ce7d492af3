import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodeScene, encodeScene, init, NavMesh, readScene, writeMap } from '../../../../web/index.ts';
import { points, soup } from '../../engine/navmesh-shapes.ts';

await init();

// Written by the first release, with the cost that it found. JSON has null for no path.
const frozen = JSON.parse(readFileSync(new URL('fixtures/version-1-fences.json', import.meta.url), 'utf8'));

async function storedAgain({ map, start, goal }) {
  const [{ content }] = await writeMap(map, 'wayfront', { start, goal });
  return [await decodeScene(await encodeScene({ map, start, goal })), await readScene(content)];
}

it.each(frozen)(
  'a mesh of version 1 keeps its walls, now and when it is stored again: $name',
  async ({ link, file, cost }) => {
    for (const opened of [await decodeScene(link), await readScene(JSON.stringify(file))]) {
      for (const { map, start, goal } of [opened, ...(await storedAgain(opened))]) {
        expect(map).toBeInstanceOf(NavMesh);
        expect(map.findPath(start, goal).cost).toEqual(cost === null ? Infinity : expect.closeTo(cost, 9));
      }
    }
  },
);

it('a mesh keeps its seams, its fences, its maxStep and its own axes', async () => {
  const floors = soup('0,0,0 2,0,0 2,0,2 0,0,2', '2,1,0 4,1,0 4,1,1 2,1,1', '2,1,1 4,1,1 4,1,2 2,1,2');
  const data = { ...floors, fences: [[4, 7]], maxStep: 1, up: 'y' };
  const [start, goal] = points('1,0,0.5 3,1,0.5');
  for (const scene of await storedAgain({ map: new NavMesh(data), start, goal })) {
    expect([scene.map.toData(), scene.start, scene.goal]).toEqual([data, start, goal]);
    expect(scene.map.findPath(start, goal).cost).toBeCloseTo(1 + Math.sqrt(5), 9);
  }
});
