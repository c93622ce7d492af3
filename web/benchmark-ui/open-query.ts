import { algorithms } from '../engine/generated/catalogue.ts';
import { firstWith } from '../scene/algorithms.ts';
import { LONGEST_TITLE, type SceneSearch } from '../scene/scene.ts';
import type { Contender } from '../benchmark/contenders/contender.ts';
import type { Report } from '../benchmark/report.ts';
import type { Target } from './charts/chart.ts';
import { labWorker } from './connect.ts';

/** The playground shows a contender from outside the catalogue as the A* that it is. */
function searchOf({ algorithm, options, code }: Contender): SceneSearch {
  if (code) return { algorithm, options, own: Object.keys(code) } as SceneSearch;
  if (algorithms.some(({ id }) => id === algorithm)) return { algorithm, options } as SceneSearch;
  const { heuristic, weight, tieBreak } = options;
  const kept = Object.entries({ heuristic, weight, tieBreak }).filter(([, value]) => value !== undefined);
  return { algorithm: firstWith('f'), options: Object.fromEntries(kept) };
}

/** In a new tab, so that the results stay. */
export async function openQuery({ setup, mapResults }: Report, target: Target): Promise<void> {
  // It is opened at once, while the click still allows it.
  const tab = open('', '_blank');
  const { name, constraints, queries, rows } = mapResults[target.mapResult];
  const scene = {
    stops: queries[target.query].stops,
    query: constraints,
    searches: [searchOf(setup.contenders[target.contender])],
    code: setup.contenders[target.contender].code,
    title: `${rows[target.contender].name} on ${name}`.slice(0, LONGEST_TITLE),
  };
  try {
    const text = await labWorker.call((lab) => lab.linkTo(setup.maps[target.mapResult], scene));
    if (!text) throw new Error(`${name} is too large for a link. Open its file in the playground.`);
    if (!tab) throw new Error('The browser would not open a new tab. Allow pop-ups for this site.');
    tab.location.href = new URL(`./#${text}`, location.href).href;
  } catch (error) {
    tab?.close();
    throw error;
  }
}
