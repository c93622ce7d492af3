// Turns a recording's state into states, and tells what has changed since it was last asked.
import { EventKind, type StepEvents } from '../engine/index.ts';
import { HEAT_LEVELS, NodeState } from '../render/trace.ts';
import { KIND_MASK, SIDE_SHIFT } from './event-log.ts';
import type { Heat, StateChanges } from './protocol.ts';
import type { Recording } from './recording.ts';

/** Past this share of the nodes, sending every state is quicker than listing the changes. */
const LISTED_SHARE = 1 / 8;

export class StateTracker {
  readonly states: Uint8Array;
  readonly #withParents: boolean;
  readonly #least = { g: Infinity, h: Infinity, f: Infinity };
  readonly #most = { g: 0, h: 0, f: 0 };
  /** `from` is the first row whose look depends on the round or the segment that was under way. */
  #last: { style: string; row: number; passRow: number; from: number } | undefined;

  constructor(nodeCount: number, withParents: boolean) {
    this.states = new Uint8Array(nodeCount);
    this.#withParents = withParents;
  }

  /** Widens the heat scales to take in these events. */
  measure({ count, kind, g, h }: StepEvents): void {
    const [least, most] = [this.#least, this.#most];
    for (let i = 0; i < count; i++) {
      if (kind[i] !== EventKind.expanded || h[i] === Infinity) continue;
      const f = g[i] + h[i];
      if (g[i] < least.g) least.g = g[i];
      if (g[i] > most.g) most.g = g[i];
      if (h[i] < least.h) least.h = h[i];
      if (h[i] > most.h) most.h = h[i];
      if (f < least.f) least.f = f;
      if (f > most.f) most.f = f;
    }
  }

  rangeOf(heat: Heat, length: number): [number, number] {
    return heat === 'order' ? [1, length] : [Math.min(this.#least[heat], this.#most[heat]), this.#most[heat]];
  }

  update(recording: Recording, heat: Heat | undefined, length: number): StateChanges {
    const { log, nodeCount, latest } = recording;
    const range = heat && this.rangeOf(heat, length);
    const last = this.#last;
    const { row: passRow = 0, segmentRow = 0 } = recording.pass ?? {};
    const now = { style: [recording.edition, heat, range].join(), row: recording.row, passRow, from: segmentRow };
    this.#last = now;

    const { flags, g, h, moment } = log;
    const [least, most] = range ?? [0, 0];
    // Values that differ only by rounding are one colour.
    const steps = most - least > most * 1e-6 ? (HEAT_LEVELS - 1) / (most - least) : 0;
    const stateOfRow = (row: number): number => {
      const side = flags[row] >> SIDE_SHIFT;
      if ((flags[row] & KIND_MASK) !== EventKind.expanded) return NodeState.frontier + side;
      if (!heat) return NodeState.explored + side;
      const value = heat === 'order' ? moment[row] : heat === 'g' ? g[row] : heat === 'h' ? h[row] : g[row] + h[row];
      return NodeState.heat + Math.max(0, Math.min(Math.round((value - least) * steps) || 0, HEAT_LEVELS - 1));
    };
    const isSimple = !recording.twoSided && passRow === 0;
    const rowOf = (node: number): number => (isSimple ? latest[node] - 1 : recording.shownRow(node));

    const { states } = this;
    const first = !last ? 0 : last.passRow === passRow ? Math.min(last.row, now.row) : Math.min(last.from, segmentRow);
    const end = Math.max(last?.row ?? 0, now.row);
    if (last?.style !== now.style || end - first > nodeCount * LISTED_SHARE) {
      const parents = this.#withParents ? new Int32Array(nodeCount) : undefined;
      const isPlain = isSimple && !heat && !parents;
      // The usual case has a loop of its own, since every long scrub waits for it.
      for (let node = 0; isPlain && node < nodeCount; node++) {
        const row = latest[node];
        states[node] =
          row === 0
            ? NodeState.none
            : (flags[row - 1] & KIND_MASK) === EventKind.expanded
              ? NodeState.explored
              : NodeState.frontier;
      }
      for (let node = 0; !isPlain && node < nodeCount; node++) {
        const row = rowOf(node);
        states[node] = row < 0 ? NodeState.none : stateOfRow(row);
        if (parents && row >= 0) parents[node] = log.parent[row];
      }
      return { states: states.slice(), parents };
    }

    const nodes = log.node.slice(first, end);
    const changed = new Uint8Array(nodes.length);
    const parents = this.#withParents ? new Int32Array(nodes.length) : undefined;
    for (let i = 0; i < nodes.length; i++) {
      const row = rowOf(nodes[i]);
      changed[i] = states[nodes[i]] = row < 0 ? NodeState.none : stateOfRow(row);
      if (parents && row >= 0) parents[i] = log.parent[row];
    }
    return { nodes, states: changed, parents };
  }
}
