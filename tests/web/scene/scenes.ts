import { packMap } from '../../../web/scene/map-model.ts';
import type { Scene, SceneSearch } from '../../../web/scene/scene.ts';
import { generate } from '../../../web/generate/index.ts';
import type { GenerateOptions } from '../../../web/generate/index.ts';

export const run = (algorithm: string, options = {}) => ({ algorithm, options }) as SceneSearch;

/** A grid typed with a slash between its rows: # is a wall, a digit a cost, and S and G the endpoints. */
export function typedScene(text: string, rest: Partial<Scene> = {}, rules = {}): Scene {
  const rows = text.split('/');
  const [width, cells] = [rows[0].length, [...rows.join('')]];
  const data = {
    width,
    height: rows.length,
    walls: cells.map((cell) => cell === '#'),
    costs: /\d/.test(text) ? cells.map((cell) => Number(cell) || 1) : undefined,
    ...rules,
  };
  const stops = ['S', 'G'].map((mark) => ({
    x: cells.indexOf(mark) % width,
    y: Math.floor(cells.indexOf(mark) / width),
  }));
  return { map: packMap({ kind: 'grid', data }), stops, searches: [run('astar')], view: {}, ...rest };
}

export function generatedScene(recipe: GenerateOptions, rest: Partial<Scene> = {}): Scene {
  const made = generate(recipe);
  return { map: packMap(made), stops: [made.start, made.goal], searches: [run('astar')], view: {}, ...rest };
}
