import { expect, it } from 'vitest';
import { readMap } from '../../../web/formats/index.ts';
import { edgesOf, expectRefusal } from './reading.ts';

const file = (kind, body) => `%%MatrixMarket matrix ${kind}\n% three towns\n${body}\n`;
const general = (body) => file('coordinate real general', body);

it('reads entries as edges from row to column, and the size as no edge', async () => {
  const graph = await readMap(general('4 4 2\n1 2 2.5e0\n2 3 3'));
  expect([graph.nodeCount, edgesOf(graph)]).toEqual([4, ['1>2 2.5', '2>3 3']]);
  expect(edgesOf(await readMap(file('coordinate pattern symmetric', '3 3 1\n2 1')))).toEqual(['2-1 1']);
});

it.each([
  [file('array real general', '1 1\n0'), /^Line 1: Only a Matrix Market "coordinate"/],
  [file('coordinate complex general', '1 1 0'), /^Line 1: Only a Matrix Market/],
  [general('2 3 0'), /^Line 3: .* 2 by 3/],
  [general('2 2 2\n1 2 5'), /^Line 4: The file ends after 1 entry/],
  [general('2 2 0\n1 2 5'), /^Line 4: There are more entries/],
  [general('2 2 1\n0 1 5'), /^Line 4: The row must be .* from 1 to 2/],
  [general('2 2 1\n1 2'), /^Line 4: The value is missing/],
])('refuses %j', (text, message) => expectRefusal(readMap(text), message));
