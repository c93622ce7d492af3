// Shows the game in a terminal, until Ctrl+C.
import { readFileSync } from 'node:fs';
import { Game } from './game.js';

const game = await Game.load(readFileSync(new URL('level.tmx', import.meta.url)));
const { grid, doors, floor, units } = game;
const any = (items) => items[Math.floor(Math.random() * items.length)];
for (let i = 0; i < 200; i++) game.addUnit(any(floor), any(floor));

setInterval(() => {
  if (Math.random() < 0.1) game.setDoor(any(doors), Math.random() < 0.5);
  for (const unit of game.tick()) unit.goal = any(floor);

  const rows = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (grid.isWall(x, y) ? '#' : grid.getCost(x, y) > 1 ? '~' : ' ')),
  );
  for (const { x, y } of doors) if (grid.isWall(x, y)) rows[y][x] = '+';
  for (const { at } of units) rows[at.y][at.x] = 'o';
  console.clear();
  console.log(rows.map((row) => row.join(' ')).join('\n'));
}, 150);
