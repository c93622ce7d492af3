// Over the colours of a field, its contours and arrows.
import { addArrow, type Graphics } from '../../../render/graphics.ts';
import type { Picture } from '../../../render/picture.ts';
import { isOffScreen, toScreen, visibleBounds } from '../../../render/view.ts';
import type { FieldAnalysis } from './host.ts';

/** In CSS pixels between nodes. From further away, the edges of the bands of colour are the contours. */
const CONTOURS_FROM = 7;
const ARROWS_FROM = 13;

export function drawField(graphics: Graphics, picture: Picture, { trace: { states }, next }: FieldAnalysis): void {
  const { geometry, palette } = picture;
  const across = geometry.spacing * graphics.view.scale;
  if (across < CONTOURS_FROM) return;
  const nodes = geometry.nodesIn(
    geometry.isTiled ? visibleBounds(graphics) : geometry.bounds,
    (node) => states[node] > 0,
  );
  picture.drawing.drawContours?.(graphics, picture, nodes);
  if (!next || across < ARROWS_FROM) return;
  graphics.begin();
  for (const node of nodes) {
    if (next[node] < 0) continue;
    const [from, to] = [node, next[node]].map((each) => toScreen(graphics.view, geometry.centre(each)));
    const middle = geometry.hasAreas ? from : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    if (isOffScreen(graphics, middle.x, middle.y, middle.x, middle.y)) continue;
    addArrow(graphics, middle, Math.atan2(to.y - from.y, to.x - from.x), Math.min(across * 0.24, 9));
  }
  graphics.stroke(palette.text, 1.1, [], 0.6);
}
