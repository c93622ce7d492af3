// A scene's trace, ready to be played.
import { EventKind } from '../../engine/index.ts';
import { geometryOf } from '../../kinds/index.ts';
import { sizeOfTraced } from '../../scene/trace.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Replay } from '../../session/protocol.ts';
import { replayOf, unmadeReplay } from '../../session/replays.ts';
import { orderOf, packEvents } from '../../user-code/events.ts';
import { formatCost } from '../../words/figures.ts';

const MISFIT = {
  headline: 'The trace does not fit this map',
  detail: 'It was made on a map of another size.',
  failure: 'no trace',
};
const RECORDED = 'This is a recording, so it does not follow changes to the map.';

export function traceReplay({ trace, map }: Scene): Replay {
  const { width, height } = sizeOfTraced(map);
  if (trace?.width !== width || trace.height !== height) return unmadeReplay(MISFIT);
  const { kind, node, parent, g, h, side, path } = trace;
  const isNode = (each: number): boolean => Number.isInteger(each) && each >= 0 && each < width * height;
  const isSound =
    [node, parent, g, h, side].every(({ length }) => length === kind.length) &&
    path.every(isNode) &&
    kind.every(
      (each, i) =>
        Object.values<number>(EventKind).includes(each) &&
        isNode(node[i]) &&
        isNode(Math.max(parent[i], 0)) &&
        side[i] >>> 1 === 0,
    );
  if (!isSound) return unmadeReplay({ ...MISFIT, detail: 'Its events are damaged.' });
  const [events, geometry] = [packEvents(trace), geometryOf(map)];
  const cost = path.length > 0 ? trace.cost : Infinity;
  const stops = path.map((each) => geometry.stopOf(each));
  const headline = path.length > 0 ? `Path found, cost ${formatCost(cost)}` : 'The trace ends with no path';
  const order = orderOf(events, ['f', 'h', 'g', 'oldest', 'newest']);
  return { ...replayOf({ events, order }, stops, cost), words: { headline, detail: RECORDED } };
}
