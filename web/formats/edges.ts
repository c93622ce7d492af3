// What the graph formats share.
import { WayfrontError } from '../engine/error.ts';
import { limits } from '../engine/generated/catalogue.ts';
import type { NodeId } from '../engine/graph-data.ts';
import { checkLimit } from '../engine/limits.ts';
import { badFile } from '../scene/faults.ts';
import type { Choice } from './base/types.ts';

export function checkEdgeCost(cost: number): void {
  if (!(cost >= 0)) throw new WayfrontError('invalid-cost', `An edge's cost must be 0 or more, not ${cost}.`);
  if (cost > limits.maxEdgeCost)
    throw new WayfrontError('invalid-cost', `An edge's cost must be at most 1e15, not ${cost}.`);
}

export const directionChoice = (undirected: boolean): Choice => ({
  option: 'undirected',
  label: 'Every edge works both ways',
  kind: 'flag',
  value: undirected,
});

/** Edges as they are read, between the indices of their nodes. */
export class EdgeList {
  readonly arrays = { from: [] as number[], to: [] as number[], cost: [] as number[], oneWay: [] as boolean[] };

  add(from: number, to: number, cost: number, oneWay: boolean): void {
    const { arrays } = this;
    checkEdgeCost(cost);
    checkLimit(arrays.from.length + 1, limits.graphEdges, 'edges');
    arrays.from.push(from);
    arrays.to.push(to);
    arrays.cost.push(cost);
    arrays.oneWay.push(oneWay);
  }
}

/** Gives each node an index when it is first named. */
export class NodeList<Id extends NodeId> {
  readonly #indices = new Map<Id, number>();

  get ids(): Id[] {
    return [...this.#indices.keys()];
  }

  has(id: Id): boolean {
    return this.#indices.has(id);
  }

  indexOf(id: Id): number {
    const known = this.#indices.get(id);
    if (known !== undefined) return known;
    if (id === '') throw badFile('One end of this edge is empty.');
    checkLimit(this.#indices.size + 1, limits.graphNodes, 'nodes');
    return this.#indices.set(id, this.#indices.size).size - 1;
  }
}
