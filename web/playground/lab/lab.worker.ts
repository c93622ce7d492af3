// Does the lab's work. A race has a worker to itself, so that cancelling is ending the worker.
import { init } from '../../engine/index.ts';
import { readScenario } from '../../formats/scenario.ts';
import { encodeLink } from '../../formats/scene/link/index.ts';
import type { StoredScene } from '../../formats/scene/scene.ts';
import { Stopwatch } from '../../measure/clock.ts';
import { compare, sceneOf, type Heat } from '../../measure/comparison.ts';
import type { Entrance, Journey } from '../../measure/contender.ts';
import { enter } from '../../measure/entrance.ts';
import { scenarioJourneys } from '../../measure/journeys.ts';
import { decodeSetup, encodeSetup } from '../../measure/setup-link.ts';
import type { Course, Setup } from '../../measure/setup.ts';
import { serve } from '../searching/serve.ts';

export interface News {
  progress: number;
  tick: number;
  /** Only now and then, and never empty. */
  heats?: Heat[];
}

/** Drawing the results takes time from the race. */
const RESULTS_EVERY_MS = 1500;

const enterAny: Entrance = async (contender, map) => {
  if (contender.algorithm !== 'rungs') return enter(contender, map);
  const [{ loadRungs }, { rungRunner }] = await Promise.all([
    import('../../rungs/module.ts'),
    import('../../rungs/runner.ts'),
  ]);
  return rungRunner(await loadRungs(), contender, map);
};

const api = {
  /** `rest` is awaited between rounds, and resolves to whether the tab has been hidden since it was last called. */
  async race(setup: Setup, rest: (news: News) => Promise<boolean>): Promise<void> {
    await init();
    const stopwatch = new Stopwatch(() => performance.now());
    let [sentAt, finished] = [stopwatch.now(), 0];
    await compare(setup, {
      stopwatch,
      enter: enterAny,
      rest({ progress, finished: count, read }) {
        const isDue = count > finished || stopwatch.now() - sentAt > RESULTS_EVERY_MS;
        const heats = isDue ? read() : [];
        if (heats.length > 0) [sentAt, finished] = [stopwatch.now(), count];
        return rest({ progress, tick: stopwatch.tick, heats: heats.length > 0 ? heats : undefined });
      },
    });
  },

  encodeSetup,
  decodeSetup,

  /** The text of a link to a map, with these changes to its scene. */
  async linkTo(course: Course, changes: Partial<StoredScene>): Promise<string> {
    const { moment: _moment, notes: _notes, ...scene } = await sceneOf(course);
    return encodeLink({ ...scene, ...changes });
  },

  /** The same, with the map in plain view: a chase or a field that it came with would hide the search. */
  async linkToQuery(course: Course, changes: Partial<StoredScene>): Promise<string> {
    const scene = await sceneOf(course);
    return api.linkTo({ name: course.name, scene }, { ...changes, view: { yUp: scene.view.yUp } });
  },

  async readScenario(file: File, course: Course): Promise<Journey[]> {
    const queries = await readScenario(await file.arrayBuffer(), { name: file.name });
    return scenarioJourneys((await sceneOf(course)).map, queries, file.name);
  },
};

export type LabApi = typeof api;

serve(api);
