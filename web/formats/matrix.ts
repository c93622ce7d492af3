// Rows of numbers, from CSV or JSON, as a grid or as a graph.
import { graphOfMatrix } from './adjacency.ts';
import type { Matrix } from './base/cells.ts';
import { gridOfMatrix } from './matrix-grid.ts';
import { alternativeOf, judgeMatrix, tableAskedFor, withTableChoice, type Table } from './table-kind.ts';
import type { Reading, ReadOptions } from './base/types.ts';
import { unclear } from './unclear.ts';

/** `stated` is what the file says that it is, and `others` what else its rows could be. */
export function readMatrix(matrix: Matrix, options: ReadOptions, stated?: Table, others: Table[] = []): Reading {
  const { likely, possible } = stated ? { likely: stated, possible: [stated] } : judgeMatrix(matrix);
  const table = options.table ?? (possible.includes('matrix') ? tableAskedFor(options) : undefined) ?? likely;
  if (!table) {
    throw unclear(
      'These rows are square with 0 down the diagonal, and it is not clear whether they are a graph or a grid.',
      (['adjacency', 'matrix'] as const).map(alternativeOf),
    );
  }
  const reading = (table === 'adjacency' ? graphOfMatrix : gridOfMatrix)(matrix, options);
  return withTableChoice(reading, table, [...possible, ...others]);
}
