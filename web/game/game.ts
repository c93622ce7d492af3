// A small strategy game's rules: units, group orders and buildings on a square grid. It draws nothing.
import { Scheduler, type FrameBudget, type Grid, type Point, type ScheduledSearch } from '../engine/index.ts';
import { cellsOf, Cover, overlap, squareAt, type Box } from './cover.ts';
import { Formation } from './formation.ts';
import { penaltiesFor } from './penalties.ts';
import { Unit } from './unit.ts';

export const BUDGET_MS = 2;

/** The player's orders go before the searches that units start for themselves. */
const Priority = { detour: 0, order: 1 };

/** Making a query, with its penalties, takes tens of microseconds. A thousand at once would stall the frame. */
const MOST_QUERIES_A_FRAME = 16;

interface Order {
  priority: number;
  /** The frame in which it was given. */
  frame: number;
  /** Whether its goal was found to be out of reach, and this is the search for a place as near as can be. */
  isFallback: boolean;
}

export interface FrameReport {
  /** For each of the player's orders that got its path in this frame, how many frames it waited. The least is 0. */
  waits: number[];
  /** How many searches ended, detours included. */
  searches: number;
}

export class Game {
  readonly units: Unit[] = [];
  readonly buildings: Box[] = [];
  readonly #grid: Grid;
  readonly #scheduler = new Scheduler();
  readonly #walls: Cover;
  readonly #traffic: Cover;
  readonly #formation: Formation;
  /** Those that have no path yet, oldest first. */
  readonly #orders = new Map<Unit, Order & { search?: ScheduledSearch<Point> }>();
  readonly #owners = new WeakMap<ScheduledSearch<Point>, Unit>();
  /** Where those that could not get there were sent. They try again when a building goes. */
  readonly #cutOff = new Map<Unit, Point>();
  #frame = 0;

  /** It puts its buildings on `grid` as walls. Nothing else may edit the grid while the game lasts. */
  constructor(grid: Grid) {
    this.#grid = grid;
    this.#walls = new Cover(grid, grid.getWalls());
    this.#traffic = new Cover(grid);
    this.#formation = new Formation(grid, this.#walls);
  }

  /** How many units have a search under way or waiting. */
  get waiting(): number {
    return this.#orders.size;
  }

  isWaiting(unit: Unit): boolean {
    return this.#orders.has(unit);
  }

  isCutOff(unit: Unit): boolean {
    return this.#cutOff.has(unit);
  }

  /** Puts a unit, of size 1, 2 or 3, on the free place nearest to a cell. Undefined if there is no room near it. */
  addUnit(size: number, near: Point): Unit | undefined {
    const place = this.#formation.around(near)(size);
    if (!place) return undefined;
    const unit = new Unit(size, place);
    this.#formation.take(place, size);
    this.units.push(unit);
    return unit;
  }

  /** Sends a group to stand around a cell, the largest in the middle. */
  order(units: readonly Unit[], to: Point): void {
    for (const unit of units) this.#cutOff.delete(unit);
    this.#send(units, to, { priority: Priority.order, frame: this.#frame, isFallback: false });
  }

  /** Says whether the box is on the grid and clear of other buildings. Units under it walk out. */
  build(box: Box): boolean {
    if (!this.#walls.contains(box) || this.buildings.some((other) => overlap(box, other))) return false;
    this.buildings.push(box);
    this.#walls.add(box);
    this.#writeWalls(box);
    for (const unit of this.units) {
      const order = this.#orderOf(unit);
      if (overlap(squareAt(unit.goal, unit.size), box)) this.#send([unit], middleOf(unit.goal, unit), order);
      else if (unit.isWalking && !this.isWaiting(unit) && unit.passes(box)) this.#search(unit, order);
    }
    return true;
  }

  /** Takes one of `buildings`. */
  demolish(building: Box): void {
    if (!this.buildings.includes(building)) return;
    this.buildings.splice(this.buildings.indexOf(building), 1);
    this.#walls.remove(building);
    this.#writeWalls(building);
    const cutOff = [...this.#cutOff];
    this.#cutOff.clear();
    for (const [unit, to] of cutOff) this.#send([unit], to, { ...this.#orderOf(unit), isFallback: false });
  }

  /** One frame: searches for as long as the budget allows, and then moves every unit. */
  step(budget: FrameBudget = { milliseconds: BUDGET_MS }): FrameReport {
    this.#schedule();
    const ended = this.#scheduler.run(budget);
    const waits = ended.flatMap((search) => this.#deliver(search));
    for (const unit of this.units) unit.walk(this.#grid, this.#traffic);
    this.#frame++;
    return { waits, searches: ended.length };
  }

  /** Ends the searches. The grid keeps the buildings. */
  dispose(): void {
    this.#scheduler.clear();
  }

  #writeWalls(box: Box): void {
    for (const cell of cellsOf(box)) this.#grid.setWall(cell.x, cell.y, !this.#walls.isClear(squareAt(cell, 1)));
  }

  /** The order that a unit is waiting on, or else a detour. */
  #orderOf(unit: Unit): Order {
    return this.#orders.get(unit) ?? { priority: Priority.detour, frame: this.#frame, isFallback: false };
  }

  #send(units: readonly Unit[], to: Point, order: Order): void {
    for (const { goal, size } of units) this.#formation.release(goal, size);
    const placeFor = this.#formation.around(to);
    for (const unit of units.toSorted((a, b) => b.size - a.size)) {
      unit.goal = placeFor(unit.size) ?? unit.cell;
      this.#formation.take(unit.goal, unit.size);
    }
    for (const unit of units) this.#search(unit, order);
  }

  #search(unit: Unit, order: Order): void {
    this.#orders.get(unit)?.search?.cancel();
    this.#orders.delete(unit);
    this.#orders.set(unit, { ...order, search: undefined });
    unit.follow([]);
  }

  #schedule(): void {
    const due = [...this.#orders].filter(([, { search }]) => !search).sort(([, a], [, b]) => b.priority - a.priority);
    const standing = due.length > 0 ? this.units.filter((unit) => unit.isAtGoal && !this.isWaiting(unit)) : [];
    for (const [unit, order] of due.slice(0, MOST_QUERIES_A_FRAME)) {
      order.search = this.#scheduler.add(this.#grid, unit.cell, unit.goal, {
        unitSize: unit.size,
        closest: true,
        escape: true,
        penalties: penaltiesFor(unit, standing),
        priority: order.priority,
      });
      this.#owners.set(order.search, unit);
    }
  }

  /** Gives a unit its path. Returns the wait, if that ends one of the player's orders. */
  #deliver(search: ScheduledSearch<Point>): number[] {
    if (search.error) throw search.error;
    const unit = this.#owners.get(search) as Unit;
    const order = this.#orderOf(unit);
    this.#orders.delete(unit);
    const { status, path = [] } = search.result ?? {};
    const end = path.at(-1) ?? unit.cell;
    if (status !== 'found' && !this.#cutOff.has(unit)) this.#cutOff.set(unit, middleOf(unit.goal, unit));
    if (status === 'partial' && !order.isFallback) {
      // All who are cut off from one goal would otherwise stop on the same cell.
      this.#send([unit], middleOf(end, unit), { ...order, isFallback: true });
      return [];
    }
    this.#formation.release(unit.goal, unit.size);
    this.#formation.take((unit.goal = end), unit.size);
    unit.follow(path);
    return order.priority === Priority.order ? [this.#frame - order.frame] : [];
  }
}

/** The cell that a unit is sent to, for it to stand at this place. */
export const middleOf = ({ x, y }: Point, { size }: Pick<Unit, 'size'>): Point => ({
  x: x + (size >> 1),
  y: y + (size >> 1),
});
