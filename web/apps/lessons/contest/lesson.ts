import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Stop } from '../../../scene/map-data.ts';
import type { Heat } from '../../../benchmark/comparison.ts';
import { formatBytes, formatDuration, formatFigure } from '../../../benchmark/figures.ts';
import type { Finisher } from '../../../benchmark/heat.ts';
import { rank } from '../../../benchmark/ranking.ts';
import type { Bench, Lesson } from '../bench.ts';
import { generated, GRID, pairsOn, search, shownWith } from '../grounds.ts';
import { knobRow } from '../knobs.ts';
import { climbers, ladderOf } from '../ladder.ts';
import { connectTrials } from '../trials.ts';
import { finisher, timeAgainst } from '../verdicts.ts';
import { workbench } from '../workbench.ts';
import './histogram.ts';
import { BOUNDED, CONTEST, SPREAD, UNTRIED } from './rungs.ts';

const SIDES = { medium: '128 × 128', large: '512 × 512', huge: '1024 × 1024' };
const SIDE = { medium: 128, large: 512, huge: 1024 };
const PAIRS = { medium: 24, large: 8, huge: 4 };

const filming = connectTrials();

function climb(heat: Heat): string[] {
  const [foot, top] = [CONTEST[0], CONTEST[CONTEST.length - 1]].map(({ name }) => finisher(heat, name));
  return foot && top ? [`In all, ${timeAgainst(top, foot, ['the top of the ladder', 'its foot'])}.`] : [];
}

function price(heat: Heat): string[] {
  const [plain, bounded] = BOUNDED.map(({ name }) => rank(heat).find((row) => row.name === name));
  if (!plain || !bounded?.payback) return [];
  const crowding = ({ counts }: Finisher): string => formatFigure(counts.crowding / (counts.taken || 1));
  const { queries } = bounded.payback;
  return [
    `The bucket to be scanned held ${crowding(plain)} nodes without the boxes, and ${crowding(bounded)} with them. In the first account, it fell from about 20 to under 3.`,
    `The boxes took ${formatDuration(bounded.preparation ?? 0)} to prepare and ${formatBytes(Math.max(bounded.bytes - plain.bytes, 0))} to keep` +
      (queries < Infinity ? `, and pay for that time after ${queries.toLocaleString('en')} queries.` : '.'),
  ];
}

function body(bench: Bench): TemplateResult {
  const { knobs } = bench;
  const size = knobs.choice('size', 'Map', SIDES);
  const bounds = knobs.choice('bounds', 'Goal bounds', { off: 'Off', on: 'On' });
  const spread = knobs.slider('spread', 'Buckets to a step', SPREAD, { min: 1, max: 16, step: 1 });
  const roomsOf = (width: number, height = width) =>
    bench.ground(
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
  const course = () => pairsOn(chosen, chosen.isOwn ? PAIRS.medium : PAIRS[size.value]);
  const film = () => {
    const { map, stops } = small.scene();
    const options = {
      frontier: 'scanned-buckets',
      spread: spread.value,
      pruning: bounds.value === 'on' ? 'goal-bounds' : 'none',
    };
    filming.stop();
    return filming.call((trials) => trials.filmBuckets(map, stops as Stop[], options));
  };
  const [contest, bounding] = [ladderOf(CONTEST), ladderOf(BOUNDED)];

  return html`<p class="lead">
      How fast can A* be on a square grid? An account of a speed contest lists each change, and what it saved. Here is
      that ladder again, one rung at a time.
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
    ${knobRow(spread, bounds)}
    ${bench.diagram(
      bounds.value === 'on' ? 'A* with goal bounds. Point at a cell to see its boxes.' : `A* on ${small.name}.`,
      small,
      (scene) => shownWith(scene, [search(bounds.value === 'on' ? 'astar+gb' : 'astar')]),
      { inputs: [bounds.value], height: 470, fixed: true },
    )}
    <wayfront-buckets .film=${guard([bench.own, spread.value, bounds.value], film)}></wayfront-buckets>
    <h2>The ladder</h2>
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
    ${bench.race(
      {
        ...contest,
        name: 'The contest',
        ground: chosen,
        inputs: [size.value],
        controls: chosen.isOwn ? undefined : knobRow(size),
        verdict: (report) => [...contest.verdict(report), ...climb(report.heats[0])],
      },
      4,
      () => ({ ...course(), contenders: climbers(CONTEST) }),
    )}
    <h2>Three ideas that were never tried</h2>
    <p>
      The account also proposed three things that it did not try. Costs in 16 bits would make a node a quarter of the
      size, though a diagonal becomes 41/29 and a path can be 2,259 steps at most. A flatter spread, here eight times as
      many buckets, would shorten each scan. Taking any node of the cheapest bucket would end the scans, and stays exact
      if improved nodes reopen.
    </p>
    ${bench.race({ name: 'The untried ideas', ground: chosen, inputs: [size.value], ...ladderOf(UNTRIED) }, 4, () => ({ ...course(), contenders: climbers(UNTRIED) }))}
    <h2>Goal bounding</h2>
    <p>
      The largest gain came from work done beforehand. For each move from each cell, store a box around all the places
      that the move is the best way to. A search then skips any move whose box does not hold its goal. It was typically
      8× faster, and one search fell from 16,000 to 180 µs. The price is a flood of the whole map from every cell.
    </p>
    ${bench.diagram('Point at a cell to see the box of each of its moves.', small, (scene) => shownWith(scene, [search('astar+gb')]), { height: 420, controls: 'counts' })}
    ${bench.race(
      {
        ...bounding,
        name: 'Goal bounding',
        ground: bounded,
        verdict: (report) => [...bounding.verdict(report), ...price(report.heats[0])],
      },
      5,
      () => ({ ...pairsOn(bounded, PAIRS.medium), contenders: climbers(BOUNDED) }),
    )}
    ${workbench(bench, CONTEST, medium, () => pairsOn(medium, PAIRS.medium))}`;
}

export const contest: Lesson = {
  id: 'speed-contest',
  title: 'The speed contest',
  summary: 'From a binary heap to goal bounding, one rung at a time. Which of the old tricks still pay?',
  body,
};
