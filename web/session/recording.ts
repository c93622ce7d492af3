// A search that can be wound to any moment.
//
// The search runs ahead, and its events go into a log. A cursor moves over the log and keeps, for each node, the row of
// its latest event; each row remembers the one that it replaced, so winding back is as quick as winding on. It leaves a
// few bookmarks on its way, and sets out from the nearest. When the log is full and a later moment is wanted, it is cut
// down to each node's latest event. Moments before the cut are then reached by running the search again.
import { EventKind, type SearchResult, type StepEvents } from '../engine/index.ts';
import type { Endpoint } from '../scene/map-data.ts';
import { EventLog, KIND_MASK, SIDE_SHIFT } from './event-log.ts';
import { IntervalLog } from './interval-log.ts';
import type { SearchSource, StepSource } from './source.ts';

/** At 29 bytes each, 116 MB. */
export const MOST_EVENTS = 4_000_000;
/** An event with an interval takes up to this many times the room. */
const INTERVAL_WEIGHT = 8;
export const EXPANSIONS_A_CALL = 2048;
/** A full log has so many bookmarks, unless each would take over 8 MB. */
const BOOKMARKS = 4;
const MOST_BOOKMARKED_NODES = 2 ** 21;
/** In the time that winding over one row takes. */
const NODES_COPIED_A_ROW = 16;

/** A time that the search set out: at first, for each segment of a route, and for each round of IDA*. */
interface Pass {
  row: number;
  moment: number;
  /** Both count from 0, and rounds count anew in each segment. */
  segment: number;
  round: number;
  /** Where this segment began. Rows from there up to `row` are of rounds that are forgotten. */
  segmentRow: number;
  waitingBefore: number;
}

/** The cursor as it was at a row. */
interface Bookmark {
  row: number;
  latest: Int32Array;
  passes: readonly Pass[];
  waiting: number;
}

/** By kind: what an event does to the size of the frontier. */
const FRONTIER_CHANGE = Int8Array.from([0, 1, 2, 3], (kind) =>
  kind === EventKind.expanded ? -1 : kind === EventKind.improved ? 0 : 1,
);

type Replayable = Pick<SearchSource, 'start' | 'endsSegment'>;

export class Recording {
  readonly log: EventLog;
  readonly nodeCount: number;
  intervals: IntervalLog | undefined;
  /** For each node, and then for each node of the backward half: one more than the row of its latest event, or 0. */
  latest: Int32Array;
  /** The cursor, as a moment and as a count of rows. */
  moment = 0;
  row = 0;
  waiting = 0;
  /** The moments that the log can show. */
  base = 0;
  head = 0;
  /** Counts the times that rows were given other meanings. */
  edition = 0;
  result: SearchResult<Endpoint> | undefined;

  readonly #source: Replayable;
  readonly #onEvents: (events: StepEvents) => void;
  readonly #mostEvents: number;
  #run: StepSource;
  #passes: Pass[] = [];
  #bookmarks: Bookmark[] = [];
  #baseRows = 0;

  /** `log` may be one that an earlier recording has finished with. */
  constructor(
    source: Replayable,
    nodeCount: number,
    onEvents: (events: StepEvents) => void,
    { log = new EventLog(), mostEvents = MOST_EVENTS } = {},
  ) {
    this.log = log;
    this.nodeCount = nodeCount;
    this.latest = new Int32Array(nodeCount);
    this.#source = source;
    this.#onEvents = onEvents;
    this.#mostEvents = mostEvents;
    log.rows = 0;
    this.#run = source.start();
    this.#record(0);
  }

  /** Whether the log reaches the end of the search. */
  get isComplete(): boolean {
    return this.#run.result !== undefined;
  }

  get isFull(): boolean {
    return (this.log.rows - this.#baseRows) * (this.intervals ? INTERVAL_WEIGHT : 1) >= this.#mostEvents;
  }

  get twoSided(): boolean {
    return this.latest.length > this.nodeCount;
  }

  get pass(): Readonly<Pass> | undefined {
    return this.#passes.at(-1);
  }

  /** Records some more, and makes room if there is none. */
  extend(expansions = EXPANSIONS_A_CALL): void {
    if (this.isFull) this.#cut();
    this.#record(expansions);
  }

  /** Starts the search again if a moment is from before the log. */
  reachBackTo(moment: number): void {
    if (moment >= this.base) return;
    this.#run.dispose();
    this.#run = this.#source.start();
    this.latest.fill(0);
    this.#passes = [];
    this.#bookmarks = [];
    this.intervals = undefined;
    this.log.rows = this.#baseRows = this.row = this.moment = this.waiting = this.base = this.head = 0;
    this.edition++;
    this.#record(0);
  }

  /** Moves the cursor to a moment from `base` on, or to the head if that comes first. */
  seek(moment: number): void {
    this.moment = Math.min(moment, this.head);
    const row = this.log.rowsThrough(this.moment);
    this.#skipTowards(row);
    const spacing = this.latest.length > MOST_BOOKMARKED_NODES ? Infinity : Math.ceil(this.#mostEvents / BOOKMARKS);
    for (let due; (due = this.#baseRows + spacing * (this.#bookmarks.length + 1)) <= row;) {
      this.#windTo(due);
      this.#bookmarks.push({
        row: due,
        latest: this.latest.slice(),
        passes: [...this.#passes],
        waiting: this.waiting,
      });
    }
    this.#windTo(row);
  }

  /** The row that says how a node stands in one half of the search, or -1. */
  rowOf(node: number, side: number): number {
    const row = (this.latest[node + side * this.nodeCount] ?? 0) - 1;
    const pass = this.pass;
    if (!pass || row >= pass.row) return row;
    // An earlier segment's explored nodes stay in view, and its frontier does not.
    return row >= 0 && row < pass.segmentRow && (this.log.flags[row] & KIND_MASK) === EventKind.expanded ? row : -1;
  }

  /** The row to show for a node, or -1. Of two halves, one in which it still waits comes first. */
  shownRow(node: number): number {
    const ahead = this.rowOf(node, 0);
    const behind = this.twoSided ? this.rowOf(node, 1) : -1;
    if (behind < 0 || ahead < 0) return Math.max(ahead, behind);
    return this.isWaiting(ahead) === this.isWaiting(behind) || this.isWaiting(ahead) ? ahead : behind;
  }

  isWaiting(row: number): boolean {
    return (this.log.flags[row] & KIND_MASK) !== EventKind.expanded;
  }

  dispose(): void {
    this.#run.dispose();
  }

  #record(expansions: number): void {
    const events = this.#run.step(expansions);
    if (events.intervals) (this.intervals ??= new IntervalLog()).append(events, this.head);
    if (!this.twoSided && events.side.includes(1)) {
      const both = new Int32Array(2 * this.nodeCount);
      both.set(this.latest);
      this.latest = both;
    }
    // The slack is for the call that fills the log.
    this.head = this.log.append(events, this.head, this.#baseRows + this.#mostEvents + 16 * EXPANSIONS_A_CALL);
    this.result ??= this.#run.result;
    this.#onEvents(events);
  }

  /** Takes up the nearest bookmark, if that saves time. */
  #skipTowards(row: number): void {
    const away = (from: { row: number }): number => Math.abs(from.row - row);
    const mark = this.#bookmarks.toSorted((a, b) => away(a) - away(b)).at(0);
    if (!mark || away(mark) + mark.latest.length / NODES_COPIED_A_ROW >= away(this)) return;
    this.latest.fill(0, mark.latest.length).set(mark.latest);
    [this.row, this.#passes, this.waiting] = [mark.row, [...mark.passes], mark.waiting];
  }

  #windTo(row: number): void {
    if (row > this.row) this.#windOn(row);
    else this.#windBack(row);
    this.row = row;
  }

  #windOn(end: number): void {
    const { node, parent, previous, flags, moment } = this.log;
    const { latest, nodeCount } = this;
    // A polygon is explored once any of its intervals is, and is never itself on the frontier.
    const expansionsOnly = this.intervals !== undefined;
    let waiting = this.waiting;
    for (let row = this.row; row < end; row++) {
      const kind = flags[row] & KIND_MASK;
      if (parent[row] < 0 && kind === EventKind.generated && moment[row] !== this.pass?.moment) {
        const last = this.pass;
        const lastExpanded = (flags[row - 1] & KIND_MASK) === EventKind.expanded ? node[row - 1] : -1;
        const place =
          last && !this.#source.endsSegment?.(last, lastExpanded)
            ? { segment: last.segment, round: last.round + 1, segmentRow: last.segmentRow }
            : { segment: last ? last.segment + 1 : 0, round: 0, segmentRow: row };
        this.#passes.push({ row, moment: moment[row], ...place, waitingBefore: waiting });
        waiting = 0;
      }
      waiting += FRONTIER_CHANGE[kind];
      const slot = node[row] + (flags[row] >> SIDE_SHIFT) * nodeCount;
      previous[row] = latest[slot];
      if (kind === EventKind.improved) this.log.noteTie(row);
      if (!expansionsOnly || kind === EventKind.expanded) latest[slot] = row + 1;
    }
    this.waiting = waiting;
  }

  #windBack(end: number): void {
    const { node, previous, flags } = this.log;
    const { latest, nodeCount } = this;
    let waiting = this.waiting;
    let passRow = this.pass?.row;
    for (let row = this.row - 1; row >= end; row--) {
      latest[node[row] + (flags[row] >> SIDE_SHIFT) * nodeCount] = previous[row];
      waiting -= FRONTIER_CHANGE[flags[row] & KIND_MASK];
      if (row !== passRow) continue;
      waiting = (this.#passes.pop() as Pass).waitingBefore;
      passRow = this.pass?.row;
    }
    this.waiting = waiting;
  }

  #cut(): void {
    this.seek(this.head);
    const { log, latest, nodeCount } = this;
    const pass = this.pass as Pass;
    const moved = { ...pass };
    const lastStep = log.rowsThrough(this.head - 1);
    let kept = 0;
    for (let row = 0; row < log.rows; row++) {
      if (row === pass.row) moved.row = kept;
      if (row === pass.segmentRow) moved.segmentRow = kept;
      const slot = log.node[row] + (log.flags[row] >> SIDE_SHIFT) * nodeCount;
      const isLatest = latest[slot] === row + 1;
      if (!isLatest && row < lastStep) continue;
      log.move(row, kept++);
      if (isLatest) latest[slot] = kept;
    }
    log.rows = this.row = this.#baseRows = kept;
    this.#passes = [moved];
    this.#bookmarks = [];
    this.intervals?.compact();
    this.base = this.head;
    this.edition++;
  }
}
