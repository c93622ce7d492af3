// Gives each unit a place of its own to stand, so that a group does not end on one cell.
import type { Grid, Point } from '../engine/index.ts';
import { Cover, squareAt } from './cover.ts';

/** In cells, how far from where it is sent a unit may be put. It has room for some thousands. */
const WIDEST = 48;

/** Offsets from a cell, nearest first. */
const AROUND: Point[] = [];
for (let y = -WIDEST; y <= WIDEST; y++) for (let x = -WIDEST; x <= WIDEST; x++) AROUND.push({ x, y });
AROUND.sort((a, b) => a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y);

/** How many free places are tried for one that is in sight. */
const MOST_HIDDEN = 200;

export class Formation {
  readonly #grid: Grid;
  readonly #walls: Cover;
  readonly #taken: Cover;

  constructor(grid: Grid, walls: Cover) {
    [this.#grid, this.#walls, this.#taken] = [grid, walls, new Cover(grid)];
  }

  /**
   * A function that finds the free place nearest to `middle` for one unit after another. It prefers a place in sight of
   * the middle, since one that is near but over a river would split the group.
   */
  around(middle: Point): (size: number) => Point | undefined {
    const at = ({ x, y }: Point, inset = 0): Point => ({ x: middle.x + x - inset, y: middle.y + y - inset });
    const open = AROUND.find((offset) => this.#walls.isClear(squareAt(at(offset), 1)));
    // For each size, the offsets before this one are of no use.
    const firsts: number[] = [];
    return (size) => {
      const hidden: Point[] = [];
      for (let i = firsts[size] ?? 0; open && i < AROUND.length && hidden.length < MOST_HIDDEN; i++) {
        const place = at(AROUND[i], size >> 1);
        const body = squareAt(place, size);
        if (!this.#taken.isClear(body) || !this.#walls.isClear(body)) continue;
        if (hidden.length === 0) firsts[size] = i;
        if (this.#grid.lineOfSight(at(open), place)) return place;
        hidden.push(place);
      }
      return hidden.at(0);
    };
  }

  take(place: Point, size: number): void {
    this.#taken.add(squareAt(place, size));
  }

  release(place: Point, size: number): void {
    this.#taken.remove(squareAt(place, size));
  }
}
