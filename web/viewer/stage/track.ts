// One search as the page knows it.
import type { SearchResult } from '../../engine/index.ts';
import type { Sheet } from '../../render/sheet.ts';
import type { Trace } from '../../render/trace.ts';
import type { Place } from '../../session/engine-map.ts';
import type { Ending, SearchFrame } from '../../session/protocol.ts';

export interface Track extends Omit<SearchFrame, 'changes'> {
  /** It is the same object for as long as the ground would be painted the same. */
  trace: Trace;
  /** Known ahead of the moment at which the search ends. */
  ending?: Ending;
}

/** The search's ending, once the timeline has got that far. */
export const endingNow = (track: Track | undefined): Ending | undefined =>
  track?.ending && track.expanded >= track.ending.result.stats.expanded ? track.ending : undefined;

/** Takes over the arrays of `old`. */
export function advanceTrack(old: Track | undefined, { changes, ...frame }: SearchFrame, ending?: Ending): Track {
  const { nodes } = changes;
  const { inks, parents } = nodes && old ? old.trace : changes;
  for (let i = 0; nodes && i < nodes.length; i++) {
    inks[nodes[i]] = changes.inks[i];
    if (parents && changes.parents) parents[nodes[i]] = changes.parents[i];
  }
  const { branches, intervals, leaps, bends, twoSided, table = old?.trace.table } = frame;
  const base = old && nodes?.length === 0 && !leaps ? old.trace : {};
  const openList = frame.openList ?? old?.openList;
  return {
    ...frame,
    ending,
    survey: frame.survey ?? old?.survey,
    openList,
    trace: Object.assign(base, { inks, parents, branches, intervals, leaps, bends, twoSided, table }),
  };
}

/** The result as `findPath` gives it. */
export function resultOf({ result, path }: Ending, sheet: Sheet): SearchResult<Place> {
  if (Array.isArray(path)) return { ...result, path };
  const placeOf = (node: number): Place =>
    sheet.kind === 'grid' ? sheet.cellOf(node) : sheet.kind === 'graph' ? (sheet.data.ids?.[node] ?? node) : node;
  return { ...result, path: Array.from(path, placeOf) };
}
