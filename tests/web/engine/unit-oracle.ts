// A grid as a unit finds it, made by brute force into a plain grid for the other oracles.
import { seededRandom } from '../../../web/generate/random.ts';
import { gridArcs } from './oracle.ts';
import { pick, randomCell, randomLink, randomThinWall, SOAK } from './random-maps.ts';

export const cellOf = ({ width }, node) => ({ x: node % width, y: Math.floor(node / width) });
export const nodeOf = ({ width }, { x, y }) => y * width + x;

export const bodyAt = ({ x, y }, size) =>
  Array.from({ length: size * size }, (_, i) => ({ x: x + (i % size), y: y + Math.floor(i / size) }));
const holds = (cells, { x, y }) => cells.some((cell) => cell.x === x && cell.y === y);

/** `ownPlaces` are where the unit itself stands. The result's walls are the places where it does not fit. */
export function asFoundBy(data, { unitSize = 1, terrainCosts = {}, obstacles = [], penalties = [] }, ownPlaces) {
  const own = ownPlaces.flatMap((place) => bodyAt(place, unitSize));
  const ownCost = (usual) =>
    terrainCosts[usual] ?? Object.entries(terrainCosts).find(([key]) => Math.fround(key) === usual)?.[1] ?? usual;
  const costs = data.walls.map((_, node) => ownCost(data.costs?.[node] ?? 1));
  const isFree = (cell) =>
    cell.x < data.width &&
    cell.y < data.height &&
    !data.walls[nodeOf(data, cell)] &&
    costs[nodeOf(data, cell)] !== 'wall' &&
    (!holds(obstacles, cell) || holds(own, cell));
  const walls = data.walls.map((_, node) => {
    const body = bodyAt(cellOf(data, node), unitSize);
    return !body.every(isFree) || (data.thinWalls ?? []).some(({ a, b }) => holds(body, a) && holds(body, b));
  });
  const found = { ...data, walls, costs };
  const usual = gridArcs(data);
  const wholeBodyCan = (from, to) =>
    bodyAt(cellOf(data, from), unitSize)
      .map((part) => nodeOf(data, part))
      .every((part) => usual[part].some((arc) => !arc.link && arc.to === part + to - from));
  const arcs = gridArcs(found).map((out, from) => out.filter(({ to, link }) => link ?? wholeBodyCan(from, to)));
  const penaltyOn = (node) => penalties.reduce((sum, each) => sum + (nodeOf(data, each) === node ? each.cost : 0), 0);
  return { data: found, arcs: arcs.map((out) => out.map((arc) => ({ ...arc, cost: arc.cost + penaltyOn(arc.to) }))) };
}

export function randomUnit(random, data) {
  const someCost = () => pick(random, data.costs ?? [1]);
  return {
    ...(data.shape === 'square' && random.chance(0.4) && { unitSize: random.between(2, 3) }),
    ...(random.chance(0.4) && { obstacles: Array.from({ length: random.below(9) }, () => randomCell(random, data)) }),
    ...(random.chance(0.4) && {
      terrainCosts: { [someCost()]: pick(random, [0.25, 4, data.costs ? 'wall' : 2]), [someCost()]: 1.5 },
    }),
  };
}

export function reversed(arcs) {
  const back = arcs.map(() => []);
  arcs.forEach((out, from) => out.forEach(({ to, cost }) => back[to].push({ to: from, cost })));
  return back;
}

/** Where a straight step is 1. */
export function centreOf(grid, cell) {
  return grid.cellToPixel(cell, grid.shape === 'triangle' ? Math.sqrt(3) : 1);
}

export function distanceOn(grid, a, b) {
  const [p, q] = [centreOf(grid, a), centreOf(grid, b)];
  return Math.hypot(p.x - q.x, p.y - q.y);
}

/** Runs a property for each seed, and names the seed that fails. */
export function forSeeds(count, property) {
  for (let seed = 0; seed < count * SOAK; seed++) {
    try {
      property(seededRandom(seed), seed);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    }
  }
}

export function codeOf(action) {
  try {
    action();
  } catch (error) {
    return error.code;
  }
  return 'nothing thrown';
}

export const randomPenalties = (random, data) =>
  Array.from({ length: random.below(12) }, () => ({
    ...randomCell(random, data),
    cost: pick(
      random,
      pick(random, [
        [1, 3, 8],
        [0, 0.4, 700],
      ]),
    ),
  }));

/** The grid as it now is, as the oracles take it. */
export function dataOf(grid) {
  const data = grid.toData();
  return { ...data, walls: [...data.walls].map(Boolean), costs: data.costs && [...data.costs] };
}

/** Mostly walls, so that plain grids mostly stay plain. `near` is a cell that it may be aimed at. */
export function editAtRandom(random, grid, near = undefined) {
  const data = { width: grid.width, height: grid.height, shape: grid.shape, layout: grid.layout };
  const { x, y } = near ?? randomCell(random, data);
  const kind = grid.supports('jps') && random.chance(0.9) ? 0 : random.below(20);
  if (kind < 11) grid.setWall(x, y, random.chance(0.65));
  else if (kind < 15) grid.setCost(x, y, pick(random, [1, 2, 5, 0.5]));
  else if (kind === 15) for (const { a, b } of randomThinWall(random, data)) grid.setThinWall(a, b, random.chance(0.7));
  else if (kind === 16) grid.setOneWay(x, y, pick(random, ['east', 'north', null]));
  else if (kind === 17) for (const { from, to, ...rest } of randomLink(random, data)) grid.addLink(from, to, rest);
  else if (kind === 18) for (const { from, to } of grid.getLinks().slice(0, 1)) grid.removeLink(from, to);
  else grid.setWalls(grid.getWalls().map((wall) => (random.chance(0.05) ? 1 - wall : wall)));
}
