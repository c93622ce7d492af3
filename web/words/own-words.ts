// How a search by a user's code ended.
import { sentenceOf, type Fault } from '../user-code/fault.ts';
import { counted, formatCost, formatShare } from './figures.ts';

export interface EndingWords {
  headline: string;
  detail: string;
  /** In two or three words, where there is no result to give. */
  failure?: string;
}

export function faultWords(fault: Fault, steps: number): EndingWords {
  if (fault.kind === 'unwalkable')
    return { headline: 'That is not a path', detail: fault.message, failure: 'bad path' };
  const before = steps > 0 ? ` The ${counted(steps, 'step')} before that can be watched.` : '';
  const whose = fault.part === 'heuristic' ? 'Your heuristic' : 'Your code';
  const isEndless = fault.kind === 'endless';
  return {
    headline: `${whose} ${isEndless ? 'was stopped' : 'has an error'}`,
    detail: sentenceOf(fault) + before,
    failure: isEndless ? 'stopped' : 'error',
  };
}

/** `isWrong` is whether there is a cheaper path. */
export function pathWords(cost: number, cheapest: number, isWrong: boolean): EndingWords {
  if (cost === Infinity) {
    const detail = isWrong
      ? `But there is one, and it costs ${formatCost(cheapest)}.`
      : 'That is right: there is none.';
    return { headline: 'No path, says your code', detail };
  }
  const headline = `Path found, cost ${formatCost(cost)}`;
  if (!isWrong) return { headline, detail: 'No path is cheaper.' };
  const over = cheapest > 0 ? `${formatShare(cost / cheapest - 1)} over` : 'more than';
  return { headline, detail: `That is ${over} the cheapest, ${formatCost(cheapest)}.` };
}
