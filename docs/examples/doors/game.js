// Units that run errands on a Tiled map whose doors open and close.
import { init, readMap } from 'wayfront';

const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

export class Game {
  units = [];

  /** `level` is the text of a `.tmx` file with layers named Walls and Doors. The doors begin open. */
  static async load(level) {
    await init();
    const grid = await readMap(level, { wallLayers: ['Walls'] });
    // Read as the only wall, a layer tells where its tiles are.
    const marked = await readMap(level, { wallLayers: ['Doors'] });
    return new Game(
      grid,
      cellsOf(marked).filter(({ x, y }) => marked.isWall(x, y)),
    );
  }

  constructor(grid, doors) {
    this.grid = grid;
    this.doors = doors;
    this.floor = cellsOf(grid).filter(({ x, y }) => !grid.isWall(x, y));
  }

  addUnit(at, goal) {
    const unit = { at, goal, route: [] };
    this.units.push(unit);
    return unit;
  }

  /** A door does not close on a unit. Returns whether it is now as asked. */
  setDoor({ x, y }, isClosed) {
    if (isClosed && this.units.some(({ at }) => at.x === x && at.y === y)) return false;
    this.grid.setWall(x, y, isClosed);
    for (const unit of this.units) unit.route = [];
    return true;
  }

  /** Moves each unit one cell, and returns those that are at their goals. One that is shut in waits. */
  tick() {
    for (const unit of this.units) {
      // Asking again in every tick is cheap even then: a goal that is cut off is refused without a search.
      if (unit.route.length === 0) unit.route = this.grid.findPath(unit.at, unit.goal).path.slice(1).reverse();
      unit.at = unit.route.pop() ?? unit.at;
    }
    return this.units.filter(({ at, goal }) => at.x === goal.x && at.y === goal.y);
  }
}
