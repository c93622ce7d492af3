// Results whose timings are given, for testing the words about them.
import { estimate } from '../../../web/benchmark/statistics.ts';

/** It has six rounds, which repeat these times. */
export function timedRow(name, times, changes = {}) {
  const rounds = Array.from({ length: 6 }, (_, round) => times[round % times.length]);
  const checked = { expanded: 10, excess: 0, longer: 0, wrong: 0, promised: true, bytes: 0, counts: {} };
  const answers = [{ cost: 5, expanded: 10 }];
  return { name, algorithm: 'astar', rounds, time: estimate(rounds), singles: [], answers, ...checked, ...changes };
}

export const mapResultOf = (rows, query = {}, name = 'Map') => ({
  ...{ name, size: 9, constraints: {}, asked: 1, dropped: 0, rows },
  queries: [{ stops: [0, 1], cheapest: 5, ...query }],
});
