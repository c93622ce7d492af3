// Edges whose properties have names, as in JSON and networkx's lists, where CSV has columns.
import { show } from '../engine/error.ts';
import { numberReader } from './csv-numbers.ts';
import { chooseColumns, rowReader, YES } from './edge-columns.ts';
import { directionChoice, EdgeList } from './edges.ts';
import { at } from '../scene/faults.ts';
import type { Choice, ReadOptions } from './base/types.ts';
import { SAMPLE } from './base/lines.ts';

export interface EdgeRecord {
  place: string;
  from: number;
  to: number;
  /** Spelt as they would be in CSV. */
  properties: ReadonlyMap<string, string>;
}

/** `bothWays` is what the file says of edges that do not say for themselves.  */
export function readRecords(
  records: readonly EdgeRecord[],
  options: ReadOptions,
  bothWays: boolean,
): { edges: EdgeList['arrays']; choices: Choice[]; notes: string[] } {
  // A property may first come anywhere, so each has a sample of its own.
  const samples = new Map<string, string[]>();
  for (const { properties } of records) {
    for (const [name, value] of properties) {
      const sample = samples.get(name) ?? [];
      if (sample.length < SAMPLE) samples.set(name, [...sample, value]);
    }
  }
  const names = [...samples.keys()];
  const rows = Array.from({ length: SAMPLE }, (_, i) => [...samples.values()].map((sample) => sample.at(i) ?? ''));
  const { choices, notes, ...found } = chooseColumns(names, [], rows, options);
  const used = [found.cost, found.reverse, found.direction].map((column) => (column < 0 ? undefined : names[column]));
  const [cost, reverse, direction] = used.map((name, i) => (name === undefined ? -1 : i));
  const edges = new EdgeList();
  const { undirected = bothWays && direction < 0 } = options;
  const rules = { undirected, bothWays: bothWays && direction >= 0 };
  // A flag that is only given where it is true is false elsewhere.
  const isFlag = direction >= 0 && rows.some((fields) => YES.test(fields[found.direction]));
  const addRow = rowReader(edges, { cost, reverse, direction, wayOf: found.wayOf }, numberReader(',', []), rules);
  let costless = 0;
  for (const { place, from, to, properties } of records) {
    const fields = used.map((name) => (name === undefined ? undefined : properties.get(name)));
    if (cost >= 0 && fields[0] === undefined) costless++;
    fields[0] ??= '1';
    if (!isFlag) fields[2] ??= bothWays || fields[1] !== undefined ? 'both' : 'forward';
    at(place, () =>
      addRow(
        from,
        to,
        fields.map((field) => field ?? ''),
      ),
    );
  }
  if (costless > 0) notes.push(`Edges without ${show(used[0])} cost 1, and there are ${costless}.`);
  return { edges: edges.arrays, choices: [...choices, directionChoice(undirected)], notes };
}
