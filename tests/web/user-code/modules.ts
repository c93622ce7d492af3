import type { Limits } from '../../../web/user-code/check.ts';
import { compile } from '../../../web/user-code/compile.ts';
import { allowanceFor, Guard } from '../../../web/user-code/guard.ts';
import { runAlgorithm, type RunOptions } from '../../../web/user-code/run.ts';
import type { Network } from '../../../web/user-code/network.ts';
import { runInThisContext } from 'node:vm';

/** A module's text, run under the guard as the page runs it. */
export function solverOf(text: string, limits = {}) {
  const guard = new Guard();
  guard.allow(allowanceFor(100));
  const algorithm = runInThisContext(compile(text, { guarded: true }), { filename: 'mine.js' })(guard);
  return (network: Network, nodes: readonly number[], options: RunOptions & Limits = {}) => {
    guard.allow({ ...allowanceFor(network.nodeCount), ...limits, ...options });
    return runAlgorithm(algorithm, network, nodes, { files: { algorithm: 'mine.js' }, ...options });
  };
}

export const searchWith = (body: string) =>
  `export default function search({ start, goal, neighbours, heuristic, position, PriorityQueue }) {\n${body}\n}`;
