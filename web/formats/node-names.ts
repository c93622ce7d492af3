// Nodes' ids, as a table of text spells them.
import type { NodeId } from '../engine/graph-data.ts';

/** A spreadsheet would run these as formulas. An apostrophe in front makes them text, and is taken off on reading. */
const FORMULA = /^'*[=+\-@]/;

const isInteger = (name: string): boolean => Number.isSafeInteger(Number(name)) && String(Number(name)) === name;

/** Programs that keep a whole table as floating point write the node 7 as 7.0 or 7.000e+00. */
export const nameIn = (field: string): string =>
  /^-?\d+\.\d+(?:e\+\d+)?$/i.test(field) && Number.isSafeInteger(Number(field)) ? String(Number(field)) : field;

/** Ids are numbers where all of them are spelt as numbers are. Otherwise "7" and "007" would be one node. */
export function idsOf(names: readonly string[]): NodeId[] {
  if (names.every(isInteger)) return names.map(Number);
  return names.map((name) => (name.startsWith("'") && FORMULA.test(name) ? name.slice(1) : name));
}

export const nameOf = (id: NodeId): string => (typeof id === 'string' && FORMULA.test(id) ? `'${id}` : String(id));
