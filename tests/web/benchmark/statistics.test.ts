import { expect, test } from 'vitest';
import { seededRandom } from '../../../web/generate/random.ts';
import { estimate, isNoisy } from '../../../web/benchmark/statistics.ts';

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

test.each([
  [6, 1, 6],
  [9, 2, 8],
  [20, 6, 15],
  [100, 40, 61],
])('the interval of the median of %i values runs from rank %i to rank %i', (count, low, high) => {
  expect(estimate(upTo(count).reverse())).toEqual({ value: (count + 1) / 2, low, high });
});

test('the interval holds the true median of skewed noise at least 95 times in 100', () => {
  const random = seededRandom(1);
  const held = upTo(20_000).filter(() => {
    const { low, high } = estimate(upTo(25).map(() => -Math.log(1 - random.next())));
    return low <= Math.LN2 && Math.LN2 <= high;
  });
  expect(held.length).toBeGreaterThanOrEqual(19_000);
  expect(held.length).toBeLessThan(19_400);
});

test('wide or drifting times are noisy, and a rare outlier is not', () => {
  expect(isNoisy([1, 2, 1, 2, 1, 2])).toBe(true);
  expect(isNoisy(upTo(200).map((round) => 1 + round / 500))).toBe(true);
  expect(isNoisy(upTo(30).map((round) => (round === 7 ? 40 : 1)))).toBe(false);
});
