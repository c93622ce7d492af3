// A grid's walls and costs. Each cell is predicted from those before it.
import { Bits, Numbers, Recurring, Symbols } from './models.ts';
import type { Coder } from './range-coder.ts';

// A wall's context has a bit for each lettered neighbour, then one each for whether x and y are odd.
//
//   a b c d e
//   f g h i j
//   k l ?
const CONTEXTS = 1 << 14;
/** Which of those bits to heed. Noise is cheapest with none, since every context has to be learnt. */
const MASKS = [
  0b00000_00000_00_00, 0b00000_00100_01_00, 0b00000_01110_01_00, 0b00100_01110_11_00, 0b01110_11111_11_00,
  0b11111_11111_11_00, 0b00100_01110_11_11, 0b11111_11111_11_11,
];

/** Walks the cells in order. `visit` is given a cell and its context, and leaves the cell at 0 or 1. */
function eachCell(cells: Uint8Array, width: number, visit: (cell: number, context: number) => void): void {
  const at = (row: number, x: number): number => (row >= 0 && x < width ? cells[row + x] : 0);
  for (let row = 0, y = 0; row < cells.length; row += width, y++) {
    const [near, far] = [row - width, row - 2 * width];
    let twoAbove = 2 * at(far, 0) + at(far, 1);
    let above = 2 * at(near, 0) + at(near, 1);
    let before = 0;
    for (let x = 0; x < width; x++) {
      twoAbove = (2 * twoAbove + at(far, x + 2)) & 31;
      above = (2 * above + at(near, x + 2)) & 31;
      visit(row + x, (twoAbove << 9) | (above << 4) | (before << 2) | ((x & 1) << 1) | (y & 1));
      before = (2 * before + cells[row + x]) & 3;
    }
  }
}

/** The best of the masks for these cells, each 0 or 1, and how many bits it takes. */
export function planWalls(cells: Uint8Array, width: number): { mask: number; bits: number } {
  const counts = new Uint32Array(2 * CONTEXTS);
  eachCell(cells, width, (cell, context) => counts[2 * context + cells[cell]]++);
  const costs = MASKS.map((mask) => {
    const merged = new Uint32Array(2 * CONTEXTS);
    for (let i = 0; i < counts.length; i++) merged[i & (2 * mask + 1)] += counts[i];
    let bits = 0;
    for (let i = 0; i < merged.length; i += 2) bits += Bits.cost(merged[i], merged[i + 1]);
    return Math.round(bits);
  });
  const bits = Math.min(...costs);
  return { mask: costs.indexOf(bits), bits };
}

/** Writes the cells with the planned mask, or reads them into place. */
export function codeWalls(coder: Coder, cells: Uint8Array, width: number, planned = 0): void {
  const mask = MASKS[new Symbols(3).code(coder, planned)];
  const walls = new Bits(CONTEXTS);
  eachCell(cells, width, (cell, context) => (cells[cell] = walls.code(coder, context & mask, cells[cell])));
}

/** Writes the costs, or reads them into place. `generated` is what they were before any edits. */
export function codeCosts(coder: Coder, costs: Float64Array, width: number, generated?: Float64Array): void {
  const [isEdited, isAsBefore, isAsAbove] = [new Bits(4), new Bits(8), new Bits(8)];
  const others = new Recurring(new Numbers());
  const at = (cell: number): number => (cell < 0 ? 1 : costs[cell]);
  const wasEdited = (cell: number): number => Number(cell >= 0 && costs[cell] !== generated?.[cell]);
  for (let cell = 0; cell < costs.length; cell++) {
    const cost = costs[cell];
    if (
      generated &&
      !isEdited.code(coder, 2 * wasEdited(cell - 1) + wasEdited(cell - width), cost !== generated[cell])
    ) {
      costs[cell] = generated[cell];
      continue;
    }
    const before = at(cell - 1);
    const above = at(cell - width);
    const corner = at(cell - width - 1);
    const context = 4 * Number(before === above) + 2 * Number(above === corner) + Number(before === corner);
    if (isAsBefore.code(coder, context, cost === before)) costs[cell] = before;
    else if (above !== before && isAsAbove.code(coder, context, cost === above)) costs[cell] = above;
    else costs[cell] = others.code(coder, cost);
  }
}
