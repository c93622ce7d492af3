// Times contenders side by side on the same queries.
import { performance } from 'node:perf_hooks';

/** A timed pass repeats the queries until it lasts about this long. */
const PASS_MS = 40;
/** No contender gets more passes once it has used this much. */
const TIME_LIMIT_MS = 4000;
const LEAST_ROUNDS = 3;
const ROUNDS = 9;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function pass({ find }, queries, repeats) {
  let places = 0;
  const began = performance.now();
  for (let i = 0; i < repeats; i++) for (const query of queries) places += find(query).length;
  const elapsed = performance.now() - began;
  if (places === 0) throw new Error('A contender found no path at all.');
  return elapsed;
}

/** For a contender that needs setting up before each query, which is not timed. */
function preparedPass({ prepare, find }, queries) {
  let elapsed = 0;
  for (const query of queries) {
    prepare();
    const began = performance.now();
    find(query);
    elapsed += performance.now() - began;
  }
  return elapsed;
}

/**
 * A contender is `{ name, find(query), costOf(path), prepare?() }`, where `find` returns a path.
 * Returns, by name, the mean microseconds a query (the median of interleaved rounds) and how many paths were not the
 * cheapest. The first pass checks every path, and with the second is the warm-up.
 */
export function race(contenders, queries, isCheapest) {
  const entries = contenders.map((contender) => {
    const wrong = queries.filter((query) => {
      contender.prepare?.();
      return !isCheapest(query, contender.costOf(contender.find(query)));
    }).length;
    const repeats = contender.prepare ? 1 : Math.ceil(PASS_MS / pass(contender, queries, 1));
    return { contender, wrong, repeats, times: [], spent: 0 };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of round % 2 === 0 ? entries : entries.toReversed()) {
      if (round >= LEAST_ROUNDS && entry.spent > TIME_LIMIT_MS) continue;
      const { contender, repeats } = entry;
      const elapsed = contender.prepare ? preparedPass(contender, queries) : pass(contender, queries, repeats);
      entry.spent += elapsed;
      entry.times.push((1000 * elapsed) / (repeats * queries.length));
    }
  }
  return Object.fromEntries(
    entries.map(({ contender, wrong, times }) => [contender.name, { wrong, microseconds: median(times) }]),
  );
}

/** One of our algorithms as a contender, through the public API. */
export function ours(map, algorithm, more = {}) {
  const options = { algorithm, ...more };
  let result;
  return {
    name: algorithm,
    find: ({ start, goal }) => (result = map.findPath(start, goal, options)).path,
    costOf: () => result.cost,
  };
}

/** Queries whose cheapest costs come from our Dijkstra. The peers' answers are held to them too, which checks both. */
export function solvedQueries(map, count, randomPlace) {
  const queries = [];
  while (queries.length < count) {
    const [start, goal] = [randomPlace(), randomPlace()];
    const { status, cost } = map.findPath(start, goal, { algorithm: 'dijkstra' });
    if (status === 'found' && cost > 0) queries.push({ start, goal, length: cost });
  }
  return queries;
}

export const isExact = ({ length }, cost) => Math.abs(cost - length) <= 1e-9 * length;

/** Repeats the queries until `auto` has all its indexes, or for about as long as that takes on a 512×512 map. */
export function warm(find, queries) {
  const deadline = performance.now() + 600;
  while (performance.now() < deadline && queries.every((query) => find(query).algorithm !== 'jps+alt'));
}

/** In milliseconds. */
export function timed(action) {
  const began = performance.now();
  action();
  return performance.now() - began;
}
