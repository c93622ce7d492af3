import { show, WayfrontError } from '../../engine/error.ts';
import { within } from '../../scene/faults.ts';
import { searchesInFull } from '../../scene/query.ts';
import { readSettings, type Scene } from '../../scene/scene.ts';
import type { Overrides } from './source.ts';
import { withStraightQuotes } from './typed-text.ts';

export type Shown = Pick<Scene, 'query' | 'searches' | 'view' | 'moment'>;

function parse(text: string | undefined, attribute: string): object[] {
  try {
    const objects = [JSON.parse(withStraightQuotes(text ?? '{}')) as unknown].flat();
    if (objects.every((each) => typeof each === 'object' && each !== null)) return objects;
  } catch {
    // The message below says more than the parser's.
  }
  throw new WayfrontError('invalid-option', `The ${attribute} attribute must be a JSON object, not ${show(text)}.`);
}

const wordsIn = (text?: string): string[] | undefined => text?.split(/[\s,]+/).filter(Boolean);

/** A scene's own settings, with an element's attributes laid over them. */
export function override(own: Shown, { algorithm, options, view, panels, predict, moment }: Overrides): Shown {
  const ids = wordsIn(algorithm) ?? own.searches.map((search) => search.algorithm);
  const optionSets = parse(options, 'options');
  const inFull = searchesInFull(own);
  const searches = ids.map((id, i) => ({
    algorithm: id,
    ...(algorithm === undefined && inFull[i].own && { own: inFull[i].own }),
    options: { ...(inFull[i] ?? inFull[0]).options, ...optionSets[optionSets.length > 1 ? i : 0] },
  }));
  const [viewFields] = parse(view, 'view');
  // The scene's moment belongs to its own searches.
  const ownMoment = algorithm === undefined && options === undefined ? own.moment : undefined;
  try {
    const shown = readSettings({
      searches,
      view: {
        ...own.view,
        ...viewFields,
        ...(panels && { panels: panels === 'none' ? [] : wordsIn(panels) }),
        ...(predict && { predict: predict !== 'false' }),
      },
      moment: moment === undefined ? ownMoment : /^\d+$/.test(moment) ? Number(moment) : moment,
    });
    return { query: shown.query, searches: shown.searches, view: shown.view, moment: shown.moment };
  } catch (error) {
    throw within('An attribute is wrong', error);
  }
}
