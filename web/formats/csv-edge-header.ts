// Finds the header of an edge list in CSV, and its two ends.
import { isCell, isComment, type CsvRow } from './csv-rows.ts';
import {
  COSTS,
  FROM,
  isCoordinate,
  LABEL,
  namedEnds,
  ONE_WAY,
  pairedEnds,
  plainName,
  TO,
  TWO_WAY,
} from './edge-names.ts';
import { badLine } from '../scene/faults.ts';
import { countsUp, isName } from './table-kind.ts';

export interface Header {
  /** Its index in the sample. */
  row: number;
  names: string[];
  ends: [number, number];
  /** Whether the ends go by their place, having no known names. */
  byPlace?: boolean;
  /** Whether it could be an edge instead. */
  isGuess?: boolean;
}

export const isSame = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((field, i) => field === b[i]);

const isProperty = (name: string): boolean =>
  [...COSTS, ONE_WAY, TWO_WAY].some((pattern) => pattern.test(plainName(name)));

/** The first two columns that are nothing else, unless one of them has a known name. */
function endsByPlace(names: readonly string[]): [number, number] | undefined {
  const plain = names.map(plainName);
  const [from, to] = [FROM, TO].map((pattern) => plain.findIndex((name) => pattern.test(name)));
  const free = [...plain.keys()].filter(
    (i) => names[i] && i !== from && i !== to && !isProperty(names[i]) && !LABEL.test(plain[i]),
  );
  const ends = [from, to].map((end) => (end < 0 ? free.shift() : end));
  return ends.includes(undefined) ? undefined : (ends as [number, number]);
}

function headerAt(sample: readonly CsvRow[], row: number): Header | undefined {
  // numpy writes its header as a comment.
  const names = /^[#%]$/.test(sample[row].fields[0]) ? sample[row].fields.slice(1) : sample[row].fields;
  if (names.length > 3 && names.every((name) => name.length <= 1)) return undefined;
  const hasProperty = names.some(isProperty);
  const named = namedEnds(names);
  if (named && hasProperty) return { row, names, ends: named };
  if (names.some(isCell)) return undefined;
  const ends = named ?? pairedEnds(names);
  const others = sample.filter(({ fields }) => !isSame(fields, sample[row].fields));
  // Nodes may be called "u" and "v", or "start" and "end", but then they are beside a cost or in other rows too.
  const isEdge = (pair: number[]): boolean =>
    others.some(({ fields }) => pair.some((end) => fields.includes(names[end])));
  if (named) return isEdge(named) ? undefined : { row, names, ends: named, isGuess: names.length === 2 };
  const below = sample.at(row + 1);
  const isFirst = sample.slice(0, row).every((above) => isComment(above) || above.fields.length < names.length);
  if (!below || !isFirst || below.count < names.length || below.fields.length > names.length) return undefined;
  if (ends && names.length === 2) {
    const stemOf = (name: string): string => name.replace(/(?:\d+|[_\s][a-z]|(?<=[a-z])[A-Z])$/i, '');
    const isOneOfMany = others.some(({ fields }) => fields.some((field) => stemOf(field) === stemOf(names[0])));
    return isEdge(ends) || isOneOfMany ? undefined : { row, names, ends, isGuess: true };
  }
  if (ends) return { row, names, ends };
  if (names.filter((name) => isCoordinate(plainName(name))).length > 1) {
    throw badLine(sample[row].line, 'This is a list of points. A graph needs a row for each edge: from, to and cost.');
  }
  const placed = hasProperty ? endsByPlace(names) : undefined;
  return placed && { row, names, ends: placed, byPlace: true };
}

/** The row whose names show that edges follow. */
export function findHeader(sample: readonly CsvRow[]): Header | undefined {
  for (const row of sample.keys()) {
    const header = headerAt(sample, row);
    if (header) return header;
  }
  return undefined;
}

/** This row as a header, whatever its names. */
export function headerByPlace(sample: readonly CsvRow[], row: number): Header {
  const { line, fields: names } = sample[row];
  const first = names[0] ? 0 : 1;
  const ends: [number, number] = namedEnds(names) ?? pairedEnds(names) ?? [first, first + 1];
  if (ends.some((end) => end >= names.length || isProperty(names[end]))) {
    throw badLine(line, 'The header must name both ends of an edge: "from" and "to".');
  }
  return { row, names, ends, byPlace: true };
}

/** Whether a data frame's numbers for its columns stand over rows that they could not be one of. */
export function isNumbering([first, ...rest]: readonly CsvRow[]): boolean {
  const numbers = first.fields[0] ? first.fields : first.fields.slice(1);
  if (numbers[0] !== '0' || !countsUp(numbers) || rest.length === 0) return false;
  if (numbers !== first.fields) return true;
  // As an edge, it would come twice.
  if (rest.some(({ fields }) => fields[0] === '0' && fields[1] === '1')) return true;
  return rest.every(({ fields }) => fields.slice(0, 2).every((field) => isName(field) || /\.0$/.test(field)));
}
