// Why a node is, or is not, the one that a search expands next.
import { isTie, valueBy } from '../../session/open-list.ts';
import { formatCost } from '../../words/figures.ts';
import { sumOf } from '../captions/values.ts';
import type { Run, TreeNode } from './run.ts';

export interface Judgement {
  /** A node that ties with the right one is not it, and no mistake either. */
  verdict: 'right' | 'tied' | 'wrong';
  why: string;
}

const TIE_RULES = {
  name: 'the first by name',
  'larger-g': 'the larger g',
  'smaller-g': 'the smaller g',
  first: 'the one that joined the frontier first',
  last: 'the one that joined the frontier last',
};

const EARLY = 'With the early goal test, the goal is taken as soon as it has joined the frontier.';

const since = ({ moment }: TreeNode): string => (moment === 0 ? 'at the start' : `at step ${moment}`);

const amountOf = ({ key, of }: Run, node: TreeNode): string =>
  key === 'f' ? sumOf(node, of.ranking) : formatCost(valueBy(key, node));

const tieRule = (run: Run, taken: TreeNode, other: TreeNode): string =>
  run.byTieRule(taken, other) < 0
    ? `A tie goes to ${TIE_RULES[run.of.tieBreak ?? 'larger-g']}`
    : 'Either could go first, and the order inside the open list decides';

/** The key, if the next node does have the least of it. A program of the user's own need not keep to one. */
function keyKept({ key }: Run, frontier: readonly TreeNode[], next: TreeNode): Run['key'] {
  return frontier[0] === next ? key : undefined;
}

/** `moment` must be before the run's last step. */
export function reasonForNext(run: Run, moment: number): string {
  const [next, frontier] = [run.expansions[moment], run.frontierAt(moment)];
  const [name, key, second] = [run.labelOf(next), keyKept(run, frontier, next), frontier.at(1)];
  if (!second) return `${name} was the only node in the frontier.`;
  if (frontier[0] === next && run.order === 'oldest')
    return `${name} had waited longest. It joined the frontier ${since(next)}.`;
  if (frontier[0] === next && run.order === 'newest')
    return `${name} was on top of the stack. It joined the frontier ${since(next)}.`;
  if (run.of.earlyGoalTest) return EARLY;
  if (!key) return `${name} was next.`;
  const least = `${name} had the least ${key}: ${amountOf(run, next)}.`;
  return isTie(valueBy(key, next), valueBy(key, second))
    ? `${least} So had ${run.labelOf(second)}. ${tieRule(run, next, second)}.`
    : `${least} Then came ${run.labelOf(second)}, with ${formatCost(valueBy(key, second))}.`;
}

function whyNotWaiting(run: Run, moment: number, place: number): string {
  const round = run.expansions[moment].round;
  const earlier = run.expansions.slice(0, moment).findLast((each) => each.node === place && each.round === round);
  const state = earlier ? `was expanded at step ${earlier.leftAt}` : 'has not been reached';
  return `It ${state}, and only a node in the frontier can be next.`;
}

/** The likely reason for picking it, and why that is no reason here. */
function temptation({ key }: Run, frontier: readonly TreeNode[], picked: TreeNode, goals: readonly number[]): string {
  if (goals.includes(picked.node)) return ' The goal waits its turn like any other node.';
  const lure = (['h', 'g'] as const).find(
    (name) => name !== key && frontier.every((other) => other === picked || other[name] > picked[name]),
  );
  if (!key || !lure) return '';
  return ` It does have the least ${lure}, but ${key === 'f' ? `${lure === 'h' ? 'g' : 'h'} counts too` : `only ${key} counts`}.`;
}

export function judge(run: Run, moment: number, place: number, goals: readonly number[]): Judgement {
  const [next, frontier] = [run.expansions[moment], run.frontierAt(moment)];
  if (place === next.node) return { verdict: 'right', why: reasonForNext(run, moment) };
  const picked = frontier.find(({ node }) => node === place);
  if (!picked) return { verdict: 'wrong', why: whyNotWaiting(run, moment, place) };
  const key = keyKept(run, frontier, next);
  const wrong = (why: string): Judgement => ({ verdict: 'wrong', why: why + temptation(run, frontier, picked, goals) });
  if (key && isTie(valueBy(key, picked), valueBy(key, next))) {
    return {
      verdict: 'tied',
      why: `It ties for the least ${key}: ${amountOf(run, picked)}. ${tieRule(run, next, picked)}.`,
    };
  }
  if (key)
    return wrong(
      `Its ${key} is ${amountOf(run, picked)}, and another node’s is only ${formatCost(valueBy(key, next))}.`,
    );
  if (frontier[0] !== next && run.of.earlyGoalTest) return { verdict: 'wrong', why: EARLY };
  if (frontier[0] !== next || !run.order)
    return wrong('It is in the frontier, but this search takes another node first.');
  const rule = run.order === 'oldest' ? 'The oldest node goes first' : 'The newest node goes first';
  if (picked.moment !== next.moment)
    return wrong(`It joined the frontier ${since(picked)}, and another node did ${since(next)}. ${rule}.`);
  const order =
    run.of.tieBreak === 'name' && !run.of.isReplaced ? 'in order of name' : 'by the order in which they joined';
  return {
    verdict: 'tied',
    why: `It joined the frontier ${since(picked)}, and so did another. Such nodes are taken ${order}.`,
  };
}
