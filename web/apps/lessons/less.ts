import { html, type TemplateResult } from 'lit';
import type { Heat } from '../../benchmark/comparison.ts';
import { formatMean } from '../../benchmark/figures.ts';
import { pairedRatio } from '../../benchmark/verdict.ts';
import { AMOUNTS } from '../../rungs/catalogue.ts';
import { formatShare } from '../../words/figures.ts';
import type { Bench, Lesson } from './bench.ts';
import { generated, GRID, pairsOn, search, shownWith } from './grounds.ts';
import { knobRow } from './knobs.ts';
import { climbers, countChart, ladderOf, type Rung } from './ladder.ts';
import { finisher } from './verdicts.ts';
import { workbench } from './workbench.ts';

const PAIRS = 12;

const laziness = (layers: number): Rung[] => [
  { name: 'Price every neighbour', change: { costs: 'eager', layers } },
  {
    name: 'Price only those that need it',
    change: { costs: 'lazy' },
    reported: 13 / 9,
  },
];

const HEAPS: Rung[] = [
  { name: 'Search the heap for the node', change: { frontier: 'searched-heap' } },
  {
    name: 'Keep each node’s position',
    change: { frontier: 'indexed-heap' },
    reported: 21 / 17,
  },
  {
    name: 'Never look: leave duplicates in',
    change: { frontier: 'lazy-heap' },
  },
];

function evaluations(heat: Heat): string[] {
  const [eager, lazy] = laziness(1).map(({ name }) => finisher(heat, name)?.counts);
  if (!eager || !lazy) return [];
  return [
    `A query worked out ${formatMean(lazy.costs)} costs in place of ${formatMean(eager.costs)}, and ` +
      `${formatMean(lazy.estimates)} estimates in place of ${formatMean(eager.estimates)}. Those counts are the same on every machine.`,
  ];
}

function shareOfSearching(heat: Heat): string[] {
  const [searched, indexed] = HEAPS.map(({ name }) => finisher(heat, name));
  const ratio = searched && indexed && pairedRatio(indexed.rounds, searched.rounds);
  if (ratio?.verdict !== 'faster') return [];
  return [
    `Keeping positions saved ${formatShare(1 - ratio.value)} of the time. In the first account, searching the heap took a quarter.`,
  ];
}

function body(bench: Bench): TemplateResult {
  const layers = bench.knobs.slider('layers', AMOUNTS.layers.label, 32, AMOUNTS.layers);
  const ground = bench.ground('hex terrain, 120 × 120', () =>
    generated({ generator: 'terrain', seed: 5, shape: 'hex', width: 120, height: 120 }),
  );
  const course = () => pairsOn(ground, PAIRS);
  const hasLayers = !bench.own || GRID.isMet(bench.own.map);
  const rungs = laziness(hasLayers ? layers.value : 1);
  const [lazy, heaps] = [ladderOf(rungs), ladderOf(HEAPS)];

  return html`<p class="lead">
      A search can be right, and still spend much of its time on results that it throws away. Here are two such wastes,
      first found on a hex map of 120 by 120.
    </p>
    <blockquote>
      <b>The claim.</b> Working out costs only where they are needed took a search from 13 to 9 ms. Keeping each node’s
      position in the heap took another from 21 to 17 ms.
    </blockquote>
    ${bench.diagram(`A* on ${ground.name}. Watch how many neighbours of the frontier have been explored already.`, ground, (scene) => shownWith(scene, [search('astar')]), { height: 520 })}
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
    ${bench.race(
      {
        name: 'Eager and lazy costs',
        ground,
        inputs: [layers.value],
        controls: hasLayers
          ? knobRow(layers)
          : html`<p class="hint">Only a grid has layers, so on this map a cost is one look-up.</p>`,
        preview: lazy.preview,
        charts: (report) => [
          ...lazy.charts(report),
          countChart(report, 'Costs worked out', ({ counts }) => counts.costs, formatMean),
          countChart(report, 'Estimates worked out', ({ counts }) => counts.estimates, formatMean),
        ],
        verdict: (report) => [...lazy.verdict(report), ...evaluations(report.heats[0])],
      },
      2,
      () => ({ ...course(), contenders: climbers(rungs) }),
    )}
    <h2>Remember where you put it</h2>
    <p>
      When A* reaches a node, it must know whether that node is in the heap, and where. A heap cannot be searched by
      halves, so the obvious code reads it from end to end. The mend is one more number for each node: its place in the
      heap, updated whenever it moves. A third way never looks at all. It adds the node again, and ignores the stale
      copy when that comes up.
    </p>
    ${bench.race({ ...heaps, name: 'Three heaps', ground, verdict: (report) => [...heaps.verdict(report), ...shareOfSearching(report.heats[0])] }, 3, () => ({ ...course(), contenders: climbers(HEAPS) }))}
    ${workbench(bench, [{ name: 'Eager, and searching the heap', change: { ...rungs[0].change, ...HEAPS[0].change } }], ground, course)}`;
}

export const less: Lesson = {
  id: 'do-less',
  title: 'Do less in the loop',
  summary: 'Two small changes: price only the neighbours that need it, and stop searching the heap.',
  body,
};
