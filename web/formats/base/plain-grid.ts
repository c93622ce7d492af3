// What the formats that store only a rectangle of cells have in common when they are written.
import { cannotHold } from '../../scene/faults.ts';
import type { PackedGridData } from './types.ts';

/** Refuses all that a rectangle of cells does not say. `hex` is for a format that does record that shape. */
export function expectOnlyCells(format: string, data: PackedGridData, { hex = false } = {}): void {
  const { shape = 'square', diagonals = 'no-corner-cutting', diagonalCost = Math.SQRT2 } = data;
  const lost = [
    shape !== 'square' && !(hex && shape === 'hex') && `${shape} cells`,
    diagonals !== 'no-corner-cutting' && `the diagonal rule "${diagonals}"`,
    diagonalCost !== Math.SQRT2 && `a diagonal cost of ${diagonalCost}`,
    data.links?.length && 'links',
    data.thinWalls?.length && 'thin walls',
    data.oneWayCells?.length && 'one-way cells',
  ].filter((part) => typeof part === 'string');
  if (lost.length > 0) throw cannotHold(format, lost.join(' or '));
}

/** The costs, unless every open cell costs 1. A cost under a wall has no effect on any path. */
export const costsOf = ({ walls, costs }: PackedGridData): Float64Array | undefined =>
  costs?.some((cost, cell) => cost !== 1 && !walls[cell]) ? costs : undefined;

export const cellName = (cell: number, width: number): string => `(${cell % width}, ${Math.floor(cell / width)})`;

export function expectOnlyWalls(format: string, data: PackedGridData): void {
  expectOnlyCells(format, data);
  if (costsOf(data)) throw cannotHold(format, 'terrain costs');
}

export function rowsOf(
  { width, height }: PackedGridData,
  spell: (cell: number) => string | number,
  between = '',
): string[] {
  const row = new Array<string | number>(width);
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) row[x] = spell(y * width + x);
    return row.join(between);
  });
}
