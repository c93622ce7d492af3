// A query's way into the core, and its answer's way out. Both are a few plain numbers: at some microseconds a query,
// anything richer would cost as much as the search.
import { expectChoice, expectNumber, expectObject } from './arguments.ts';
import { show, WayfrontError } from './error.ts';
import { algorithms, heuristics, openLists, reasons, statuses, tieBreaks } from './generated/catalogue.ts';
import type { Core } from './runtime.ts';
import type { SearchOptions, SearchResult } from './types.ts';

const ALGORITHM_IDS = algorithms.map(({ id }) => id);
const OPTION_NAMES = ['algorithm', 'heuristic', 'weight', 'openList', 'tieBreak', 'maxExpansions', 'waypoints'];
/** Those that any call with a start and a goal takes, on any map. */
const EVERY_OPTION = [
  ...OPTION_NAMES,
  ...['closest', 'range', 'obstacles', 'unitSize', 'terrainCosts', 'fewestTurns', 'pathForm', 'paths', 'signal'],
];
const UNSET = -1;

/** The options as keys of their own, since a copy or a list of keys would miss those that are inherited or are getters. */
export function ownOptions<Options extends object>(options: Options): Options {
  if (typeof options === 'object' && options !== null && Object.getPrototypeOf(options) === Object.prototype)
    return options;
  expectObject(options, 'The options', 'invalid-option');
  const given = options as Record<string, unknown>;
  const names = EVERY_OPTION.filter((name) => given[name] !== undefined);
  for (const name in given) names.push(name);
  return Object.fromEntries(names.map((name) => [name, given[name]])) as Options;
}

/** Takes `Waypoint` and `max_expansions` for the options that they are meant to be. */
const stemOf = (name: string): string => name.toLowerCase().replace(/_|s$/g, '');
const OPTION_STEMS = new Set(EVERY_OPTION.map(stemOf));

/** A query of a batch may be the caller's own object, with other fields. But it cannot have options of its own. */
export function expectBareQuery(query: object): void {
  expectObject(query, 'A query');
  for (const key in query) {
    if (key === 'from' || key === 'to' || key === 'path') continue;
    if (!OPTION_STEMS.has(stemOf(key)) || Reflect.get(query, key) === undefined) continue;
    const fault = `${show(key)} cannot be given for one query. Pass options after the list, for all, or use findPath.`;
    throw new WayfrontError('invalid-option', fault);
  }
}

export function algorithmIndex(id: unknown): number {
  return expectChoice(id, ALGORITHM_IDS, 'algorithm', 'invalid-option');
}

function choice(value: unknown, choices: readonly string[], what: string): number {
  return value === undefined ? UNSET : expectChoice(value, choices, what, 'invalid-option');
}

function expansionLimit(value: number | undefined): number {
  if (value === undefined) return UNSET;
  if (!(value >= 0 && (Number.isInteger(value) || value === Infinity))) {
    throw new WayfrontError('invalid-option', `maxExpansions must be a whole number from 0 up, not ${show(value)}.`);
  }
  return value;
}

/** Opens a query with no stops yet. Returns whether it has any of `extraNames`, the options of this kind of map. */
export function beginQuery(core: Core, options: SearchOptions<unknown>, extraNames: readonly string[]): boolean {
  let hasExtras = false;
  for (const name in options) {
    if (OPTION_NAMES.includes(name)) continue;
    if (!extraNames.includes(name)) expectChoice(name, [...OPTION_NAMES, ...extraNames], 'option', 'invalid-option');
    hasExtras = true;
  }
  const { algorithm = 'auto', weight = 1 } = options;
  core._begin_query(
    algorithmIndex(algorithm),
    choice(options.heuristic, heuristics, 'heuristic'),
    expectNumber(weight, 'weight', 'invalid-option'),
    choice(options.openList, openLists, 'openList'),
    choice(options.tieBreak, tieBreaks, 'tieBreak'),
    expansionLimit(options.maxExpansions),
  );
  return hasExtras;
}

/** The doubles of `Answer` in cpp/bindings/answer.hpp, in order. */
const Field = {
  status: 0,
  reason: 1,
  cost: 2,
  optimal: 3,
  algorithm: 4,
  expanded: 5,
  generated: 6,
  reopened: 7,
  maxOpen: 8,
  pathAddress: 9,
  pathLength: 10,
} as const;

export interface PathReader<Place> {
  /** Copies `length` places out of the core's memory. */
  readPath: (core: Core, address: number, length: number) => Place[];
}

export function readAnswer<Place>(core: Core, address: number, reader: PathReader<Place>): SearchResult<Place> {
  const heap = core.HEAPF64 as Float64Array;
  const at = address >>> 3;
  const result: SearchResult<Place> = {
    status: statuses[heap[at + Field.status]],
    path: reader.readPath(core, heap[at + Field.pathAddress], heap[at + Field.pathLength]),
    cost: heap[at + Field.cost],
    optimal: heap[at + Field.optimal] === 1,
    stats: {
      expanded: heap[at + Field.expanded],
      generated: heap[at + Field.generated],
      reopened: heap[at + Field.reopened],
      maxOpen: heap[at + Field.maxOpen],
    },
    algorithm: ALGORITHM_IDS[heap[at + Field.algorithm]],
  };
  if (result.status !== 'found') result.reason = reasons[heap[at + Field.reason]];
  return result;
}
