// A scene's graph as an edge list, to be changed as text and read again.
import type { NodeId, PackedGraphData } from '../engine/graph-data.ts';

const PLAIN_NAME = /^(?:\p{L}[\p{L}\d_']*(?: \p{L}[\p{L}\d_']*)*|\d+)$/u;

const spelt = (id: NodeId): string => (PLAIN_NAME.test(String(id)) ? String(id) : JSON.stringify(String(id)));

/** `start` and `goal` are indices. */
export function edgeListOf(
  { nodeCount, edges: { from, to, cost, oneWay }, ids }: PackedGraphData,
  start: number,
  goal: number,
  heuristic: Readonly<Record<string, number>> = {},
): string {
  const nodes = Array.from({ length: nodeCount }, (_, node) => ids?.[node] ?? node);
  const names = nodes.map(spelt);
  const joined = new Set([...from, ...to]);
  const parts = [
    [`start: ${names[start]}`, `goal: ${names[goal]}`],
    [
      ...Array.from(from, (tail, i) => `${names[tail]} ${oneWay[i] ? '->' : '--'} ${names[to[i]]} ${cost[i]}`),
      ...names.flatMap((name, node) => (joined.has(node) ? [] : `node: ${name}`)),
    ],
    nodes.flatMap((id, node) => (Object.hasOwn(heuristic, id) ? `h(${names[node]}) = ${heuristic[id]}` : [])),
  ];
  return `${parts.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}
