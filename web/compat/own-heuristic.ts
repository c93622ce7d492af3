// A search that takes its estimates from a program's own function.
import { Cells } from '../engine/cells.ts';
import type { Grid } from '../engine/grid.ts';
import { beginQuery, readAnswer, withRequest } from '../engine/request.ts';
import { callback } from '../engine/runtime.ts';
import type { Point, SearchOptions } from '../engine/types.ts';
import type { Heuristic } from './constants.ts';

/** Stands in for Infinity, and stays finite under any weight. */
const LARGEST_ESTIMATE = 1e100;

export function findWithHeuristic(
  grid: Grid,
  [start, goal]: readonly Point[],
  options: SearchOptions,
  heuristic: Heuristic,
): Point[] {
  const { width, height } = grid;
  const thrown: unknown[] = [];
  // An exception may not pass through the core, so the search is left to end by itself.
  function estimate(node: number): number {
    try {
      const value =
        thrown.length > 0
          ? 0
          : heuristic(Math.abs((node % width) - goal.x), Math.abs(Math.floor(node / width) - goal.y));
      return value > 0 ? Math.min(value, LARGEST_ESTIMATE) : 0;
    } catch (error) {
      thrown.push(error);
      return 0;
    }
  }

  const { path } = withRequest((core, request) => {
    // A heap, unlike buckets, does not mind how far apart the estimates are.
    beginQuery(core, request, { ...options, openList: 'indexed-heap' });
    core.setHeuristic(request, callback(estimate));
    const cells = new Cells(width, height);
    for (const end of [start, goal]) cells.addStop(core, request, end, 'An end');
    return readAnswer(core, grid.handle.findPath(request), cells);
  });
  if (thrown.length > 0) throw thrown[0];
  return path;
}
