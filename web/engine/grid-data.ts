import type { DiagonalRule, Direction, HexLayout, Point, Shape } from './types.ts';

export interface LinkOptions {
  /** The whole cost of taking the link, from 0 up. By default 1. */
  cost?: number;
  /** By default a link works both ways. */
  oneWay?: boolean;
}

/** A teleport or passage between any two cells. */
export interface Link extends LinkOptions {
  from: Point;
  to: Point;
}

/** A wall along the side that two cells share. */
export interface ThinWall {
  a: Point;
  b: Point;
}

/** A cell that can be neither entered nor left by a move against its arrow. */
export interface OneWayCell extends Point {
  direction: Direction;
}

/** All that makes a grid, as plain data. */
export interface GridData {
  width: number;
  height: number;
  /** By default `'square'`. */
  shape?: Shape;
  /** For hex grids: which rows or columns are pushed half a cell. By default `'odd-r'`. */
  layout?: HexLayout;
  /** For square grids. By default `'no-corner-cutting'`. */
  diagonals?: DiagonalRule;
  /** For square grids: the length of a diagonal move, from 1 to 2. By default √2. */
  diagonalCost?: number;
  /** Row by row: non-zero is a wall. */
  walls?: ArrayLike<number | boolean>;
  /** Row by row, from 1e-6 to 1e9: a move costs its length times the cost of the cell it enters. By default 1. */
  costs?: ArrayLike<number>;
  links?: readonly Link[];
  thinWalls?: readonly ThinWall[];
  oneWayCells?: readonly OneWayCell[];
}

/** A value for each cell: one list, row by row, or an array of rows. */
export type CellValues<Value> = ArrayLike<Value> | readonly ArrayLike<Value>[];

/** What `new Grid` takes. Where the walls or the costs are rows, the size follows from them. */
export interface GridDescription extends Partial<Omit<GridData, 'walls' | 'costs'>> {
  /** Non-zero is a wall. */
  walls?: CellValues<number | boolean>;
  /** From 1e-6 to 1e9, or `Infinity` for a wall. By default 1. */
  costs?: CellValues<number>;
}
