// The engine's copies of the grids that were searched last. PathFinding.js programs make grids by the thousand, in loops
// during which no finalizer runs, so the copies belong to this pool rather than to the grids.
import { Grid } from '../engine/grid.ts';
import type { DiagonalRule } from '../engine/types.ts';
import type { Walls } from './walls.ts';

interface Mirror {
  grid: Grid;
  family: number;
  stamp: number;
  cells: Uint8Array;
}

const MOST_MIRRORS = 16;
const MOST_CELLS = 1 << 23;
/** Once more than this share of the cells differs, it is quicker to set them all. */
const FEW = 1 / 256;

/** The most recently used comes first. */
const mirrors: Mirror[] = [];

const wordsOf = ({ buffer, length }: Uint8Array): Int32Array => new Int32Array(buffer, 0, length >> 2);

function catchUp(mirror: Mirror, { cells, width, stamp }: Walls): void {
  const [had, has] = [wordsOf(mirror.cells), wordsOf(cells)];
  const changed: number[] = [];
  const most = cells.length * FEW;
  for (let word = 0; word <= has.length && changed.length <= most; word++) {
    if (word < has.length && had[word] === has[word]) continue;
    for (let cell = 4 * word; cell < 4 * word + 4; cell++) if (mirror.cells[cell] !== cells[cell]) changed.push(cell);
  }
  if (changed.length > most) mirror.grid.setWalls(cells);
  else for (const cell of changed) mirror.grid.setWall(cell % width, Math.floor(cell / width), cells[cell] === 1);
  mirror.cells.set(cells);
  mirror.stamp = stamp;
}

function addMirror(walls: Walls, diagonals: DiagonalRule, diagonalCost: number): Mirror {
  const { width, height, family, stamp, cells } = walls;
  const cellCount = (): number => mirrors.reduce((sum, mirror) => sum + mirror.cells.length, 0);
  // One old copy is always kept, so that two huge grids can take turns.
  while (mirrors.length >= MOST_MIRRORS || (mirrors.length > 1 && cellCount() + cells.length > MOST_CELLS)) {
    mirrors.pop()?.grid.dispose();
  }
  const grid = new Grid({ width, height, diagonals, diagonalCost, walls: cells });
  return { grid, family, stamp, cells: cells.slice() };
}

/** An engine's grid with these walls, which nothing else uses until it is given back: a heuristic may search too. */
export function borrowMirror(
  walls: Walls,
  diagonals: DiagonalRule,
  diagonalCost: number,
): { grid: Grid; giveBack: () => void } {
  const at = mirrors.findIndex(
    ({ family, grid }) => family === walls.family && grid.diagonals === diagonals && grid.diagonalCost === diagonalCost,
  );
  const mirror = at < 0 ? addMirror(walls, diagonals, diagonalCost) : mirrors.splice(at, 1)[0];
  if (mirror.stamp !== walls.stamp) catchUp(mirror, walls);
  return { grid: mirror.grid, giveBack: () => void mirrors.unshift(mirror) };
}
