import { expect, it } from 'vitest';
import { readMap, readScene } from '../../../web/formats/index.ts';
import { seededRandom } from '../../../web/generate/index.ts';
import { draw, drawn, expectRefusal } from './reading.ts';

it('reads an indented map with its costs and endpoints', async () => {
  const { map, start, goal } = await readScene(`
    S..#
    19.G
  `);
  expect([draw(map), start, goal]).toEqual(['...#/.9..', { x: 0, y: 0 }, { x: 3, y: 1 }]);
});

it('takes bare digits for costs, and for a matrix once there is a 0', async () => {
  expect(await drawn('1911\n1111')).toBe('.9../....');
  expect(await drawn('0110\n0001')).toBe('.##./...#');
  expect(await drawn('0110\n0001', { wallValue: 0 })).toBe('#..#/###.');
});

it('passes over a title, and says so', async () => {
  const { map, notes } = await readScene('# Level one\n\n.#\n..');
  expect([draw(map), notes]).toEqual(['.#/..', [expect.stringContaining('line 1')]]);
});

it.each([
  ['...\n..\n...', /^Line 2: This row has 2 cells, but the first has 3/],
  ['.x.\n...', /^Line 1: "x" at cell 2/],
  ['XXX\n...', /^Line 1: "X" at cell 1/],
  ['#####\n#S  #\n#####', /^Line 2: " " at cell 3.* \. for an open cell/],
  ['S..\n..S', /^Line 2: There is a second S/],
  ['#.0', /^Line 1: "0" at cell 3 is not a cost/],
])('refuses %j', (text, message) => expectRefusal(readMap(text), message));

it.each([
  ['three dots at a time', /\.{3}/g, 200],
  ['runs of three or more', /\.{3,}/g, 1],
  ['runs of two or more', /\.{2,}/g, 1],
])('never misreads a map in which %s became an ellipsis', async (_, dots, leastRead) => {
  const random = seededRandom(1);
  let read = 0;
  for (let trial = 0; trial < 300; trial++) {
    const [width, walls] = [random.between(3, 12), random.between(1, 7)];
    const row = () => Array.from({ length: width }, () => (random.below(10) < walls ? '#' : '.')).join('');
    const rows = Array.from({ length: random.between(2, 6) }, row);
    const scene = await readScene(rows.join('\n').replace(dots, '…')).catch((error: Error) => error);
    if (scene instanceof Error) expect(scene.message).toMatch(/^Line \d: .*fenced code block/);
    else {
      expect(draw(scene.map)).toBe(rows.join('/'));
      read++;
    }
  }
  expect(read).toBeGreaterThanOrEqual(leastRead);
});

it('works out a run of dots from the width of the other rows', async () => {
  expect(await drawn('#######\n#…#\n#..#…')).toBe('#######/#.....#/#..#...');
});

it.each([
  ['S…#…\n#…….\n…#…G', '....#.../#......./...#....'],
  ['S…#\n.#.#.\n#…G', '....#/.#.#./#....'],
  ['S…#…G\n..#####..', '....#..../..#####..'],
])('reads %j, which only one map could have become', async (text, map) => expect(await drawn(text)).toBe(map));

it.each([
  ['S…\n…G', 'S.......\n.......G'],
  ['…\nSG', '..\n..\n..\nSG'],
  ['#…#…#\n#########', '#..#....#\n#########'],
])('refuses %j, which may have been %j', (text) => expectRefusal(readMap(text), /^Line 1: .*fenced code block/));
