// Writes the events of a search that the engine did not make, by the rules of the engine's own.
import { EventKind } from '../engine/index.ts';

export interface Reach {
  /** -1 where a search sets out. */
  parent: number;
  g: number;
  h: number;
}

export type Columns = Record<'kind' | 'node' | 'parent' | 'g' | 'h' | 'side', number[]>;

export const emptyColumns = (): Columns => ({ kind: [], node: [], parent: [], g: [], h: [], side: [] });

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
