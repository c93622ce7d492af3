import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Stop } from '../../../scene/map-data.ts';
import type { MapResult } from '../../../benchmark/comparison.ts';
import { formatBytes, formatDuration, formatFigure } from '../../../benchmark/figures.ts';
import type { TimedRow } from '../../../benchmark/race.ts';
import { rank } from '../../../benchmark/ranking.ts';
import type { LessonPage, Lesson } from '../page/lesson-page.ts';
import { generated, GRID, pairsOn, search, shownWith } from '../page/maps.ts';
import { settingsRow } from '../page/settings.ts';
import { ablationOf } from '../page/ablation.ts';
import { connectTrials } from '../page/trials.ts';
import { rowNamed, timeAgainst } from '../page/verdicts.ts';
import { customSearch } from '../page/custom-search.ts';
import './histogram.ts';
import { BOUNDED, CONTEST, SPREAD, UNTRIED } from './variants.ts';

const SIDES = { medium: '128 × 128', large: '512 × 512', huge: '1024 × 1024' };
const SIDE = { medium: 128, large: 512, huge: 1024 };
const PAIRS = { medium: 24, large: 8, huge: 4 };

const recorder = connectTrials();

function overall(mapResult: MapResult): string[] {
  const [baseline, last] = [CONTEST[0], CONTEST[CONTEST.length - 1]].map(({ name }) => rowNamed(mapResult, name));
  return baseline && last ? [`In all, ${timeAgainst(last, baseline, ['the last variant', 'the first'])}.`] : [];
}

function price(mapResult: MapResult): string[] {
  const [plain, bounded] = BOUNDED.map(({ name }) => rank(mapResult).find((row) => row.name === name));
  if (!plain || !bounded?.payback) return [];
  const crowding = ({ counts }: TimedRow): string => formatFigure(counts.crowding / (counts.taken || 1));
  const { queries } = bounded.payback;
  return [
    `The bucket to be scanned held ${crowding(plain)} nodes without the boxes, and ${crowding(bounded)} with them. In the first account, it fell from about 20 to under 3.`,
    `The boxes took ${formatDuration(bounded.preparation ?? 0)} to prepare and ${formatBytes(Math.max(bounded.bytes - plain.bytes, 0))} to keep` +
      (queries < Infinity ? `, and pay for that time after ${queries.toLocaleString('en')} queries.` : '.'),
  ];
}

function body(page: LessonPage): TemplateResult {
  const { settings } = page;
  const size = settings.choice('size', 'Map', SIDES);
  const bounds = settings.choice('bounds', 'Goal bounds', { off: 'Off', on: 'On' });
  const spread = settings.slider('spread', 'Buckets to a step', SPREAD, { min: 1, max: 16, step: 1 });
  const roomsOf = (width: number, height = width) =>
    page.mapFor(
      `rooms and doors, ${width} × ${height}`,
      () => generated({ generator: 'rooms', seed: 3, width, height }),
      GRID,
    );
  const [chosen, medium, small, bounded] = [
    roomsOf(SIDE[size.value]),
    roomsOf(SIDE.medium),
    roomsOf(73, 37),
    roomsOf(81),
  ];
  const workload = () => pairsOn(chosen, chosen.isOwn ? PAIRS.medium : PAIRS[size.value]);
  const history = () => {
    const { map, stops } = small.scene();
    const options = {
      frontier: 'scanned-buckets',
      spread: spread.value,
      pruning: bounds.value === 'on' ? 'goal-bounds' : 'none',
    };
    recorder.stop();
    return recorder.call((trials) => trials.recordBuckets(map, stops as Stop[], options));
  };

  return html`<p class="lead">
      How fast can A* be on a square grid? An account of a speed contest lists each change, and what it saved. Here is
      that list again, one change at a time.
    </p>
    <blockquote>
      <b>The claim.</b> With buckets in place of a heap, a search took 2,000 µs. Four more changes brought that to about
      500.
    </blockquote>
    <h2>Buckets</h2>
    <p>
      A heap keeps the whole frontier in order, though A* only ever wants its cheapest node. Buckets file each node by
      its f, unsorted, and scan only the cheapest bucket. One step raises f by so little that a few buckets hold the
      whole frontier. Press play, and watch them fill and drain.
    </p>
    ${settingsRow(spread, bounds)}
    ${page.diagram(
      bounds.value === 'on' ? 'A* with goal bounds. Point at a cell to see its boxes.' : `A* on ${small.name}.`,
      small,
      (scene) => shownWith(scene, [search(bounds.value === 'on' ? 'astar+gb' : 'astar')]),
      { inputs: [bounds.value], height: 470, fixed: true },
    )}
    <wayfront-buckets .history=${guard([page.own, spread.value, bounds.value], history)}></wayfront-buckets>
    <h2>The changes</h2>
    <ul>
      <li>
        <b>Neighbours as bits.</b> One byte says which of a cell’s eight moves are open, so no wall is tested twice.
      </li>
      <li>
        <b>Less resetting.</b> Clear only the nodes that the last search touched. Then clear none: stamp each with the
        search’s number, and treat an old stamp as unseen.
      </li>
      <li>
        <b>Skipping.</b> Three to five of a cell’s neighbours are reached as cheaply from its parent, and need no look.
      </li>
      <li><b>256 functions.</b> Each byte of neighbours gets a function of its own, with no loop and no tests.</li>
    </ul>
    ${page.race({
      name: 'The contest',
      lessonMap: chosen,
      inputs: [size.value],
      controls: chosen.isOwn ? undefined : settingsRow(size),
      seconds: 4,
      workload,
      ...ablationOf(CONTEST, { verdict: overall }),
    })}
    <h2>Three ideas that were never tried</h2>
    <p>
      The account also proposed three things that it did not try. Costs in 16 bits would make a node a quarter of the
      size, though a diagonal becomes 41/29 and a path can be 2,259 steps at most. A flatter spread, here eight times as
      many buckets, would shorten each scan. Taking any node of the cheapest bucket would end the scans, and stays exact
      if improved nodes reopen.
    </p>
    ${page.race({ name: 'The untried ideas', lessonMap: chosen, inputs: [size.value], seconds: 4, workload, ...ablationOf(UNTRIED) })}
    <h2>Goal bounding</h2>
    <p>
      The largest gain came from work done beforehand. For each move from each cell, store a box around all the places
      that the move is the best way to. A search then skips any move whose box does not hold its goal. It was typically
      8× faster, and one search fell from 16,000 to 180 µs. The price is a flood of the whole map from every cell.
    </p>
    ${page.diagram('Point at a cell to see the box of each of its moves.', small, (scene) => shownWith(scene, [search('astar+gb')]), { height: 420, controls: 'counts' })}
    ${page.race({
      name: 'Goal bounding',
      lessonMap: bounded,
      seconds: 5,
      workload: () => pairsOn(bounded, PAIRS.medium),
      ...ablationOf(BOUNDED, { verdict: price }),
    })}
    ${customSearch(page, CONTEST, medium, () => pairsOn(medium, PAIRS.medium))}`;
}

export const contest: Lesson = {
  id: 'speed-contest',
  title: 'The speed contest',
  summary: 'From a binary heap to goal bounding, one change at a time. Which of the old tricks still pay?',
  body,
};
