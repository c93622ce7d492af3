// One plain sentence on what a step did, and why.
import { EventKind, type AlgorithmId } from '../../engine/index.ts';
import type { Sheet } from '../../render/sheet.ts';
import type { StepReport, Visit } from '../searching/protocol.ts';
import { counted, formatCost, formatCount } from './figures.ts';

export interface Step {
  report: StepReport;
  algorithm: AlgorithmId;
  leaps: boolean;
  /** How the search ends, if this step is its last. */
  ends?: 'found' | 'limit' | 'exhausted';
}

export function tally({ reached }: StepReport): { added: number; improved: number } {
  const added = reached.filter(({ kind }) => kind === EventKind.generated).length;
  return { added, improved: reached.length - added };
}

function reasonFor({ g, h, side }: Visit, algorithm: AlgorithmId): string {
  const sum = `${formatCost(g)} + ${formatCost(h)} = ${formatCost(g + h)}`;
  switch (algorithm) {
    case 'bfs':
      return 'because it had waited longest';
    case 'dfs':
      return 'because it was the newest';
    case 'greedy':
      return `because it looked nearest to the goal (h = ${formatCost(h)})`;
    case 'dijkstra':
      return `because it was the cheapest to reach (g = ${formatCost(g)})`;
    case 'idastar':
      return `because it was the newest within this round’s bound (g + h = ${sum})`;
    case 'bucket-astar':
      return `because it was in the cheapest bucket (g + h = ${sum})`;
    case 'alt':
      return `as one of the most promising by its cost so far plus the landmarks’ estimate (${sum})`;
    case 'jps+alt':
      return `because its cost so far plus the landmarks’ estimate was the least (${sum})`;
    case 'dstar-lite':
      return `because its cost to the goal plus the estimate from the start was the least (${sum})`;
    case 'bidirectional':
      return `as the most promising on the ${side ? 'goal’s' : 'start’s'} side, whose frontier was no larger than the other`;
    default:
      return `because its cost so far plus estimate was the least (${sum})`;
  }
}

function effectOf({ report, algorithm, leaps, ends }: Step): string {
  const meets = algorithm === 'bidirectional';
  if (ends === 'found' && algorithm === 'dstar-lite') return 'nothing that waits can now matter to the start';
  if (ends === 'found') return meets ? 'no cheaper meeting of the two sides is left' : 'it is the goal';
  if (report.setsOut === 'round' && algorithm === 'hpa')
    return 'that completes the plan from door to door, and a search along it begins';
  if (report.setsOut === 'leg') return 'that ends this leg of the route, and the next begins';
  const { added, improved } = tally(report);
  const found =
    algorithm === 'polyanya' ? 'new interval' : leaps && algorithm.startsWith('jps') ? 'jump point' : 'neighbour';
  const parts = [
    added > 0 && `${counted(added, found)} joined the frontier`,
    improved > 0 && `${added > 0 ? formatCount(improved) : counted(improved, found)} got a cheaper way in`,
  ].filter(Boolean);
  const bounded = algorithm.endsWith('+gb') ? ', by moves whose boxes hold the goal' : '';
  const effect = `${parts.join(' and ') || 'it led nowhere new'}${bounded}`;
  if (report.setsOut === 'round') return `${effect}, so the search starts again with a higher bound`;
  if (ends === 'exhausted') return `${effect}, and nothing is left to try`;
  return ends === 'limit' ? `${effect}, and that was the last step allowed` : effect;
}

export function narrate(step: Step, sheet: Sheet): string {
  const { expanded } = step.report;
  const name = sheet.nameOf(expanded.node);
  const subject = step.algorithm === 'polyanya' ? `an interval looking into ${name}` : name;
  const reason =
    expanded.moment === 1 && !expanded.side ? 'because it is the start' : reasonFor(expanded, step.algorithm);
  return `Expanded ${subject} ${reason}; ${effectOf(step)}.`;
}
