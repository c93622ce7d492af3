// A staggered map's diamonds are a square grid that stands on a corner, numbered in zigzag rows or columns.
import { checkGridSize } from '../../engine/limits.ts';
import type { Point } from '../../engine/types.ts';
import { at } from '../../scene/faults.ts';
import type { TiledMap } from './document.ts';
import type { Area } from './tile-data.ts';

/** How the cells of a Tiled map lie in the grid that is made of it. */
export interface Placement {
  width: number;
  height: number;
  cellOf: (x: number, y: number) => Point;
}

/** The axes become those of an isometric map: x runs down to the right, and y down to the left. */
export function turnStaggered({ staggeraxis, staggerindex }: TiledMap, area: Area): Placement {
  const evenPushed = Number(staggerindex === 'even');
  function turned(x: number, y: number): Point {
    // In half tiles. The two are both even or both odd.
    const [across, down] =
      staggeraxis === 'y'
        ? [2 * x + ((y + evenPushed) & 1) - evenPushed, y]
        : [x, 2 * y + ((x + evenPushed) & 1) - evenPushed];
    return { x: (down + across) / 2, y: (down - across) / 2 };
  }
  // Each new axis only rises or only falls along each old one, so the corners are the extremes.
  const corners = [area.x, area.x + area.width - 1].flatMap((x) =>
    [area.y, area.y + area.height - 1].map((y) => turned(x, y)),
  );
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const values = corners.map((corner) => corner[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values) + 1];
  });
  at('The staggered map, turned upright', () => checkGridSize(width, height));
  function cellOf(x: number, y: number): Point {
    const cell = turned(x, y);
    return { x: cell.x - left, y: cell.y - top };
  }
  return { width, height, cellOf };
}
