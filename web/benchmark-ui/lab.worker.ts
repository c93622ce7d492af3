// Does the lab's work. A race has a worker to itself, so that cancelling is ending the worker.
import { init } from '../engine/index.ts';
import { readScenario } from '../formats/scenario.ts';
import { encodeLink, unlessTooLong } from '../formats/link/index.ts';
import type { StoredScene } from '../scene/scene.ts';
import { sceneOf } from '../benchmark/comparison.ts';
import { raceWithNews, type News } from '../benchmark/news.ts';
import type { RunnerFactory } from '../benchmark/contenders/contender.ts';
import { createRunner } from '../benchmark/runners.ts';
import { assignScenario, type Assignment } from '../benchmark/scenarios.ts';
import { decodeSetup, encodeSetup, LONGEST_LINK } from '../benchmark/setup-link.ts';
import { racedPartOf, type SetupMap, type Setup } from '../benchmark/setup.ts';
import { expectPlain } from '../benchmark/constraints.ts';
import { serve } from '../session/serve.ts';

const createAnyRunner: RunnerFactory = async (contender, map, constraints = {}) => {
  if (contender.algorithm !== 'rungs') return createRunner(contender, map, constraints);
  const [{ loadVariants }, { variantRunner }] = await Promise.all([
    import('../benchmark/variants/module.ts'),
    import('../benchmark/variants/runner.ts'),
  ]);
  expectPlain(constraints);
  return variantRunner(await loadVariants(), contender, map);
};

const api = {
  async race(setup: Setup, rest: (news: News) => Promise<boolean>): Promise<void> {
    await init();
    await raceWithNews(setup, createAnyRunner, rest);
  },

  /** Undefined if it is too long for an address. */
  encodeSetup: (setup: Setup) => unlessTooLong(encodeSetup(setup)),
  decodeSetup,

  async writeSetup(setup: Setup): Promise<Blob> {
    const { writeSetupFile } = await import('../benchmark/setup-file.ts');
    return new Blob([writeSetupFile(setup)], { type: 'application/json' });
  },

  async readSetup(file: File): Promise<Setup | undefined> {
    const { readSetupFile } = await import('../benchmark/setup-file.ts');
    return readSetupFile(await file.arrayBuffer(), file.name);
  },

  /** The text of a link to a scene, however long. */
  encodeScene: (scene: StoredScene) => encodeLink(scene),

  /** The same for a map in plain view, with these changes to its scene. Undefined if it is too long for an address. */
  async linkTo(setupMap: SetupMap, changes: Partial<StoredScene>): Promise<string | undefined> {
    return unlessTooLong(encodeLink({ ...racedPartOf(await sceneOf(setupMap)), ...changes }, LONGEST_LINK));
  },

  async readScenario(file: File, setupMaps: readonly SetupMap[]): Promise<Assignment> {
    const scenario = { name: file.name, queries: await readScenario(await file.arrayBuffer(), { name: file.name }) };
    const names = setupMaps.map(({ name }) => name);
    return assignScenario(scenario, names, async (index) => (await sceneOf(setupMaps[index])).map);
  },
};

export type LabApi = typeof api;

serve(api);
