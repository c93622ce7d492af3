import { expect, test } from 'vitest';
import { contender, simulatedRace } from './simulated-race.ts';

const caves = (side) => ({ name: `${side}`, recipe: { generator: 'caves', seed: 1, width: side, height: side } });
const contenders = ['astar', 'dijkstra', 'greedy', 'bfs'].map((id) => contender(id, {}, id));

test.each([
  ['quick searches', [24, 24], 0.01],
  ['searches too slow for the seconds', [64], 0.1],
  ['maps that grow', [32, 64, 128], 0.02],
  ['maps that shrink', [128, 64, 32], 0.02],
])('with %s, the time left is within a factor of two, once every contender has been tried', async (_, sides, rate) => {
  const told = [];
  const listen = async ({ secondsLeft }, now) => (told.push({ secondsLeft, now }), false);
  const quirks = Object.fromEntries(contenders.map(({ name }) => [name, { rate }]));
  await simulatedRace({ maps: sides.map(caves), contenders, count: 16, seconds: 2, patience: 60 }, quirks, listen);
  const [first, last] = [told[0], told.at(-1)];
  expect([first.secondsLeft, last.secondsLeft]).toEqual([undefined, 0]);
  const judged = told.filter(
    ({ secondsLeft, now }) => secondsLeft !== undefined && last.now - now > (last.now - first.now) / 5,
  );
  expect(judged.length).toBeGreaterThan(5);
  for (const { secondsLeft, now } of judged) {
    expect(Math.abs(Math.log2((1000 * secondsLeft) / (last.now - now)))).toBeLessThan(1);
  }
});
