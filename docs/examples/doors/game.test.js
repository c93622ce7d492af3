import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { Game } from './game.js';

let game;
beforeEach(async () => {
  game = await Game.load(readFileSync(new URL('level.tmx', import.meta.url)));
});

const trail = (unit, ticks) => Array.from({ length: ticks }, () => (game.tick(), unit.at));

test('a unit goes through an open door, and round one that closes', () => {
  const door = { x: 10, y: 4 };
  const unit = game.addUnit({ x: 8, y: 4 }, { x: 12, y: 4 });
  expect(trail(unit, 4)).toContainEqual(door);

  unit.goal = { x: 8, y: 4 };
  game.tick();
  game.setDoor(door, true);
  const detour = trail(unit, 40);
  expect(detour).not.toContainEqual(door);
  expect(detour.at(-1)).toEqual(unit.goal);
});

test('a unit that is shut in waits until a door opens', () => {
  for (const door of game.doors) game.setDoor(door, true);
  const unit = game.addUnit({ x: 8, y: 4 }, { x: 12, y: 4 });
  expect(trail(unit, 5).at(-1)).toEqual({ x: 8, y: 4 });
  game.setDoor({ x: 10, y: 4 }, false);
  expect(trail(unit, 4).at(-1)).toEqual(unit.goal);
});

test('a unit walks round the mud', () => {
  const unit = game.addUnit({ x: 11, y: 14 }, { x: 19, y: 14 });
  expect(trail(unit, 12).map(({ x, y }) => game.grid.getCost(x, y))).not.toContain(4);
  expect(unit.at).toEqual(unit.goal);
});

test('two hundred units keep out of the walls while the doors swing, and all arrive', () => {
  const { floor, doors, grid, units } = game;
  for (let i = 0; i < 200; i++) game.addUnit(floor[(i * 37) % floor.length], floor[(i * 101 + 7) % floor.length]);
  for (let tick = 0; tick < 60; tick++) {
    game.setDoor(doors[tick % doors.length], tick % 3 > 0);
    game.tick();
    expect(units.filter(({ at }) => grid.isWall(at.x, at.y))).toEqual([]);
  }
  for (const door of doors) game.setDoor(door, false);
  for (let tick = 0; tick < 60; tick++) game.tick();
  expect(game.tick()).toHaveLength(200);
});
