import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../reading.ts';
import { box, objects, readBoth, tiles, withShapes } from './documents.ts';

const [H, V, D] = [0x80000000, 0x40000000, 0x20000000];
const SOLID = { id: 0, properties: { solid: true } };
const size = (tilewidth, tileheight = tilewidth) => ({ tilewidth, tileheight });

/** A map of 4×3 cells with ground all over, and the tile 2 from its own tileset. */
async function cellsOf(layer, tileset, more = {}) {
  const layers = [tiles('Ground', '1111/1111/1111'), layer];
  return (await readBoth({ width: 4, height: 3, layers, tilesets: [{ firstgid: 2, ...tileset }], ...more })).cells;
}
const laid = (flips = 0, name = 'Things') =>
  tiles(
    name,
    Array(12)
      .fill(0)
      .with(8, 2 + flips),
  );
const placed = (more = {}) => objects('Things', [{ gid: 2, x: 0, y: 48, ...more }]);

describe.each([
  ['on a tile layer', laid()],
  ['as an object', placed()],
])('a tile %s', (_, layer) => {
  it.each([
    ['blocks only under its trunk', { ...size(48), tiles: [withShapes(0, box(1, 2))] }, '..../..../.#..'],
    ['blocks under all of a large picture', { ...size(32), tiles: [SOLID] }, '..../##../##..'],
    [
      'has the size of its own image',
      { ...size(64), tiles: [{ ...SOLID, imagewidth: 16, imageheight: 32 }] },
      '..../#.../#...',
    ],
    [
      'has the size of its part of an image',
      { tiles: [{ ...SOLID, imagewidth: 99, imageheight: 99, width: 32, height: 16 }] },
      '..../..../##..',
    ],
    [
      'shrinks to the grid if its tileset says so',
      { ...size(32), tilerendersize: 'grid', tiles: [SOLID] },
      '..../..../#...',
    ],
    ['moves with its offset', { ...size(32), tileoffset: { x: 16, y: -16 }, tiles: [SOLID] }, '.##./.##./....'],
    [
      'blocks the cell of a post that misses its centre',
      { ...size(48), tiles: [withShapes(0, { x: 17, y: 43, width: 4, height: 4 })] },
      '..../..../.#..',
    ],
    [
      'blocks the cells along a thin fence',
      { ...size(48), tiles: [withShapes(0, { x: -0.5, y: 28, width: 49, height: 4 })] },
      '..../###./....',
    ],
    [
      'blocks the cells along a line',
      {
        ...size(32),
        tiles: [
          withShapes(0, {
            x: 2,
            y: 2,
            polyline: [
              { x: 0, y: 0 },
              { x: 0, y: 28 },
              { x: 28, y: 28 },
            ],
          }),
        ],
      },
      '..../#.../##..',
    ],
    ['blocks its own cell if it is small', { ...size(6), tiles: [SOLID] }, '..../..../#...'],
  ])('%s', async (_, tileset, expected) => expect(await cellsOf(layer, tileset)).toBe(expected));
});

it('a tile that reaches only halfway into a cell leaves it open', async () =>
  expect(await cellsOf(laid(), { ...size(24), tiles: [SOLID] })).toBe('..../..../#...'));

it('a layer that blocks does so by its tiles’ shapes and sizes', async () => {
  expect(await cellsOf(laid(0, 'Walls'), size(32))).toBe('..../##../##..');
  expect(await cellsOf(laid(0, 'Walls'), { ...size(48), tiles: [withShapes(0, box(1, 2))] })).toBe('..../..../.#..');
});

it('an object stretches and turns its tile’s shapes', async () => {
  const tileset = { ...size(16), tiles: [withShapes(0, { x: 0, y: 8, width: 16, height: 8 })] };
  expect(await cellsOf(placed({ width: 32, height: 32 }), tileset)).toBe('..../..../##..');
  expect(await cellsOf(placed({ y: 0, width: 32, height: 32, rotation: 90 }), tileset)).toBe('#.../#.../....');
  const fitted = { ...size(16), fillmode: 'preserve-aspect-fit', tiles: [SOLID] };
  expect(await cellsOf(placed({ width: 48, height: 16 }), fitted)).toBe('..../..../.#..');
});

it('an object that only pokes over the edge of the map blocks nothing', async () =>
  expect(await cellsOf(placed({ x: -30 }), { ...size(32), tiles: [SOLID] })).toBe('..../..../....'));

it('large tiles of floor leave no holes, and cost the same all over', async () => {
  const tilesets = [{ firstgid: 1, ...size(32), tiles: [{ id: 1, properties: { cost: 3 } }] }];
  expect((await readBoth({ width: 5, height: 2, tilesets, layers: [tiles('Ground', '00000/10200')] })).cells).toBe(
    '..33#/..33#',
  );
});

it('a tree alone on a map, or in the layer of the ground, can be walked under', async () => {
  const tilesets = [{ firstgid: 2, ...size(48), tiles: [withShapes(0, box(1, 2))] }];
  for (const picture of ['0000/0000/2000', '1111/1111/2111']) {
    expect((await readBoth({ width: 4, height: 3, tilesets, layers: [tiles('A', picture)] })).cells).toBe(
      '..../..../.#..',
    );
  }
});

describe('on an isometric map', () => {
  const isometric = { orientation: 'isometric', ...size(32, 16) };

  it('a tall tile blocks only its own cell', async () =>
    expect(await cellsOf(laid(), { ...size(32, 64), tiles: [SOLID] }, isometric)).toBe('..../..../#...'));

  it('an object’s shapes lie on the tileset’s own isometric grid', async () => {
    const grid = { orientation: 'isometric', width: 64, height: 32 };
    const tileset = { ...size(64, 96), grid, tiles: [withShapes(0, box(1, 0))] };
    expect(await cellsOf(placed({ x: 48, y: 48 }), tileset, isometric)).toBe('..../..#./....');
  });
});

it('a tile’s shapes go where its picture’s pixels go, however it is flipped and offset', async () => {
  const SIDE = 9;
  const picture = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 })).chain(([width, height]) =>
    fc.array(fc.array(fc.boolean(), { minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  );
  const step = fc.integer({ min: -2, max: 2 });
  await fc.assert(
    fc.asyncProperty(
      picture,
      fc.subarray([H, V, D]),
      step,
      step,
      fc.boolean(),
      async (rows, flips, dx, dy, isObject) => {
        const shapes = rows.flatMap((row, y) => row.flatMap((isSolid, x) => (isSolid ? box(x, y) : [])));
        // Tiled's manual: the diagonal flip, which swaps the axes, comes first.
        let shown = flips.includes(D) ? rows[0].map((_, x) => rows.map((row) => row[x])) : rows;
        if (flips.includes(H)) shown = shown.map((row) => row.toReversed());
        if (flips.includes(V)) shown = shown.toReversed();
        const line = (y) =>
          Array.from({ length: SIDE }, (_, x) => (shown[y - 5 - dy + shown.length]?.[x - 4 - dx] ? '#' : '.'));
        const gid = flips.reduce((sum, flip) => sum + flip, 2);
        const layer = isObject
          ? objects('A', [{ gid, x: 64, y: 80 }])
          : tiles(
              'A',
              Array(SIDE * SIDE)
                .fill(0)
                .with(4 * SIDE + 4, gid),
            );
        const tileset = {
          firstgid: 2,
          ...size(16 * rows[0].length, 16 * rows.length),
          tileoffset: { x: 16 * dx, y: 16 * dy },
          tiles: [withShapes(0, ...shapes)],
        };
        const { cells } = await readBoth(
          { width: SIDE, height: SIDE, tilesets: [tileset], layers: [layer] },
          { emptyIsWall: false },
        );
        expect(cells).toBe(Array.from({ length: SIDE }, (_, y) => line(y).join('')).join('/'));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

it('a map of tiles that each cover all of it is refused before that takes hours', () => {
  const layers = [tiles('Walls', Array(300 * 300).fill(1))];
  return expectRefusal(
    readBoth({ width: 300, height: 300, tilesets: [{ firstgid: 1, ...size(1e6) }], layers }),
    /too many/,
    'too-large',
  );
});
