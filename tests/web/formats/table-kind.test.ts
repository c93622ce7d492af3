import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Grid } from '../../../web/engine/index.ts';
import { readMap, writeMap } from '../../../web/formats/index.ts';
import { draw, drawn, lines } from './reading.ts';

/** 0 is a wall. */
const gridOf = (width, cells) =>
  new Grid({
    width,
    height: cells.length / width,
    walls: cells.map((cell) => Number(!cell)),
    costs: cells.map((cell) => cell || 1),
  });

/** Few different costs, often with walls down the diagonal or a first row that counts up. */
const lookalikes = fc
  .record({
    width: fc.integer({ min: 1, max: 5 }),
    extraRows: fc.constantFrom(0, 0, 1, 2),
    costs: fc.constantFrom([0, 1], [0, 0, 1, 1, 2], [0, 100], [0, 1, 2, 3], [1, 2, 3, 4, 5], [0, 0.5, 1]),
    picks: fc.array(fc.nat(59), { minLength: 35, maxLength: 35 }),
    diagonal: fc.boolean(),
    counting: fc.constantFrom(undefined, undefined, 0, 1),
  })
  .map(({ width, extraRows, costs, picks, diagonal, counting }) => {
    const cell = (pick, i) => {
      if (counting !== undefined && i < width) return i + counting;
      return diagonal && i % width === Math.floor(i / width) - extraRows ? 0 : costs[pick % costs.length];
    };
    return gridOf(width, picks.slice(0, width * (width + extraRows)).map(cell));
  });

it.each(['csv', 'json-matrix'])('a grid that looks like some other table comes back from %s as itself', (format) =>
  fc.assert(
    fc.asyncProperty(lookalikes, async (grid) => {
      const [{ content }] = await writeMap(grid, format);
      expect(draw(await readMap(content))).toBe(draw(grid));
    }),
    { seed: 1, numRuns: 2000 },
  ),
);

it('marks a written grid only where it could be misread', async () => {
  const written = async (cells, format) => (await writeMap(gridOf(2, cells), format))[0].content;
  expect(await written([1, 1, 0, 5], 'csv')).toBe(lines('1,1/0,5/'));
  expect(await written([0, 5, 5, 0], 'csv')).toBe(lines('# matrix/0,5/5,0/'));
  expect(JSON.parse(await written([0, 5, 5, 0], 'json-matrix'))).toEqual({
    wallValue: 0,
    grid: [
      [0, 5],
      [5, 0],
    ],
  });
});

it('takes 0 for the wall among costs under the mark', async () =>
  expect(await drawn(lines('# matrix/0,1,2/0,0,1'))).toBe('#.2/##.'));
