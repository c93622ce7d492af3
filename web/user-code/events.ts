// The events of a search that the engine did not make, and the order that they show.
import { EventKind, type StepEvents } from '../engine/index.ts';
import { emptyColumns, type Columns } from '../scene/event-writer.ts';
import { PriorityQueue } from './priority-queue.ts';

/** What a search takes from its frontier first. */
export type Order = 'f' | 'g' | 'h' | 'oldest' | 'newest';

export const packEvents = ({
  kind,
  node,
  parent,
  g,
  h,
  side,
}: Record<keyof Columns, ArrayLike<number>>): StepEvents => ({
  count: kind.length,
  kind: Uint8Array.from(kind),
  node: Int32Array.from(node),
  parent: Int32Array.from(parent),
  g: Float64Array.from(g),
  h: Float64Array.from(h),
  side: Uint8Array.from(side),
});

export function joinEvents(parts: Iterable<StepEvents>): StepEvents {
  const columns = emptyColumns();
  for (const part of parts) {
    for (const name of Object.keys(columns) as (keyof Columns)[])
      for (const value of part[name]) columns[name].push(value);
  }
  return packEvents(columns);
}

/** Traces give their costs to about six digits. */
const TIE = 1e-5;

function keepsTo({ count, kind, node, parent, g, h }: StepEvents, order: Order): boolean {
  const keyOf = (row: number): number =>
    order === 'f' ? g[row] + h[row] : order === 'g' ? g[row] : order === 'h' ? h[row] : order === 'oldest' ? row : -row;
  const tie = order === 'oldest' || order === 'newest' ? 0 : TIE;
  /** By node, the row that put it in the frontier. */
  const waiting = new Map<number, number>();
  let queue = new PriorityQueue();
  for (let row = 0; row < count; row++) {
    if (kind[row] !== EventKind.expanded) {
      if (kind[row] === EventKind.generated && parent[row] < 0 && kind[row - 1] === EventKind.expanded)
        queue = new PriorityQueue();
      waiting.set(node[row], row);
      queue.push(row, keyOf(row));
      continue;
    }
    const own = waiting.get(node[row]);
    let first = -1;
    while (waiting.get(node[first]) !== first && queue.size > 0) first = queue.pop();
    if (own === undefined || first < 0 || keyOf(own) > keyOf(first) + tie * keyOf(first)) return false;
    if (first !== own) queue.push(first, keyOf(first));
    waiting.delete(node[row]);
  }
  return true;
}

/** The first of these orders that every expansion keeps to. */
export function orderOf(events: StepEvents, orders: readonly Order[]): Order | undefined {
  const estimates = events.h.some((h, row) => h > 0 && events.parent[row] >= 0);
  return orders.find((order) => (estimates || (order !== 'f' && order !== 'h')) && keepsTo(events, order));
}
