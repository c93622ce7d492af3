import { estimateOf, type Ranking } from '../render/ranking.ts';

/** Without separators of thousands, and to the digits that the events' h can be trusted for. */
export const plainNumber = (value: number): string =>
  String(Number(value < 1 ? value.toPrecision(3) : value.toFixed(value < 1000 ? 2 : 0)));

/** What a search ranks a node by, as a textbook writes it under the node: 393=140+253, g=140 or h=253. */
export function priorityText(g: number, h: number, ranking: Ranking): string {
  const { weight, countsCost } = ranking;
  if (weight === 0) return `g=${plainNumber(g)}`;
  const estimate = plainNumber(estimateOf(h, ranking));
  if (!countsCost) return `h=${estimate}`;
  return `${plainNumber(g + h)}=${plainNumber(g)}+${weight === 1 ? '' : `${plainNumber(weight)}×`}${estimate}`;
}
