import Papa from 'papaparse';
import type { SearchResult } from '../../../engine/index.ts';
import { FORMULA } from '../../../formats/formula.ts';
import type { Endpoint } from '../../../scene/map-data.ts';

/** A row for each place. A node's id that a spreadsheet would run as a formula gets an apostrophe in front. */
export function pathCsv({ path }: SearchResult<Endpoint>): string {
  const rows = path.map((place) => (typeof place === 'object' ? place : { node: place }));
  return `${Papa.unparse(rows, { newline: '\n', escapeFormulae: FORMULA })}\n`;
}

/** The whole result, as `findPath` gives it, with a line for each place. */
export function pathJson({ path, ...rest }: SearchResult<Endpoint>): string {
  const places = path.map((place) => `\n    ${JSON.stringify(place)}`).join(',');
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "path": [${places}\n  ]\n}\n`;
}
