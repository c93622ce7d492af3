import type { Scene } from '../../scene/scene.ts';
import type { Stage } from '../stage/stage.ts';

/** In characters. Firefox refuses an address of more than a million, and every one stays in the history. */
export const LONGEST_ADDRESS = 500_000;

/** What 'auto' picks depends on the work done so far, so its pick is what gives someone else the same counts. */
export function sceneToShare(stage: Stage): Scene {
  const { scene } = stage.store;
  const searches = scene.searches.map((search, i) =>
    search.algorithm === 'auto' ? { ...search, algorithm: stage.ranBy(i) } : search,
  );
  return { ...scene, searches };
}
