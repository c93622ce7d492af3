// Tells JSON that lists a graph's edges or neighbours from JSON that holds a matrix.
import { namedEnds } from './edge-names.ts';
import { SAMPLE } from './base/lines.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Cytoscape and the JSON Graph Format keep the graph a level down. */
export const graphIn = (json: JsonObject): JsonObject =>
  [json.graph, json.elements, json].filter(isObject).find((each) => edgeKeyOf(each) ?? isAdjacencyList(each)) ?? json;

export const edgeKeyOf = (json: JsonObject): string | undefined =>
  Object.keys(json).find(
    (key) => /^(?:edges|links|arcs|edge_?list|adjacency)$/i.test(key) && isEdgeList(key, json[key]),
  );

/** Under "adjacency", networkx has lists of objects, and others have a matrix. */
const isEdgeList = (key: string, value: unknown): boolean =>
  Array.isArray(value) && (key !== 'adjacency' || value.some((row) => Array.isArray(row) && isObject(row[0])));

/** The neighbours in an entry of an adjacency list: `{ b: 2 }`, `["b"]`, `[["b", 2]]` or `[{ to: "b" }]`. */
function namesIn(value: unknown): unknown[] {
  if (!Array.isArray(value)) return Object.keys(value as object);
  return value
    .slice(0, SAMPLE)
    .map((each: unknown): unknown => (typeof each === 'object' && each ? Object.values(each) : each))
    .flat();
}

/** Each key is a node, and some are among the others' neighbours. */
export const isAdjacencyList = (json: JsonObject): boolean =>
  Object.values(json).every((value) => typeof value === 'object' && value !== null) &&
  Object.values(json).some((value) =>
    namesIn(value).some((name) => typeof name !== 'object' && Object.hasOwn(json, name as string)),
  );

/** A data frame of edges, with a list or an object of values under the name of each column. */
export function isColumns(json: JsonObject): boolean {
  const keys = Object.keys(json);
  const [from, to] = namedEnds(keys)?.map((end) => json[keys[end]]) ?? [];
  const rowsOf = (column: unknown): string => (typeof column === 'object' && column ? String(Object.keys(column)) : '');
  return rowsOf(from) !== '' && rowsOf(from) === rowsOf(to) && !isAdjacencyList(json);
}

export function isGraph(json: unknown): boolean {
  if (!isObject(json)) return Array.isArray(json) && isObject(json[0]);
  const graph = graphIn(json);
  return edgeKeyOf(graph) !== undefined || isAdjacencyList(graph) || isColumns(graph);
}
