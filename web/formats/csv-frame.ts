// Where a matrix's numbers begin in CSV: below its headings, and right of its labels or of empty columns.
import { isBlank } from './base/cells.ts';
import { isCell, isComment, type CsvRow } from './csv-rows.ts';
import { namedEnds } from './edge-names.ts';
import { countsUp, isName, shareNames } from './table-kind.ts';

export interface Frame {
  /** The index in the sample of the first row of numbers, or -1 if there is none. */
  top: number;
  left: number;
  columnLabels?: string[];
  hasRowLabels: boolean;
  /** Whether the labels are words without an index's corner above them, which a grid's would have. */
  namesRows?: boolean;
  /** Whether a first row of numbers was taken for the header, where it could be either. */
  numberedHeader?: boolean;
}

export const isEntry = (field: string): boolean => isCell(field) || isBlank(field);

const isAmount = (field: string): boolean => isEntry(field) && !isName(field);

/** A title, a comment or the columns' names, as against a row of cells with a slip in it. */
export function isHeading({ fields }: CsvRow, width: number): boolean {
  const filled = fields.filter(Boolean);
  const words = filled.filter((field) => !isEntry(field)).length;
  if (words === 0) return false;
  if (filled[0].startsWith('#') && (filled.length !== width || words * 2 >= width)) return true;
  return filled.every(isName) || words === filled.length || (!isEntry(filled[0]) && fields.length !== width);
}

/** The frame of a matrix whose rows are named as its columns are. R and pandas may leave out the corner. */
export function namedFrame(sample: readonly CsvRow[]): Frame | undefined {
  for (const [row, { fields, count }] of sample.entries()) {
    const isFirst = sample.slice(0, row).every((above) => isComment(above) || above.fields.length < fields.length);
    if (!isFirst) continue;
    const body = sample.slice(row + 1);
    const isNumbers = body.filter((each) => isAmount(each.fields.at(1) ?? '')).length * 2 > body.length;
    const hasCorner = !fields[0] || body.every((each) => each.count !== count + 1);
    const columnLabels = hasCorner ? fields.slice(1) : fields;
    const rowLabels = body.map((each) => each.fields[0]);
    const fits = body.some((each) => each.count >= columnLabels.length) && body.at(0)?.fields.slice(1).every(isAmount);
    const isEdgeHeader = hasCorner && namedEnds(fields)?.includes(0);
    if (isNumbers && fits && !isEdgeHeader && shareNames(rowLabels, columnLabels)) {
      return { top: row + 1, left: 1, columnLabels, hasRowLabels: true };
    }
  }
  return undefined;
}

type Fields = readonly string[];

const isSquareWithZeros = (rows: readonly Fields[]): boolean =>
  rows.every((fields, y) => fields.length === rows.length && Number(fields[y]) === 0);

/** Whether a first row of numbers is the header, or `undefined` if nothing suggests that. */
function isNumberedHeader(first: Fields, rest: readonly Fields[], isWhole: boolean): boolean | undefined {
  if (rest.length === 0) return undefined;
  const labels = rest.map((fields) => fields[0]);
  if (!isCell(first[0]) && labels.every(Boolean)) {
    const numbers = first.slice(1);
    if (!countsUp(numbers) && labels.some((label, y) => label !== numbers[y])) return undefined;
    // A symmetric matrix with a blank diagonal has an empty corner, and its first row down its side.
    const isBlankDiagonal = isBlank(first[0]) && rest.every((fields, y) => isBlank(fields.at(y + 1) ?? ''));
    return !isBlankDiagonal || numbers[0] === '0' || (countsUp(numbers) && numbers.length > 3);
  }
  if (!countsUp(first)) return undefined;
  if (rest.every((fields) => fields.length === first.length + 1) && countsUp(labels)) return true;
  if (first.length < 3) return undefined;
  if (rest.flat().every((field) => /^(?:[01](?:\.0)?|true|false)$/i.test(field))) return true;
  if (isWhole && isSquareWithZeros(rest)) return true;
  const hasZeroDiagonal = rest.every((fields, y) => Number(fields[y + 1]) === 0);
  return first[0] === '0' && !(hasZeroDiagonal && (!isWhole || rest.length + 1 === first.length));
}

/** `isWhole` says that the sample is all of the file, and `header` is the option. */
export function findFrame(sample: readonly CsvRow[], isWhole: boolean, header?: boolean): Frame {
  const width = sample.at(-1)?.fields.length ?? 0;
  let top = sample.findIndex((row) => !isHeading(row, width));
  if (top < 0) return { top, left: 0, hasRowLabels: false };
  const margin = Math.min(...sample.slice(top).map(({ fields }) => fields.findIndex(Boolean)));
  const [first, ...rest] = sample.slice(top).map(({ fields }) => fields.slice(margin));
  const heading = top > 0 ? sample[top - 1].fields.slice(margin) : [];
  const isNamed = heading.length > 1 && heading.length >= first.length - 1 && !heading[0].startsWith('#');
  const numberedHeader = isNamed || rest.length === 0 ? undefined : (header ?? isNumberedHeader(first, rest, isWhole));
  if (numberedHeader) top++;
  const body = numberedHeader ? rest : [first, ...rest];
  const names = numberedHeader ? first : isNamed ? heading : undefined;
  const labels = body.map((fields) => fields[0]);
  const widest = Math.max(...body.map((fields) => fields.length));
  const hasCorner = names !== undefined && names.length >= widest;
  const isIndex = (corner: string): boolean =>
    !corner || (numberedHeader ? !isCell(corner) : /^(?:id|index|row|node|unnamed: 0)$/i.test(corner));
  const hasIndex = hasCorner ? isIndex(names[0]) : names?.length === widest - 1 && countsUp(labels);
  const namesRows = !hasIndex && body.length > 1 && labels.every(isName) && !labels.every(isCell);
  const hasRowLabels = hasIndex || namesRows;
  const columnLabels = names && (hasRowLabels && hasCorner ? names.slice(1) : [...names]);
  const fits = columnLabels && columnLabels.length >= widest - Number(hasRowLabels);
  return {
    top,
    left: margin + Number(hasRowLabels),
    hasRowLabels,
    namesRows,
    numberedHeader,
    ...(fits && { columnLabels }),
  };
}
