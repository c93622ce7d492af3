import { expect, it } from 'vitest';
import { readMap, readScene } from '../../../web/formats/index.ts';
import { drawn, expectRefusal } from './reading.ts';
import { movingAi } from './samples.ts';

it('takes . G and S for open cells, and @ O T and W for walls', async () => {
  expect(await drawn('type octile\nheight 1\nwidth 7\nmap\n.GS@OTW')).toBe('...####');
});

it('says that water is a wall, and on request lets it be crossed but not entered or left', async () => {
  const text = 'type octile\nheight 3\nwidth 3\nmap\nW.W\nWWW\n...';
  expect((await readScene(text)).notes).toEqual([expect.stringMatching(/Water \(W\), in 5 cells.*openWater/)]);
  const grid = await readMap(text, { openWater: true });
  const [west, east, shore] = [
    { x: 0, y: 0 },
    { x: 2, y: 0 },
    { x: 0, y: 2 },
  ];
  expect(grid.findPath(west, east).cost).toBe(4);
  expect([grid.findPath(shore, east).reason, grid.findPath(east, shore).reason]).toEqual([
    'disconnected',
    'disconnected',
  ]);
});

it('takes the width and the height in either order', async () => {
  expect(await drawn('type octile\nwidth 1\nheight 2\nmap\n.\n@\n\n\n')).toBe('./#');
});

it.each([
  ['a truncated map', movingAi.replace('..T\n', ''), /^a\.map, line 5: The file ends after 1 row, but .* height is 2/],
  ['a map cut within a row', movingAi.replace('@.\n..T\n', ''), /line 5: .* 1 cell, .* ends here, in row 1 of 2/],
  ['a short row', movingAi.replace('..T', '..'), /line 6: This row has 2 cells, but .* width is 3/],
  ['a row too many', `${movingAi}...`, /line 7: There are more rows/],
  ['an unknown letter', movingAi.replace('T', 'é'), /line 6: "é" in column 3/],
  ['another type', movingAi.replace('octile', 'hex'), /line 1: .*"octile", not "hex"/],
  ['a misspelt header', movingAi.replace('width', 'wdth'), /line 3: Expected .* not "wdth 3"/],
  ['a missing width', movingAi.replace('width 3\n', ''), /line 3: The header has no "width"/],
  ['a negative height', movingAi.replace('2', '-2'), /line 2: The height must be a whole number/],
  ['only a header', 'type octile\nheight 2', /line 2: The file ends in its header/],
])('names the cause and the line of %s', (_, text, message) =>
  expectRefusal(readMap(text, { name: 'a.map' }), message),
);

it('refuses a header that claims a billion cells', () =>
  expectRefusal(readMap('type octile\nheight 31623\nwidth 31623\nmap\n.'), /^Line 3: .*16,777,216/, 'too-large'));

it('reads the largest map', async () => {
  const grid = await readMap(`type octile\nheight 4096\nwidth 4096\nmap\n${`${'.'.repeat(4095)}@\n`.repeat(4096)}`);
  expect([grid.isWall(4094, 4095), grid.isWall(4095, 4095)]).toEqual([false, true]);
  grid.dispose();
});
