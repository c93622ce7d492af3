// A scene file whose graph was typed by hand: the further checks that it gets, and the line of any mistake in it.
import type { AnyNode } from 'acorn';
import * as v from 'valibot';
import { isRecord } from '../engine/arguments.ts';
import { show, WayfrontError } from '../engine/error.ts';
import { estimatesIn } from '../scene/estimates.ts';
import { at, badFile, within } from '../scene/faults.ts';
import type { StoredScene } from '../scene/scene.ts';
import type { Source } from './base/source.ts';
import { checkEdgeCost } from './edges.ts';

/** A longer file was not typed, and would be slow to parse again. */
const LONGEST_TYPED = 2_000_000;

/** The part of the file that a message is about, from how the engine and the schema name it. */
const PARTS: [RegExp, (found: string[]) => string[]][] = [
  [
    /^The h of (".*") in search (\d+)/,
    ([, id, place]) => ['searches', String(Number(place) - 1), 'options', 'heuristic', JSON.parse(id) as string],
  ],
  [/^"([^"]*)" is /, ([, path]) => path.split('.')],
  [/^(ids|positions)(?:\[(\d+)\])?/, ([, list, i]) => ['map', list, i]],
  [/^The (start|goal) is /, ([, end]) => [end]],
  [/^Waypoint (\d+)/, ([, place]) => ['waypoints', String(Number(place) - 1)]],
  [/\bedge (\d+)/i, ([, i]) => ['map', 'edges', i]],
];

function childOf(node: AnyNode, key: string): AnyNode | null | undefined {
  if (node.type === 'Property') return childOf(node.value, key);
  if (node.type === 'ArrayExpression') return node.elements[Number(key)];
  if (node.type !== 'ObjectExpression') return undefined;
  const nameOf = (name: AnyNode): unknown => (name.type === 'Literal' ? name.value : 'name' in name && name.name);
  return node.properties.findLast((each) => each.type === 'Property' && nameOf(each.key) === key);
}

/** Of the part itself or, if that is missing, of what should hold it. */
async function lineOf(path: readonly string[], text: string): Promise<number> {
  let node: AnyNode = (await import('acorn')).parseExpressionAt(text, 0, { ecmaVersion: 'latest' });
  for (const key of path) {
    const child = childOf(node, key);
    if (!child) break;
    node = child;
  }
  return text.slice(0, node.start).split('\n').length;
}

const withSearches = v.object({ searches: v.array(v.unknown()) });
const withTable = v.object({ options: v.object({ heuristic: v.custom<object>(isRecord) }) });

const nameOfH = (id: string, search: number): string => `The h of ${JSON.stringify(id)} in search ${search + 1}`;

/** The schema would not say which node it is. */
function checkEstimates(json: unknown): void {
  (v.is(withSearches, json) ? json.searches : []).forEach((search, i) => {
    for (const [id, h] of Object.entries(v.is(withTable, search) ? search.options.heuristic : {})) {
      if (!Number.isFinite(h) || h < 0) throw badFile(`${nameOfH(id, i)} must be a number from 0 up, not ${show(h)}.`);
    }
  });
}

function checkGraph({ map, searches }: StoredScene): void {
  if (map.kind !== 'graph') return;
  const { edges, ids, nodeCount } = map.data;
  edges.cost.forEach((cost, edge) => at(`Edge ${edge}`, () => checkEdgeCost(cost)));
  const names = new Set(Array.from({ length: nodeCount }, (_, node) => String(ids?.[node] ?? node)));
  searches.forEach((search, i) => {
    const stray = Object.keys(estimatesIn(search) ?? {}).find((id) => !names.has(id));
    if (stray !== undefined) throw badFile(`${nameOfH(stray, i)} is for a node that the graph does not have.`);
  });
}

export async function readTypedScene(
  { json, text }: Source,
  read: (json: unknown) => Promise<StoredScene>,
): Promise<StoredScene> {
  try {
    checkEstimates(json);
    const scene = await read(json);
    checkGraph(scene);
    return scene;
  } catch (error) {
    if (!(error instanceof WayfrontError) || text.length > LONGEST_TYPED) throw error;
    for (const [pattern, pathOf] of PARTS) {
      const found = pattern.exec(error.message);
      if (found) throw within(`Line ${await lineOf(pathOf(found), text)}`, error);
    }
    throw error;
  }
}
