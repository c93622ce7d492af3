// Does the lab's work. A race has a worker to itself, so that cancelling is ending the worker.
import { init } from '../engine/index.ts';
import { readScenario } from '../formats/scenario.ts';
import { encodeLink, unlessTooLong } from '../formats/link/index.ts';
import type { StoredScene } from '../scene/scene.ts';
import { Stopwatch } from '../benchmark/clock.ts';
import { compare, sceneOf, type MapResult } from '../benchmark/comparison.ts';
import type { RunnerFactory } from '../benchmark/contenders/contender.ts';
import { createRunner } from '../benchmark/runners.ts';
import { assignScenario, type Assignment } from '../benchmark/scenarios.ts';
import { decodeSetup, encodeSetup, LONGEST_LINK } from '../benchmark/setup-link.ts';
import { racedPartOf, type SetupMap, type Setup } from '../benchmark/setup.ts';
import { expectPlain } from '../benchmark/constraints.ts';
import { serve } from '../session/serve.ts';

export interface News {
  progress: number;
  secondsLeft?: number;
  /** How many maps are done. */
  finished: number;
  tick: number;
  /** Only now and then, and never empty. */
  mapResults?: MapResult[];
}

/** Drawing the results takes time from the race. */
const RESULTS_EVERY_MS = 1500;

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
  /** `rest` is awaited between rounds, and resolves to whether the tab has been hidden since it was last called. */
  async race(setup: Setup, rest: (news: News) => Promise<boolean>): Promise<void> {
    await init();
    const stopwatch = new Stopwatch(() => performance.now());
    let [sentAt, finished] = [stopwatch.now(), 0];
    await compare(setup, {
      stopwatch,
      createRunner: createAnyRunner,
      rest({ progress, secondsLeft, finished: count, read }) {
        const isDue = count > finished || stopwatch.now() - sentAt > RESULTS_EVERY_MS;
        const mapResults = isDue ? read() : [];
        if (mapResults.length > 0) [sentAt, finished] = [stopwatch.now(), count];
        return rest({
          progress,
          secondsLeft,
          finished,
          tick: stopwatch.tick,
          mapResults: mapResults.length > 0 ? mapResults : undefined,
        });
      },
    });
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
