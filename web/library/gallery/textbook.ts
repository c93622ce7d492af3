// Small graphs for a course on search.
import type { Edge } from '../../engine/graph-data.ts';
import { packMap } from '../../scene/map-model.ts';
import type { MapWithStops } from '../../scene/scene.ts';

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

const road = (from: string, to: string, cost: number): Edge => ({ from, to, cost });
const arc = (from: string, to: string, cost: number): Edge => ({ from, to, cost, oneWay: true });

export const ROMANIA_CREDIT =
  'Distances from Russell and Norvig, Artificial Intelligence: A Modern Approach, chapter 3.';

/** The roads, and the straight-line distances to Bucharest, are the book's. The positions are only for drawing. */
export const romania = graph(
  {
    Arad: [0, 21, 366],
    Bucharest: [72, 55, 0],
    Craiova: [40, 68, 160],
    Drobeta: [19, 68, 242],
    Eforie: [104, 64, 161],
    Fagaras: [59, 21, 176],
    Giurgiu: [66, 69, 77],
    Hirsova: [104, 46, 151],
    Iasi: [88, 12, 226],
    Lugoj: [18, 42, 244],
    Mehadia: [18, 55, 241],
    Neamt: [71, 4, 234],
    Oradea: [25, 1, 380],
    Pitesti: [53, 52, 100],
    'Rimnicu Vilcea': [37, 41, 193],
    Sibiu: [31, 21, 253],
    Timisoara: [0, 40, 329],
    Urziceni: [87, 46, 80],
    Vaslui: [98, 27, 199],
    Zerind: [8, 8, 374],
  },
  [
    road('Arad', 'Sibiu', 140),
    road('Arad', 'Timisoara', 118),
    road('Arad', 'Zerind', 75),
    road('Bucharest', 'Fagaras', 211),
    road('Bucharest', 'Giurgiu', 90),
    road('Bucharest', 'Pitesti', 101),
    road('Bucharest', 'Urziceni', 85),
    road('Craiova', 'Drobeta', 120),
    road('Craiova', 'Pitesti', 138),
    road('Craiova', 'Rimnicu Vilcea', 146),
    road('Drobeta', 'Mehadia', 75),
    road('Eforie', 'Hirsova', 86),
    road('Fagaras', 'Sibiu', 99),
    road('Hirsova', 'Urziceni', 98),
    road('Iasi', 'Neamt', 87),
    road('Iasi', 'Vaslui', 92),
    road('Lugoj', 'Mehadia', 70),
    road('Lugoj', 'Timisoara', 111),
    road('Oradea', 'Sibiu', 151),
    road('Oradea', 'Zerind', 71),
    road('Pitesti', 'Rimnicu Vilcea', 97),
    road('Rimnicu Vilcea', 'Sibiu', 80),
    road('Urziceni', 'Vaslui', 142),
  ],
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
