import type { Point } from '../engine/index.ts';

/** Whole cells, from the top left one. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const squareAt = ({ x, y }: Point, size: number): Box => ({ x, y, width: size, height: size });

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export function cellsOf({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: x + (i % width), y: y + Math.floor(i / width) }));
}

/** How many things cover each cell of a grid. */
export class Cover {
  readonly #width: number;
  readonly #height: number;
  readonly #counts: Uint16Array;

  constructor({ width, height }: Pick<Box, 'width' | 'height'>, counts?: ArrayLike<number>) {
    [this.#width, this.#height] = [width, height];
    this.#counts = new Uint16Array(width * height);
    if (counts) this.#counts.set(counts);
  }

  contains({ x, y, width, height }: Box): boolean {
    return x >= 0 && y >= 0 && x + width <= this.#width && y + height <= this.#height;
  }

  /** Whether the box is on the grid, and nothing covers any of it. */
  isClear(box: Box): boolean {
    if (!this.contains(box)) return false;
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) if (this.#counts[y * this.#width + x] > 0) return false;
    }
    return true;
  }

  add(box: Box, count = 1): void {
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) this.#counts[y * this.#width + x] += count;
    }
  }

  remove(box: Box): void {
    this.add(box, -1);
  }
}
