// Which number in a grid is the wall. Mazes have 1, grids of costs 0 or -1, occupancy grids 100, and in a layer that Tiled
// exports it is everything but -1. The numbers are only believed where they do not fit two of these.
import { WALL, type Matrix } from './base/cells.ts';
import { unclear, type Alternative } from './unclear.ts';

export const OCCUPIED = 100;

/** More different numbers than this need not be told apart. */
const MOST_COUNTED = 256;

/** How often each finite number occurs. */
export type Tally = ReadonlyMap<number, number>;

export function tallyOf(rows: Matrix['rows']): Tally {
  const tally = new Map<number, number>();
  let [zeros, ones] = [0, 0];
  for (const row of rows) {
    for (const value of row) {
      if (value === 0) zeros++;
      else if (value === 1) ones++;
      else if (Number.isFinite(value) && (tally.size < MOST_COUNTED || value === -1 || tally.has(value))) {
        tally.set(value, (tally.get(value) ?? 0) + 1);
      }
    }
  }
  if (zeros > 0) tally.set(0, zeros);
  if (ones > 0) tally.set(1, ones);
  return tally;
}

/** The numbers other than -1, 0 and 1. */
export const weightsIn = (tally: Tally): number[] => [...tally.keys()].filter((value) => ![-1, 0, 1].includes(value));

export const isOccupancy = (tally: Tally): boolean =>
  tally.has(0) && tally.has(OCCUPIED) && !tally.has(1) && weightsIn(tally).length === 1;

/** Mazes of 0 and 1 often mark their start and goal with a lone 2, 3 or 4. */
export const hasOnlyMarkers = (tally: Tally): boolean =>
  weightsIn(tally).every((value) => [2, 3, 4].includes(value) && tally.get(value) === 1);

/** The share of the outermost cells that hold this value. */
function shareOfBorder(rows: Matrix['rows'], value: number): number {
  const border = rows.flatMap((row, y) => (y % (rows.length - 1) > 0 ? [row[0], row[row.length - 1]] : [...row]));
  return border.filter((each) => each === value).length / border.length;
}

/** A border with room for a way in and a way out. */
const ENCLOSED = 0.85;

interface Evidence {
  tally: Tally;
  weights: number[];
  share: (value: number) => number;
  border: (value: number) => number;
}

/** As against Tiled's empty cell, or an occupancy grid's unknown one. */
function isMinusOneTheWall({ tally, weights, share, border }: Evidence): boolean {
  if (weights.some((weight) => !Number.isInteger(weight))) return true;
  if (Math.max(...weights) === OCCUPIED && share(0) > share(1)) return false;
  if (tally.size === 2) return share(-1) <= 1 / 5 && border(-1) > 0;
  const isCommonest = [...tally.keys()].every((value) => value === -1 || share(value) < share(-1));
  return weights.length > 0 && !isCommonest && (share(-1) <= 1 / 5 || border(-1) > 1 - ENCLOSED);
}

/** As against the floor of a maze, or of a layer of tiles. */
function isZeroTheWall({ tally, weights, share, border }: Evidence): boolean {
  // Fractions up to 1 may be the chances that cells are occupied.
  if (weights.every((weight) => weight < 1)) return share(0) < share(1);
  if (weights.some((weight) => !Number.isInteger(weight))) return true;
  if (tally.size === 2) return false;
  if (tally.has(1) && border(0) === 1 && share(0) < 3 / 4) return true;
  if (border(1) >= ENCLOSED && share(0) > 1 / 5) return false;
  if (tally.has(1) && hasOnlyMarkers(tally)) return false;
  if (Math.max(...weights) === OCCUPIED && !tally.has(1)) return false;
  return share(0) <= share(1) || (share(0) < 1 / 2 && share(0) + share(1) < 3 / 4);
}

const wall = (wallValue: number): Alternative => ({ label: `${wallValue} is a wall`, options: { wallValue } });
const open = (openValue: number): Alternative => ({ label: `only ${openValue} is open`, options: { openValue } });

function refuse(tally: Tally): never {
  const values = [...tally.keys()].sort((a, b) => a - b);
  const [least, most] = [tally.has(-1) ? -1 : 0, values[values.length - 1]];
  const solid = most === OCCUPIED ? [OCCUPIED] : tally.has(0) && tally.has(1) ? [1] : [];
  const listed = values.length > 5 ? `numbers from ${values[0]} to ${most}` : values.join(', ');
  throw unclear(`The cells hold ${listed}, and it is not clear which are the walls.`, [
    ...[...solid, least].map(wall),
    open(least),
  ]);
}

export function likelyWall({ rows, isMarked }: Matrix, tally: Tally): number {
  const weights = weightsIn(tally);
  const cells = rows.length * rows[0].length;
  const evidence: Evidence = {
    tally,
    weights,
    share: (value) => (tally.get(value) ?? 0) / cells,
    border: (value) => shareOfBorder(rows, value),
  };
  if (isMarked && weights.length > 0 && !tally.has(-1)) return 0;
  if (isOccupancy(tally)) return OCCUPIED;
  if (tally.has(-1)) return tally.size === 1 || isMinusOneTheWall(evidence) ? -1 : refuse(tally);
  // Beside a wall that is spelt out, 1s without any 0 can only be costs.
  if (weights.length === 0) return !tally.has(0) && rows.some((row) => row.includes(WALL)) ? 0 : 1;
  return !tally.has(0) || isZeroTheWall(evidence) ? 0 : refuse(tally);
}
