// The rows of a CSV file, whatever its separator.
import Papa from 'papaparse';
import { signValue } from './base/cells.ts';
import { looseNumber } from './csv-numbers.ts';
import { badLine } from '../scene/faults.ts';
import { firstLines } from './base/lines.ts';

export interface CsvRow {
  line: number;
  /** Trimmed, and without empty fields at the end. */
  fields: string[];
  /** How many fields there are with those. */
  count: number;
}

export const isCell = (field: string): boolean => signValue(field) !== undefined || !Number.isNaN(looseNumber(field));

export const isComment = ({ fields }: CsvRow): boolean => /^(?:[#%]|\/\/)/.test(fields[0]);

/** The first line by which Excel is told the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[^\n]*/i;

export function separatorOf(text: string): string {
  const told = SEPARATOR_LINE.exec(text);
  if (told) return told[1];
  const lines = firstLines(text).map((line) => line.replace(/"[^"]*"/g, '"'));
  const counts = ['\t', ';', '|', ','].map((mark) => ({
    mark,
    lines: lines.filter((line) => line.includes(mark)).length,
  }));
  // Commas come last, since beside another separator they are decimal commas.
  const most = Math.max(...counts.map((count) => count.lines));
  const common = counts.find((count) => count.lines * 2 > most);
  return common && (most * 2 >= lines.length || !lines.at(-1)?.includes(' ')) ? common.mark : ' ';
}

export function tidyField(field: string): string {
  if (field.length === 1) return field.trim();
  // A quote after a separator's space is not seen as one by the parser.
  const bare = field.startsWith(' "') ? field.trim().replace(/^"(.*)"$/, '$1') : field;
  return bare.replace(/[\u00a0\u202f]/g, ' ').trim();
}

/** Visits the rows that are not blank, until `visit` returns false. */
export function eachRow(whole: string, visit: (row: CsvRow) => boolean | void): void {
  const delimiter = separatorOf(whole);
  const text = whole.replace(SEPARATOR_LINE, '');
  let [line, offset] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser) {
      if (errors.length > 0) throw badLine(line, 'A quoted field is not closed, or has text after its closing quote.');
      const trimmed = data.map(tidyField);
      const fields = delimiter === ' ' ? trimmed.filter(Boolean) : trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
      const count = (delimiter === ' ' ? fields : trimmed).length;
      if (fields.length > 0 && visit({ line, fields, count }) === false) parser.abort();
      for (; offset < meta.cursor; offset++) if (text[offset] === '\n') line++;
    },
  });
}
