// What an estimate that is worked out in JavaScript needs to know of a map.
import type { GraphMap, GridMap } from './map-data.ts';

/** A cell's coordinates on axes in which the distance across open ground is simple. Triangles have three. */
export function axesOf({ shape, layout = 'odd-r' }: GridMap['data'], x: number, y: number): number[] {
  if (shape === 'triangle') return [-((x + y) >> 1), y, (x - y + 1) >> 1];
  if (shape !== 'hex') return [x, y];
  const [along, line] = layout.endsWith('r') ? [x, y] : [y, x];
  return [along - ((line + Number(layout.startsWith('even'))) >> 1), line];
}

/** Among the open cells, if there are any. */
export function leastCostOf({ data: { walls, costs } }: GridMap): number {
  const least = costs?.reduce((sofar, cost, cell) => (walls[cell] ? sofar : Math.min(sofar, cost)), Infinity) ?? 1;
  return least < Infinity ? least : 1;
}

/** The least that an edge costs for each unit of its length, or 0 where none has any. */
export function leastRateOf({ edges, positions }: GraphMap['data']): number {
  if (!positions) return 0;
  const { x, y } = positions;
  let rate = Infinity;
  edges.from.forEach((from, edge) => {
    const length = Math.hypot(x[from] - x[edges.to[edge]], y[from] - y[edges.to[edge]]);
    if (length > 0) rate = Math.min(rate, edges.cost[edge] / length);
  });
  return rate < Infinity ? rate : 0;
}
