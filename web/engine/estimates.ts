// A heuristic of the program's own: a function, or a table.
import { hintAt } from './callbacks.ts';
import { show, WayfrontError } from './error.ts';
import type { HeuristicFunction, HeuristicTable } from './types.ts';

export type OwnHeuristic<Place, Goal = Place> = HeuristicFunction<Place, Goal> | HeuristicTable;

export const isTable = (heuristic: unknown): heuristic is HeuristicTable =>
  typeof heuristic === 'object' && heuristic !== null;

export const isOwn = (heuristic: unknown): heuristic is OwnHeuristic<never> =>
  typeof heuristic === 'function' || isTable(heuristic);

/** What a table has for an id or a key. Throws if it has nothing. */
export function lookUp(table: HeuristicTable, key: unknown): number {
  const isMap = table instanceof Map;
  if (isMap ? table.has(key) : Object.hasOwn(table, key as string)) {
    return (isMap ? table.get(key) : Reflect.get(table, key as string)) as number;
  }
  const fault = `The heuristic's table has no estimate for ${show(key)}. Give every node one: 0 is always safe.`;
  throw new WayfrontError('invalid-option', fault);
}

/** `place` is words for the message. */
export function badEstimate(value: unknown, place: string): WayfrontError {
  const hint = value === undefined ? ' Is a `return` missing, or an entry for that place?' : hintAt(value);
  const rule =
    'It must give a number from 0 to 1e15, its estimate of the cost from there to the goal, or Infinity for a dead end.';
  return new WayfrontError('invalid-option', `The heuristic gave ${show(value)} for ${place}. ${rule}${hint}`);
}

/** Two costs that differ by no more than this share differ by rounding. */
const ROUNDING = 1e-9;

export const exceeds = (value: number, bound: number): boolean => value > bound * (1 + ROUNDING);
