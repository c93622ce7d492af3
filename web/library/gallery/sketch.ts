// Draws the gallery's grids from simple shapes.
import type { GridData } from '../../engine/index.ts';
import type { MapData } from '../../scene/map-data.ts';
import { packMap } from '../../scene/map-model.ts';

/** A cost, or a wall. */
type Paint = number | 'wall';

export class Sketch {
  readonly #width: number;
  readonly #height: number;
  readonly #walls: Uint8Array;
  readonly #costs: Float64Array;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#walls = new Uint8Array(width * height);
    this.#costs = new Float64Array(width * height).fill(1);
  }

  where(covers: (x: number, y: number) => boolean, paint: Paint = 'wall'): this {
    for (let cell = 0; cell < this.#walls.length; cell++) {
      if (!covers(cell % this.#width, Math.floor(cell / this.#width))) continue;
      this.#walls[cell] = Number(paint === 'wall');
      this.#costs[cell] = paint === 'wall' ? 1 : paint;
    }
    return this;
  }

  /** From one corner to the other, both included. */
  box(left: number, top: number, right: number, bottom: number, paint?: Paint): this {
    return this.where((x, y) => x >= left && x <= right && y >= top && y <= bottom, paint);
  }

  oval(middleX: number, middleY: number, reachX: number, reachY: number, paint?: Paint): this {
    return this.where((x, y) => ((x - middleX) / reachX) ** 2 + ((y - middleY) / reachY) ** 2 <= 1, paint);
  }

  toMap(rest: Partial<GridData> = {}): MapData {
    const costs = this.#costs.some((cost) => cost !== 1) ? this.#costs : undefined;
    return packMap({
      kind: 'grid',
      data: { width: this.#width, height: this.#height, walls: this.#walls, costs, ...rest },
    });
  }
}
