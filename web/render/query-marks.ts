// What a query puts on the map: more goals, their range, other units, and the body of a large unit.
import type { Point } from '../engine/index.ts';
import { addPolygon, type Pen } from './pen.ts';
import type { Picture } from './picture.ts';
import { clamp, isOffScreen, toScreen } from './view.ts';

/** Positions are in the plane. */
export interface QueryMarks {
  goals: readonly Point[];
  obstacles: readonly Point[];
  /** 0 for none. */
  range: number;
  unitSize: number;
}

/** The square of a large unit, from the middle of its top left cell. */
export function addBody(pen: Pen, { x, y }: Point, size: number): void {
  const { x: left, y: top } = toScreen(pen.view, { x: x - 0.5, y: y - 0.5 });
  const [right, bottom] = [left + size * pen.view.scale, top + size * pen.view.scale];
  if (isOffScreen(pen, left, top, right, bottom)) return;
  addPolygon(pen, [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ]);
}

export function drawQueryMarks(pen: Pen, { marks, sheet, stops, routes, palette }: Picture): void {
  if (!marks) return;
  const { goals, obstacles, range, unitSize } = marks;
  const radius = clamp(sheet.spacing * pen.view.scale * 0.38, 5, sheet.kind === 'grid' ? 22 : 10);
  if (unitSize > 1) {
    for (const { points, search } of routes) {
      pen.begin();
      for (let at = 0; at < points.length; at += 2) addBody(pen, { x: points[at], y: points[at + 1] }, unitSize);
      pen.fill(palette.paths[search], 0.16);
    }
    pen.begin();
    addBody(pen, stops[0], unitSize);
    pen.stroke(palette.start, 2.5);
  }
  for (const goal of range > 0 ? [stops[stops.length - 1], ...goals] : []) {
    const { x, y } = toScreen(pen.view, goal);
    pen.begin();
    pen.circle(x, y, range * pen.view.scale);
    pen.stroke(palette.goal, 1.5, [5, 4]);
  }
  for (const obstacle of obstacles) {
    const { x, y } = toScreen(pen.view, obstacle);
    pen.begin();
    pen.circle(x, y, radius);
    pen.fill(palette.wall);
    pen.stroke(palette.rim, 1.5);
  }
}
