// The number by which a search ranks its nodes. Events give h already multiplied by the weight.

export interface Ranking {
  /** Greedy search ignores the cost so far. */
  countsCost: boolean;
  /** 0 for a search that has no estimate. */
  weight: number;
  /** For a search from outside the engine, whose order follows from neither g nor h. */
  isUnknown?: boolean;
}

export const priorityOf = (g: number, h: number, { countsCost }: Ranking): number => (countsCost ? g + h : h);

/** The heuristic's own value, from an event's h. */
export const estimateOf = (h: number, { weight }: Ranking): number => (weight > 0 ? h / weight : 0);
