import { expect, it } from 'vitest';
import { DEFAULT_CONTENDERS } from '../../../web/benchmark/setup.ts';
import { firstWith, has, usualFor, type Trait } from '../../../web/scene/algorithms.ts';
import { packMap } from '../../../web/scene/map-model.ts';

it('finds the plainest algorithm with each trait', () => {
  const plainest = {
    f: 'astar',
    g: 'dijkstra',
    h: 'greedy',
    oldest: 'bfs',
    jumps: 'jps',
    'goal-bounds': 'astar+gb',
    'both-ends': 'bidirectional',
    clusters: 'hpa',
    intervals: 'polyanya',
  };
  expect(Object.keys(plainest).map((trait) => firstWith(trait as Trait))).toEqual(Object.values(plainest));
});

it('falls back on auto where no algorithm will do', () => expect(firstWith('clusters', () => false)).toBe('auto'));

it('gives no traits to what is not in the catalogue', () => expect(has('js-astar', 'f')).toBe(false));

it('opens a mesh with Polyanya, and a grid with A*', () => {
  const grid = packMap({ kind: 'grid', data: { width: 2, height: 2 } });
  const mesh = packMap({ kind: 'navmesh', data: { vertices: [], polygons: [] } });
  expect([usualFor(grid), usualFor(grid, 'g'), usualFor(mesh), usualFor(mesh, 'g')]).toEqual([
    'astar',
    'dijkstra',
    'polyanya',
    'polyanya',
  ]);
});

it('gives a new benchmark its usual contenders', () => {
  expect(DEFAULT_CONTENDERS.map(({ algorithm }) => algorithm)).toEqual([
    'astar',
    'js-astar',
    'dijkstra',
    'greedy',
    'bucket-astar',
    'jps',
    'jps+',
  ]);
});
