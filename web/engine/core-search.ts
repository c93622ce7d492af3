// The core's stepped search, which JavaScript knows by its address. cpp/bindings/stepped_search.cpp is the other half.
import { core, exchange } from './runtime.ts';
import type { StepEvents } from './types.ts';

export interface SteppedSearch {
  address: number;
  step: (expansions: number) => StepEvents;
  /** Returns how many nodes it expanded. */
  run: (expansions: number) => number;
  bytes: () => number;
  resumeFrom: (start: number) => void;
  /** The address of its answer, or 0 until it is done. */
  answer: () => number;
  delete: () => void;
}

export function searchAt(address: number): SteppedSearch {
  const module = core();
  return {
    address,
    step(expansions) {
      const [kind, node, parent, g, h, side, intervals] = exchange(() =>
        module._search_step(address, expansions),
      ) as ArrayLike<number>[];
      return { count: kind.length, kind, node, parent, g, h, side, ...(intervals && { intervals }) } as StepEvents;
    },
    run: (expansions) => module._search_run(address, expansions),
    bytes: () => module._search_bytes(address),
    resumeFrom: (start) => module._search_resume(address, start),
    answer: () => module._search_answer(address),
    delete: () => module._search_delete(address),
  };
}
