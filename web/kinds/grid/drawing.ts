// What a grid has besides its cells: thin walls, one-way cells and links.
import type { Direction, Point } from '../../engine/index.ts';
import { apart } from '../../engine/plane.ts';
import type { GridGeometry } from './geometry.ts';
import type { Palette } from '../../render/palette.ts';
import { addArrow, addBow, addChevron, shortNumber, type Graphics } from '../../render/graphics.ts';
import { drawThinWalls } from '../../render/thin-walls.ts';
import { clamp, isOffScreen, toScreen } from '../../render/view.ts';

/** A direction's name is made of the compass points that it lies between. */
function angleOf(direction: Direction): number {
  const towards = (point: string): number => Number(direction.includes(point));
  return Math.atan2(towards('south') - towards('north'), towards('east') - towards('west'));
}

/** The two ends of the side that two cells share. */
function sideBetween(geometry: GridGeometry, a: Point, b: Point): Point[] {
  const other = geometry.positionOf(b);
  return geometry.tiling
    .corners(a.x, a.y)
    .sort((p, q) => apart(p, other) - apart(q, other))
    .slice(0, 2);
}

function drawArrows(graphics: Graphics, geometry: GridGeometry, palette: Palette): void {
  graphics.begin();
  for (const cell of geometry.data.oneWayCells ?? []) {
    const centre = toScreen(graphics.view, geometry.positionOf(cell));
    if (isOffScreen(graphics, centre.x, centre.y, centre.x, centre.y)) continue;
    addArrow(graphics, centre, angleOf(cell.direction), graphics.view.scale * geometry.spacing * 0.3);
  }
  graphics.stroke(palette.link, clamp(graphics.view.scale * 0.09, 1, 3.5));
}

function drawLinks(graphics: Graphics, geometry: GridGeometry, palette: Palette): void {
  const radius = clamp(graphics.view.scale * 0.33, 3.5, 14);
  for (const link of geometry.data.links ?? []) {
    const [from, to] = [link.from, link.to].map((end) => toScreen(graphics.view, geometry.positionOf(end)));
    graphics.begin();
    const middle = addBow(graphics, from, to);
    graphics.stroke(palette.link, 2, [2, 6]);
    graphics.begin();
    for (const end of [from, to]) graphics.circle(end.x, end.y, radius);
    graphics.fill(palette.rim);
    if (link.oneWay) addChevron(graphics, middle, Math.atan2(to.y - from.y, to.x - from.x), 11);
    graphics.stroke(palette.link, 2.5);
    if (radius >= 7) graphics.write(shortNumber(link.cost ?? 1), middle.x, middle.y - 16, palette.link, 12, 700);
  }
}

export function drawGridFeatures(graphics: Graphics, geometry: GridGeometry, palette: Palette): void {
  const walls = (geometry.data.thinWalls ?? []).map(({ a, b }) => sideBetween(geometry, a, b));
  drawThinWalls(graphics, walls, palette, clamp(graphics.view.scale * 0.18, 1, 8));
  drawArrows(graphics, geometry, palette);
  drawLinks(graphics, geometry, palette);
}
