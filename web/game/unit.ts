import type { Grid, Point } from '../engine/index.ts';
import { squareAt, type Box, type Cover } from './cover.ts';

/** Cells a frame on ground that costs 1, for each size from 1 up. */
const SPEEDS = [0.2, 0.16, 0.13];
/** A unit gives way for at most so many frames, and then walks through, so that two can never block each other. */
const LONGEST_YIELD = 6;

/** Of the unit with this index. Of each ten, six are 1 cell across, three are 2, and one is 3. */
export const sizeOfUnit = (index: number): number => [1, 2, 1, 1, 3, 1, 2, 1, 1, 2][index % 10];

/** A square of cells that walks. Its places are those of its top left cell. */
export class Unit {
  readonly size: number;
  /** The cell that it stands on, or is stepping to. */
  cell: Point;
  /** Where it is to come to rest. */
  goal: Point;
  /** The cells that it has yet to set out for, last first. */
  #ahead: Point[] = [];
  #from: Point;
  /** How much of the step is done, and how much more each frame does. */
  #share = 1;
  #pace = 0;
  #yielded = 0;
  #isInTraffic = false;

  constructor(size: number, cell: Point) {
    this.size = size;
    this.cell = this.goal = this.#from = cell;
  }

  get position(): Point {
    const [from, to, share] = [this.#from, this.cell, Math.min(this.#share, 1)];
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  get body(): Box {
    return squareAt(this.cell, this.size);
  }

  get isWalking(): boolean {
    return this.#ahead.length > 0 || this.#share < 1;
  }

  get isAtGoal(): boolean {
    return this.cell.x === this.goal.x && this.cell.y === this.goal.y;
  }

  /** From `cell` on. */
  get route(): Point[] {
    return [this.cell, ...this.#ahead.toReversed()];
  }

  /** `path` starts at `cell`. With an empty one, the unit stops there. */
  follow(path: readonly Point[]): void {
    this.#ahead = path.slice(1).reverse();
  }

  /** Whether it, or what is left of its path, is on or beside the box. A diagonal step needs the cells beside it too. */
  passes({ x, y, width, height }: Box): boolean {
    const { size } = this;
    const isNear = (cell: Point): boolean =>
      cell.x >= x - size && cell.x <= x + width && cell.y >= y - size && cell.y <= y + height;
    return isNear(this.cell) || this.#ahead.some(isNear);
  }

  /** One frame. `traffic` is covered by the units that are walking. */
  walk(grid: Grid, traffic: Cover): void {
    if (this.#share < 1) this.#share += this.#pace;
    if (this.#share < 1) return;
    if (this.#isInTraffic) traffic.remove(this.body);
    const next = this.#ahead.at(-1);
    if (next && (traffic.isClear(squareAt(next, this.size)) || ++this.#yielded > LONGEST_YIELD))
      this.#stepTo(next, grid);
    else this.#share = 1;
    // Of two that give way on one spot, only the first to get there counts, or neither would ever be free to go.
    this.#isInTraffic = next !== undefined && traffic.isClear(this.body);
    if (this.#isInTraffic) traffic.add(this.body);
  }

  #stepTo(next: Point, grid: Grid): void {
    const length = Math.hypot(next.x - this.cell.x, next.y - this.cell.y);
    const cost = grid.isWall(next.x, next.y) ? 1 : grid.getCost(next.x, next.y);
    this.#ahead.pop();
    [this.#from, this.cell] = [this.cell, next];
    // A teleport takes one frame.
    this.#pace = length > Math.SQRT2 + 0.01 ? 1 : Math.min(SPEEDS[this.size - 1] / (length * cost), 1);
    this.#share -= 1;
    this.#yielded = 0;
  }
}
