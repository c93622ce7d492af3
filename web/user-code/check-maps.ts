// The seeded maps of a check. No move costs less than its length, so a straight line never overestimates on any of them.
import { seededRandom, type Random } from '../generate/random.ts';
import type { Point } from '../engine/index.ts';
import type { GraphMap, GridMap } from '../scene/map-data.ts';
import { packMap } from '../scene/map-model.ts';

export interface GridCase extends Pick<GridMap['data'], 'shape' | 'layout' | 'diagonals' | 'diagonalCost'> {
  /** What each cell costs, with `Infinity` for a wall. */
  rows: number[][];
  ends: Point[];
}

export interface GraphCase {
  nodes: Point[];
  edges: { from: number; to: number; cost: number; oneWay: boolean }[];
  ends: number[];
}

/** A map with a start and a goal, in a form that is easy to take things from. */
export type Case = GridCase | GraphCase;

export const FAMILIES = ['walls', 'terrain', 'graphs'] as const;

export type Family = (typeof FAMILIES)[number];

export type GridRules = Omit<GridCase, 'rows' | 'ends'>;

const TERRAINS = [1, 1, 1, 2, 3, 5, 9];

export const lengthOf = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function gridCase(random: Random, size: number, hasTerrain: boolean, rules?: GridRules): GridCase {
  const [width, height] = [random.between(3, size), random.between(2, size)];
  const density = 0.35 * random.next();
  const cell = (): number =>
    random.chance(density) ? Infinity : hasTerrain ? TERRAINS[random.below(TERRAINS.length)] : 1;
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, cell));
  const ends = [0, 1].map(() => ({ x: random.below(width), y: random.below(height) }));
  for (const { x, y } of ends) if (rows[y][x] === Infinity) rows[y][x] = 1;
  return { ...(rules ?? { diagonals: random.chance(0.5) ? 'never' : 'no-corner-cutting' }), rows, ends };
}

/** The nodes lie near the points of a lattice, and edges join those that are near, so that it is easy to read. */
function graphCase(random: Random, size: number): GraphCase {
  const columns = random.between(2, Math.ceil(size / 2));
  const nodes = Array.from({ length: columns * random.between(2, Math.ceil(size / 2)) }, (_, node) => ({
    x: 4 * (node % columns) + random.below(3),
    y: 4 * Math.floor(node / columns) + random.below(3),
  }));
  const oneWays = random.chance(0.5) ? 0.3 : 0;
  const edges = nodes.flatMap((a, first) =>
    nodes.slice(0, first).flatMap((b, second) => {
      if (lengthOf(a, b) > 6.5 || random.chance(0.25)) return [];
      const [from, to] = random.chance(0.5) ? [first, second] : [second, first];
      return {
        from,
        to,
        cost: Math.ceil(lengthOf(a, b)) + (random.chance(0.5) ? random.below(12) : 0),
        oneWay: random.chance(oneWays),
      };
    }),
  );
  return { nodes, edges, ends: [0, 1].map(() => random.below(nodes.length)) };
}

/** Later ones are larger. Some have no path, and in some the start is the goal. */
export function caseOf(family: Family, seed: number, rules?: GridRules): Case {
  const [random, size] = [seededRandom(seed), Math.min(4 + Math.floor(seed / 30), 14)];
  return family === 'graphs' ? graphCase(random, size) : gridCase(random, size, family === 'terrain', rules);
}

/** A, B, … Z, A2, B2 and so on. */
const letterOf = (node: number): string =>
  String.fromCharCode(65 + (node % 26)) + (node < 26 ? '' : Math.floor(node / 26) + 1);

export function mapOf(given: Case): GridMap | GraphMap {
  if ('nodes' in given) {
    const ids = given.nodes.map((_, node) => letterOf(node));
    const edges = given.edges.map((edge) => ({ ...edge, from: ids[edge.from], to: ids[edge.to] }));
    return packMap({ kind: 'graph', data: { nodeCount: ids.length, ids, positions: given.nodes, edges } }) as GraphMap;
  }
  const { rows, ends: _ends, ...rules } = given;
  const cells = rows.flat();
  const costs = cells.map((cost) => (cost === Infinity ? 1 : cost));
  const data = { ...rules, width: rows[0].length, height: rows.length, walls: cells.map((cost) => cost === Infinity) };
  return packMap({ kind: 'grid', data: costs.some((cost) => cost > 1) ? { ...data, costs } : data }) as GridMap;
}
