import { describe, expect, it } from 'vitest';
import { Grid, init } from '../../../web/engine/index.ts';
import { cellsOf, overlap } from '../../../web/game/cover.ts';
import { Game } from '../../../web/game/game.ts';
import { sizeOfUnit, type Unit } from '../../../web/game/unit.ts';
import { generate, seededRandom } from '../../../web/generate/index.ts';

await init();

const BUDGET = { expansions: 2000 };

/** A field of 30 by 12, with a wall down its middle that has a gap of `gap` cells at the top. */
function divided(gap: number) {
  const walls = Array.from({ length: 12 }, (_, y) => Array.from({ length: 30 }, (_, x) => x === 15 && y >= gap));
  const grid = new Grid({ walls });
  return { grid, game: new Game(grid) };
}

const fits = (grid: Grid, unit: Unit) => cellsOf(unit.body).every(({ x, y }) => !grid.isWall(x, y));

/** One frame, in which no unit may step from open ground into a wall, or further than the next cell. */
function step(grid: Grid, game: Game) {
  const before = game.units.map((unit) => ({ cell: unit.cell, wasFree: fits(grid, unit) }));
  const report = game.step(BUDGET);
  game.units.forEach((unit, i) => {
    const { cell, wasFree } = before[i];
    if (unit.cell === cell) return;
    if (wasFree && !fits(grid, unit)) throw new Error(`Unit ${i} walked into a wall.`);
    if (Math.hypot(unit.cell.x - cell.x, unit.cell.y - cell.y) > 1.5) throw new Error(`Unit ${i} jumped.`);
  });
  return report;
}

function playOut(grid: Grid, game: Game) {
  const waits: number[] = [];
  for (let frame = 0; game.waiting > 0 || game.units.some(({ isWalking }) => isWalking); frame++) {
    if (frame > 20_000) throw new Error('The units never came to rest.');
    waits.push(...step(grid, game).waits);
  }
  return waits;
}

const overlapping = ({ units }: Game) => units.filter((a) => units.some((b) => a !== b && overlap(a.body, b.body)));

describe('the strategy game', () => {
  it('brings a group to places of their own around the goal, and tells how long each order waited', () => {
    const { grid, game } = divided(4);
    for (let i = 0; i < 10; i++) game.addUnit(sizeOfUnit(i), { x: 4, y: 8 });
    game.order(game.units, { x: 24, y: 7 });
    expect(game.step({ expansions: 0 }).waits).toEqual([]);
    const waits = playOut(grid, game);
    expect(waits).toHaveLength(10);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(1);
    expect(overlapping(game)).toEqual([]);
    for (const { cell } of game.units) expect(Math.hypot(cell.x - 24, cell.y - 7)).toBeLessThan(5);
  });

  it('leaves behind only the units that are too large for the gap', () => {
    const { grid, game } = divided(2);
    for (const size of [1, 2, 3, 3]) game.addUnit(size, { x: 4, y: 8 });
    game.order(game.units, { x: 24, y: 7 });
    playOut(grid, game);
    expect(game.units.map(({ cell }) => cell.x > 15)).toEqual([true, true, false, false]);
    expect(game.units.map((unit) => game.isCutOff(unit))).toEqual([false, false, true, true]);
    expect(overlapping(game)).toEqual([]);
  });

  it('stops a unit at a building that shuts the way, and sends it on when that is removed', () => {
    const { grid, game } = divided(2);
    const [unit, before] = [game.addUnit(1, { x: 2, y: 9 })!, grid.getWalls()];
    game.order([unit], { x: 27, y: 9 });
    for (let frame = 0; frame < 20; frame++) step(grid, game);
    expect(game.build({ x: 14, y: 0, width: 4, height: 4 })).toBe(true);
    playOut(grid, game);
    expect(unit.cell).toEqual({ x: 14, y: 9 });
    game.demolish(game.buildings[0]);
    playOut(grid, game);
    expect(unit.cell).toEqual({ x: 27, y: 9 });
    expect(grid.getWalls()).toEqual(before);
  });

  it('has units walk out of a building that is put on them', () => {
    const { grid, game } = divided(12);
    for (const size of [3, 2, 1]) game.addUnit(size, { x: 6, y: 6 });
    game.build({ x: 3, y: 3, width: 7, height: 7 });
    expect(game.units.filter((unit) => fits(grid, unit))).toEqual([]);
    playOut(grid, game);
    expect(game.units.filter((unit) => !fits(grid, unit))).toEqual([]);
    expect(overlapping(game)).toEqual([]);
  });

  it.each([1, 2, 3])('has a unit of size %i walk round one that stands in its way', (size) => {
    const { grid, game } = divided(12);
    const [walker] = [game.addUnit(size, { x: 2, y: 6 })!, game.addUnit(3, { x: 14, y: 6 })];
    game.order([walker], { x: 26, y: 6 });
    for (let frame = 0; frame < 400; frame++) {
      step(grid, game);
      expect(overlapping(game)).toEqual([]);
    }
    expect(walker.cell.x).toBeGreaterThan(23);
  });

  it('has a unit pass one that stands in the only gap', () => {
    const { grid, game } = divided(1);
    const [walker] = [game.addUnit(1, { x: 2, y: 6 })!, game.addUnit(1, { x: 15, y: 0 })];
    game.order([walker], { x: 26, y: 6 });
    playOut(grid, game);
    expect(walker.cell).toEqual({ x: 26, y: 6 });
  });

  it("serves the player's order before detours that were asked for earlier", () => {
    const { grid, game } = divided(4);
    for (let i = 0; i < 8; i++) game.addUnit(1, { x: 3, y: 9 });
    const [ordered, ...others] = game.units;
    game.order(others, { x: 27, y: 9 });
    while (game.waiting > 0) step(grid, game);
    game.build({ x: 15, y: 2, width: 1, height: 2 });
    game.step({ expansions: 0 });
    game.order([ordered], { x: 27, y: 2 });
    while (game.isWaiting(ordered)) game.step({ expansions: 1 });
    expect(game.waiting).toBe(others.length);
  });

  it('refuses a building that is off the map or on another', () => {
    const { game } = divided(2);
    const places = [1, 4, 5, 27, -1].map((x) => game.build({ x, y: 0, width: 4, height: 4 }));
    expect(places).toEqual([true, false, true, false, false]);
  });

  it.each([1, 2, 3])('keeps units out of walls, among random orders and buildings (seed %i)', (seed) => {
    const grid = new Grid(generate({ generator: 'terrain', seed, width: 64, height: 48 }).data as never);
    const [game, random] = [new Game(grid), seededRandom(seed)];
    const anywhere = () => ({ x: random.below(64), y: random.below(48) });
    for (let i = 0; i < 40; i++) game.addUnit(sizeOfUnit(i), anywhere());
    for (let frame = 0; frame < 400; frame++) {
      if (frame % 20 === 0) game.order(game.units.slice(frame % 30, (frame % 30) + 20), anywhere());
      if (frame % 5 === 0) game.build({ ...anywhere(), width: 4, height: 4 });
      if (game.buildings.length > 12) game.demolish(game.buildings[0]);
      step(grid, game);
    }
    playOut(grid, game);
    for (const unit of game.units) expect([unit.cell, fits(grid, unit)]).toEqual([unit.goal, true]);
  });
});
