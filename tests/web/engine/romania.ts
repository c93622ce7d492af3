// The road map of Russell and Norvig's Artificial Intelligence: A Modern Approach, with its straight-line distances.
const ROADS = `Arad Zerind 75, Zerind Oradea 71, Oradea Sibiu 151, Arad Timisoara 118, Timisoara Lugoj 111,
  Arad Sibiu 140, Lugoj Mehadia 70, Mehadia Drobeta 75, Drobeta Craiova 120, Craiova Rimnicu 146, Sibiu Rimnicu 80,
  Craiova Pitesti 138, Rimnicu Pitesti 97, Sibiu Fagaras 99, Fagaras Bucharest 211, Pitesti Bucharest 101,
  Bucharest Giurgiu 90, Bucharest Urziceni 85, Urziceni Hirsova 98, Hirsova Eforie 86, Urziceni Vaslui 142,
  Vaslui Iasi 92, Iasi Neamt 87`;
const LINES = `Arad 366, Bucharest 0, Craiova 160, Drobeta 242, Eforie 161, Fagaras 176, Giurgiu 77, Hirsova 151,
  Iasi 226, Lugoj 244, Mehadia 241, Neamt 234, Oradea 380, Pitesti 100, Rimnicu 193, Sibiu 253, Timisoara 329,
  Urziceni 80, Vaslui 199, Zerind 374`;

const rows = (text: string) => text.split(',').map((row) => row.trim().split(' '));

export const romania = { edges: rows(ROADS).map(([from, to, cost]) => ({ from, to, cost: Number(cost) })) };
export const toBucharest = Object.fromEntries(rows(LINES).map(([town, line]) => [town, Number(line)]));
