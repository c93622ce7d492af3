// What the page asks of the sandbox, and what it is told. The answers come from where a stranger's code may have run, so
// they are plain data that is only ever shown. A remote-call library would let that code call into the page.
import type { News } from '../../benchmark/news.ts';
import type { Setup } from '../../benchmark/setup.ts';
import type { MapData, Stop } from '../../scene/map-data.ts';
import type { SceneCode, SceneSearch } from '../../scene/scene.ts';
import type { Replay } from '../../session/protocol.ts';
import type { CheckReport } from '../../user-code/check.ts';
import type { Fault } from '../../user-code/fault.ts';
import type { Logged } from '../../user-code/recorder.ts';

export interface Task {
  /** Only the parts that are to run. */
  code: SceneCode;
  map: MapData;
  stops: readonly Stop[];
  /** With the scene's query among its options. */
  search: SceneSearch;
}

export interface Watched {
  replay: Replay;
  fault?: Fault;
  logged: Logged[];
  /** How many more lines were logged than are kept. */
  unlogged: number;
}

export interface Checked {
  /** Absent where the module does not load, and for a table, which is for one map. */
  report?: CheckReport;
  /** What is known of a heuristic on the scene's own map. */
  finding?: string;
  fault?: Fault;
}

/** For each call: what it is given, what it tells on the way, and what it gives back. */
export interface Calls {
  watch: { given: Task; news: never; value: Watched };
  check: { given: Task; news: number; value: Checked };
  /** `variants` is their WebAssembly module, if any is in the race. The race waits for the answer to each piece of news. */
  race: { given: { setup: Setup; variants?: Uint8Array }; news: News; value: void };
}

export type Request = { method: keyof Calls; given: unknown } | { answer: unknown };

export type Reply = { news: unknown } | { value: unknown } | { error: string };
