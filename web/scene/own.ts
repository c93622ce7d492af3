// Searches that run a scene's own code, or play its trace.
import { entryOf } from './algorithms.ts';
import type { Scene, SceneCode, SceneSearch } from './scene.ts';

export type Own = NonNullable<SceneSearch['own']>[number];

export const OWN_NAMES = { algorithm: 'Your code', trace: 'The trace' };

/** What runs in place of its algorithm, if anything does. */
export const replacementOf = ({ own }: SceneSearch): keyof typeof OWN_NAMES | undefined =>
  own?.find((part) => part !== 'heuristic');

/** A heuristic waits for an algorithm that takes one. */
export function ownIn(search: SceneSearch): readonly Own[] {
  const replacement = replacementOf(search);
  if (replacement === 'trace') return [replacement];
  return replacement || entryOf(search.algorithm).options.includes('heuristic') ? (search.own ?? []) : [];
}

/** The texts that these searches run. */
export function codeIn({ code, searches }: Pick<Scene, 'code' | 'searches'>): SceneCode | undefined {
  const parts = searches.flatMap(ownIn).filter((part) => part !== 'trace');
  return parts.length > 0 ? Object.fromEntries(parts.map((part) => [part, code?.[part] ?? ''])) : undefined;
}

/** The search with these in use, and without those. */
export function withOwn({ own = [], ...search }: SceneSearch, added: Own[], dropped: Own[]): SceneSearch {
  const parts = [...own.filter((part) => !dropped.includes(part) && !added.includes(part)), ...added];
  return parts.length > 0 ? { ...search, own: parts } : search;
}
