import { html, type TemplateResult } from 'lit';
import type { MapResult } from '../../benchmark/comparison.ts';
import { formatMean } from '../../benchmark/figures.ts';
import { pairedRatio } from '../../benchmark/verdict.ts';
import { AMOUNTS } from '../../benchmark/variants/catalogue.ts';
import { formatShare } from '../../words/figures.ts';
import type { LessonPage, Lesson } from './page/lesson-page.ts';
import { generated, GRID, pairsOn, search, shownWith } from './page/maps.ts';
import { settingsRow } from './page/settings.ts';
import { ablationOf, countChart, type Variant } from './page/ablation.ts';
import { rowNamed } from './page/verdicts.ts';
import { customSearch } from './page/custom-search.ts';

const PAIRS = 12;

const laziness = (layers: number): Variant[] => [
  { name: 'Price every neighbour', change: { costs: 'eager', layers } },
  { name: 'Price only those that need it', change: { costs: 'lazy' }, reported: 13 / 9 },
];

const HEAPS: Variant[] = [
  { name: 'Search the heap for the node', change: { frontier: 'searched-heap' } },
  { name: 'Keep each node’s position', change: { frontier: 'indexed-heap' }, reported: 21 / 17 },
  { name: 'Never look: leave duplicates in', change: { frontier: 'lazy-heap' } },
];

function evaluations(mapResult: MapResult): string[] {
  const [eager, lazy] = laziness(1).map(({ name }) => rowNamed(mapResult, name)?.counts);
  if (!eager || !lazy) return [];
  return [
    `A query worked out ${formatMean(lazy.costs)} costs in place of ${formatMean(eager.costs)}, and ` +
      `${formatMean(lazy.estimates)} estimates in place of ${formatMean(eager.estimates)}. Those counts are the same on every machine.`,
  ];
}

function shareOfSearching(mapResult: MapResult): string[] {
  const [searched, indexed] = HEAPS.map(({ name }) => rowNamed(mapResult, name));
  const ratio = searched && indexed && pairedRatio(indexed.rounds, searched.rounds);
  if (ratio?.verdict !== 'faster') return [];
  return [
    `Keeping positions saved ${formatShare(1 - ratio.value)} of the time. In the first account, searching the heap took a quarter.`,
  ];
}

function body(page: LessonPage): TemplateResult {
  const layers = page.settings.slider('layers', AMOUNTS.layers.label, 32, AMOUNTS.layers);
  const lessonMap = page.mapFor('hex terrain, 120 × 120', () =>
    generated({ generator: 'terrain', seed: 5, shape: 'hex', width: 120, height: 120 }),
  );
  const workload = () => pairsOn(lessonMap, PAIRS);
  const hasLayers = !page.own || GRID.isMet(page.own.map);
  const variants = laziness(hasLayers ? layers.value : 1);

  return html`<p class="lead">
      A search can be right, and still spend much of its time on results that it throws away. Here are two such wastes,
      first found on a hex map of 120 by 120.
    </p>
    <blockquote>
      <b>The claim.</b> Working out costs only where they are needed took a search from 13 to 9 ms. Keeping each node’s
      position in the heap took another from 21 to 17 ms.
    </blockquote>
    ${page.diagram(`A* on ${lessonMap.name}. Watch how many neighbours of the frontier have been explored already.`, lessonMap, (scene) => shownWith(scene, [search('astar')]), { height: 520 })}
    <h2>Ask before you work</h2>
    <p>
      The obvious loop works out a cost and an estimate for all six neighbours, and then finds that about half are
      closed. Turn it round. Skip a closed neighbour first, and estimate only for one whose path has just improved.
    </p>
    <p>
      What that saves depends on the cost function. A game’s often adds up layers: terrain, weather, danger, the reach
      of each enemy. This one really does, so you can set how expensive it is. The layers add up to the map’s own costs,
      and the paths stay the same.
    </p>
    ${page.race({
      name: 'Eager and lazy costs',
      lessonMap,
      inputs: [layers.value],
      controls: hasLayers
        ? settingsRow(layers)
        : html`<p class="hint">Only a grid has layers, so on this map a cost is one look-up.</p>`,
      seconds: 2,
      workload,
      ...ablationOf(variants, {
        charts: (report) => [
          countChart(report, 'Costs worked out', ({ counts }) => counts.costs, formatMean),
          countChart(report, 'Estimates worked out', ({ counts }) => counts.estimates, formatMean),
        ],
        verdict: evaluations,
      }),
    })}
    <h2>Remember where you put it</h2>
    <p>
      When A* reaches a node, it must know whether that node is in the heap, and where. A heap cannot be searched by
      halves, so the obvious code reads it from end to end. The fix is one more number for each node: its place in the
      heap, updated whenever it moves. A third way never looks at all. It adds the node again, and ignores the stale
      copy when that comes up.
    </p>
    ${page.race({ name: 'Three heaps', lessonMap, seconds: 3, workload, ...ablationOf(HEAPS, { verdict: shareOfSearching }) })}
    ${customSearch(page, [{ name: 'Eager, and searching the heap', change: { ...variants[0].change, ...HEAPS[0].change } }], lessonMap, workload)}`;
}

export const less: Lesson = {
  id: 'do-less',
  title: 'Do less in the loop',
  summary: 'Two small changes: price only the neighbours that need it, and stop searching the heap.',
  body,
};
