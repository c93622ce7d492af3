// A grid's walls and costs, which come as one list or as rows.
import { expectCount, expectFlags, expectNumbers } from './arguments.ts';
import { WayfrontError } from './error.ts';
import type { CellValues, GridDescription } from './grid-data.ts';

interface Size {
  width: number;
  height: number;
}

/** Lines of text count, so that they are refused as rows and not as cells. */
function isRows<Value>(values: CellValues<Value> | undefined): values is readonly ArrayLike<Value>[] {
  const first: unknown = Array.isArray(values) ? values[0] : undefined;
  return Array.isArray(first) || ArrayBuffer.isView(first) || (typeof first === 'string' && first.length > 1);
}

export function sizeOf({ width, height, walls, costs }: GridDescription): Size {
  const rows = [walls, costs].find(isRows<unknown>) as readonly ArrayLike<unknown>[] | undefined;
  if (!rows && (width === undefined || height === undefined)) {
    throw new WayfrontError('invalid-argument', 'A grid needs a width and a height, or its walls or costs as rows.');
  }
  return {
    width: expectCount(width === undefined ? rows?.[0].length : width, 'width', 1),
    height: expectCount(height === undefined ? rows?.length : height, 'height', 1),
  };
}

function joinRows<Value, Packed extends Uint8Array | Float64Array>(
  values: CellValues<Value>,
  { width, height }: Size,
  what: string,
  pack: (list: ArrayLike<Value>, length: number, what: string) => Packed,
  Joined: new (length: number) => Packed,
): Packed {
  if (!isRows(values)) return pack(values, width * height, what);
  if (values.length !== height) {
    const hint = values.length === width ? ' Each inner array is a row, and not a column.' : '';
    throw new WayfrontError('invalid-argument', `${what} must have ${height} rows, not ${values.length}.${hint}`);
  }
  const joined = new Joined(width * height);
  for (let y = 0; y < height; y++) joined.set(pack(values[y], width, `${what}[${y}]`), y * width);
  return joined;
}

export const packWalls = (walls: CellValues<number | boolean>, size: Size, what = 'walls'): Uint8Array =>
  joinRows(walls, size, what, expectFlags, Uint8Array);

export const packCosts = (costs: CellValues<number>, size: Size): Float64Array =>
  joinRows<number, Float64Array>(
    costs,
    size,
    'costs',
    (...list) => expectNumbers(...list, 'invalid-cost'),
    Float64Array,
  );
