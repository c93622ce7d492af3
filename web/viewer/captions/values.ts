// A node's g, h and f, as far as its search uses them.
import type { AlgorithmId } from '../../engine/index.ts';
import { estimateOf, priorityOf, type Ranking } from '../../render/ranking.ts';
import { has } from '../../scene/algorithms.ts';
import type { Visit } from '../../session/protocol.ts';
import { formatCost } from '../../words/figures.ts';

export interface Value {
  name: 'g' | 'h' | 'f';
  meaning: string;
  text: string;
}

/** A term times the weight, which is not written if it is 1. */
export const weighted = (term: string, { weight }: Ranking): string =>
  weight === 1 ? term : `${formatCost(weight)} × ${term}`;

/** What a search takes the least of. */
export function formulaOf(ranking: Ranking): string {
  if (ranking.weight === 0) return 'g';
  return ranking.countsCost ? `g + ${weighted('h', ranking)}` : 'h';
}

/** The formula with a node's numbers in it, and what it comes to. */
export function sumOf({ g, h }: Visit, ranking: Ranking): string {
  const total = formatCost(priorityOf(g, h, ranking));
  if (ranking.weight === 0 || !ranking.countsCost) return `${formulaOf(ranking)} = ${total}`;
  return `${formatCost(g)} + ${weighted(formatCost(estimateOf(h, ranking)), ranking)} = ${total}`;
}

export function valuesOf({ g, h, side }: Pick<Visit, 'g' | 'h' | 'side'>, ranking: Ranking): Value[] {
  const values: Value[] = [
    { name: 'g', meaning: side ? 'to the goal' : 'so far', text: formatCost(g) },
    { name: 'h', meaning: side ? 'from the start' : 'to go', text: formatCost(estimateOf(h, ranking)) },
    { name: 'f', meaning: formulaOf(ranking), text: formatCost(g + h) },
  ];
  return values.slice(0, ranking.weight === 0 ? 1 : ranking.countsCost ? 3 : 2);
}

/** What an `improved` event did to a node's cost. A repair may raise it as well as lower it. */
export function updateOf({ isTie }: Visit, algorithm: AlgorithmId): 'cheaper' | 'tied' | 'changed' {
  if (has(algorithm, 'incremental')) return 'changed';
  return isTie ? 'tied' : 'cheaper';
}
