// The textbook's map, for the gallery and for the tutorial's romania.dot.

export const ROMANIA_CREDIT =
  'Distances from Russell and Norvig, Artificial Intelligence: A Modern Approach, chapter 3.';

/** Where each is drawn, and the book's straight-line distance to Bucharest. */
export const TOWNS: Record<string, [x: number, y: number, h: number]> = {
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
};

export const ROADS: [from: string, to: string, cost: number][] = [
  ['Arad', 'Sibiu', 140],
  ['Arad', 'Timisoara', 118],
  ['Arad', 'Zerind', 75],
  ['Bucharest', 'Fagaras', 211],
  ['Bucharest', 'Giurgiu', 90],
  ['Bucharest', 'Pitesti', 101],
  ['Bucharest', 'Urziceni', 85],
  ['Craiova', 'Drobeta', 120],
  ['Craiova', 'Pitesti', 138],
  ['Craiova', 'Rimnicu Vilcea', 146],
  ['Drobeta', 'Mehadia', 75],
  ['Eforie', 'Hirsova', 86],
  ['Fagaras', 'Sibiu', 99],
  ['Hirsova', 'Urziceni', 98],
  ['Iasi', 'Neamt', 87],
  ['Iasi', 'Vaslui', 92],
  ['Lugoj', 'Mehadia', 70],
  ['Lugoj', 'Timisoara', 111],
  ['Oradea', 'Sibiu', 151],
  ['Oradea', 'Zerind', 71],
  ['Pitesti', 'Rimnicu Vilcea', 97],
  ['Rimnicu Vilcea', 'Sibiu', 80],
  ['Urziceni', 'Vaslui', 142],
];
