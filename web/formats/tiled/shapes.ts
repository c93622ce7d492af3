// The shapes that are drawn in Tiled, each in its own axes.
import { encloses } from '../../engine/plane.ts';
import type { Point } from '../../engine/types.ts';
import type { TiledObject } from './document.ts';

export interface Shape {
  /** The shape, or the box round a curved one. A line runs to its end and back. */
  outline: readonly Point[];
  middle: Point;
  covers: (point: Point) => boolean;
}

function meanOf(corners: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number => corners.reduce((sum, corner) => sum + corner[axis] / corners.length, 0);
  return { x: mean('x'), y: mean('y') };
}

export const polygonShape = (outline: readonly Point[], middle = meanOf(outline)): Shape => ({
  outline,
  middle,
  covers: (point) => encloses(outline, point),
});

export function boxShape(width: number, height: number): Shape {
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return polygonShape(corners, { x: width / 2, y: height / 2 });
}

export function drawnShape({ width = 0, height = 0, ellipse, capsule, polygon, polyline }: TiledObject): Shape {
  if (polygon) return polygonShape(polygon);
  if (polyline?.length) {
    const [first, last] = [polyline[0], polyline[polyline.length - 1]];
    // A line that ends where it began is meant as a polygon.
    if (polyline.length > 3 && first.x === last.x && first.y === last.y) return polygonShape(polyline.slice(1));
    return { outline: [...polyline, ...polyline.toReversed()], middle: first, covers: () => false };
  }
  const box = boxShape(width, height);
  const { middle } = box;
  if (ellipse) return { ...box, covers: ({ x, y }) => Math.hypot(x / middle.x - 1, y / middle.y - 1) <= 1 };
  if (!capsule) return box;
  const radius = Math.min(middle.x, middle.y);
  const pastSpine = (value: number, half: number): number => Math.max(Math.abs(value - half) - (half - radius), 0);
  return { ...box, covers: ({ x, y }) => Math.hypot(pastSpine(x, middle.x), pastSpine(y, middle.y)) < radius };
}
