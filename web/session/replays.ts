// Searches that were made outside the session's engine, by a user's code or by another program, as sources of events.
import { EventKind, type StepEvents } from '../engine/index.ts';
import { firstWith } from '../scene/algorithms.ts';
import type { Stop } from '../scene/map-data.ts';
import { joinEvents } from '../user-code/events.ts';
import type { Recorded } from '../user-code/recorder.ts';
import { rankingOf } from '../words/catalogue.ts';
import type { EndingWords } from '../words/own-words.ts';
import type { Replay } from './protocol.ts';
import type { SearchSource, StepSource } from './source.ts';

/** It is told in the words of the simplest algorithm that keeps to the same order. */
export function replayOf({ events, order }: Recorded, path: Stop[], cost: number): Replay {
  const algorithm = firstWith(order ?? (events.h.some((h) => h > 0) ? 'f' : 'g'));
  const counts = [0, 0, 0, 0];
  let maxOpen = 0;
  for (const kind of events.kind) {
    counts[kind]++;
    maxOpen = Math.max(maxOpen, counts[EventKind.generated] + counts[EventKind.reopened] - counts[EventKind.expanded]);
  }
  const stats = {
    expanded: counts[EventKind.expanded],
    generated: counts[EventKind.generated],
    reopened: counts[EventKind.reopened],
    maxOpen,
  };
  return {
    events,
    algorithm,
    ranking: { ...rankingOf(algorithm, {}), ...(!order && { isUnknown: true }) },
    result: { status: cost < Infinity ? 'found' : 'no-path', path, cost, optimal: false, stats, algorithm },
  };
}

/** For a search that has not been made, with the reason. */
export const unmadeReplay = (words: EndingWords): Replay => ({
  ...replayOf({ events: joinEvents([]) }, [], Infinity),
  words,
});

function stepsOf({ events, result }: Replay): StepSource {
  let at = 0;
  return {
    step(expansions): StepEvents {
      const from = at;
      for (let left = expansions; at < events.count && (events.kind[at] !== EventKind.expanded || left-- > 0);) at++;
      const [kind, side] = [events.kind, events.side].map((column) => column.subarray(from, at));
      const [node, parent] = [events.node, events.parent].map((column) => column.subarray(from, at));
      return {
        count: at - from,
        kind,
        side,
        node,
        parent,
        g: events.g.subarray(from, at),
        h: events.h.subarray(from, at),
      };
    },
    get result() {
      return at === events.count ? result : undefined;
    },
    dispose: () => undefined,
  };
}

/** `usual` is the engine's source for the same query. It explains the ending of a replay that has no words of its own. */
export function replaySource(replay: Replay, usual: SearchSource): SearchSource {
  const { algorithm, ranking, cheapest, words, finding } = replay;
  const start = (): StepSource => stepsOf(replay);
  if (words) return { start, algorithm, ranking, endsSegment: () => true, explain: () => ({ cheapest, words }) };
  const { endsSegment, startExact, explain } = usual;
  return { start, algorithm, ranking, endsSegment, startExact, explain: (end) => ({ ...explain?.(end), finding }) };
}
