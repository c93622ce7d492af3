// A CSV file with a field for each cell of a grid, or for each pair of nodes.
import { show, type WayfrontError } from '../engine/error.ts';
import { checkGridSize } from '../engine/limits.ts';
import { isBlank, noteMark, signValue, type Matrix } from './base/cells.ts';
import type { Frame } from './csv-frame.ts';
import { numberReader } from './csv-numbers.ts';
import { eachRow, separatorOf, type CsvRow } from './csv-rows.ts';
import { at, badFile, badLine, counted } from '../scene/faults.ts';
import type { Endpoints } from './base/types.ts';

/** Most cells, which need none of the care that the others get. */
const DIGITS = /^\d{1,15}$/;

export function parseMatrix(
  text: string,
  sample: readonly CsvRow[],
  frame: Frame,
): { matrix: Matrix; marks: Endpoints } {
  const { top, left, columnLabels, hasRowLabels } = frame;
  if (top < 0) throw badFile('There are no rows of numbers.');
  const firstLine = sample[top].line;
  const width = sample[top].fields.length - left;
  const rows: Float64Array[] = [];
  const [lines, lengths]: number[][] = [[], []];
  const labels: string[] = [];
  const marks: Endpoints = {};
  const numberIn = numberReader(separatorOf(text), sample);
  let notGrid = frame.namesRows
    ? badLine(firstLine, `Field ${left} must be a number, not ${show(sample[top].fields[left - 1])}.`)
    : undefined;
  let widest = 1;
  const uneven = (line: number, count: number): WayfrontError =>
    badLine(line, `This row has ${counted(count, 'cell')}, but the one on line ${firstLine} has ${width}.`);

  function valueOf(field: string, line: number, x: number): number {
    if (isBlank(field)) {
      notGrid ??= badLine(line, `Field ${left + x + 1} must be a number, not ${field ? show(field) : 'empty'}.`);
      return NaN;
    }
    const sign = signValue(field);
    if (sign === undefined) return at(`Line ${line}`, () => numberIn(field, `Field ${left + x + 1}`));
    noteMark(marks, field, { x, y: rows.length }, `Line ${line}`);
    return sign;
  }

  eachRow(text, ({ line, fields, count }) => {
    if (line < firstLine) return;
    if (fields.slice(0, left - Number(hasRowLabels)).some(Boolean)) throw uneven(line, fields.length);
    const row = new Float64Array(Math.max(fields.length - left, 0));
    if (row.length !== width || width < 1) notGrid ??= uneven(line, row.length);
    widest = Math.max(widest, row.length);
    at(`Line ${line}`, () => checkGridSize(widest, rows.length + 1));
    for (let x = 0; x < row.length; x++) {
      const field = fields[left + x];
      row[x] = DIGITS.test(field) ? Number(field) : valueOf(field, line, x);
    }
    rows.push(row);
    lines.push(line);
    lengths.push(count - left);
    if (hasRowLabels) labels.push(fields.at(left - 1) ?? '');
  });
  const place = (x: number, y: number): string => `Line ${lines[y]}, field ${left + x + 1}`;
  return { matrix: { rows, lengths, columnLabels, place, notGrid, ...(hasRowLabels && { rowLabels: labels }) }, marks };
}
