// D* Lite after an edit. The page winds a search back by running it again, so the repair must be repeatable: each run
// plans on a copy of the grid as it was, and then makes the edits.
import { Grid, type Point, type Replanner, type Search } from '../engine/index.ts';
import { isSameStop, type Stop } from '../scene/map-data.ts';
import type { SceneSearch } from '../scene/scene.ts';
import { canRepair } from './can-repair.ts';
import type { BeforeEdit } from './protocol.ts';

export class Repair {
  readonly #before: BeforeEdit;
  readonly #now: ReturnType<Grid['toData']>;
  readonly #stops: readonly Point[];
  readonly #options: SceneSearch['options'];
  readonly #made: (Grid | Replanner)[] = [];
  /** By the search that is repaired. */
  firstExpanded = 0;

  private constructor(before: BeforeEdit, grid: Grid, stops: readonly Stop[], options: SceneSearch['options']) {
    this.#before = before;
    this.#now = grid.toData();
    this.#stops = stops as Point[];
    this.#options = options;
  }

  /** There is none if the edit changed nothing, or if a replanner cannot take the options. */
  static after(before: BeforeEdit, grid: Grid, stops: readonly Stop[], options: SceneSearch['options']) {
    if (!canRepair(options) || options.fewestTurns || options.maxExpansions !== undefined) return undefined;
    const repair = new Repair(before, grid, stops, options);
    const isEdited = !isSameStop(before.start, stops[0]) || repair.#editedCells().length > 0;
    return isEdited ? repair : undefined;
  }

  start(): Search<Point> {
    const { unitSize, terrainCosts, pathForm } = this.#options;
    const grid = new Grid(this.#before.data);
    const replanner = grid.replanner(this.#stops[1], { unitSize, terrainCosts, pathForm });
    this.#made.push(replanner, grid);
    this.firstExpanded = replanner.findPath(this.#before.start).stats.expanded;
    const { walls, costs, width } = this.#now;
    for (const cell of this.#editedCells()) {
      const [x, y, cost] = [cell % width, Math.floor(cell / width), costs?.[cell] ?? 1];
      grid.setWall(x, y, walls[cell] !== 0);
      if (cost !== grid.getCost(x, y)) grid.setCost(x, y, cost);
    }
    return replanner.search(this.#stops[0]);
  }

  dispose(): void {
    for (const each of this.#made.splice(0)) each.dispose();
  }

  #editedCells(): number[] {
    const [old, { walls, costs }] = [this.#before.data, this.#now];
    const cells: number[] = [];
    walls.forEach((wall, cell) => {
      if (wall !== old.walls[cell] || (costs?.[cell] ?? 1) !== (old.costs?.[cell] ?? 1)) cells.push(cell);
    });
    return cells;
  }
}
