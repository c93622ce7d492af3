import type { Graphics } from './graphics.ts';
import type { Bounds } from './view.ts';

export function addRoundedBox(graphics: Graphics, { x, y, width, height }: Bounds, radius: number): void {
  const [right, bottom] = [x + width, y + height];
  graphics.moveTo(x + radius, y);
  graphics.lineTo(right - radius, y);
  graphics.curveTo(right, y, right, y + radius);
  graphics.lineTo(right, bottom - radius);
  graphics.curveTo(right, bottom, right - radius, bottom);
  graphics.lineTo(x + radius, bottom);
  graphics.curveTo(x, bottom, x, bottom - radius);
  graphics.lineTo(x, y + radius);
  graphics.curveTo(x, y, x + radius, y);
}
