// Each algorithm as a few lines, and which of them a step ran.
import type { AlgorithmId } from '../../engine/index.ts';
import type { Ranking } from '../../render/ranking.ts';
import type { Geometry } from '../../render/geometry.ts';
import { tally, type Step } from './narration.ts';
import { formulaOf } from './values.ts';

type Role = 'begin' | 'loop' | 'take' | 'goal' | 'expand' | 'add' | 'improve' | 'reopen' | 'round' | 'fail';

export interface Line {
  text: string;
  depth: number;
  /** Whether this step ran it, and whether it is where the step ended. */
  state: 'idle' | 'ran' | 'current';
  /** What it came to in this step. */
  note?: string;
}

const DEPTHS: Record<Role, number> = {
  begin: 0,
  loop: 0,
  take: 1,
  goal: 1,
  expand: 1,
  add: 2,
  improve: 2,
  reopen: 2,
  round: 0,
  fail: 0,
};

/** Every search is this loop with a few lines changed. An algorithm that is not listed below gets it as it is. */
const BEST_FIRST: Partial<Record<Role, string>> = {
  begin: 'frontier ← {start}',
  loop: 'while the frontier is not empty:',
  take: 'take the node with least g + h',
  goal: 'if it is the goal: return its path',
  expand: 'for each neighbour:',
  add: 'if new: add it to the frontier',
  improve: 'if better this way: update it',
  reopen: 'if it was explored: reopen it',
  fail: 'return no path',
};

const NO_REVISITS = { improve: undefined, reopen: undefined };
const JUMPS = { expand: 'jump each useful way to a turn:' };

const CHANGES: Partial<Record<string, Partial<Record<Role, string>>>> = {
  bfs: { take: 'take the oldest node', ...NO_REVISITS },
  dfs: { take: 'take the newest node', ...NO_REVISITS },
  greedy: { take: 'take the node with least h', reopen: undefined },
  dijkstra: { take: 'take the node with least g', reopen: undefined },
  'bucket-astar': { take: 'take any from the cheapest bucket', expand: 'for each neighbour not pruned:' },
  bidirectional: {
    begin: 'frontiers ← {start} and {goal}',
    loop: 'while neither frontier is empty:',
    take: 'take the best of the smaller one',
    goal: 'if no meeting can be cheaper: return',
  },
  idastar: {
    begin: 'bound ← h(start); frontier ← {start}',
    take: 'take the newest node',
    expand: 'for each neighbour within the bound:',
    round: 'raise the bound, and start again',
    fail: 'if nothing was past it: no path',
  },
  jps: JUMPS,
  'jps+': { expand: 'look up each useful jump:' },
  'jps+alt': { take: 'take least g + h, h from landmarks', expand: 'look up each useful jump:' },
  'jps+gb': { expand: 'each jump whose box holds the goal:' },
  'astar+gb': { expand: 'each move whose box holds the goal:' },
  alt: { take: 'take least g + h, h from landmarks' },
  hpa: { expand: 'each door, or later cell, in reach:', round: 'again, cell by cell along the plan' },
  theta: { expand: 'each neighbour, from a parent in sight:' },
  'dstar-lite': {
    begin: 'frontier ← {goal}, or what an edit touched',
    loop: 'while a node could matter to the start:',
    take: 'take least g + h, h to the start',
    goal: 'if the start is settled: return its path',
    expand: 'offer its cost to each neighbour:',
    improve: 'if its cost changes: update it',
  },
  polyanya: {
    begin: 'frontier ← {the start’s view}',
    take: 'take the interval with least g + h',
    goal: 'if it holds the goal: return its path',
    expand: 'push it across the next polygon:',
    add: 'add each part, seen or round a corner',
    ...NO_REVISITS,
  },
};

/** The lines that a step ran, in order, each with its note. */
function linesRun(step: Step | undefined, geometry: Geometry): [Role, string?][] {
  if (!step) return [['begin']];
  const { report, ends } = step;
  const take: [Role, string] = ['take', geometry.nameOf(report.expanded.node).replace(/^\w+ /, '')];
  if (report.setsOut === 'round' && step.algorithm === 'hpa') return [take, ['goal', 'yes'], ['round']];
  if (ends === 'goal' || ends === 'range' || report.setsOut === 'segment') return [take, ['goal', 'yes']];
  const { added, improved, reopened } = tally(report);
  const run: [Role, string?][] = [take, ['goal', 'no'], ['expand']];
  if (added > 0) run.push(['add', `×${added}`]);
  if (improved > 0) run.push(['improve', `×${improved}`]);
  if (reopened > 0) run.push(['reopen', `×${reopened}`]);
  if (report.setsOut === 'round') run.push(['round']);
  if (ends === 'exhausted') run.push(['fail']);
  return run;
}

/** Without a step, the search is about to make its first. */
export function pseudocodeOf(
  algorithm: AlgorithmId,
  ranking: Ranking,
  step: Step | undefined,
  geometry: Geometry,
): Line[] {
  const texts = { ...BEST_FIRST, ...CHANGES[algorithm] };
  const run = linesRun(step, geometry).filter(([role]) => texts[role]);
  return (Object.keys(DEPTHS) as Role[]).flatMap((role): Line[] => {
    const [text, index] = [texts[role], run.findIndex(([each]) => each === role)];
    const state = index < 0 ? 'idle' : index === run.length - 1 ? 'current' : 'ran';
    return text
      ? [{ text: text.replace('g + h', formulaOf(ranking)), depth: DEPTHS[role], state, note: run[index]?.[1] }]
      : [];
  });
}
