import { expect, test } from 'vitest';
import { seededRandom } from '../../../web/generate/random.ts';
import { fastestExact } from '../../../web/benchmark/fastest.ts';
import { resultsTable } from '../../../web/benchmark/tables.ts';
import { pairedRatio, wordVerdict } from '../../../web/benchmark/verdict.ts';
import { mapResultOf, timedRow } from './fixed-results.ts';

const ONES = Array(6).fill(1);

test.each([
  ['quiet and quicker', [0.5, 0.4, 0.5, 0.4, 0.5, 0.4], '2.22× faster (2.00–2.50×)', 'X was 2.22× faster than Y'],
  ['noisy, but always slower', [2, 30, 9, 4, 12, 7], '8.00× slower (2.00–30×)', 'X was 8.00× slower than Y'],
  ['quiet and level', [0.99, 1.01, 1, 1, 1.02, 0.98], 'the same (0.98–1.02× the time)', 'X took the same time as Y'],
  ['apart by a hair', Array(6).fill(1.01), 'the same (1.01–1.01× the time)', 'X took the same time as Y'],
  ['213 µs against 15, but for one round', [14.2, 14.2, 0.9, 14.2, 14.2, 14.2], 'inconclusive (0.90–14.2× the time)'],
  ['level, but noisy', [0.8, 1.2, 1, 1, 1, 1], 'inconclusive (0.80–1.20× the time)'],
])('timings that are %s are worded so', (_, rounds, full, clause = 'inconclusive') => {
  const words = wordVerdict(pairedRatio(rounds, ONES));
  expect(words.full).toBe(full);
  expect(full).toContain(words.brief);
  expect(words.between('X', 'Y')).toContain(clause);
});

test('pairing cancels what slows a whole round', () => {
  const load = [1, 5, 2, 9, 1, 3, 7, 4];
  const slower = load.map((time) => time * 1.25);
  expect(pairedRatio(slower, load)).toEqual({ value: 1.25, low: 1.25, high: 1.25, verdict: 'slower' });
});

test('a ratio uses only the rounds that both ran', () => {
  expect(pairedRatio([1, 1, 1, 1, 1, 1, 50, 50], [2, 2, 2, 2, 2, 2]).verdict).toBe('faster');
  expect(pairedRatio([2, 2, 2, 2, 2, 2], [1, 1, 1, 1, 1, 1, 50, 50]).verdict).toBe('slower');
});

test('however noisy the machine, a real difference is not called the same, and swapping sides mirrors the verdict', () => {
  const random = seededRandom(1);
  const mirror = { faster: 'slower', slower: 'faster', same: 'same', inconclusive: 'inconclusive' };
  const seen = new Set();
  for (let trial = 0; trial < 4000; trial++) {
    const [factor, noise] = [[1, 1.3, 2, 14][trial % 4], 4 * random.next() ** 3];
    const length = 7 + 2 * random.below(15);
    const timesOf = (time) => Array.from({ length }, () => time * Math.exp(noise * random.next()));
    const [rounds, baseline] = [timesOf(factor), timesOf(1)];
    const { verdict } = pairedRatio(rounds, baseline);
    seen.add(verdict);
    if (factor > 1) expect(verdict).not.toBe('same');
    expect(pairedRatio(baseline, rounds).verdict).toBe(mirror[verdict]);
  }
  expect(seen.size).toBe(4);
});

const GREEDY = timedRow('Greedy', [1], { longer: 1, excess: 0.5, promised: false });
const CHEAT = timedRow('Cheat', [0.5], { wrong: 1 });

test.each([
  [
    [GREEDY, CHEAT, timedRow('Dijkstra', [8]), timedRow('A*', [2])],
    'Of the searches that found the cheapest path, A* was the fastest, at 2 ms: it was 4.00× faster than Dijkstra.',
  ],
  [
    [timedRow('A*', [2]), timedRow('Twin', [2.01]), timedRow('JPS', [1, 9]), timedRow('Dijkstra', [8])],
    'Of the searches that found the cheapest path, A* had the lowest time, 2 ms, but its timing was the same against Twin, and inconclusive against JPS.',
  ],
  [
    [timedRow('Greedy', [1], { promised: false }), timedRow('A*', [2])],
    'Of the searches that found the cheapest path, Greedy, which does not promise to, was the fastest, at 1 ms: it was 2.00× faster than A*.',
  ],
  [[GREEDY, timedRow('A*', [2])], 'Of the searches timed, only one found the cheapest path: A* in 2 ms.'],
  [[GREEDY, CHEAT], 'No search found the cheapest path.'],
  [[], ''],
])('one sentence names the fastest search with the cheapest path: %#', (rows, sentence) => {
  expect(fastestExact(mapResultOf(rows))).toBe(sentence);
});

test.each([
  [{ isUnproven: true }, /no longer than the reference/],
  [{ cheapest: Infinity }, /found that there is no path/],
])('no path is called the cheapest where the query has %o', (query, words) => {
  const mapResult = mapResultOf([timedRow('A*', [2]), timedRow('Dijkstra', [8])], query);
  expect(fastestExact(mapResult)).toMatch(words);
  expect(fastestExact(mapResult) + JSON.stringify(resultsTable(mapResult))).not.toContain('cheapest');
});

test.each([
  [[1], '10 queries'],
  [[3], 'never'],
  [[1, 3], 'inconclusive'],
])('preparation with rounds of %o against 2 pays after: %s', (rounds, text) => {
  const { rows } = resultsTable(mapResultOf([timedRow('A*', [2]), timedRow('Ready', rounds, { preparation: 10 })]));
  expect(rows.find(([name]) => name === 'Ready').at(-1)).toBe(text);
});
