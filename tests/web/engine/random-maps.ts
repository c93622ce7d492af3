import {
  diagonalRules,
  directions,
  heuristics,
  hexLayouts,
  openLists,
  tieBreaks,
} from '../../../web/engine/generated/catalogue.ts';
import { stepVector } from './oracle.ts';

/** WAYFRONT_SOAK=20 runs twenty times as many maps. */
export const SOAK = Number(process.env.WAYFRONT_SOAK ?? 1);

export const pick = (random, items) => items[random.below(items.length)];

export const randomCell = (random, { width, height }) => ({ x: random.below(width), y: random.below(height) });

const COST_KINDS = [
  (random) => random.between(1, 9),
  (random) => 0.05 + 3 * random.next(),
  (random) => (random.chance(0.9) ? 1 : 5),
  (random) => 10 ** (15 * random.next() - 6),
  // So close that rounding could prefer the dearer path.
  (random) => 1 + 1e-7 * random.next(),
  () => 0.3,
  // Patches of equal cost, where more is pruned.
  (random) => (random.chance(0.96) ? 2 : random.between(1, 3)),
];

export function randomThinWall(random, data) {
  const a = randomCell(random, data);
  const b = { x: a.x + random.between(-1, 1), y: a.y + random.between(0, 1) };
  const vector = b.x >= 0 && b.x < data.width && b.y < data.height && stepVector(data, a, b);
  return vector && Math.abs(Math.hypot(...vector) - 1) < 0.01 ? [{ a, b }] : [];
}

export function randomLink(random, data) {
  const [from, to] = [randomCell(random, data), randomCell(random, data)];
  const link = { from, to, cost: pick(random, [0, 0.01, 1, 1, 2.5, 30]), oneWay: random.chance(0.5) };
  return from.x === to.x && from.y === to.y ? [] : [link];
}

/** About half of these are plain square grids, which every grid algorithm takes. */
export function randomGrid(random, longestSide) {
  const [width, height] = [random.between(1, longestSide), random.between(1, longestSide)];
  const cells = width * height;
  const density = pick(random, [0, 0.03, 0.1, 0.2, 0.3, 0.45]);
  const data = {
    width,
    height,
    shape: 'square',
    layout: pick(random, hexLayouts),
    diagonals: pick(random, diagonalRules),
    diagonalCost: pick(random, [Math.SQRT2, Math.SQRT2, Math.SQRT2, 1, 1.4, 2, 1 + 1e-7, 2 - 1e-7, 1 + random.next()]),
    walls: Array.from({ length: cells }, () => random.chance(density)),
  };
  if (random.chance(0.45)) return data;
  data.shape = pick(random, ['square', 'hex', 'triangle']);
  const some = (count, make) => Array.from({ length: count }, () => make(random, data)).flat();
  const arrow = () => ({ ...randomCell(random, data), direction: pick(random, directions) });
  return {
    ...data,
    ...(random.chance(0.5) && { costs: some(cells, pick(random, COST_KINDS)) }),
    ...(random.chance(0.35) && { links: some(pick(random, [1, 3, 8, 60]), randomLink) }),
    ...(random.chance(0.3) && { thinWalls: some(cells >> 1, randomThinWall) }),
    ...(random.chance(0.3) && { oneWayCells: some(cells >> 3, arrow) }),
  };
}

export function randomGraph(random) {
  const nodeCount = random.between(1, 60);
  const positions = Array.from({ length: nodeCount }, () => randomCell(random, { width: 30, height: 30 }));
  const length = (a, b) => Math.hypot(positions[a].x - positions[b].x, positions[a].y - positions[b].y) + 0.01;
  const costOf = pick(random, COST_KINDS);
  const [geometric, oneWayShare] = [random.chance(0.5), pick(random, [0, 0.3, 1])];
  const freeShare = pick(random, [0, 0, 0, 0.1, 0.6]);
  const edges = Array.from({ length: random.below(4 * nodeCount) }, () => {
    const [from, to] = [random.below(nodeCount), random.below(nodeCount)];
    const cost = random.chance(freeShare) ? 0 : costOf(random) * (geometric ? length(from, to) : 1);
    return { from, to, cost, oneWay: random.chance(oneWayShare) };
  });
  return { nodeCount, edges, ...(random.chance(0.7) && { positions }) };
}

/** Half of these are the defaults. */
export function randomOptions(random) {
  if (random.chance(0.5)) return {};
  return {
    ...(random.chance(0.4) && { heuristic: pick(random, heuristics) }),
    ...(random.chance(0.3) && { weight: pick(random, [0, 0.5, 1.2, 3]) }),
    ...(random.chance(0.5) && { openList: pick(random, openLists) }),
    ...(random.chance(0.4) && { tieBreak: pick(random, tieBreaks) }),
    ...(random.chance(0.15) && { maxExpansions: random.below(30) }),
  };
}
