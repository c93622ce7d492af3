// What a grid has besides its cells: thin walls, one-way cells and links.
import type { Direction, Point } from '../engine/index.ts';
import { apart } from '../engine/plane.ts';
import type { GridSheet } from './grid-sheet.ts';
import type { Palette } from './palette.ts';
import { addArrow, addBow, addChevron, shortNumber, type Pen } from './pen.ts';
import { drawThinWalls } from './thin-walls.ts';
import { clamp, isOffScreen, toScreen } from './view.ts';

/** A direction's name is made of the compass points that it lies between. */
function angleOf(direction: Direction): number {
  const towards = (point: string): number => Number(direction.includes(point));
  return Math.atan2(towards('south') - towards('north'), towards('east') - towards('west'));
}

/** The two ends of the side that two cells share. */
function sideBetween(sheet: GridSheet, a: Point, b: Point): Point[] {
  const other = sheet.positionOf(b);
  return sheet.tiling
    .corners(a.x, a.y)
    .sort((p, q) => apart(p, other) - apart(q, other))
    .slice(0, 2);
}

function drawArrows(pen: Pen, sheet: GridSheet, palette: Palette): void {
  pen.begin();
  for (const cell of sheet.data.oneWayCells ?? []) {
    const centre = toScreen(pen.view, sheet.positionOf(cell));
    if (isOffScreen(pen, centre.x, centre.y, centre.x, centre.y)) continue;
    addArrow(pen, centre, angleOf(cell.direction), pen.view.scale * sheet.spacing * 0.3);
  }
  pen.stroke(palette.link, clamp(pen.view.scale * 0.09, 1, 3.5));
}

function drawLinks(pen: Pen, sheet: GridSheet, palette: Palette): void {
  const radius = clamp(pen.view.scale * 0.33, 3.5, 14);
  for (const link of sheet.data.links ?? []) {
    const [from, to] = [link.from, link.to].map((end) => toScreen(pen.view, sheet.positionOf(end)));
    pen.begin();
    const middle = addBow(pen, from, to);
    pen.stroke(palette.link, 2, [2, 6]);
    pen.begin();
    for (const end of [from, to]) pen.circle(end.x, end.y, radius);
    pen.fill(palette.rim);
    if (link.oneWay) addChevron(pen, middle, Math.atan2(to.y - from.y, to.x - from.x), 11);
    pen.stroke(palette.link, 2.5);
    if (radius >= 7) pen.write(shortNumber(link.cost ?? 1), middle.x, middle.y - 16, palette.link, 12, 700);
  }
}

export function drawGridFeatures(pen: Pen, sheet: GridSheet, palette: Palette): void {
  const walls = (sheet.data.thinWalls ?? []).map(({ a, b }) => sideBetween(sheet, a, b));
  drawThinWalls(pen, walls, palette, clamp(pen.view.scale * 0.18, 1, 8));
  drawArrows(pen, sheet, palette);
  drawLinks(pen, sheet, palette);
}
