import type { Point } from '../engine/index.ts';
import type { Palette } from './palette.ts';
import type { Graphics } from './graphics.ts';
import { isOffScreen, toScreen } from './view.ts';

/** A grid's thin walls or a mesh's fences, each given by its two ends. */
export function drawThinWalls(graphics: Graphics, walls: readonly Point[][], palette: Palette, width: number): void {
  graphics.begin();
  for (const ends of walls) {
    const [from, to] = ends.map((end) => toScreen(graphics.view, end));
    if (isOffScreen(graphics, from.x, from.y, to.x, to.y)) continue;
    graphics.moveTo(from.x, from.y);
    graphics.lineTo(to.x, to.y);
  }
  graphics.stroke(palette.wall, width);
}
