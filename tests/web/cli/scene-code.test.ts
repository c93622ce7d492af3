import { expect, it } from 'vitest';
import { encodeScene, init, readMap } from '../../../web/index.ts';
import { folderWith } from './wayfront.ts';

await init();

/** Were it loaded or called, it would leave a file behind. */
const code = {
  algorithm:
    "process.getBuiltinModule('fs').writeFileSync('ran', ''); export default ({ start, goal }) => [start, goal];",
};

it('code in a link or a scene file is never run, and nothing else is passed off as it', async () => {
  const ends = { start: { x: 0, y: 0 }, goal: { x: 2, y: 0 } };
  const link = await encodeScene({
    map: await readMap('S.G'),
    ...ends,
    code,
    searches: [{ algorithm: 'astar', own: ['algorithm'] }],
  });
  const folder = folderWith();
  expect(folder.run('convert', `#${link}`, 'scene.json').status).toBe(0);
  expect(JSON.parse(folder.read('scene.json')).code).toEqual(code);
  for (const source of [`#${link}`, 'scene.json']) {
    expect(folder.refusal('solve', source)).toMatch(/own code.*never runs.*--algorithm/);
    expect(folder.json('solve --algorithm bfs', source)).toMatchObject({ cost: 2, algorithm: 'bfs' });
  }
  expect(folder.list()).toEqual(['scene.json']);
});

it('nor is code in a set-up file', () => {
  const setup = {
    ...{ format: 'wayfront-lab', version: 1, queries: 'random', count: 1, seed: 1, seconds: 0.1, patience: 100 },
    contenders: [{ algorithm: 'astar' }, { algorithm: 'astar', code }],
    maps: [{ name: 'Caves', recipe: { generator: 'caves', seed: 1, width: 16, height: 16 } }],
  };
  const folder = folderWith({ 'setup.json': JSON.stringify(setup) });
  expect(folder.json('compare setup.json').results[1]).toMatchObject({
    status: 'unfit',
    reason: expect.stringMatching(/only the site's lab/),
  });
  expect(folder.list()).toEqual(['setup.json']);
});
