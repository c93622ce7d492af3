// Which part of a map is on the screen. Screen positions are in CSS pixels.
import type { Point } from '../engine/index.ts';

/** A map position is drawn at `(x * scale + view.x, y * scale * sense + view.y)`. */
export interface View extends Point {
  scale: number;
  /** -1 for a map whose y points up. */
  sense: 1 | -1;
}

export interface Size {
  width: number;
  height: number;
}

export interface Bounds extends Point, Size {}

/** An area to draw on, and how the map lies on it. */
export interface Viewport extends Size {
  view: View;
}

export const clamp = (value: number, least: number, most: number): number =>
  value > most ? most : value < least ? least : value;

/** Leaves room for a marker on the map's outermost cell. */
export const FIT_MARGIN = 12;

export function fitView(bounds: Bounds, { width, height }: Size, sense: 1 | -1 = 1, margin = FIT_MARGIN): View {
  const room = (side: number): number => Math.max(side - 2 * margin, 1);
  const scale = Math.min(room(width) / bounds.width, room(height) / bounds.height);
  return {
    scale,
    sense,
    x: width / 2 - (bounds.x + bounds.width / 2) * scale,
    y: height / 2 - (bounds.y + bounds.height / 2) * scale * sense,
  };
}

export const toScreen = (view: View, { x, y }: Point): Point => ({
  x: x * view.scale + view.x,
  y: y * view.scale * view.sense + view.y,
});

export const toMap = (view: View, { x, y }: Point): Point => ({
  x: (x - view.x) / view.scale,
  y: (y - view.y) / (view.scale * view.sense),
});

/** Changes the scale, and keeps what is under `anchor` where it is. */
export function zoomView(view: View, anchor: Point, scale: number): View {
  const held = toMap(view, anchor);
  return { ...view, scale, x: anchor.x - held.x * scale, y: anchor.y - held.y * scale * view.sense };
}

export const boundsBetween = (a: Point, b: Point): Bounds => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});

/** In order round the box. */
export const cornersBetween = (a: Point, b: Point): Point[] => [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];

/** The part of the plane that is in view, with a border of `slack` pixels. */
export const visibleBounds = ({ view, width, height }: Viewport, slack = 0): Bounds =>
  boundsBetween(toMap(view, { x: -slack, y: -slack }), toMap(view, { x: width + slack, y: height + slack }));

/** The same picture in device pixels. */
export const magnified = ({ view, width, height }: Viewport, density: number): Viewport => ({
  width: Math.round(width * density),
  height: Math.round(height * density),
  view: { ...view, x: view.x * density, y: view.y * density, scale: view.scale * density },
});

/** Whether a box between two screen positions lies wholly off the screen. */
export function isOffScreen({ width, height }: Size, ax: number, ay: number, bx: number, by: number): boolean {
  const slack = 16;
  return (
    (ax < -slack && bx < -slack) ||
    (ay < -slack && by < -slack) ||
    (ax > width + slack && bx > width + slack) ||
    (ay > height + slack && by > height + slack)
  );
}
