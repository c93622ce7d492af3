// Grid cells on their way into the core and back.
import { show, WayfrontError } from './error.ts';
import type { Request } from './request.ts';
import type { Core } from './runtime.ts';
import type { Places, StopTaker } from './space.ts';
import type { Numbering } from './constraints.ts';
import type { Point } from './types.ts';

/** Whether the core can take `value` as a coordinate. It is the core that knows whether the map has it. */
const isCoordinate = (value: unknown): boolean => typeof value === 'number' && (value | 0) === value;

export function expectCoordinates(x: number, y: number, role = 'The cell'): void {
  if (isCoordinate(x) && isCoordinate(y)) return;
  const cell = `${role} (${show(x)}, ${show(y)})`;
  throw Number.isInteger(x) && Number.isInteger(y)
    ? new WayfrontError('outside-map', `${cell} is far outside the map.`)
    : new WayfrontError('invalid-argument', `${cell} needs whole numbers for x and y.`);
}

export function expectPoint(point: unknown, role: string): void {
  if (typeof point !== 'object' || point === null || Array.isArray(point) || ArrayBuffer.isView(point)) {
    throw new WayfrontError('invalid-argument', `${role} must be a point such as { x: 1, y: 2 }, not ${show(point)}.`);
  }
}

export function expectCell(cell: Point, role = 'The cell'): Point {
  expectPoint(cell, role);
  expectCoordinates(cell.x, cell.y, role);
  return cell;
}

/**
 * Makes plain objects, but with a layout of their own. Literals share theirs with every other `{ x, y }` in the program,
 * and once any of those has held a fraction, each coordinate is allocated apart.
 */
const Cell = function (this: Point, x: number, y: number): void {
  this.x = x;
  this.y = y;
} as unknown as new (x: number, y: number) => Point;
Cell.prototype = Object.prototype;

/** A slice of an array of objects is quicker to make, and to fill, than a new array. A longer path grows past it. */
const BLANK_PATH = Array.from({ length: 2048 }).fill(new Cell(0, 0)) as Point[];

export const UNIT_OPTIONS = ['unitSize', 'terrainCosts', 'obstacles', 'penalties'];

export class Cells implements Places<Point>, Numbering<Point> {
  readonly optionNames = [...UNIT_OPTIONS, 'closest', 'range', 'escape', 'fewestTurns', 'pathForm'];
  readonly numbering = this;
  readonly plural = 'cells such as { x: 1, y: 2 }';
  readonly #width: number;
  readonly #height: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.#width && y < this.#height;
  }

  expect(cell: Point, role: string): number {
    const { x, y } = expectCell(cell, role);
    if (this.contains(cell)) return y * this.#width + x;
    const hint = this.contains({ x: y, y: x }) ? ' Are x and y swapped? x is the column and y the row.' : '';
    const fault = `${role} (${x}, ${y}) is outside the ${this.#width}×${this.#height} map.${hint}`;
    throw new WayfrontError('outside-map', fault);
  }

  placeOf(node: number): Point {
    return { x: node % this.#width, y: Math.floor(node / this.#width) };
  }

  addStop(core: StopTaker, request: Request, cell: Point, role: string): void {
    const { x, y } = expectCell(cell, role);
    core._add_stop(request, x, y, 0);
  }

  readPath(core: Core, address: number, length: number, runCells = 0): Point[] {
    const nodes = core.HEAP32 as Int32Array;
    const first = address >>> 2;
    const width = this.#width;
    const reciprocal = 1 / width;
    const path = BLANK_PATH.slice(0, runCells || length);
    for (let i = 0, filled = 0, x = 0, y = 0; i < length; i++) {
      const node = nodes[first + i];
      // Multiplying is quicker than dividing, and the half keeps rounding away from the start of a row.
      const toY = ((node + 0.5) * reciprocal) | 0;
      const toX = (node - Math.imul(toY, width)) | 0;
      if (runCells > 0 && i > 0) {
        const dx = Number(toX > x) - Number(toX < x);
        const dy = Number(toY > y) - Number(toY < y);
        // Two at a time share one allocation.
        for (let left = Math.max(Math.abs(toX - x), Math.abs(toY - y)); left > 1; left -= 2) {
          const one = new Cell((x = (x + dx) | 0), (y = (y + dy) | 0));
          const other = new Cell((x = (x + dx) | 0), (y = (y + dy) | 0));
          path[filled++] = one;
          path[filled++] = other;
        }
        if (x === toX && y === toY) continue;
      }
      path[filled++] = new Cell((x = toX), (y = toY));
    }
    return path;
  }
}
