// The h that is typed for each node of a graph. It is a table among a search's options, by the nodes' ids.
import type { SceneSearch } from './scene.ts';

export type Estimates = Readonly<Record<string, number>>;

export const estimatesIn = ({ options: { heuristic } }: SceneSearch): Estimates | undefined =>
  typeof heuristic === 'object' ? heuristic : undefined;

/** A node that a table leaves out has 0. */
export const estimateFor = (table: Estimates, id: string | number): number =>
  Object.hasOwn(table, id) ? table[id] : 0;

const withTable = (search: SceneSearch, heuristic?: Estimates): SceneSearch => ({
  ...search,
  options: { ...search.options, heuristic },
});

/** Replaces one search's table, and that of every search that has the same. Searches that compare two tables keep both. */
export function setEstimates(searches: readonly SceneSearch[], index: number, table?: Estimates): SceneSearch[] {
  const keyOf = ({ options }: SceneSearch): string | undefined => JSON.stringify(options.heuristic);
  return searches.map((each) => (keyOf(each) === keyOf(searches[index]) ? withTable(each, table) : each));
}

/** Follows nodes that get other ids or, where `idOf` gives none, are removed. */
export function renameEstimates(
  searches: readonly SceneSearch[],
  idOf: (id: string) => string | undefined,
): readonly SceneSearch[] {
  if (!searches.some(estimatesIn)) return searches;
  return searches.map((search) => {
    const table = estimatesIn(search);
    const entries = Object.entries(table ?? {}).flatMap(([old, h]): [string, number][] => {
      const id = idOf(old);
      return id === undefined ? [] : [[id, h]];
    });
    return table ? withTable(search, Object.fromEntries(entries)) : search;
  });
}
