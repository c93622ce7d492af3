// The goal-bounding variant uses the boxes that the engine prepares for `astar+gb`.
import { Grid } from '../../engine/index.ts';
import { firstWith } from '../../scene/algorithms.ts';
import type { GridMap } from '../../scene/map-data.ts';
import { preparationOf } from '../runners.ts';
import { STEPS } from '../contenders/network.ts';
import type { Runner } from '../contenders/contender.ts';
import { withMap, withMapAwaited } from '../../scene/engine-map.ts';

/** The engine's search whose boxes the variants borrow. */
const BOUNDED = firstWith('goal-bounds');

/** In the engine's outline of a table, and in what is made of it here: a move, then a box's four sides. */
const NUMBERS_A_BOX = 5;

/** Each box begins with its cell times eight plus its direction. */
function boxesOf(grid: Grid): Uint32Array {
  const { width, height } = grid;
  const boxes: number[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    const outline = grid.tables.outline(BOUNDED, cell);
    for (let at = 0; at < outline.length; at += NUMBERS_A_BOX) {
      const across = (outline[at] % width) - (cell % width);
      const down = Math.floor(outline[at] / width) - Math.floor(cell / width);
      const direction = STEPS.findIndex(({ x, y }) => x === across && y === down);
      boxes.push(cell * STEPS.length + direction, ...outline.subarray(at + 1, at + NUMBERS_A_BOX));
    }
  }
  return Uint32Array.from(boxes);
}

export function boundsPreparation(
  { data }: GridMap,
  take: (boxes: Uint32Array) => void,
): Required<Runner>['preparation'] {
  return {
    estimate: () => withMap(new Grid(data), (grid) => preparationOf(grid, BOUNDED).estimate()),
    run: (signal, onProgress) =>
      withMapAwaited(new Grid(data), async (grid) => {
        await preparationOf(grid, BOUNDED).run(signal, onProgress);
        take(boxesOf(grid));
      }),
  };
}
