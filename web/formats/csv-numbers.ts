// Numbers as spreadsheets write them, with a decimal point or comma and perhaps with thousands grouped.
import { show } from '../engine/error.ts';
import type { CsvRow } from './csv-rows.ts';
import { badFile } from '../scene/faults.ts';
import { toNumber } from './base/lines.ts';

/** One mark and three digits, such as 1,234 or 1.234. */
const TWO_WAYS = /^-?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^-?[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** NaN unless the field is a number. A lone mark is taken for the decimal one. */
export function looseNumber(field: string): number {
  const signed = field.replace('−', '-');
  const mark = TWO_WAYS.test(signed) ? undefined : GROUPED.exec(signed)?.[1];
  return toNumber((mark ? signed.replaceAll(mark, '') : signed).replace(',', '.'));
}

/** The decimal mark, if the sample shows it. Points are usual, except beside semicolons. */
function decimalMarkOf(separator: string, sample: readonly CsvRow[]): string | undefined {
  const telling = sample.flatMap(({ fields }) => fields).filter((field) => !TWO_WAYS.test(field));
  const marks = new Set(telling.flatMap((field) => /^-?\d+([.,])\d+$/.exec(field)?.[1] ?? []));
  if (marks.size === 1) return [...marks][0];
  return separator === ';' ? undefined : '.';
}

/** Throws, without a place, unless the field is a number. */
export type NumberReader = (field: string, what: string) => number;

/** Reads this file's numbers, and refuses one that could be either of two. */
export function numberReader(separator: string, sample: readonly CsvRow[]): NumberReader {
  const decimalMark = decimalMarkOf(separator, sample);
  return (field, what) => {
    const mark = TWO_WAYS.exec(field)?.[1];
    if (mark && mark !== decimalMark) {
      const [thousands, decimal] = [field.replace(mark, ''), `${field}0`];
      throw badFile(`${what} is ${show(field)}, which could be ${thousands} or ${decimal}. Write one of those.`);
    }
    const value = looseNumber(field);
    if (Number.isNaN(value)) throw badFile(`${what} must be a number, not ${field ? show(field) : 'empty'}.`);
    return value;
  };
}
