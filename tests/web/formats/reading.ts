// Ways to look at what a reader made, shared by the tests of every format.
import { expect } from 'vitest';
import { init, WayfrontError } from '../../../web/engine/index.ts';
import { readMap } from '../../../web/formats/index.ts';

await init();

/** A grid's rows, split by "/": # for a wall, . for a cost of 1, and any other cost in brackets unless it is a digit. */
export function draw(grid) {
  const sign = (x, y) => {
    const cost = String(Number(grid.getCost(x, y).toFixed(3)));
    return grid.isWall(x, y) ? '#' : cost === '1' ? '.' : cost.length === 1 ? cost : `[${cost}]`;
  };
  const row = (y) => Array.from({ length: grid.width }, (_, x) => sign(x, y)).join('');
  return Array.from({ length: grid.height }, (_, y) => row(y)).join('/');
}

export const drawn = async (content, options?) => draw(await readMap(content, options));

/** A graph's edges, such as "a>b 2" for one way and "a-b 2" for both. */
export function edgesOf(graph) {
  const { from, to, cost, oneWay } = graph.toData().edges;
  return Array.from(
    from,
    (_, i) => `${graph.idOf(from[i])}${oneWay[i] ? '>' : '-'}${graph.idOf(to[i])} ${cost[i]}`,
  ).sort();
}

export async function expectRefusal(attempt, message, code = 'bad-file') {
  const error = await attempt.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(WayfrontError);
  expect(error.message).toMatch(message);
  expect(error.code).toBe(code);
}

export const choiceOf = (scene, option) => scene.choices.find((choice) => choice.option === option);

/** A file's lines, written with "/" between them. */
export const lines = (text) => text.replaceAll('/', '\n');
