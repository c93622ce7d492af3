// A query in words.
import type { Scene } from '../../formats/scene/scene.ts';
import { differencesIn, queryFor, type QueryField, type SceneQuery } from '../../formats/scene/query.ts';
import { counted, formatCost } from './figures.ts';

function phrasesOf(query: SceneQuery): Record<QueryField, string> {
  const { goals = [], obstacles = [], unitSize = 1, terrainCosts = {}, range = 0, closest } = query;
  const terrains = Object.entries(terrainCosts).map(
    ([usual, own]) => `terrain ${usual} ${typeof own === 'number' ? `costs ${formatCost(own)}` : 'impassable'}`,
  );
  return {
    goals: counted(goals.length + 1, 'goal'),
    obstacles: counted(obstacles.length, 'other unit'),
    unitSize: `unit size ${unitSize}`,
    terrainCosts: terrains.join(', ') || 'terrain as it is',
    range: `range ${formatCost(range)}`,
    closest: closest ? 'as near as it can' : 'all the way',
  };
}

/** What sets a query apart from a plain one, which is ''. */
export function describeQuery(query: SceneQuery): string {
  const plain = Object.values(phrasesOf({}));
  return Object.values(phrasesOf(query))
    .filter((phrase) => !plain.includes(phrase))
    .join(', ');
}

/** What one search asks that others in its scene do not. It is '' where they all ask the same. */
export function describeOwnQuery(scene: Scene, search: number): string {
  const phrases = phrasesOf(queryFor(scene, search));
  return differencesIn(scene)
    .map((field) => phrases[field])
    .join(', ');
}
