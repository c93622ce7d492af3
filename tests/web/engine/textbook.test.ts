import assert from 'node:assert/strict';
import { beforeAll, expect, test } from 'vitest';
import { EventKind, Graph, Grid, init } from '../../../web/engine/index.ts';
import { graphArcs } from './oracle.ts';
import { pick } from './random-maps.ts';
import { romania, toBucharest } from './romania.ts';
import { codeOf, forSeeds } from './unit-oracle.ts';

beforeAll(init);

function eventsOf(graph, from, to, options, wanted: number = EventKind.expanded) {
  const { kind, node } = graph.search(from, to, options).step(Infinity);
  return [...node].filter((_, i) => kind[i] === wanted).map((index) => graph.idOf(index));
}

test.each([
  ['astar', {}, 'Arad Sibiu Rimnicu Fagaras Pitesti Bucharest', 418, true],
  ['greedy', {}, 'Arad Sibiu Fagaras Bucharest', 450, false],
  [
    'dijkstra',
    {},
    'Arad Zerind Timisoara Sibiu Oradea Rimnicu Lugoj Fagaras Mehadia Pitesti Craiova Drobeta Bucharest',
    418,
    true,
  ],
  ['bfs', {}, 'Arad Sibiu Timisoara Zerind Fagaras Oradea Rimnicu Lugoj Bucharest', 450, false],
  ['bfs', { earlyGoalTest: true }, 'Arad Sibiu Timisoara Zerind Fagaras Bucharest', 450, false],
  ['dfs', {}, 'Arad Sibiu Fagaras Bucharest', 450, false],
  [
    'iddfs',
    {},
    'Arad Arad Sibiu Timisoara Zerind Arad Sibiu Fagaras Oradea Rimnicu Timisoara Lugoj Zerind Arad Sibiu Fagaras Bucharest',
    450,
    false,
  ],
])('%s %o crosses Romania in the order of the textbook', (algorithm, more, order, cost, optimal) => {
  const graph = new Graph(romania);
  const options = { algorithm, heuristic: toBucharest, tieBreak: 'name', ...more };
  expect(eventsOf(graph, 'Arad', 'Bucharest', options).join(' ')).toBe(order);
  expect(graph.findPath('Arad', 'Bucharest', options)).toMatchObject({ cost, optimal, algorithm });
});

/** Best-first search as it is done on paper. */
function orderByHand(arcs, names, h, goal, priority, reopens) {
  const g = new Map([[0, 0]]);
  let open = [0];
  const order = [];
  while (open.length > 0 && order.at(-1) !== goal) {
    const key = (node) => priority(g.get(node), h[node]);
    const [node, ...rest] = open.sort((a, b) => key(a) - key(b) || (names[a] < names[b] ? -1 : 1));
    open = rest;
    order.push(node);
    for (const { to, cost } of arcs[node].toSorted((a, b) => a.cost - b.cost)) {
      if (g.has(to) && !(reopens && g.get(node) + cost < g.get(to))) continue;
      g.set(to, g.get(node) + cost);
      if (!open.includes(to)) open.push(to);
    }
  }
  return order.map((node) => names[node]);
}

test('ties go by name, and a cheaper way reopens a node, as on paper', () => {
  let reopened = 0;
  forSeeds(600, (random) => {
    const nodeCount = random.between(2, 14);
    const ids = [...'abcdefghijklmn'].map((id) => [id, random.next()] as const).sort((a, b) => a[1] - b[1]);
    const names = ids.slice(0, nodeCount).map(([id]) => id);
    const edges = Array.from({ length: 3 * nodeCount }, () => ({
      from: random.below(nodeCount),
      to: random.below(nodeCount),
      cost: random.between(0, 4),
      oneWay: random.chance(0.5),
    }));
    const named = edges.map((edge) => ({ ...edge, from: names[edge.from], to: names[edge.to] }));
    const h = names.map(() => random.below(9));
    const [algorithm, priority] = pick(random, [
      ['astar', (g, estimate) => g + estimate],
      ['dijkstra', (g) => g],
      ['greedy', (_, estimate) => estimate],
    ]);
    const options = {
      algorithm,
      tieBreak: 'name',
      openList: pick(random, [undefined, 'indexed-heap', 'lazy-heap', 'buckets']),
      heuristic: Object.fromEntries(names.map((name, node) => [name, h[node]])),
    };
    const query = [new Graph({ ids: names, edges: named }), names[0], names.at(-1), options] as const;
    const arcs = graphArcs({ nodeCount, edges });
    assert.deepEqual(eventsOf(...query), orderByHand(arcs, names, h, nodeCount - 1, priority, algorithm !== 'greedy'));
    reopened += eventsOf(...query, EventKind.reopened).length;
  });
  expect(reopened).toBeGreaterThan(5);
});

test('names are ordered as people order them, and only a graph has any', () => {
  const leaves = ['n10', 'Zed', 'n2', 12, 'apple', 3, 'Éa'];
  const star = new Graph({ edges: [...leaves.map((to) => ({ from: 'hub', to })), { from: 'far', to: 'away' }] });
  const order = eventsOf(star, 'hub', 'far', { algorithm: 'bfs', tieBreak: 'name' });
  expect(order).toEqual(['hub', 3, 12, 'apple', 'Éa', 'n2', 'n10', 'Zed']);
  const cell = { x: 0, y: 0 };
  expect(codeOf(() => new Grid({ width: 1, height: 1 }).findPath(cell, cell, { tieBreak: 'name' }))).toBe(
    'invalid-option',
  );
});
