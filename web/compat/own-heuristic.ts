// A search that takes its estimates from a program's own function.
import { Callbacks } from '../engine/callbacks.ts';
import { Cells } from '../engine/cells.ts';
import type { Grid } from '../engine/grid.ts';
import { beginQuery, readAnswer, withRequest } from '../engine/request.ts';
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
  function estimate(node: number): number {
    const value = heuristic(Math.abs((node % width) - goal.x), Math.abs(Math.floor(node / width) - goal.y));
    return value > 0 ? Math.min(value, LARGEST_ESTIMATE) : 0;
  }

  return new Callbacks({ estimate }).run(() =>
    withRequest((core, request) => {
      // A heap, unlike buckets, does not mind how far apart the estimates are.
      beginQuery(core, request, { ...options, openList: 'indexed-heap' });
      core.useHeuristic(request);
      const cells = new Cells(width, height);
      for (const end of [start, goal]) cells.addStop(core, request, end, 'An end');
      return readAnswer(core, grid.handle.findPath(request), cells).path;
    }),
  );
}
