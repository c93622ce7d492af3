// A JSON array of rows, alone or as the only such value in an object. A row is an array of cells or a string of them.
import { show, type WayfrontError } from '../engine/error.ts';
import { checkGridSize } from '../engine/limits.ts';
import { isBlank, noteMark, signValue, WALL, type Matrix } from './base/cells.ts';
import { namedEnds, pairedEnds } from './edge-names.ts';
import { badFile, counted } from '../scene/faults.ts';
import { readJsonGraph } from './json-graph.ts';
import { isObject, type JsonObject } from './json-shapes.ts';
import { joinLines, SAMPLE, toNumber } from './base/lines.ts';
import { matrixRows, needsMark } from './matrix-grid.ts';
import { readMatrix } from './matrix.ts';
import type { Source } from './base/source.ts';
import {
  isName,
  judgeMatrix,
  judgeNarrow,
  NARROW,
  shareNames,
  shareOfPairs,
  tableAskedFor,
  withTableChoice,
  type Table,
} from './table-kind.ts';
import type { Endpoints, Reading, ReadOptions, WritingOf, WrittenFile } from './base/types.ts';

const GRID_KEY = /grid|maze|tiles|cells|level|terrain/i;
const POINTS_KEY = /^(?:coord|point|position|location|path|route|vert|node|polygon|outline|waypoint)/i;
const UNKNOWN =
  'This JSON is not an array of rows such as [[0,1],[0,0]], a graph, a Tiled map or a map that Wayfront saved.';

const labelOf = (value: unknown): string => (typeof value === 'string' ? value : show(value));
const isRow = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || typeof value === 'string';
const isNested = (value: unknown): value is unknown[] => Array.isArray(value) && Array.isArray(value[0]);
const isMatrix = (value: unknown): value is unknown[] => Array.isArray(value) && isRow(value[0]);
const isWord = (value: unknown): value is string => typeof value === 'string' && isName(value);

interface Found {
  rows: unknown[];
  /** What the key that they are under says they are. */
  stated?: Table;
  rowLabels?: string[];
  columnLabels?: string[];
  wallValue?: number;
  notes: string[];
}

function labelsIn(json: JsonObject, keys: RegExp, count: number): [string, string[]] | undefined {
  const isLabels = (value: unknown): value is (string | number)[] =>
    Array.isArray(value) && value.length === count && value.every((each) => /^(?:string|number)$/.test(typeof each));
  const key = Object.keys(json).find((each) => keys.test(each) && isLabels(json[each]));
  return key === undefined ? undefined : [key, (json[key] as unknown[]).map(String)];
}

function findInObject(json: JsonObject, options: ReadOptions): Found {
  const entries = Object.entries(json);
  // Beside an array of arrays, an array of strings is labels, not rows.
  const isRows = Object.values(json).some(isNested) ? isNested : isMatrix;
  const found = entries.filter(([, value]) => isRows(value));
  if (found.length > 1) throw badFile(`Both ${show(found[0][0])} and ${show(found[1][0])} could be the map. Keep one.`);
  if (found.length === 0) throw badFile(UNKNOWN);
  const [key, rows] = found[0] as [string, unknown[]];
  const width = (rows[0] as ArrayLike<unknown>).length;
  const isOtherSize = typeof json.width === 'number' && json.width !== width && json.width !== rows.length;
  if (!options.table && width <= NARROW && (POINTS_KEY.test(key) || isOtherSize)) {
    throw badFile(`${show(key)} looks like a list of points, not a map. If it is a grid's rows, set table: "matrix".`);
  }
  // pandas has "index" and "columns". Others have one list for both.
  const across = labelsIn(json, /^(?:columns|labels|names|nodes|vertices|ids|cities|locations)$/i, width);
  const down = across?.[0] === 'columns' ? labelsIn(json, /^index$/, rows.length) : across;
  const wallValue = typeof json.wallValue === 'number' ? json.wallValue : undefined;
  const used = new Set([key, across?.[0], down?.[0], wallValue === undefined ? key : 'wallValue']);
  const isAdjacency =
    width === rows.length &&
    (/adj/i.test(key) || (/graph/i.test(key) && rows.every((row, y) => isRow(row) && row[y] === 0)));
  return {
    rows,
    stated: GRID_KEY.test(key) ? 'matrix' : isAdjacency || (across && across === down) ? 'adjacency' : undefined,
    rowLabels: down?.[1],
    columnLabels: across?.[1],
    wallValue,
    notes: entries.some(([name]) => !used.has(name)) ? [`Only ${show(key)} was read.`] : [],
  };
}

/** A sheet's values have their labels in the first row and column. */
function withLabelsApart(found: Found): Found {
  const [first, ...rest] = found.rows;
  if (!Array.isArray(first) || !rest.every(Array.isArray) || rest.some((row) => isWord(row[1]))) return found;
  const [rowLabels, columnLabels] = [rest.map((row): unknown => row[0]), first.slice(1)].map((labels) =>
    labels.map(labelOf),
  );
  if (!shareNames(rowLabels, columnLabels)) return found;
  return { ...found, rows: rest.map((row): unknown[] => row.slice(1)), rowLabels, columnLabels };
}

function parseMatrix({ rows: given, rowLabels, columnLabels }: Found, marks: Endpoints): Matrix {
  const width = (given[0] as ArrayLike<unknown>).length;
  if (width === 0) throw badFile('Row 1 has no cells.');
  const place = (x: number, y: number): string => `Row ${y + 1}, column ${x + 1}`;
  let notGrid: Matrix['notGrid'];
  function valueOf(cell: unknown, x: number, y: number): number {
    if (typeof cell === 'boolean' || Number.isFinite(cell) || cell === WALL) return Number(cell);
    const value = typeof cell === 'string' ? (signValue(cell) ?? toNumber(cell.trim())) : NaN;
    if (!Number.isNaN(value)) {
      noteMark(marks, cell as string, { x, y }, place(x, y));
      return value;
    }
    const fault = (): WayfrontError => badFile(`${place(x, y)}: A cell must be a number, not ${show(cell)}.`);
    if (!isBlank(labelOf(cell))) throw fault();
    notGrid ??= fault();
    return NaN;
  }
  const rows = given.map((row, y) => {
    if (!isRow(row)) throw badFile(`Row ${y + 1} must be an array, not ${show(row)}.`);
    checkGridSize(Math.max(row.length, 1), given.length);
    if (row.length !== width) {
      notGrid ??= badFile(`Row ${y + 1} has ${counted(row.length, 'cell')}, but the first has ${width}.`);
    }
    return new Float64Array(row.length).map((_, x) => valueOf(row[x], x, y));
  });
  return { rows, rowLabels, columnLabels, place, notGrid };
}

/** The rows as edges, with the names of their columns if they have any. */
function edgesIn({ rows, rowLabels = [], columnLabels }: Found): unknown[] {
  if (shareNames(rowLabels, columnLabels ?? [])) return rows;
  const [first] = rows;
  const isHeader =
    Array.isArray(first) && first.every(isWord) && (namedEnds(first) ?? pairedEnds(first)) && first.length > 2;
  const names = isHeader ? first : columnLabels;
  if (!names || !(namedEnds(names) ?? pairedEnds(names))) return rows;
  return rows
    .slice(isHeader ? 1 : 0)
    .map((row) => (isRow(row) ? Object.fromEntries(names.map((name, i) => [name, row[i]])) : row));
}

function hasNamedNodes(found: Found): boolean {
  const sample = found.rows.slice(0, SAMPLE);
  const isEdge = (row: unknown): boolean =>
    Array.isArray(row) && row.length <= NARROW && isWord(row[0]) && isWord(row[1]);
  const marksOnly = sample.flat().every((cell) => !isWord(cell) || signValue(cell) !== undefined);
  return (
    edgesIn(found) !== found.rows || (sample.every(isEdge) && !marksOnly && shareOfPairs(sample as unknown[][]) > 0.5)
  );
}

/** Bare numbers are only taken for edges if those also meet at their nodes. */
function isLikeEdges({ rows }: Matrix): boolean {
  const sample = rows.slice(0, SAMPLE).map((row) => [...row]);
  const ends = sample.flatMap((row) => [...new Set(row.slice(0, 2))]);
  return judgeNarrow(sample).likely === 'edges' && new Set(ends).size < ends.length;
}

export function read({ json }: Pick<Source, 'json'>, options: ReadOptions): Reading {
  if (!isMatrix(json) && !isObject(json)) throw badFile(UNKNOWN);
  const found = withLabelsApart(isObject(json) ? findInObject(json, options) : { rows: json, notes: [] });
  const withNotes = (reading: Reading): Reading => ({ ...reading, notes: [...found.notes, ...(reading.notes ?? [])] });
  const asEdges = (): Reading => withNotes(readJsonGraph(edgesIn(found), options));
  if (hasNamedNodes(found) && (options.table ?? 'edges') === 'edges') return asEdges();
  if (options.table === 'edges') return withTableChoice(asEdges(), 'edges', ['matrix']);
  const marks: Endpoints = {};
  const matrix = parseMatrix(found, marks);
  const width = matrix.rows[0].length;
  const isNarrow = !found.stated && isNested(found.rows) && width > 1 && width <= NARROW && !matrix.notGrid;
  if (isNarrow && !tableAskedFor(options) && isLikeEdges(matrix) && judgeMatrix(matrix).likely === 'matrix') {
    return withTableChoice(asEdges(), 'edges', ['matrix']);
  }
  const wallValue = options.wallValue ?? (options.openValue === undefined ? found.wallValue : undefined);
  const isPlain = matrix.rows.every((row) => row.every((value) => value === 0 || value === 1));
  const others: Table[] = isNarrow && !isPlain ? ['edges'] : [];
  return withNotes({ ...readMatrix(matrix, { ...options, wallValue }, found.stated, others), ...marks });
}

export function write({ name, data }: WritingOf<'grid'>): WrittenFile[] {
  const rows = matrixRows('A JSON matrix', data).map((row, y) => `  [${row}]${y < data.height - 1 ? ',' : ''}`);
  const bare = joinLines(['[', ...rows, ']']);
  const isMarked = needsMark(data, () => read({ json: JSON.parse(bare) }, {}));
  return [{ name, content: isMarked ? `{"wallValue": 0, "grid": ${bare.trimEnd()}}\n` : bare }];
}
