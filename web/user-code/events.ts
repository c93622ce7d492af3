// The events of a search that the engine did not make, kept to the rules of the engine's own, and the order they show.
import { EventKind, type StepEvents } from '../engine/index.ts';
import { PriorityQueue } from './priority-queue.ts';

/** What a search takes from its frontier first. */
export type Order = 'f' | 'g' | 'h' | 'oldest' | 'newest';

export interface Reach {
  /** -1 where a search sets out. */
  parent: number;
  g: number;
  h: number;
}

type Columns = Record<'kind' | 'node' | 'parent' | 'g' | 'h' | 'side', number[]>;

const emptyColumns = (): Columns => ({ kind: [], node: [], parent: [], g: [], h: [], side: [] });

/** Every node that is expanded was waiting, and each joins the frontier once before it leaves. */
export class EventWriter {
  readonly columns = emptyColumns();
  /** By node and side, the row of its latest event. */
  #latest = new Map<number, number>();

  /** Forgets every node, as for the next segment of a route. */
  startAgain(): void {
    this.#latest = new Map();
  }

  /** Undefined for a node that has not been reached. */
  stateOf(node: number, side = 0): (Reach & { isWaiting: boolean }) | undefined {
    const row = this.#latest.get(2 * node + side);
    if (row === undefined) return undefined;
    const { kind, parent, g, h } = this.columns;
    return { parent: parent[row], g: g[row], h: h[row], isWaiting: kind[row] !== EventKind.expanded };
  }

  reach(node: number, reach: Reach, side = 0): void {
    const state = this.stateOf(node, side);
    this.#add(
      !state ? EventKind.generated : state.isWaiting ? EventKind.improved : EventKind.reopened,
      node,
      reach,
      side,
    );
  }

  /** `reach` is how it was come to, where that was not told before. */
  expand(node: number, reach: Reach, side = 0): void {
    if (!this.stateOf(node, side)?.isWaiting) this.reach(node, reach, side);
    this.#add(EventKind.expanded, node, reach, side);
  }

  #add(kind: EventKind, node: number, { parent, g, h }: Reach, side: number): void {
    const { columns } = this;
    this.#latest.set(2 * node + side, columns.kind.push(kind) - 1);
    columns.node.push(node);
    columns.parent.push(parent);
    columns.g.push(g);
    columns.h.push(h);
    columns.side.push(side);
  }
}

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
