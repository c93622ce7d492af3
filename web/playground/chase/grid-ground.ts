import type { Grid, GridField, Point } from '../../engine/index.ts';
import { apart, isSamePlace } from '../../engine/plane.ts';
import type { GridSheet } from '../../render/grid-sheet.ts';
import { CROSSING_FRAMES, type Flow, type Ground } from './ground.ts';

const ROOMS_FIRST = { algorithm: 'hpa' } as const;

function flowOn(grid: Grid): Flow {
  let field: GridField | undefined;
  let goal: Point | undefined;
  return {
    next: ({ x, y }) => field?.next(x, y) ?? undefined,
    aim(target) {
      if (field && goal && !field.stale && isSamePlace(goal, target)) return false;
      if (field) field.update(target);
      else field = grid.distanceField(target);
      goal = target;
      return true;
    },
    dispose: () => undefined,
  };
}

export function gridGround(grid: Grid, sheet: GridSheet): Ground {
  const positionOf = (cell: Point): Point => sheet.positionOf(cell);
  const isOpen = (cell: Point): boolean => sheet.nodeOf(cell) >= 0 && !grid.isWall(cell.x, cell.y);
  const areLinked = (a: Point, b: Point): boolean =>
    grid
      .getLinks()
      .some(
        ({ from, to, oneWay }) =>
          (isSamePlace(from, a) && isSamePlace(to, b)) || (!oneWay && isSamePlace(from, b) && isSamePlace(to, a)),
      );
  return {
    pace: Math.min(Math.max(sheet.bounds.width, sheet.bounds.height, 25) / CROSSING_FRAMES, sheet.spacing),
    isContinuous: false,
    positionOf,
    isOpen,
    placeIn: (node) => (isOpen(sheet.cellOf(node)) ? sheet.cellOf(node) : undefined),
    mayConnect: (from, to) => grid.findPath(from, to, { maxExpansions: 0 }).status !== 'no-path',
    path: (from, to, roomsFirst) => grid.findPath(from, to, roomsFirst ? ROOMS_FIRST : undefined).path,
    // Cells that are far apart in a path are the ends of a link.
    canStep: (from, to) => (apart(from, to) > 1.5 ? isOpen(to) && areLinked(from, to) : grid.lineOfSight(from, to)),
    straightStep(from, to) {
      if (isSamePlace(from, to) || !grid.lineOfSight(from, to)) return undefined;
      const [a, b] = [positionOf(from), positionOf(to)];
      const share = sheet.spacing / apart(a, b);
      const next = sheet.stopAt({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
      if (grid.shape === 'square' && grid.diagonals === 'never' && next.x !== from.x) next.y = from.y;
      return !isSamePlace(from, next) && grid.lineOfSight(from, next) ? next : undefined;
    },
    flow: () => flowOn(grid),
    watch(target, radius) {
      if (grid.shape === 'triangle') {
        const isNear = (from: Point): boolean => apart(positionOf(from), positionOf(target)) <= radius * sheet.spacing;
        return { sees: (from) => isNear(from) && grid.lineOfSight(from, target) };
      }
      // Sight is symmetric, so one view from the target serves every seeker.
      const open = grid.fieldOfView(target, { radius }).filter(isOpen);
      const cells = new Set(open.map((cell) => sheet.nodeOf(cell)));
      return { sees: (from) => cells.has(sheet.nodeOf(from)), cells: Int32Array.from(cells) };
    },
  };
}
