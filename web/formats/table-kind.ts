// What a table holds: a grid's cells, an adjacency matrix or a row for each edge.
import { hasEmptyDiagonal, isSquare, isSymmetric, loosely } from './adjacency.ts';
import { isBlank, OPEN, signValue, WALL, type Matrix } from './base/cells.ts';
import { toNumber } from './base/lines.ts';
import type { Choice, Reading, ReadOptions } from './base/types.ts';
import type { Alternative } from './unclear.ts';
import { hasOnlyMarkers, isOccupancy, tallyOf, weightsIn } from './wall-value.ts';

export type Table = NonNullable<ReadOptions['table']>;

export interface Verdict {
  /** Absent where no reading is the ordinary one. */
  likely?: Table;
  /** The likely one included. */
  possible: Table[];
}

export const certainly = (table: Table): Verdict => ({ likely: table, possible: [table] });

/** The most columns that an edge list without a header can have. */
export const NARROW = 3;

const LABELS: Record<Table, string> = { matrix: 'A grid', adjacency: 'An adjacency matrix', edges: 'An edge list' };

export const alternativeOf = (table: Table): Alternative => ({
  label: LABELS[table].toLowerCase(),
  options: { table },
});

export function withTableChoice(reading: Reading, table: Table, possible: readonly Table[]): Reading {
  const values = [...new Set([table, ...possible])].sort().map((value) => ({ value, label: LABELS[value] }));
  const choice: Choice = { option: 'table', label: 'The rows are', kind: 'one', value: table, values };
  return values.length > 1 ? { ...reading, choices: [choice, ...(reading.choices ?? [])] } : reading;
}

export const headerChoice = (value: boolean): Choice => ({
  option: 'header',
  label: 'The first row names the columns',
  kind: 'flag',
  value,
});

/** Whoever says which cells are walls has a grid. */
export const tableAskedFor = ({ table, wallValue, openValue }: ReadOptions): Table | undefined =>
  table ?? ((wallValue ?? openValue) === undefined ? undefined : 'matrix');

/** As data frames number their columns, from 0 or from 1. */
export const countsUp = (fields: readonly string[]): boolean =>
  /^[01]$/.test(fields[0]) && fields.every((field, i) => field === String(Number(fields[0]) + i));

/** A word that could name a node. S and G mark cells too, but are the commonest nodes in textbooks. */
export const isName = (field: string): boolean =>
  Number.isNaN(toNumber(field.replace(',', '.'))) &&
  !isBlank(field) &&
  (signValue(field) ?? OPEN) === OPEN &&
  field !== '.';

/** Whether rows and columns are named after the same things, which a grid's never are. */
export function shareNames(rowLabels: readonly string[], columnLabels: readonly string[]): boolean {
  const columns = new Set(columnLabels.filter(isName).map(loosely));
  return rowLabels.some((label) => isName(label) && columns.has(loosely(label)));
}

/** The share of rows that begin with two different things, and with a pair that no other row has. */
export const shareOfPairs = (rows: readonly (readonly unknown[])[], among = rows.length): number =>
  new Set(rows.filter(([from, to]) => from !== to).map(([from, to]) => JSON.stringify([from, to]))).size / among;

/** Neighbouring cells are often alike and rows often repeat. Edges seldom loop, repeat or cost nothing. */
export function judgeNarrow(rows: readonly (readonly number[])[]): Verdict {
  const possible: Table[] = ['matrix', 'edges'];
  const isNode = (value: number): boolean => Number.isInteger(value) && value >= 0;
  if (rows.some(([from, to]) => !isNode(from) || !isNode(to))) return { likely: 'matrix', possible };
  if (rows.flat().every((value) => value === 0 || value === 1)) return { likely: 'matrix', possible };
  const costly = rows.filter((row) => row[2] !== 0);
  if (shareOfPairs(costly, rows.length) >= 0.8) return { likely: 'edges', possible };
  return { likely: shareOfPairs(rows) <= 0.5 ? 'matrix' : undefined, possible };
}

/** A grid, or an adjacency matrix: that is square, and has no edge from a node to itself. */
export function judgeMatrix(matrix: Matrix): Verdict {
  const { rows, rowLabels, columnLabels, notGrid } = matrix;
  if (rowLabels && columnLabels) {
    const isAlike = rowLabels.length > 1 && String(rowLabels) === String(columnLabels) && !countsUp(rowLabels);
    if (isAlike || shareNames(rowLabels, columnLabels)) return certainly('adjacency');
  }
  if (rows.length < 2 || !isSquare(matrix) || rows.some((row) => row.includes(OPEN))) return certainly('matrix');
  const either = (likely?: Table): Verdict => ({ likely, possible: ['matrix', 'adjacency'] });
  const tally = tallyOf(rows);
  const hasWeights = weightsIn(tally).length > 0;
  if (!hasWeights && !tally.has(1)) return certainly('matrix');
  const symmetric = isSymmetric(matrix);
  if (!hasEmptyDiagonal(matrix)) {
    if (hasWeights && !tally.has(0) && rows.every((row, y) => row[y] === WALL)) return either('adjacency');
    return symmetric && hasWeights ? either('matrix') : certainly('matrix');
  }
  if (notGrid) return hasWeights || rowLabels || symmetric ? certainly('adjacency') : certainly('matrix');
  if (isOccupancy(tally)) return either(symmetric ? undefined : 'matrix');
  if (hasWeights)
    return either(!symmetric && hasOnlyMarkers(tally) && (tally.get(1) ?? 0) > 1 ? undefined : 'adjacency');
  // Without weights it is as like a maze as a graph, unless labels or the way of writing "no edge" tell.
  const spellsGaps = tally.get(0) === rows.length && rows.some((row) => row.includes(WALL));
  const hasOwnNames = columnLabels?.some((label) => !/^(?:[A-Z]{1,2}|[a-z]|\D*\d+)$/.test(label));
  return either(spellsGaps || hasOwnNames || (symmetric && (rowLabels ?? columnLabels)) ? 'adjacency' : 'matrix');
}
