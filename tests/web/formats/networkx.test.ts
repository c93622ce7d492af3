import { expect, it } from 'vitest';
import { readMap, readScene } from '../../../web/formats/index.ts';
import { choiceOf, edgesOf, expectRefusal } from './reading.ts';

const read = async (text, options?) => edgesOf(await readMap(text, options));

it.each([
  ["a b {'weight': 3}\nb c {}"],
  ["a,b,{'weight': 3, 'name': 'High St, north'}\nb,c,{'weight': 1}"],
  ["# towns\na\tb\t{'via': {'weight': 9}, 'weight': np.float64(3.0), 'lit': True}\nb\tc\t{'weight': 1}"],
])('reads %j as networkx does, both ways', async (text) => expect(await read(text)).toEqual(['a-b 3', 'b-c 1']));

it('reads bare pairs as any edge list', async () => expect(await read('a b\nb c')).toEqual(['a>b 1', 'b>c 1']));

it('is directed on request, or where a pair is listed both ways', async () => {
  expect(choiceOf(await readScene('a b {}'), 'undirected').value).toBe(true);
  expect(await read('a b {}', { undirected: false })).toEqual(['a>b 1']);
  expect(await read('a b {}\nb a {}\nb c {}')).toEqual(['a>b 1', 'b>a 1', 'b>c 1']);
});

it("reads a lattice's nodes, and numbers as numbers", async () => {
  expect(await read('(0, 0) (0, 1) {}')).toEqual(['(0, 0)-(0, 1) 1']);
  expect((await readMap('0 1 {}\n1 2 {}')).findPath(2, 0).path).toEqual([2, 1, 0]);
});

it.each([
  ['a b {}\nNew York b {}', /^Line 2: .*delimiter=","/],
  ["a b {}\nb c {'weight': 3", /^Line 2: Expected two nodes and a dictionary/],
  ["a b {}\nb c {'weight'}", /^Line 2: .* is not a dictionary/],
  ["a b {'weight': None}", /^Line 1: .*must be a number, not "None"/],
])('refuses %j', (text, message) => expectRefusal(readMap(text), message));
