// Has a unit walk round those that stand in its way. They are a cost and not a wall, so that they never shut it in.
import type { Point } from '../engine/index.ts';
import type { Unit } from './unit.ts';

/** What it costs to walk through a unit, for each cell. */
const COST = 8;
/** Each search copies its list, so the list is kept short. */
const MOST = 200;

function distanceToLine({ x, y }: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(x - from.x - share * across, y - from.y - share * down);
}

/** The places at which a unit would overlap those that stand nearest to the straight line to its goal. */
export function penaltiesFor({ cell, goal, size }: Unit, standing: readonly Unit[]): (Point & { cost: number })[] {
  const nearestFirst = standing
    .map((other) => ({ other, distance: distanceToLine(other.cell, cell, goal) }))
    .sort((a, b) => a.distance - b.distance);
  const penalties: (Point & { cost: number })[] = [];
  for (const { other } of nearestFirst) {
    // A unit pays where its top left cell is.
    if (penalties.length + (other.size + size - 1) ** 2 > MOST) break;
    for (let y = Math.max(other.cell.y - size + 1, 0); y < other.cell.y + other.size; y++) {
      for (let x = Math.max(other.cell.x - size + 1, 0); x < other.cell.x + other.size; x++)
        penalties.push({ x, y, cost: COST });
    }
  }
  return penalties;
}
