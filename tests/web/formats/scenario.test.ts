import { expect, it } from 'vitest';
import { readScenario } from '../../../web/formats/index.ts';
import { expectRefusal } from './reading.ts';

const query = {
  bucket: 3,
  mapName: 'my maps/a.map',
  width: 9,
  height: 8,
  start: { x: 1, y: 2 },
  goal: { x: 4, y: 2 },
  length: 3,
};

it.each(['\t', ' ', ';', ','])('reads fields split by %j, and counts blank lines', async (separator) => {
  const row = [3, 'my maps/a.map', 9, 8, 1, 2, 4, 2, 3].join(separator);
  expect(await readScenario(`\uFEFFversion 1.0\r\n\r\n${row}\r\n\r\n`)).toEqual([{ ...query, line: 3 }]);
});

it('passes over a title', async () => {
  expect(await readScenario('Level 2\nversion 1\n3\tmy maps/a.map\t9\t8\t1\t2\t4\t2\t3')).toEqual([
    { ...query, line: 3 },
  ]);
});

it("reads a mesh's points, which are fractions of either sign", async () => {
  const [{ start, goal }] = await readScenario('version 1\n0\ta.mesh\t9\t9\t-1.5\t2.25\t3\t-4e-1\t5.2');
  expect([start, goal]).toEqual([
    { x: -1.5, y: 2.25 },
    { x: 3, y: -0.4 },
  ]);
});

it('takes a length of 0 for no path, unless the start is the goal', async () => {
  const queries = await readScenario('version 1\n0 a.map 9 9 1 1 2 2 0\n0 a.map 9 9 1 1 1 1 0');
  expect(queries.map(({ length }) => length)).toEqual([Infinity, 0]);
});

it.each([
  ['type octile', /^a\.scen, line 1: .* starts with "version 1"/],
  ['version 1\n', /line 1: No queries/],
  ['version 1\n0 a.map 9 9 1 1 2 2', /line 2: This row has 8 fields/],
  ['version 1\n0 a.map 9 9 1 1 2 2 1 1', /line 2: This row has 10 fields/],
  ['version 1\n0 a.map 9 9 1 x 2 2 1', /line 2: The start's y must be a number, not "x"/],
  ['version 1\n0 a.map 9 9 1 1 2 2 -1', /line 2: The length must be 0 or more/],
])('refuses %j', (text, message) => expectRefusal(readScenario(text, { name: 'a.scen' }), message));
