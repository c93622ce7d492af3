import type { Scene } from '../../scene/scene.ts';
import type { Viewer } from './viewer.ts';
import { codeIn, replacementOf } from '../../scene/own.ts';

/** In characters. Firefox refuses an address of more than a million, and every one stays in the history. */
export const LONGEST_ADDRESS = 500_000;

/** What 'auto' picks depends on the work done so far, so its pick is what gives someone else the same counts. Code
 * and a trace that no search uses stay behind. */
export function sceneToShare(viewer: Viewer): Scene {
  const { scene } = viewer.store;
  const searches = scene.searches.map((search, i) =>
    search.algorithm === 'auto' ? { ...search, algorithm: viewer.ranBy(i) } : search,
  );
  const isTraced = searches.some((search) => replacementOf(search) === 'trace');
  return { ...scene, searches, code: codeIn(scene), trace: isTraced ? scene.trace : undefined };
}
