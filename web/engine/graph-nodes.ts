// Works out a graph's nodes where its description does not count them.
import { expectCount, expectList, isArray, isRecord } from './arguments.ts';
import { show, WayfrontError } from './error.ts';
import type { Edge, GraphData, GraphDescription, NodeId } from './graph-data.ts';

type Nodes = Pick<GraphData, 'nodeCount' | 'ids'>;

const lengthOf = (values: ArrayLike<unknown>, what: string): number => expectList(values, what).length;

/** Numbers come in rising order and names as they first appear. An end that is neither is refused with its edge. */
function namedBy(edges: readonly (Edge | null | undefined)[]): Nodes {
  const ends = new Set<unknown>();
  for (const edge of edges) ends.add(edge?.from).add(edge?.to);
  const numbers = [...ends].filter((end): end is number => Number.isFinite(end)).sort((a, b) => a - b);
  const ids: NodeId[] = [...numbers, ...[...ends].filter((end) => typeof end === 'string')];
  if (ids.some((id, index) => id !== index)) return { nodeCount: ids.length, ids };
  return { nodeCount: ids.length || Math.min(edges.length, 1) };
}

function inferred({ edges, positions, ids }: GraphDescription): Nodes {
  if (ids !== undefined) return { nodeCount: lengthOf(ids, 'ids'), ids };
  if (positions !== undefined) {
    return { nodeCount: isArray(positions) ? positions.length : lengthOf(positions.x, 'positions.x') };
  }
  if (isArray(edges)) return namedBy(edges);
  const { from, to } = edges;
  let last = -1;
  for (const ends of [expectList(from, 'edges.from'), expectList(to, 'edges.to')]) {
    for (let i = 0; i < ends.length; i++) last = Math.max(last, Number.isInteger(ends[i]) ? ends[i] : 0, 0);
  }
  return { nodeCount: last + 1 };
}

export function nodesOf(description: GraphDescription): Nodes {
  const { nodeCount, ids, edges, positions = [] } = description;
  for (const [what, part] of Object.entries({ edges, positions })) {
    if (isArray(part) || isRecord(part)) continue;
    throw new WayfrontError(
      'invalid-option',
      `${what} must be an array of objects or an object of arrays, not ${show(part)}.`,
    );
  }
  if (nodeCount !== undefined) return { nodeCount: expectCount(nodeCount, 'nodeCount', 1), ids };
  const nodes = inferred(description);
  if (nodes.nodeCount === 0) throw new WayfrontError('invalid-map', 'A graph needs at least one node.');
  return nodes;
}
