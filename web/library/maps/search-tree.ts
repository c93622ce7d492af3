// Numbers the nodes of a search's tree. Events name places on the map, and one place may have many nodes: one for each
// segment, direction and round of deepening, or for each of Polyanya's intervals.
import { EventKind, type StepEvents } from '../../engine/index.ts';

export interface TreeNode {
  /** From 1. */
  id: number;
  parent: number | null;
}

const INTERVAL_NUMBERS = 6;

export class SearchTree {
  /** The node from which the search first went forwards. */
  start?: TreeNode;
  #count = 0;
  /** For each direction, the latest node at each place. */
  readonly #atPlace = [new Map<number, TreeNode>(), new Map<number, TreeNode>()];
  /** For each direction, the nodes of the segment or the round before. */
  readonly #earlier = [new Map<number, TreeNode>(), new Map<number, TreeNode>()];
  readonly #hasGrown = [false, false];
  /** Intervals that have not been expanded, by all that their events say of them. */
  readonly #waiting = new Map<string, TreeNode[]>();
  #expanded?: TreeNode;

  add(parent: number | null = null): TreeNode {
    return { id: ++this.#count, parent };
  }

  /** The latest node at a place, if the search has been there. */
  at(place: number): TreeNode | undefined {
    return this.#atPlace[0].get(place) ?? this.#atPlace[1].get(place);
  }

  /** The node that an event is about. Each event must be given once, in order. */
  follow(events: StepEvents, i: number): TreeNode {
    const side = events.side[i];
    const isExpansion = events.kind[i] === EventKind.expanded;
    const found = events.intervals ? this.#interval(events, i, isExpansion) : this.#place(events, i, isExpansion);
    this.#atPlace[side].set(events.node[i], found);
    if (side === 0) this.start ??= found;
    return found;
  }

  #interval({ node, parent, g, h, intervals }: StepEvents, i: number, isExpansion: boolean): TreeNode {
    const numbers = intervals?.subarray(INTERVAL_NUMBERS * i, INTERVAL_NUMBERS * (i + 1));
    const key = [node[i], parent[i], g[i], h[i], numbers].join();
    const alike = this.#waiting.get(key) ?? [];
    // An interval comes of the expansion before it. So does a segment's first, since a segment ends by expanding its goal.
    const found = (isExpansion ? alike.shift() : undefined) ?? this.add(this.#expanded?.id);
    if (isExpansion) this.#expanded = found;
    else alike.push(found);
    if (alike.length > 0) this.#waiting.set(key, alike);
    else this.#waiting.delete(key);
    return found;
  }

  #place({ node, parent, side: sides }: StepEvents, i: number, isExpansion: boolean): TreeNode {
    const side = sides[i];
    const isRoot = parent[i] < 0;
    if (isRoot && !isExpansion && this.#hasGrown[side]) {
      this.#earlier[side] = this.#atPlace[side];
      this.#atPlace[side] = new Map();
      this.#hasGrown[side] = false;
    }
    if (isExpansion) this.#hasGrown[side] = true;
    const nodes = this.#atPlace[side];
    // A segment goes on from the node where the last one ended, and a round from the same root.
    if (isRoot) return nodes.get(node[i]) ?? this.#earlier[side].get(node[i]) ?? this.add();
    const found = nodes.get(node[i]) ?? this.add();
    found.parent = nodes.get(parent[i])?.id ?? null;
    return found;
  }
}
