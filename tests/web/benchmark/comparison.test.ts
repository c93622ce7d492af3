import { expect, test } from 'vitest';
import { rank } from '../../../web/benchmark/ranking.ts';
import { CAVES, contender, setupGrid, simulatedRace } from './simulated-race.ts';

const rowsOf = async (...race) => (await simulatedRace(...race)).mapResults[0].rows;
const OPEN = setupGrid('Open', { width: 200, height: 200 }, [
  { x: 0, y: 0 },
  { x: 199, y: 199 },
]);

test('a time is for one query, and each query has a time of its own', async () => {
  const [row] = await rowsOf({ contenders: [contender('dijkstra')] });
  expect(row).toMatchObject({ name: 'Dijkstra', wrong: 0, longer: 0, excess: 0, noisy: false });
  expect(row.time.value / (0.01 * row.expanded)).toBeCloseTo(1, 2);
  expect(row.singles).toHaveLength(4);
  for (const { query, time } of row.singles) expect(time / (0.01 * row.answers[query].expanded)).toBeCloseTo(1, 1);
});

test.each([
  ['calls a longer path the cheapest', (answer) => ({ ...answer, cost: answer.cost + 0.001 })],
  ['beats the cheapest', (answer) => ({ ...answer, optimal: false, cost: answer.cost - 0.001 })],
  ['misses a path', (answer) => ({ ...answer, status: 'no-path', cost: Infinity })],
  ['gives no cost', (answer) => ({ ...answer, cost: NaN })],
  ['gives no path', (answer) => ({ ...answer, path: [] })],
])('a fast search that %s is wrong, and ranks last', async (_, answer) => {
  const contenders = [contender('astar', {}, 'Cheat'), contender('dijkstra')];
  const { mapResults } = await simulatedRace({ contenders }, { Cheat: { answer } });
  expect(rank(mapResults[0]).map(({ name, wrong }) => [name, wrong])).toEqual([
    ['Dijkstra', 0],
    ['Cheat', 4],
  ]);
});

test('a search that promises no cheapest path is not wrong, and its excess is told', async () => {
  const answer = (given) => ({ ...given, optimal: false, cost: given.cost * 1.25 });
  const [row] = await rowsOf({ contenders: [contender('astar', {}, 'Rough')] }, { Rough: { answer } });
  expect(row).toMatchObject({ wrong: 0, longer: 4, excess: expect.closeTo(0.25) });
});

test('a contender that does not fit is marked with the reason, and the rest go on', async () => {
  const maps = [{ name: 'Hills', recipe: { generator: 'terrain', seed: 1, width: 20, height: 20 } }];
  const contenders = [contender('jps'), contender('polyanya'), contender('astar', { wieght: 2 }), contender('astar')];
  expect(await rowsOf({ maps, contenders })).toMatchObject([
    { mark: 'unfit', reason: expect.stringContaining('plain grid') },
    { mark: 'unfit', reason: 'It does not search a square grid.' },
    { mark: 'unfit', reason: expect.stringContaining('wieght') },
    { name: 'A*', wrong: 0 },
  ]);
});

test('one that would run for minutes is stopped within seconds', async () => {
  let expansions = 0;
  const answer = (given) => ((expansions += given.stats.expanded), given);
  const contenders = [contender('dijkstra', {}, 'Snail'), contender('astar')];
  const rows = await rowsOf({ maps: [OPEN], queries: 'own', contenders }, { Snail: { rate: 3, answer } });
  expect(rows).toMatchObject([{ mark: 'stopped', reason: expect.stringContaining('limit of 2 s') }, { wrong: 0 }]);
  expect(expansions * 3).toBeLessThan(10_000);
});

test('one that gives up, or prepares for too long, is marked', async () => {
  const contenders = [contender('dijkstra', { maxExpansions: 3 }), contender('astar', {}, 'Scholar')];
  expect(await rowsOf({ contenders }, { Scholar: { preparing: 60_000 } })).toMatchObject([
    { mark: 'stopped', reason: 'It gave up after 3 expansions.' },
    { mark: 'stopped', reason: 'Preparing took longer than the limit of 2 s.' },
  ]);
});

test('preparation pays once it has saved its own time against the quickest exact rival', async () => {
  const contenders = ['Ready', 'Futile', 'Plain', 'Rough'].map((name) => contender('astar', {}, name));
  contenders.push(contender('auto', {}, 'Sly'));
  const quirks = {
    Sly: { rate: 0.0001 },
    Ready: { rate: 0.005, preparing: 100 },
    Futile: { rate: 0.02, preparing: 100 },
    Rough: { rate: 0.001, answer: (given) => ({ ...given, optimal: false, cost: given.cost * 2 }) },
  };
  const { mapResults } = await simulatedRace({ maps: [OPEN], queries: 'own', contenders }, quirks);
  const [ready, futile] = rank(mapResults[0]).filter(({ payback }) => payback);
  // 200 expansions save 5 µs each: 1 ms a query.
  expect(ready.preparation).toBeCloseTo(100, 1);
  expect(ready.payback.rival).toBe('Plain');
  expect(Math.abs(ready.payback.queries - 100)).toBeLessThanOrEqual(1);
  expect(futile.payback.queries).toBe(Infinity);
});

test("memory is each contender's own, whatever ran before it", async () => {
  const contenders = [contender('dijkstra'), contender('dijkstra'), contender('js-astar')];
  const [first, second, script] = await rowsOf({ maps: [OPEN], queries: 'own', contenders });
  expect(second.name).toBe('Dijkstra #2');
  for (const { bytes } of [first, second, script]) expect(bytes).toBeGreaterThan(8 * 200 * 200);
  expect(second.bytes / first.bytes).toBeCloseTo(1, 1);
});

test.each(['caves', 'roads', 'mesh'])('the seed decides the pairs on %s, and each has a path', async (generator) => {
  const race = async (seed) => {
    const maps = [{ name: generator, recipe: { generator, seed: 1 } }];
    return (await simulatedRace({ maps, seed, contenders: [] })).mapResults[0].queries;
  };
  const [first, again, other] = [await race(1), await race(1), await race(2)];
  expect(first).toEqual(again);
  expect(first).not.toEqual(other);
  expect(first.filter(({ cheapest }) => cheapest > 0 && cheapest < Infinity)).toHaveLength(4);
});

test('a dearer path is longer, and not wrong, where the cheapest is free', async () => {
  const [from, via, to] = [1, 0, 8].map((x) => ({ x, y: 0 }));
  const links = [
    { from, to: via, cost: 0 },
    { from: via, to, cost: 0 },
  ];
  const maps = [setupGrid('Free', { width: 9, height: 1, links }, [from, to])];
  const contenders = [contender('js-astar'), contender('astar', { heuristic: 'octile' })];
  const rows = await rowsOf({ maps, contenders, queries: 'own' });
  expect(rows.map(({ wrong, longer }) => [wrong, longer]).sort()).toEqual([
    [0, 0],
    [0, 1],
  ]);
});

test('a map that cannot be raced on says why, and the next goes on', async () => {
  const walled = setupGrid('Walled', { width: 2, height: 1, walls: [1, 1] });
  const maps = [walled, { name: 'Odd', recipe: { generator: 'moon', seed: 1 } }, CAVES];
  const { mapResults } = await simulatedRace({ maps, contenders: [contender('astar')] });
  expect(mapResults.map(({ problem }) => problem)).toEqual([
    expect.stringContaining('No two places'),
    expect.stringContaining('moon'),
    undefined,
  ]);
});

test('results can be read as they come, so cancelling keeps them', async () => {
  let kept = [];
  const rest = async ({ read }) => {
    kept = read();
    if (kept.length === 2) throw new Error('cancelled');
    return false;
  };
  const race = simulatedRace({ maps: [CAVES, CAVES, CAVES], contenders: [contender('astar')] }, {}, rest);
  await expect(race).rejects.toThrow('cancelled');
  expect(kept.map(({ name }) => name)).toEqual(['Caves', 'Caves #2']);
  expect(kept[1].rows[0].rounds).toHaveLength(6);
});
