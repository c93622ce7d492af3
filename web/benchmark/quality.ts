// What is known of a contender's paths, in words. It is counted and not timed, so no noise can change it.
import { formatExcess } from './figures.ts';
import type { Finisher, Standings } from './heat.ts';

export const isExact = ({ wrong, longer }: Finisher): boolean => wrong === 0 && longer === 0;

/** Whether the costs that paths are measured against are certain to be the least. */
export const isProven = ({ queries }: Pick<Standings, 'queries'>): boolean =>
  !queries.some(({ isUnproven }) => isUnproven);

/** What paths are measured against: "the cheapest path", or "the reference path". */
export const referenceOf = (standings: Standings): string => (isProven(standings) ? 'cheapest' : 'reference');

const hasPaths = ({ queries }: Standings): boolean => queries.some(({ cheapest }) => cheapest < Infinity);

/** For a table's cell. */
export function qualityOf({ wrong, longer, excess, answers }: Finisher, standings: Standings): string {
  if (wrong > 0) return `wrong on ${wrong} of ${answers.length}`;
  if (!hasPaths(standings)) return 'no path';
  if (excess === 0 && longer > 0) return `${longer} longer`;
  if (excess === 0) return isProven(standings) ? 'cheapest' : 'as the reference';
  return formatExcess(excess) + (longer > 0 && answers.length > 1 ? ` (${longer} longer)` : '');
}

/** What a contender does whose paths are as good as can be told: "A* …". */
export function findsBest(standings: Standings): string {
  if (!hasPaths(standings)) return 'found that there is no path';
  const found = isProven(standings) ? 'found the cheapest path' : 'found a path no longer than the reference';
  return standings.queries.length > 1 ? `${found} every time` : found;
}

/** As in "Greedy …". */
export function pathsOf({ wrong, longer, excess, answers }: Finisher, standings: Standings): string {
  if (wrong > 0) return `gave a wrong answer to ${wrong} of ${answers.length} queries`;
  if (longer === 0) return findsBest(standings);
  const [reference, over] = [referenceOf(standings), excess > 0 && formatExcess(excess).slice(1)];
  if (answers.length === 1) return `found a path ${over ? `${over} over` : 'dearer than'} the ${reference}`;
  const average = over ? ` (${over} over, on average)` : '';
  return `missed the ${reference} path on ${longer} of ${answers.length} queries${average}`;
}
