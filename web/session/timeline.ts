// Searches from any sources, kept in step by expansions, and the frame that shows them at a moment.
import type { Geometry } from '../render/geometry.ts';
import { DryRun } from './dry-run.ts';
import type { Frame, FrameRequest, Progress } from './protocol.ts';
import { RecordedSearch } from './recorded-search.ts';
import type { SearchSource } from './source.ts';

/** How long one call may work, in milliseconds. */
export interface Slices {
  /** For a frame of a playing search, or for work that nobody is waiting on. */
  brief: number;
  /** To reach a moment that is being waited for. */
  long: number;
}

export class Timeline {
  readonly #slices: Slices;
  #searches: RecordedSearch[] = [];
  #lookup: { search: number; node: number; dryRun: DryRun } | undefined;

  constructor(slices: Slices) {
    this.#slices = slices;
  }

  /** Replaces the searches. The new ones take over the old ones' memory. */
  load(sources: readonly SearchSource[], geometry: Geometry): void {
    const logs = this.#searches.map(({ recording }) => recording.log);
    this.clear();
    sources.forEach((source, i) => this.#searches.push(new RecordedSearch(source, geometry, logs[i])));
  }

  clear(): void {
    for (const search of this.#searches.splice(0)) search.dispose();
    this.#lookup?.dryRun.run.dispose();
    this.#lookup = undefined;
  }

  frame(request: FrameRequest): Frame {
    const recordings = this.#searches.map(({ recording }) => recording);
    const began = performance.now();
    const slice = request.waits ? this.#slices.long : this.#slices.brief;

    // The search that is furthest behind goes next, so that none has to cut its log past the moment that all can show.
    for (const recording of recordings) recording.reachBackTo(request.moment);
    const hindmost = () =>
      recordings
        .filter(({ isComplete, head }) => !isComplete && head < request.moment)
        .sort((a, b) => a.head - b.head)
        .at(0);
    for (let next = hindmost(); next && performance.now() < began + slice; next = hindmost()) next.extend();
    const behind = hindmost();

    // Work ahead gets a little of the time, unless it is the ending that is waited for.
    const spare = behind ? 0 : request.moment === Infinity ? slice : this.#slices.brief / 3;
    const { length, settled } = this.#workUntil(began + spare);
    const moment = Math.max(behind?.head ?? Math.min(request.moment, length), ...recordings.map(({ base }) => base));
    const arrived = !behind && (settled || request.moment !== Infinity);
    if (request.waits && !arrived) return { moment, arrived, length, settled, endings: [] };
    const searches = this.#searches.map((search, index) => search.frame(moment, request, index));
    return { moment, arrived, length, settled, searches, endings: this.#searches.map((each) => each.takeEnding()) };
  }

  /** Records ahead, and finds out how the searches end. */
  work(): Progress {
    return this.#workUntil(performance.now() + this.#slices.brief);
  }

  /** When a search first expands a node. Ask again while the answer is `'unknown'`. */
  momentOf(search: number, node: number): number | 'never' | 'unknown' {
    if (this.#lookup?.search !== search || this.#lookup.node !== node) {
      this.#lookup?.dryRun.run.dispose();
      this.#lookup = { search, node, dryRun: new DryRun(this.#searches[search].source.start(), node) };
    }
    const { dryRun } = this.#lookup;
    const deadline = performance.now() + this.#slices.long;
    while (!dryRun.isDone && performance.now() < deadline) dryRun.advance();
    if (!dryRun.isDone) return 'unknown';
    dryRun.run.dispose();
    return dryRun.foundAt ?? 'never';
  }

  #workUntil(deadline: number): Progress {
    const unsettled = (): RecordedSearch[] => this.#searches.filter(({ isSettled }) => !isSettled);
    while (unsettled().length > 0 && performance.now() < deadline) for (const search of unsettled()) search.work();
    return { length: Math.max(...this.#searches.map(({ length }) => length)), settled: unsettled().length === 0 };
  }
}
