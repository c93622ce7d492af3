// A search's events, a row each, in columns.
import { EventKind, type StepEvents } from '../engine/index.ts';
import type { Visit } from './protocol.ts';

const FIRST_CAPACITY = 1024;
const COLUMNS = ['node', 'parent', 'moment', 'previous', 'g', 'h', 'flags'] as const;

/** `flags` holds the kind, then whether it is a tie, and above those the side. */
export const KIND_MASK = 3;
const TIE_FLAG = 4;
export const SIDE_SHIFT = 3;

/** Searches break ties by amounts that are smaller than this share of a cost. */
const TIE_SHARE = 1e-9;

export class EventLog {
  rows = 0;
  node = new Int32Array(0);
  parent = new Int32Array(0);
  /** How many expansions had begun when the event happened. */
  moment = new Int32Array(0);
  /** One more than the row of the event before this one at the same node, or 0. Whoever reads the log fills it in. */
  previous = new Int32Array(0);
  g = new Float64Array(0);
  h = new Float32Array(0);
  flags = new Uint8Array(0);

  /** `moment` is the one before these events, and the one after them is returned. It never grows past `most` for less. */
  append({ count, kind, node, parent, g, h, side }: StepEvents, moment: number, most: number): number {
    const first = this.rows;
    if (first + count > this.node.length) {
      this.#resize(Math.max(first + count, Math.min(Math.max(4 * this.node.length, FIRST_CAPACITY), most)));
    }
    this.node.set(node, first);
    this.parent.set(parent, first);
    this.g.set(g, first);
    this.h.set(h, first);
    const { flags, moment: moments } = this;
    for (let i = 0; i < count; i++) {
      if (kind[i] === EventKind.expanded) moment++;
      moments[first + i] = moment;
      flags[first + i] = kind[i] | (side[i] << SIDE_SHIFT);
    }
    this.rows += count;
    return moment;
  }

  /** How many rows there are up to and including a moment. */
  rowsThrough(moment: number): number {
    let [low, high] = [0, this.rows];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.moment[middle] <= moment) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Marks a row that leaves its node's g as it was. The mark outlasts the node's history. */
  noteTie(row: number): void {
    const { g, previous } = this;
    if (previous[row] > 0 && Math.abs(g[previous[row] - 1] - g[row]) <= TIE_SHARE * g[row]) this.flags[row] |= TIE_FLAG;
  }

  /** Overwrites a row, and cuts it off from its node's history. */
  move(from: number, to: number): void {
    this.node[to] = this.node[from];
    this.parent[to] = this.parent[from];
    this.moment[to] = this.moment[from];
    this.g[to] = this.g[from];
    this.h[to] = this.h[from];
    this.flags[to] = this.flags[from];
    this.previous[to] = 0;
  }

  visit(row: number): Visit {
    return {
      node: this.node[row],
      parent: this.parent[row],
      g: this.g[row],
      h: this.h[row],
      side: this.flags[row] >> SIDE_SHIFT,
      kind: (this.flags[row] & KIND_MASK) as EventKind,
      moment: this.moment[row],
      isTie: (this.flags[row] & TIE_FLAG) !== 0,
    };
  }

  #resize(capacity: number): void {
    for (const name of COLUMNS) {
      const old = this[name];
      const larger = new (old.constructor as Int32ArrayConstructor)(capacity);
      larger.set(old.subarray(0, this.rows));
      Object.assign(this, { [name]: larger });
    }
  }
}
