import type { Scene } from '../../scene/scene.ts';
import type { Viewer } from './viewer.ts';

/** In characters. Firefox refuses an address of more than a million, and every one stays in the history. */
export const LONGEST_ADDRESS = 500_000;

/** What 'auto' picks depends on the work done so far, so its pick is what gives someone else the same counts. */
export function sceneToShare(viewer: Viewer): Scene {
  const { scene } = viewer.store;
  const searches = scene.searches.map((search, i) =>
    search.algorithm === 'auto' ? { ...search, algorithm: viewer.ranBy(i) } : search,
  );
  return { ...scene, searches };
}
