import { expect, it } from 'vitest';
import { decodeScene, encodeScene, Grid, init } from '../../../web/index.ts';
import { folderWith, movingAi } from './wayfront.ts';

await init();
const MAP = { 'a.map': movingAi('..@../..@../.....') };

it('makes a link that solves as the map and the flags did', () => {
  const { run, json } = folderWith(MAP);
  const flags = '--from 0,0 --via 0,2 --to 4,0 --algorithm astar --weight 2 --diagonals never';
  const { stdout, stderr } = run(`link a.map ${flags}`);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:8420\/#w2\w+\n$/), '']);
  const expected = json(`solve a.map ${flags}`);
  expect(expected).toMatchObject({ cost: 8, optimal: false });
  expect(json('solve', `${stdout.trim()}).`)).toEqual(expected);
  expect(json('solve', stdout.trim().split('#')[1])).toEqual(expected);
  expect(folderWith({ 'link.txt': Buffer.from(`\ufeff${stdout}`, 'utf16le') }).json('solve link.txt')).toEqual(
    expected,
  );
  const changed = json('solve --algorithm bfs --to 1,2 --diagonals always', stdout.trim());
  expect(changed).toMatchObject({ algorithm: 'bfs', cost: 3 });
});

it('keeps all of a scene from a link to a file and back', async () => {
  const { run, json } = folderWith();
  const searches = [{ algorithm: 'greedy' }, { algorithm: 'astar', options: { weight: 3 } }];
  const text = await encodeScene({
    recipe: { generator: 'caves', seed: 1 },
    searches,
    view: { yUp: true },
    notes: 'Hi',
  });
  expect(run(`convert ${text} scene.json`).status).toBe(0);
  expect(json('link scene.json --site https://example.org/a/#old')).toMatchObject({
    link: `https://example.org/a/#${text}`,
    text,
  });
  expect(run('solve scene.json')).toMatchObject({
    stdout: expect.stringContaining('greedy'),
    stderr: expect.stringContaining('2 searches'),
  });
  const titled = await decodeScene(json('link scene.json --title', '$(a) "b"').link);
  expect([titled.title, titled.notes]).toEqual(['$(a) "b"', 'Hi']);
});

it('warns of a link that chat tools would cut', () => {
  const rows = Array.from({ length: 60 }, (_, y) =>
    Array.from({ length: 60 }, (_, x) => 1 + (((x + 60 * y) ** 2 % 7919) % 97)),
  );
  expect(folderWith({ 'a.json': JSON.stringify(rows) }).run('link a.json').stderr).toMatch(
    /Discord.*will cut this link/,
  );
});

it('refuses what could not be opened or searched', () => {
  const { json, refusal } = folderWith(MAP);
  const { link } = json('link a.map');
  expect(refusal('solve', link)).toMatch('The link marks no start. Give --from.');
  expect(refusal('solve', link.slice(0, -3))).toMatch('cut short');
  expect(refusal('link a.map --from 9,9')).toMatch('The start is not a cell');
  expect(refusal('link a.map --algorithm polyanya')).toMatch(/polyanya.*astar/s);
  expect(refusal('link a.map --weight -1')).toMatch('weight must be');
  expect(refusal('link a.map --site example.org')).toMatch('https://');
});

it('solves a scene with options left over from a larger map, and keeps its moment only for the same search', async () => {
  const { json } = folderWith();
  const scene = { map: new Grid({ width: 4, height: 1 }), start: { x: 0, y: 0 }, goal: { x: 3, y: 0 }, moment: 2 };
  expect(json('solve', await encodeScene({ ...scene, options: { obstacles: [{ x: 30, y: 5 }] } })).cost).toBe(3);
  const text = await encodeScene(scene);
  const momentWith = async (flags) => (await decodeScene(json(`link ${text} ${flags}`).link)).moment;
  expect(await Promise.all(['--title a', '--algorithm bfs', '--to 2,0'].map(momentWith))).toEqual([
    2,
    undefined,
    undefined,
  ]);
});
