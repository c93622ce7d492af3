// Small graphs for a course on search.
import type { Edge } from '../../engine/graph-data.ts';
import { packMap } from '../../scene/map-model.ts';
import type { MapWithStops } from '../../scene/scene.ts';
import { ROADS, TOWNS } from './romania.ts';

/** Where a node is drawn, and its h. */
type Node = [x: number, y: number, h: number];

export interface TextbookGraph {
  draw: () => MapWithStops;
  heuristic: Record<string, number>;
}

function graph(nodes: Record<string, Node>, edges: Edge[], start: string, goal: string): TextbookGraph {
  const [ids, values] = [Object.keys(nodes), Object.values(nodes)];
  const drawnAt = { x: values.map(([x]) => x), y: values.map(([, y]) => y) };
  return {
    draw: () => ({
      map: packMap({ kind: 'graph', data: { ids, edges }, drawnAt }),
      stops: [ids.indexOf(start), ids.indexOf(goal)],
    }),
    heuristic: Object.fromEntries(ids.map((id) => [id, nodes[id][2]])),
  };
}

const arc = (from: string, to: string, cost: number): Edge => ({ from, to, cost, oneWay: true });

export const romania = graph(
  TOWNS,
  ROADS.map(([from, to, cost]) => ({ from, to, cost })),
  'Arad',
  'Bucharest',
);

/** No h is too high, but it falls by 5 from A to C, along an edge that costs 1. */
export const inconsistent = graph(
  { S: [0, 4, 4], A: [5, 0, 6], B: [5, 8, 3], C: [10, 4, 1], G: [16, 4, 0] },
  [arc('S', 'A', 2), arc('S', 'B', 1), arc('A', 'C', 1), arc('B', 'C', 4), arc('C', 'G', 5)],
  'S',
  'G',
);

/** A is 4 from the goal, and its h is 8. */
export const inadmissible = graph(
  { S: [0, 4, 4], A: [4.5, 0, 8], B: [7.5, 8, 3], C: [10.5, 0, 2], G: [15, 4, 0] },
  [arc('S', 'A', 1), arc('S', 'B', 3), arc('A', 'C', 2), arc('B', 'G', 4), arc('C', 'G', 2)],
  'S',
  'G',
);
