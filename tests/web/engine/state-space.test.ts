import assert from 'node:assert/strict';
import { beforeAll, expect, test } from 'vitest';
import { EventKind, init, StateSpace } from '../../../web/engine/index.ts';
import { cheapestCosts, graphArcs, isSameCost, walk } from './oracle.ts';
import { pick, randomGraph } from './random-maps.ts';
import { forSeeds, reversed } from './unit-oracle.ts';

beforeAll(init);

test('a graph given by its rules has the paths of the oracle', () => {
  let found = 0;
  forSeeds(1200, (random) => {
    const data = randomGraph(random);
    const arcs = graphArcs(data);
    const [start, goal] = [random.below(data.nodeCount), random.below(data.nodeCount)];
    const distances = cheapestCosts(reversed(arcs), goal);
    const h = distances.map((distance) => (random.chance(0.5) ? distance * 0.999 : 0));
    const space = new StateSpace({
      neighbours: ({ id }) => arcs[id].map(({ to, cost }) => ({ to: { id: to }, cost })),
      key: ({ id }) => id,
    });
    const algorithm = pick(random, ['auto', 'astar', 'dijkstra', 'idastar', 'bfs', 'dfs', 'iddfs', 'greedy']);
    const aim = random.chance(0.5) ? { id: goal } : ({ id }) => id === goal;
    const options = { algorithm, heuristic: ({ id }) => h[id], admissible: true };
    const result = space.findPath({ id: start }, aim, options);
    assert.equal(result.status, distances[start] < Infinity ? 'found' : 'no-path');
    if (result.status !== 'found') return;
    found++;
    const nodes = result.path.map(({ id }) => id);
    assert.deepEqual([nodes[0], nodes.at(-1)], [start, goal]);
    assert.ok(isSameCost(result.cost, walk(arcs, nodes)));
    assert.equal(result.optimal, ['auto', 'astar', 'dijkstra', 'idastar'].includes(algorithm));
    if (result.optimal) assert.ok(isSameCost(result.cost, distances[start]));
    const search = space.search({ id: start }, aim, options);
    const expanded = [];
    while (!search.done) {
      const { kind, node } = search.step(2);
      expanded.push(...node.filter((_, i) => kind[i] === EventKind.expanded));
    }
    assert.deepEqual(search.result, result);
    assert.deepEqual([expanded.length, search.stateOf(expanded.at(-1)).id], [result.stats.expanded, goal]);
  });
  expect(found).toBeGreaterThan(400);
});

const apart = (a: number, b: number) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
const puzzle = new StateSpace<string>({
  neighbours: (board) =>
    [...board]
      .filter((_, square) => apart(square, board.indexOf('0')) === 1)
      .map((tile) => ({ to: board.replace(new RegExp(`[0${tile}]`, 'g'), (old) => (old === '0' ? tile : '0')) })),
});
const manhattan = (board: string, goal: string) =>
  [...board].reduce((sum, tile, square) => sum + (tile === '0' ? 0 : apart(square, goal.indexOf(tile))), 0);

test('the 8-puzzle takes 31 moves at worst, and half of its boards are out of reach', () => {
  for (const algorithm of ['astar', 'idastar'] as const) {
    expect(puzzle.findPath('867254301', '123456780', { algorithm, heuristic: manhattan }).cost).toBe(31);
  }
  expect(puzzle.findPath('213456780', '123456780', { algorithm: 'bfs' })).toMatchObject({
    status: 'no-path',
    stats: { expanded: 181_440 },
  });
});

const line = new StateSpace<number>({ neighbours: (n) => [{ to: n - 1 }, { to: n + 1 }] });

test('a space with no end is searched as far as need be, and no further than the limit', () => {
  const heuristic = (n: number, goal: number) => Math.abs(n - goal);
  expect(line.findPath(0, -500, { heuristic })).toMatchObject({ cost: 500, optimal: false });
  expect(() => line.findPath(0, 0.5)).toThrow(/met 1,000,000 states.*has no end.*maxStates/);
  expect(line.findPath(0, 500, { heuristic, maxExpansions: 4 })).toMatchObject({ reason: 'limit', path: [0, 1, 2, 3] });
  const boxes = new StateSpace<number[]>({ neighbours: ([n]) => [{ to: [1 - n] }] });
  expect(() => boxes.findPath([0], [1], { maxStates: 50 })).toThrow(/met 50 states.*key: JSON.stringify/);
});

test.each([
  [{ neighbours: () => undefined }, {}, /neighbours gave undefined for 0.*`return` missing/],
  [{ neighbours: (n) => [n + 1] }, {}, /a move with no `to`, 1, for 0.*\[\{ to: next/],
  [{ neighbours: () => [{ to: 1, cost: -1 }] }, {}, /gave -1 as the cost from 0 to 1/],
  [{ neighbours: () => [], key: () => undefined }, {}, /key gave undefined for 0/],
  [{ neighbors: () => [] }, {}, /Unknown option "neighbors".*neighbours/],
  [{ neighbours: () => [] }, { heuristic: 'manhattan' }, /heuristic must be a function/],
  [{ neighbours: () => [] }, { heuristic: () => NaN }, /gave NaN for 0/],
  [{ neighbours: () => [] }, { algorithm: 'jps' }, /jps does not search state spaces. These do: bfs/],
])('%o with %o gets a message that says what to do', (rules, options, message) => {
  expect(() => new StateSpace(rules).findPath(0, 1, options)).toThrow(message);
});
