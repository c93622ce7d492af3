import { replacementOf } from '../../scene/own.ts';
import type { Visit } from '../../session/protocol.ts';
import { endingNow, type Track } from '../../session/track.ts';
import { optionsFor } from '../../words/catalogue.ts';
import type { Viewer } from '../model/viewer.ts';
import { Run } from './run.ts';

/** The selected search, as far as the timeline has got. */
export interface ShownRun {
  run: Run;
  track: Track;
  /** It stops at the last step that the run holds. */
  moment: number;
  /** Whether the search goes on past that step. */
  isCut: boolean;
  /** The nodes of the path, once it has been found. */
  path?: ArrayLike<number>;
}

const runs = new WeakMap<readonly Visit[], Run>();

/** There is none until the engine has sent the events, or for a search whose nodes are not the map's. */
export function shownRun(viewer: Viewer, track = viewer.trackOf(viewer.selected)): ShownRun | undefined {
  const { selected, geometry, store } = viewer;
  if (!track?.firstEvents || track.intervals) return undefined;
  const { firstEvents, algorithm, ranking, expanded, ending } = track;
  const search = store.scene.searches[selected];
  const [{ tieBreak, earlyGoalTest }, isReplaced] = [
    optionsFor(algorithm, search.options),
    Boolean(replacementOf(search)),
  ];
  const run =
    runs.get(firstEvents) ??
    new Run(firstEvents, { geometry, algorithm, ranking, tieBreak, earlyGoalTest, isReplaced });
  runs.set(firstEvents, run);
  const { length } = run.expansions;
  const { path } = endingNow(track) ?? {};
  return {
    run,
    track,
    moment: Math.min(expanded, length),
    isCut: (ending?.result.stats.expanded ?? viewer.player.length) > length,
    path: Array.isArray(path) ? undefined : path,
  };
}

/** The pane in which the selected search is. */
export const paneOf = ({ isOverlaid, selected }: Viewer): number => (isOverlaid ? 0 : selected);
