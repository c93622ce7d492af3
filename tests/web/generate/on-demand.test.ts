import { expect, it } from 'vitest';
import { generate, generators } from '../../../web/generate/index.ts';
import { loadAndGenerate } from '../../../web/generate/on-demand.ts';

it.each(generators.map(({ id }) => id))('makes the same map with %s when only that is loaded', async (generator) => {
  expect(await loadAndGenerate({ generator, seed: 5 })).toEqual(generate({ generator, seed: 5 }));
});

it('refuses a generator that does not exist', async () => {
  await expect(loadAndGenerate({ generator: 'constructor', seed: 5 })).rejects.toMatchObject({
    code: 'invalid-option',
  });
});
