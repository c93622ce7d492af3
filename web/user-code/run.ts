// Runs a user's algorithm. It is an ordinary function, and this is all that it is given.
import type { Point } from '../engine/index.ts';
import { estimateOn, type Estimate } from './estimate.ts';
import { CodeError, faultOf, type Files } from './fault.ts';
import type { Move, Network } from './network.ts';
import { walk, type Walk } from './path.ts';
import { PriorityQueue } from './priority-queue.ts';

export interface Given {
  start: number;
  goal: number;
  neighbours: (node: number) => Move[];
  heuristic: (node: number) => number;
  position: (node: number) => Point;
  PriorityQueue: new () => PriorityQueue<unknown>;
}

/** Returns the path's nodes, or null. */
export type Algorithm = (given: Given) => unknown;

/** Hears of the calls from which a search is drawn. */
export interface Listener {
  setOut: (start: number, goal: number) => void;
  expand: (node: number) => void;
  estimate: (node: number, value: number) => void;
  push: (item: unknown, priority: number) => void;
  pop: (item: unknown) => void;
  arrive: () => void;
}

export interface RunOptions {
  /** By default the map's usual one. */
  estimate?: Estimate;
  /** With these, a fault has its line. */
  files?: Files;
  listener?: Listener;
  /** By default far more than any search needs that is going to end. */
  mostExpansions?: number;
}

export interface Outcome extends Walk {
  /** Calls to `neighbours`. */
  expanded: number;
}

/** Enough for iterative deepening on a small map, and for expanding each node of a large one twice. */
export const expansionsAllowed = (nodeCount: number): number =>
  Math.max(Math.min(20_000 + 200 * nodeCount, 1_000_000), 2 * nodeCount);

/** With no more in its way than a count of its calls to `neighbours`, which `tally` gets. */
export function givenFor(
  network: Network,
  start: number,
  goal: number,
  estimate: Estimate,
  tally: (node: number) => void,
): Given {
  return {
    start,
    goal,
    neighbours(node) {
      tally(network.expect(node, 'neighbours'));
      return network.neighbours(node);
    },
    heuristic: (node) => estimate(network.expect(node, 'heuristic'), goal),
    position: (node) => network.position(network.expect(node, 'position')),
    PriorityQueue,
  };
}

function overheard(given: Given, listener: Listener): Given {
  return {
    ...given,
    heuristic(node) {
      const value = given.heuristic(node);
      listener.estimate(node, value);
      return value;
    },
    PriorityQueue: class extends PriorityQueue<unknown> {
      override push(item: unknown, priority: number): void {
        super.push(item, priority);
        listener.push(item, priority);
      }

      override pop(): unknown {
        const item = super.pop();
        listener.pop(item);
        return item;
      }
    },
  };
}

/** Calls it for each segment of a route through `nodes`, and checks that each can be walked. It never throws. */
export function runAlgorithm(
  algorithm: Algorithm,
  network: Network,
  nodes: readonly number[],
  options: RunOptions = {},
): Outcome {
  const { estimate = estimateOn(network), files, listener } = options;
  const { mostExpansions = expansionsAllowed(network.nodeCount) * (nodes.length - 1) } = options;
  const outcome: Outcome = { path: [], cost: 0, expanded: 0 };
  const tally = (node: number): void => {
    if (outcome.expanded >= mostExpansions) {
      const count = `${mostExpansions.toLocaleString('en')} calls to neighbours(), on a map of ${network.nodeCount.toLocaleString('en')} nodes`;
      throw new CodeError(
        `It was stopped after ${count}. Does it remember which nodes it has reached, and skip those?`,
        'endless',
      );
    }
    outcome.expanded++;
    listener?.expand(node);
  };
  for (let segment = 1; segment < nodes.length; segment++) {
    const [start, goal] = [nodes[segment - 1], nodes[segment]];
    const given = givenFor(network, start, goal, estimate, tally);
    listener?.setOut(start, goal);
    try {
      const walked = walk(network, algorithm(listener ? overheard(given, listener) : given), start, goal);
      if (walked.path.length > 0) listener?.arrive();
      if (walked.cost === Infinity) return { ...outcome, ...walked };
      outcome.path = outcome.path.slice(0, -1).concat(walked.path);
      outcome.cost += walked.cost;
    } catch (thrown) {
      return { ...outcome, path: [], cost: Infinity, fault: faultOf(thrown, files) };
    }
  }
  return outcome;
}
