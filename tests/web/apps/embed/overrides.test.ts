import { expect, it } from 'vitest';
import { override } from '../../../../web/apps/embed/overrides.ts';
import { searchesInFull } from '../../../../web/scene/query.ts';
import { run } from '../../scene/scenes.ts';

const scene = { query: { range: 2 }, searches: [run('astar')], view: {} };

it('gives the scene’s query to every algorithm that is named', () => {
  const shown = override(scene, { algorithm: 'bfs dijkstra', options: '{"unitSize": 2}' });
  expect(shown.query).toEqual({ range: 2, unitSize: 2 });
  expect(shown.searches).toEqual([run('bfs'), run('dijkstra')]);
});

it('lets an array of options ask something else of each search', () => {
  const shown = override(scene, { algorithm: 'astar astar', options: '[{"range": 0}, {"unitSize": 3}]' });
  expect(searchesInFull(shown).map(({ options }) => options)).toEqual([{ range: 0 }, { range: 2, unitSize: 3 }]);
});
