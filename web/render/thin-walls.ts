import type { Point } from '../engine/index.ts';
import type { Palette } from './palette.ts';
import type { Pen } from './pen.ts';
import { isOffScreen, toScreen } from './view.ts';

/** A grid's thin walls or a mesh's fences, each given by its two ends. */
export function drawThinWalls(pen: Pen, walls: readonly Point[][], palette: Palette, width: number): void {
  pen.begin();
  for (const ends of walls) {
    const [from, to] = ends.map((end) => toScreen(pen.view, end));
    if (isOffScreen(pen, from.x, from.y, to.x, to.y)) continue;
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  pen.stroke(palette.wall, width);
}
