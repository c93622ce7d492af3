import { expect, it } from 'vitest';
import { readMap } from '../../../web/formats/index.ts';
import { drawn, expectRefusal } from './reading.ts';

it.each([
  '[[0,1],[0,0]]',
  '[["0","1"],["0","0"]]',
  '[[false,true],[false,false]]',
  '{"name":"a","grid":[[0,1],[0,0]]}',
  '[".#",".."]',
])('reads %s', async (text) => expect(await drawn(text)).toBe('.#/..'));

it('lets 0 be the wall', async () => expect(await drawn('[[0,1]]', { wallValue: 0 })).toBe('#.'));

it.each([
  ['[[0,1],[0]]', /^Row 2 has 1 cell, but the first has 2/],
  ['[[0,null]]', /^Row 1, column 2: .* not null/],
  ['[[0,-1e999]]', /^Row 1, column 2: .* not -Infinity/],
  ['[["X","O"],["O","O"]]', /^Row 1, column 1: .* not "X"/],
  ['[[]]', /^Row 1 has no cells/],
  ['[0,1]', /not an array of rows/],
  ['{"a":[[0]],"b":[[1]]}', /Both "a" and "b"/],
  ['[[0,1],\n[0 0]]', /^Line 2: The JSON is damaged/],
])('refuses %s', (text, message) => expectRefusal(readMap(text), message));
