import type { Grid, GridField, Point, UnitOptions } from '../../../engine/index.ts';
import { apart, between, isSamePlace } from '../../../engine/plane.ts';
import { firstWith } from '../../../scene/algorithms.ts';
import type { SceneQuery } from '../../../scene/query.ts';
import type { GridGeometry } from '../../../kinds/grid/geometry.ts';
import { arrivalsOf, covers } from '../../../session/arrivals.ts';
import { canRepair } from '../../../session/can-repair.ts';
import { CROSSING_FRAMES, type Flow, type Navigation, type Target } from './navigation.ts';

const ROOMS_FIRST = { algorithm: firstWith('clusters') };

function flowOn(grid: Grid, unit: UnitOptions, sourcesOf: (target: Target) => Point[]): Flow {
  let field: GridField | undefined;
  let aimedAt: Target | undefined;
  return {
    next: ({ x, y }) => field?.next(x, y) ?? undefined,
    aim(target) {
      if (field && !field.stale && aimedAt === target) return false;
      if (field) field.update(sourcesOf(target));
      else field = grid.distanceField(sourcesOf(target), unit);
      aimedAt = target;
      return true;
    },
    dispose: () => undefined,
  };
}

/** Whether a link leads from one cell to another. The links are read again after each edit. */
function linkTest(grid: Grid, geometry: GridGeometry): (from: Point, to: Point) => boolean {
  const keyOf = (from: Point, to: Point): number => geometry.nodeOf(from) * geometry.nodeCount + geometry.nodeOf(to);
  let known = { version: -1, keys: new Set<number>() };
  return (a, b) => {
    if (known.version !== grid.version) {
      const keys = grid.getLinks().flatMap(({ from, to, oneWay }) => [keyOf(from, to), oneWay ? -1 : keyOf(to, from)]);
      known = { version: grid.version, keys: new Set(keys) };
    }
    return known.keys.has(keyOf(a, b));
  };
}

export function gridNavigation(grid: Grid, geometry: GridGeometry, query: SceneQuery): Navigation {
  const { unitSize, terrainCosts } = query;
  const obstacles = query.obstacles as Point[] | undefined;
  const unit = { unitSize, terrainCosts, obstacles };
  const positionOf = (cell: Point): Point => geometry.positionOf(cell);
  const isLink = linkTest(grid, geometry);
  const fits = (cell: Point): boolean =>
    unitSize === undefined && terrainCosts === undefined
      ? !grid.isWall(cell.x, cell.y)
      : grid.findPath(cell, cell, { unitSize, terrainCosts }).status === 'found';
  const isOpen = (cell: Point): boolean =>
    geometry.nodeOf(cell) >= 0 && fits(cell) && !obstacles?.some((other) => covers(cell, unitSize ?? 1, other));
  // A line of sight leaves out the obstacles on its ends.
  const canWalk = (from: Point, to: Point): boolean => grid.lineOfSight(from, to, unit) && (!obstacles || isOpen(to));

  const arrivals = new WeakMap<Target, Set<number>>();
  function arrivalsAt(target: Target): Set<number> {
    const [goal, ...goals] = target.goals;
    const nodes = arrivals.get(target) ?? new Set(arrivalsOf(geometry, goal, { ...unit, goals, range: target.range }));
    arrivals.set(target, nodes);
    return nodes;
  }

  return {
    pace: Math.min(Math.max(geometry.bounds.width, geometry.bounds.height, 25) / CROSSING_FRAMES, geometry.spacing),
    isContinuous: false,
    positionOf,
    isOpen,
    isLink,
    placeIn: (node) => (isOpen(geometry.stopOf(node)) ? geometry.stopOf(node) : undefined),
    hasArrived: (cell, target) => arrivalsAt(target).has(geometry.nodeOf(cell)),
    mayConnect: (from, { goals, range }) =>
      grid.findPath(from, goals, { ...unit, range, maxExpansions: 0 }).status !== 'no-path',
    path: (from, { goals, range, closest }, coarseFirst) =>
      grid.findPath(from, goals.length > 1 ? goals : goals[0], {
        ...unit,
        range,
        closest,
        ...(coarseFirst && ROOMS_FIRST),
      }).path,
    // Cells that are far apart in a path are the ends of a link.
    canStep: (from, to) => (isLink(from, to) ? isOpen(to) : apart(from, to) <= 1.5 && canWalk(from, to)),
    straightStep(from, to) {
      if (isSamePlace(from, to) || !canWalk(from, to)) return undefined;
      const [a, b] = [positionOf(from), positionOf(to)];
      const next = geometry.stopAt(between(a, b, geometry.spacing / apart(a, b)));
      if (grid.shape === 'square' && grid.diagonals === 'never' && next.x !== from.x) next.y = from.y;
      return !isSamePlace(from, next) && canWalk(from, next) ? next : undefined;
    },
    flow: () => flowOn(grid, unit, (target) => Array.from(arrivalsAt(target), (node) => geometry.stopOf(node))),
    replanner: ({ goals: [goal, ...goals], range, closest }) =>
      canRepair({ obstacles, goals, range, closest }) ? grid.replanner(goal, { unitSize, terrainCosts }) : undefined,
    watch({ goals }, radius) {
      if (grid.shape === 'triangle') {
        const sees = (from: Point, goal: Point): boolean =>
          apart(positionOf(from), positionOf(goal)) <= radius * geometry.spacing && grid.lineOfSight(from, goal);
        return { sees: (from) => goals.some((goal) => sees(from, goal)) };
      }
      // Sight is symmetric, so one view from each goal serves every seeker.
      const open = goals.flatMap((goal) => grid.fieldOfView(goal, { radius })).filter(({ x, y }) => !grid.isWall(x, y));
      const cells = new Set(open.map((cell) => geometry.nodeOf(cell)));
      return { sees: (from) => cells.has(geometry.nodeOf(from)), cells: Int32Array.from(cells) };
    },
  };
}
