import { expect, it } from 'vitest';
import { fuzz } from './fuzz.js';
import { targets } from './targets.js';

it.each(Object.keys(targets))('changed input to %s ends in a result or a WayfrontError', async (name) => {
  const { fault, runs, accepted } = await fuzz(name, { runs: 1000 });
  expect(fault).toBeUndefined();
  // Inputs that were all refused, or all taken, would have tested little.
  expect(accepted).toBeGreaterThan(0);
  expect(accepted).toBeLessThan(runs);
});
