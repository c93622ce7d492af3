// Judges what an algorithm returns.
import { show } from '../engine/error.ts';
import { firstWith } from '../scene/algorithms.ts';
import { queryOf } from '../scene/engine-map.ts';
import { figure, type Fault } from './fault.ts';
import type { Network } from './network.ts';

export interface Walk {
  /** As it was returned, if it is a list of nodes at all. */
  path: number[];
  /** `Infinity` where there is no path, or a fault. */
  cost: number;
  fault?: Fault;
}

/** Exact searches add the same costs in different orders, and may differ by this much. */
const ROUNDING = 1e-9;

const ZERO = 'which counts as false: does the walk back test "node" where it needs "node !== undefined"?';

function whyNotNodes(network: Network, returned: unknown, goal: number): string | undefined {
  const wanted = 'Return an array of nodes from start to goal, or null where there is no path.';
  if (returned === undefined) return `The function ended without returning anything. ${wanted}`;
  if (returned instanceof Promise)
    return 'The function returned a promise. Leave out "async": a search has nothing to wait for.';
  if (!Array.isArray(returned)) return `The function returned ${show(returned)}. ${wanted}`;
  if (returned.length === 0 && goal === 0)
    return `The path is empty. Return null where there is no path. The goal is node 0, ${ZERO}`;
  if (returned.length === 0)
    return 'The path is empty. Return null where there is no path, and [start] where the start is the goal.';
  const stray = returned.findIndex((node) => !network.has(node));
  if (stray < 0) return undefined;
  const item: unknown = returned[stray];
  const advice =
    item === undefined || item === null
      ? 'Does the walk back from the goal go on past the start?'
      : typeof item === 'string'
        ? 'An object’s keys are text, and nodes are numbers. Use a Map, or Number(key).'
        : 'A path holds only nodes: start, goal, and the "to" of neighbours.';
  return `The path has ${show(item)} at index ${stray}, which is not a node. ${advice}`;
}

function whyNoMove(network: Network, from: number, to: number): string {
  const [a, b] = [network.nameOf(from), network.nameOf(to)];
  if (from === to) return `The path has ${a} twice in a row. Is it added both in the loop and outside it?`;
  if (network.isWall(to)) return `The path goes through a wall at ${b}. Move only to nodes that neighbours() gives.`;
  if (network.costOf(to, from) < Infinity)
    return `The path goes from ${a} to ${b}, but that move is one-way, the other way.`;
  const [here, there] = [network.position(from), network.position(to)];
  const isNear = network.data.kind === 'grid' && Math.max(Math.abs(here.x - there.x), Math.abs(here.y - there.y)) === 1;
  return isNear
    ? `The path goes from ${a} to ${b}, and this map allows no such move. Move only to nodes that neighbours() gives.`
    : `The path jumps from ${a} to ${b}, which are not neighbours. List every node on the way, by following each one’s parent back from the goal.`;
}

function whyWrongEnds(network: Network, path: number[], start: number, goal: number): string | undefined {
  const [first, last] = [path[0], path[path.length - 1]];
  if (first === start && last === goal) return undefined;
  if (start === 0 && last === goal && network.costOf(start, first) < Infinity)
    return `The path leaves out the start, ${network.nameOf(start)}. That is node 0, ${ZERO}`;
  if (first === goal && path.length === 1)
    return 'The path holds only the goal. Is each node’s parent noted when it is reached, and the right way round?';
  if (first === goal) return 'The path runs backwards, from the goal. Reverse it before you return it.';
  if (first !== start)
    return `The path begins at ${network.nameOf(first)}, not at the start, ${network.nameOf(start)}. Is the start left out?`;
  return `The path ends at ${network.nameOf(last)}, not at the goal, ${network.nameOf(goal)}. Is the goal left out?`;
}

export function walk(network: Network, returned: unknown, start: number, goal: number): Walk {
  if (returned === null) return { path: [], cost: Infinity };
  const refuse = (path: number[], message: string): Walk => ({
    path,
    cost: Infinity,
    fault: { kind: 'unwalkable', message },
  });
  const notNodes = whyNotNodes(network, returned, goal);
  if (notNodes) return refuse([], notNodes);
  const path = [...(returned as number[])];
  const wrongEnds = whyWrongEnds(network, path, start, goal);
  if (wrongEnds) return refuse(path, wrongEnds);
  let cost = 0;
  for (let at = 1; at < path.length; at++) {
    cost += network.costOf(path[at - 1], path[at]);
    if (cost === Infinity) return refuse(path, whyNoMove(network, path[at - 1], path[at]));
  }
  return { path, cost };
}

/** What the engine's Dijkstra pays to pass through these nodes, or `Infinity`. */
export function cheapestThrough(network: Network, nodes: readonly number[]): number {
  const stops = nodes.map((node) => network.stopOf(node));
  return queryOf(network.map, stops, { ...network.unit, algorithm: firstWith('g') }).findPath().cost;
}

/** What is wrong with an answer, if anything is. */
export function judge({ cost, fault }: Walk, cheapest: number): Fault | undefined {
  if (fault || cost <= cheapest * (1 + ROUNDING)) return fault;
  if (cost === Infinity)
    return { kind: 'missed', message: `It says that there is no path, but one costs ${figure(cheapest)}.` };
  return {
    kind: 'dearer',
    message: `Its path costs ${figure(cost, cheapest)}, and the cheapest costs ${figure(cheapest, cost)}.`,
  };
}
