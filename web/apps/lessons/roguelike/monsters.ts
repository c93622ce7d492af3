// The last part of the fifth lesson, which runs the playground's chase.
import { html, type TemplateResult } from 'lit';
import type { Stop } from '../../../scene/map-data.ts';
import { formatDuration } from '../../../benchmark/figures.ts';
import type { Bench } from '../bench.ts';
import { CHASEABLE, search, shownWith } from '../grounds.ts';
import { knobRow } from '../knobs.ts';
import { ladderChart, ladderVerdicts, type Rung } from '../ladder.ts';
import { trialOf } from '../trials.ts';
import { verdictOn, type Timed } from '../verdicts.ts';
import { DUNGEON, dungeon } from './dungeons.ts';

const FRAME_MS = 16.7;
const SECONDS = 4;
const VISION = 12;
const FOOT = 'Search every frame';

const WAYS: Rung[] = [
  { name: FOOT, change: { strategy: 'search' } },
  {
    name: 'Keep the path, check its next step',
    on: FOOT,
    change: { strategy: 'keep' },
  },
  {
    name: 'Try a sight line first',
    on: FOOT,
    change: { strategy: 'sight' },
  },
  {
    name: 'Rooms and doors first',
    on: FOOT,
    change: { strategy: 'rooms' },
  },
  {
    name: 'One Dijkstra map for all',
    on: FOOT,
    change: { strategy: 'field' },
  },
  {
    name: 'Only those who see you chase',
    on: FOOT,
    change: { strategy: 'search', vision: VISION },
  },
];

function budget(rows: readonly Timed[], seekers: number): string {
  const [foot, ...ways] = rows;
  const [best] = ways.filter((way) => verdictOn(way, foot) === 'faster').sort((a, b) => a.time.value - b.time.value);
  const saved = best ? `, and ${formatDuration(best.time.value)} with “${best.name}”` : '';
  return `Of a frame’s ${FRAME_MS} ms, ${seekers} monsters took ${formatDuration(foot.time.value)} when all searched${saved}.`;
}

export function monsters(bench: Bench): TemplateResult {
  const seekers = bench.knobs.slider('monsters', 'Monsters', 200, { min: 10, max: 1000, step: 10 });
  const ground = bench.ground(DUNGEON, dungeon, CHASEABLE);
  return html`<h2>Many monsters, one frame</h2>
    <p>
      The quickest search is the one that is never made. A monster can keep its path, check only the next step, and plan
      again when that is blocked. It can try a straight line before it searches, or plan from door to door first. All
      who chase one target can share one Dijkstra map, terrain costs included, and simply walk downhill. And a monster
      that cannot see you need not chase at all.
    </p>
    ${knobRow(seekers)}
    ${bench.diagram(
      'Press play. Then drag the target, paint walls, and try each switch.',
      ground,
      (scene) => shownWith(scene, [search('astar')], { chase: { seekers: seekers.value } }),
      { inputs: [seekers.value], height: 560, controls: 'full' },
    )}
    ${bench.trial<Timed[]>(
      {
        name: 'Six ways to chase',
        ground,
        inputs: [seekers.value],
        charts: (rows) => [ladderChart(WAYS, rows, 'Time a frame')],
        verdict: (rows) => [...ladderVerdicts(WAYS, rows), budget(rows, seekers.value)],
      },
      SECONDS,
      () => {
        const { map, stops } = ground.scene();
        const chases = Object.fromEntries(
          WAYS.map(({ name, change }) => [name, { ...change, seekers: seekers.value }]),
        );
        return trialOf((trials, rest) => trials.chase(map, stops as Stop[], chases, SECONDS, rest));
      },
    )}`;
}
