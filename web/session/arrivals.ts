// Where a query's search may end. A field has no range, and leaves out obstacles on its goals, so it is given these.
import { apart } from '../engine/plane.ts';
import type { Geometry } from '../render/geometry.ts';
import { isSameStop, type Stop } from '../scene/map-data.ts';
import type { SceneQuery } from '../scene/query.ts';
import { clamp } from '../render/view.ts';

/** Lets a distance that should equal the range do so. */
const ROUNDING = 1 + 1e-9;

/** The place nearest to a goal of those that a unit covers. A large one is placed by its top left cell. */
const nearestOf = (unit: Stop, size: number, goal: Stop): Stop =>
  typeof unit === 'number' || typeof goal === 'number'
    ? unit
    : { x: clamp(goal.x, unit.x, unit.x + size - 1), y: clamp(goal.y, unit.y, unit.y + size - 1) };

export const covers = (unit: Stop, size: number, other: Stop): boolean =>
  isSameStop(nearestOf(unit, size, other), other);

function nodesInRange(geometry: Geometry, goal: Stop, range: number, size: number): number[] {
  const centre = geometry.positionOf(goal);
  const reach = range * geometry.rangeUnit * ROUNDING;
  const side = reach + size;
  return geometry.nodesIn(
    { x: centre.x - side, y: centre.y - side, width: 2 * side, height: 2 * side },
    (node) => apart(geometry.positionOf(nearestOf(geometry.stopOf(node), size, goal)), centre) <= reach,
  );
}

/** The nodes at which a unit has reached one of the goals, and that no other unit takes. Walls may be among them. */
export function arrivalsOf(geometry: Geometry, goal: Stop, query: SceneQuery): number[] {
  const { goals = [], obstacles = [], range = 0, unitSize = 1 } = query;
  const around = (each: Stop): number[] =>
    range > 0 ? nodesInRange(geometry, each, range, unitSize) : [geometry.nodeOf(each)];
  const isTaken = (node: number): boolean => obstacles.some((other) => covers(geometry.stopOf(node), unitSize, other));
  return [...new Set([goal, ...goals].flatMap(around))].filter((node) => !isTaken(node));
}
