// A trace holds no map. It is played on the one that it was made on, where that is at hand.
import type { OpenedFile } from '../../../library/maps/files.ts';
import { isSameStop } from '../../../scene/map-data.ts';
import type { Scene } from '../../../scene/scene.ts';
import { traceOn } from '../../../scene/trace.ts';
import type { Viewer } from '../../../viewer/model/viewer.ts';

/** Opens a trace: on a map that came with it, or the one on show if that has the same ends. Returns the files that are left. */
export function openTrace(
  trace: OpenedFile,
  others: OpenedFile[],
  { store, notices }: Viewer,
  opening: () => object,
): OpenedFile[] {
  const on = ({ map, view }: Scene): Scene | undefined => {
    const moved = traceOn(trace.scene, map);
    return moved && { ...trace.scene, ...moved, view: view.yUp ? { yUp: true } : {} };
  };
  const show = (scene: Scene): void => store.open(scene, opening());
  for (const other of others) {
    const scene = on(other.scene);
    if (!scene) continue;
    show(scene);
    return others.filter((each) => each !== other);
  }
  const [before, onShow] = [store.scene, on(store.scene)];
  if (onShow?.stops.every((stop, i) => isSameStop(stop, before.stops.at(-i) ?? -1))) {
    show(onShow);
    return others;
  }
  show(trace.scene);
  const advice =
    others.length > 0
      ? 'It does not fit the map that came with it.'
      : 'To see it on its map, open the two files together.';
  const actions = onShow && [{ label: 'Use the last map', run: () => show(onShow) }];
  notices.show({ text: [...trace.origin.notes, advice].join(' '), kind: 'note', actions });
  return others;
}
