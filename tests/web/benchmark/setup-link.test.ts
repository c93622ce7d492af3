import { expect, test } from 'vitest';
import { decodeSetup, encodeSetup } from '../../../web/benchmark/setup-link.ts';
import { CAVES, contender, setupGrid } from './simulated-race.ts';

const pair = (x) => [
  { x: 0, y: 0 },
  { x, y: 1 },
];
const SETUP = {
  contenders: [contender('astar', { weight: 1.4, heuristic: 'euclidean' }, 'Fast <A*>'), contender('js-astar')],
  maps: [
    CAVES,
    { ...setupGrid('Mine', { width: 3, height: 2, walls: [0, 1, 0, 0, 0, 0] }, pair(2)), listed: [pair(0), pair(1)] },
  ],
  queries: 'listed',
  count: 2,
  seed: 9,
  seconds: 2.5,
  patience: 1,
};
const VERSION_1 =
  'labw1q4OU2mgobZ4kUFRFYIhnXwuB9KZMXwde2V7JisPOUdVlVGlUVeyh8K2h8pYAW3H83x1IFxTcXdlLfUKBEIkeqaJUkyWcviOYxtnfOH358GvGyen2wShTVBB0XYDEwuNqjmPngrlnQTZEekg65DqbAo8re-w1NNSZtN4GpqGSVart4tt2Nye7YRpJdo';

test('a set-up survives its link, with whatever is stuck to the end', async () => {
  expect(await decodeSetup(`https://example.org/lab.html#${await encodeSetup(SETUP)}).`)).toEqual(SETUP);
});

test('a link of version 1 is still read', async () => {
  expect(await decodeSetup(VERSION_1)).toEqual(SETUP);
});

test('a link holds only the listed queries that are raced', async () => {
  const maps = [{ ...CAVES, listed: [0, 1, 2, 3, 4].map(pair) }];
  expect((await decodeSetup(await encodeSetup({ ...SETUP, maps, count: 3 }))).maps[0].listed).toEqual(
    [0, 2, 4].map(pair),
  );
});

test('a link that is cut short anywhere, or damaged, says so', async () => {
  for (let length = 5; length < VERSION_1.length; length++) {
    await expect(decodeSetup(VERSION_1.slice(0, length))).rejects.toThrow(/cut short/);
  }
  await expect(decodeSetup(`${VERSION_1.slice(0, 20)}00${VERSION_1.slice(22)}`)).rejects.toThrow(/damaged/);
});

test('a link with an algorithm that is not known is from a newer version', async () => {
  const link = await encodeSetup({ ...SETUP, contenders: [contender('warp')] });
  await expect(decodeSetup(link)).rejects.toThrow(/newer version/);
});
