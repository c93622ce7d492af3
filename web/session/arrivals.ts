// Where a query's search may end. A field has no range, and leaves out obstacles on its goals, so it is given these.
import type { Point } from '../engine/index.ts';
import type { Stop } from '../scene/map-data.ts';
import type { SceneQuery } from '../scene/query.ts';
import type { GraphGeometry } from '../kinds/graph/geometry.ts';
import type { GridGeometry } from '../kinds/grid/geometry.ts';
import { clamp } from '../render/view.ts';

/** Lets a distance that should equal the range do so. */
const ROUNDING = 1 + 1e-9;

/** Whether a unit that is placed by its top left cell covers another cell. */
export const covers = (unit: Point, size: number, { x, y }: Point): boolean =>
  x >= unit.x && y >= unit.y && x < unit.x + size && y < unit.y + size;

function cellsInRange(geometry: GridGeometry, goal: Point, range: number, size: number): number[] {
  const centre = geometry.positionOf(goal);
  const reach = range * geometry.spacing * ROUNDING;
  const side = reach + size;
  const { first, end } = geometry.cellsIn({
    x: centre.x - side,
    y: centre.y - side,
    width: 2 * side,
    height: 2 * side,
  });
  const nodes = [];
  for (let y = first.y; y < end.y; y++) {
    for (let x = first.x; x < end.x; x++) {
      const nearest = geometry.positionOf({ x: clamp(goal.x, x, x + size - 1), y: clamp(goal.y, y, y + size - 1) });
      if (Math.hypot(nearest.x - centre.x, nearest.y - centre.y) <= reach) nodes.push(geometry.nodeOf({ x, y }));
    }
  }
  return nodes;
}

function nodesInRange({ at: { x, y }, nodeCount }: GraphGeometry, goal: number, range: number): number[] {
  const nodes = [];
  for (let node = 0; node < nodeCount; node++) {
    if (Math.hypot(x[node] - x[goal], y[node] - y[goal]) <= range * ROUNDING) nodes.push(node);
  }
  return nodes;
}

/** The nodes at which a unit has reached one of the goals, and that no other unit takes. Walls may be among them. */
export function arrivalsOf(geometry: GridGeometry | GraphGeometry, goal: Stop, query: SceneQuery): number[] {
  const { goals = [], obstacles = [], range = 0, unitSize = 1 } = query;
  const around = (each: Stop): number[] => {
    if (geometry.kind === 'graph') return range > 0 ? nodesInRange(geometry, each as number, range) : [each as number];
    return range > 0 ? cellsInRange(geometry, each as Point, range, unitSize) : [geometry.nodeOf(each as Point)];
  };
  const isTaken = (node: number): boolean =>
    geometry.kind === 'graph'
      ? obstacles.includes(node)
      : obstacles.some((obstacle) => covers(geometry.stopOf(node), unitSize, obstacle as Point));
  return [...new Set([goal, ...goals].flatMap(around))].filter((node) => !isTaken(node));
}
