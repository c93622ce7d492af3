// A* in plain JavaScript, written as one would for speed: typed arrays, an indexed binary heap, a stamp on each node in
// place of a reset, and no allocation but the path. The default variant is the same design in C++, so racing the two shows
// what WebAssembly itself buys. It is one class with no callbacks, which keeps every call site monomorphic.
import type { SegmentSearch } from './segments.ts';
import type { Arcs } from './network.ts';

/** How the rest of the way is estimated. */
export const Metric = { octile: 0, hex: 1, triangle: 2, straight: 3 } as const;

export interface MapArrays {
  nodeCount: number;
  /** A grid's moves: a bit for each of eight directions, with what each adds to a node and its length. */
  exits: Uint8Array;
  offsets: Int32Array;
  lengths: Float64Array;
  /** Empty where every cell costs 1. */
  costs: Float64Array;
  /** A graph's edges, or a grid's links. `first` is empty where there are none. */
  arcs: Arcs;
  metric: (typeof Metric)[keyof typeof Metric];
  /** Two coordinates for each node, in which the metric is simple. Triangles have a third. */
  coordinates: Float64Array;
  /** The least cost of a unit of distance. */
  rate: number;
  /** What a diagonal saves on two straight steps. */
  saving: number;
}

const CLOSED = -1;

export class AStar implements SegmentSearch {
  expanded = 0;
  readonly #map: MapArrays;
  readonly #g: Float64Array;
  readonly #parent: Int32Array;
  readonly #stamp: Int32Array;
  /** Each open node's place in the heap. */
  readonly #slot: Int32Array;
  #heap = new Int32Array(256);
  /** Each entry's f and g, side by side, and then a spare pair. */
  #keys = new Float64Array(2 * this.#heap.length + 2);
  #size = 0;
  #search = 0;
  #goal = 0;
  /** No estimate exceeds this, the least that a way through a link can cost. */
  #ceiling = Infinity;

  constructor(map: MapArrays) {
    this.#map = map;
    this.#g = new Float64Array(map.nodeCount);
    this.#parent = new Int32Array(map.nodeCount);
    this.#stamp = new Int32Array(map.nodeCount);
    this.#slot = new Int32Array(map.nodeCount);
  }

  get bytes(): number {
    const arrays = [this.#g, this.#parent, this.#stamp, this.#slot, this.#heap, this.#keys, this.#map.coordinates];
    return arrays.reduce((total, { byteLength }) => total + byteLength, 0);
  }

  run(start: number, goal: number, limit: number): number {
    const { exits, offsets, lengths, costs, arcs } = this.#map;
    const { first, head, cost } = arcs;
    const [best, stamp, slot] = [this.#g, this.#stamp, this.#slot];
    const [isGrid, hasCosts, hasArcs] = [exits.length > 0, costs.length > 0, first.length > 0];
    const search = this.#aim(goal);
    this.#reach(start, -1, 0);
    for (this.expanded = 0; this.#size > 0;) {
      if (this.expanded >= limit) return NaN;
      const node = this.#pop();
      const g = best[node];
      this.expanded++;
      if (node === goal) return g;
      for (let moves = isGrid ? exits[node] : 0; moves !== 0; moves &= moves - 1) {
        const direction = 31 - Math.clz32(moves & -moves);
        const next = node + offsets[direction];
        const total = g + (hasCosts ? lengths[direction] * costs[next] : lengths[direction]);
        if (stamp[next] !== search || (total < best[next] && slot[next] !== CLOSED)) this.#reach(next, node, total);
      }
      if (!hasArcs) continue;
      for (let arc = first[node], end = first[node + 1]; arc < end; arc++) {
        const next = head[arc];
        const total = g + cost[arc];
        if (stamp[next] !== search || (total < best[next] && slot[next] !== CLOSED)) this.#reach(next, node, total);
      }
    }
    return Infinity;
  }

  path(): number[] {
    const nodes = [];
    for (let node = this.#goal; node >= 0; node = this.#parent[node]) nodes.push(node);
    return nodes.reverse();
  }

  /** Returns the new search's stamp. */
  #aim(goal: number): number {
    this.#size = 0;
    this.#goal = goal;
    this.#ceiling = Infinity;
    const { exits, arcs } = this.#map;
    for (let link = 0; exits.length > 0 && link < arcs.head.length; link++) {
      this.#ceiling = Math.min(this.#ceiling, arcs.cost[link] + this.#estimate(arcs.head[link]));
    }
    return ++this.#search;
  }

  #estimate(node: number): number {
    const { metric, coordinates, rate, saving } = this.#map;
    const stride = metric === Metric.triangle ? 3 : 2;
    const from = node * stride;
    const to = this.#goal * stride;
    const across = coordinates[from] - coordinates[to];
    const down = coordinates[from + 1] - coordinates[to + 1];
    const a = Math.abs(across);
    const b = Math.abs(down);
    let distance;
    if (metric === Metric.octile) distance = a + b - saving * (a < b ? a : b);
    else if (metric === Metric.hex) distance = (a + b + Math.abs(across + down)) / 2;
    else if (metric === Metric.triangle) distance = a + b + Math.abs(coordinates[from + 2] - coordinates[to + 2]);
    else distance = Math.sqrt(a * a + b * b);
    return distance * rate < this.#ceiling ? distance * rate : this.#ceiling;
  }

  #reach(node: number, parent: number, g: number): void {
    const isNew = this.#stamp[node] !== this.#search;
    if (isNew && this.#size === this.#heap.length) this.#grow();
    this.#stamp[node] = this.#search;
    this.#g[node] = g;
    this.#parent[node] = parent;
    // The keys are passed in the heap's spare entry. As arguments, each would be boxed unless the call were inlined.
    this.#keys[2 * this.#heap.length] = g + this.#estimate(node);
    this.#keys[2 * this.#heap.length + 1] = g;
    this.#raise(isNew ? this.#size++ : this.#slot[node], node, this.#heap.length);
  }

  /** Moves a hole up until it fits a node whose keys are at `source`. Ties go to the larger g. */
  #raise(from: number, node: number, source: number): void {
    const heap = this.#heap;
    const keys = this.#keys;
    const slots = this.#slot;
    const f = keys[2 * source];
    const g = keys[2 * source + 1];
    let hole = from;
    while (hole > 0) {
      const up = (hole - 1) >> 1;
      if (f > keys[2 * up] || (f === keys[2 * up] && g <= keys[2 * up + 1])) break;
      keys[2 * hole] = keys[2 * up];
      keys[2 * hole + 1] = keys[2 * up + 1];
      slots[(heap[hole] = heap[up])] = hole;
      hole = up;
    }
    keys[2 * hole] = f;
    keys[2 * hole + 1] = g;
    slots[(heap[hole] = node)] = hole;
  }

  /** Sinks the hole to the bottom and raises the last entry from there, which takes the fewest comparisons. */
  #pop(): number {
    const heap = this.#heap;
    const keys = this.#keys;
    const slots = this.#slot;
    const top = heap[0];
    const size = --this.#size;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      // Without branches, since these comparisons are coin tosses.
      const left = keys[2 * child];
      const right = keys[2 * child + 2];
      const isRight = +(right < left) | (+(right === left) & +(keys[2 * child + 3] > keys[2 * child + 1]));
      child += isRight & +(child + 1 < size);
      keys[2 * hole] = keys[2 * child];
      keys[2 * hole + 1] = keys[2 * child + 1];
      slots[(heap[hole] = heap[child])] = hole;
      hole = child;
    }
    if (size > 0) this.#raise(hole, heap[size], size);
    slots[top] = CLOSED;
    return top;
  }

  #grow(): void {
    const [heap, keys] = [this.#heap, this.#keys];
    this.#heap = new Int32Array(2 * heap.length);
    this.#keys = new Float64Array(2 * this.#heap.length + 2);
    this.#heap.set(heap);
    this.#keys.set(keys);
  }
}
