// The first lesson's contenders, and what its measurements say.
import type { Heat } from '../../../measure/comparison.ts';
import type { Contender } from '../../../measure/contender.ts';
import { formatDuration, formatExcess, formatMean, formatTimes } from '../../../measure/figures.ts';
import type { Finisher } from '../../../measure/heat.ts';
import { isExact } from '../../../measure/ranking.ts';
import type { WarmUp } from '../trials.worker.ts';
import { absences, finisher, isFaster, pathsOf, speedAgainst } from '../verdicts.ts';

export const NAMES = {
  bfs: 'BFS',
  dfs: 'DFS',
  greedy: 'Greedy',
  plain: 'Plain A*',
  fast: 'Fast A*',
  ours: 'Wayfront’s A*',
};
export const FAST_WEIGHT = 1.4;

const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** `guidance` is the heuristic and the tie-breaking of the plain and the fast A*. */
export const rivals = (guidance: Contender['options']): Contender[] => [
  { name: NAMES.bfs, algorithm: 'bfs', options: {} },
  { name: NAMES.dfs, algorithm: 'dfs', options: {} },
  { name: NAMES.greedy, algorithm: 'greedy', options: {} },
  { name: NAMES.plain, algorithm: 'rungs', options: { ...guidance, frontier: 'searched-heap' } },
  { name: NAMES.fast, algorithm: 'rungs', options: { ...guidance, frontier: 'lazy-heap', weight: FAST_WEIGHT } },
  { name: NAMES.ours, algorithm: 'astar', options: {} },
];

/** Undefined unless all of them finished. */
function fieldOf(heat: Heat): Record<keyof typeof NAMES, Finisher> | undefined {
  const rows = Object.entries(NAMES).map(([key, name]) => [key, finisher(heat, name)]);
  return rows.every(([, row]) => row) ? Object.fromEntries(rows) : undefined;
}

export function raceVerdict(heat: Heat): string[] {
  const field = fieldOf(heat);
  if (!field) return absences(heat);
  const { bfs, dfs, greedy, plain, fast, ours } = field;
  const holds = bfs.expanded > plain.expanded && isFaster(bfs, plain);
  const each = ({ time, expanded }: Finisher): string => formatDuration(time.value / expanded);
  const worst = Object.values(field).reduce((a, b) => (b.excess > a.excess ? b : a));
  return [
    `The claim ${holds ? 'holds' : 'is not borne out'} here. BFS explored ${formatMean(bfs.expanded)} cells to plain A*’s ` +
      `${formatMean(plain.expanded)}, and was ${speedAgainst(bfs, plain)} it. A cell cost BFS ${each(bfs)}, and plain A* ${each(plain)}.`,
    `Fast A* was ${speedAgainst(fast, bfs)} BFS, and ${pathsOf(fast)}. Wayfront’s own A* was ${speedAgainst(ours, bfs)} BFS.`,
    `Greedy was ${speedAgainst(greedy, bfs)} BFS, and ${pathsOf(greedy)}. DFS ${pathsOf(dfs)}` +
      `${worst === dfs ? ': the worst of all, as first reported' : ''}.`,
  ];
}

export function sizesVerdict(heats: readonly Heat[]): string[] {
  const fields = heats.flatMap((heat) => {
    const field = fieldOf(heat);
    return field ? [{ ...field, map: heat.name }] : [];
  });
  const where = (holds: (field: (typeof fields)[number]) => boolean): string => {
    const maps = fields.filter(holds).map(({ map }) => map);
    if (maps.length === 0 || maps.length === fields.length) return maps.length === 0 ? 'on no map' : 'on every map';
    return `on ${maps.length} of the ${fields.length} maps (${maps.join('; ')})`;
  };
  return [
    `Plain A* beat BFS ${where(({ plain, bfs }) => isFaster(plain, bfs))}.`,
    `Fast A* beat it ${where(({ fast, bfs }) => isFaster(fast, bfs))}. As first reported, it did so only without walls.`,
    `Plain A* was the slowest of all ${where(({ plain, bfs, dfs, greedy, fast }) => [bfs, dfs, greedy, fast].every((row) => isFaster(row, plain)))}.`,
    ...heats.flatMap(absences),
  ];
}

export function groundsVerdict(heats: readonly Heat[]): string[] {
  return heats.flatMap((heat) => {
    const field = fieldOf(heat);
    if (!field) return absences(heat);
    const { bfs, plain } = field;
    const exact = Object.values(field)
      .filter(isExact)
      .sort((a, b) => a.time.value - b.time.value);
    const turned = isExact(bfs) ? '' : ', so its speed no longer buys the right answer';
    const best = exact.length > 0 ? ` The quickest to find every cheapest path was ${exact[0].name}.` : '';
    return `${heat.name}: BFS was ${speedAgainst(bfs, plain)} plain A*, and ${pathsOf(bfs)}${turned}.${best}`;
  });
}

export const weightName = (weight: number): string => `Multiplier ${weight}`;

export function sweepVerdict(heat: Heat, weights: readonly number[]): string[] {
  const first = finisher(heat, weightName(1));
  if (!first) return absences(heat);
  const kept = weights.filter((weight) => {
    const row = finisher(heat, weightName(weight));
    return row && isExact(row);
  });
  const about = (weight: number, reported: string): string[] => {
    const row = finisher(heat, weightName(weight));
    const length =
      row && (isExact(row) ? 'kept the paths’ length' : `lengthened the paths by ${formatExcess(row.excess).slice(1)}`);
    return row
      ? [
          `At ${weight} the search was ${speedAgainst(row, first)} one with no multiplier, and ${length}. As first reported, ${reported}.`,
        ]
      : [];
  };
  return [
    ...about(FAST_WEIGHT, 'the length was kept'),
    ...about(2, 'the path grew'),
    kept.length > 0
      ? `Every path was the cheapest at ${list(kept.map(String))}.`
      : 'No multiplier kept every path the cheapest.',
  ];
}

export const warmUpVerdict = (curves: readonly WarmUp[]): string[] => [
  ...curves.map(({ name, times }) => {
    const [cold, first] = times.map((time) => formatTimes(time / times[times.length - 1]));
    return `In ${name}, the first search took ${cold} as long as one in the tenth round, and the first round ${first}.`;
  }),
  'As first reported, those were 13.9× and 2.55×. This is one run, with no interval: a cold start happens only once.',
];
