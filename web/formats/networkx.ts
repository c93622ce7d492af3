// What networkx's write_edgelist writes: two nodes and a Python dictionary on each line.
import { show } from '../engine/error.ts';
import { readRecords, type EdgeRecord } from './edge-records.ts';
import { NodeList } from './edges.ts';
import { at, badFile, badLine } from '../scene/faults.ts';
import { linesOf, withoutTitle } from './base/lines.ts';
import { idsOf, nameIn } from './node-names.ts';
import type { Source } from './base/source.ts';
import type { Reading, ReadOptions } from './base/types.ts';

const TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^'"()[\]{}:,]+|./g;

/** The entries at the top level of a dictionary, whose values may be any Python. */
function propertiesOf(dictionary: string): Map<string, string> {
  const entries: string[][] = [['']];
  let depth = 0;
  for (const token of dictionary.slice(1, -1).match(TOKEN) ?? []) {
    const parts = entries[entries.length - 1];
    if (/^[([{]$/.test(token)) depth++;
    if (/^[)\]}]$/.test(token)) depth--;
    if (depth === 0 && token === ',') entries.push(['']);
    else if (depth === 0 && token === ':') parts.push('');
    else parts[parts.length - 1] += token;
  }
  const bare = (part: string): string =>
    part
      .trim()
      .replace(/^(?:np\.\w+|Decimal)\((.*)\)$|^np\.(True|False)_$/, '$1$2')
      .replace(/^(['"])(.*)\1$/, '$2');
  const filled = entries.filter((parts) => parts.join('').trim());
  if (depth !== 0 || filled.some((parts) => parts.length !== 2))
    throw badFile(`${show(dictionary)} is not a dictionary.`);
  return new Map(filled.map(([key, value]) => [bare(key), bare(value)]));
}

/** The nodes of a lattice are tuples, which have spaces and commas in them. */
function endsOf(text: string): string[] {
  const delimiter = /[\t,;|]$/.exec(text.replace(/ $/, ''))?.[0] ?? ' ';
  const tuples = text.startsWith('(') ? text.match(/\([^()]*\)/g) : null;
  return (tuples ?? text.split(delimiter)).map((end) => end.trim()).filter(Boolean);
}

export function read(source: Source, options: ReadOptions): Reading {
  const titles: string[] = [];
  const nodes = new NodeList<string>();
  const records: EdgeRecord[] = [];
  for (const { number, text } of linesOf(withoutTitle(source.text, /^#|\{/, titles))) {
    if (text.startsWith('#')) continue;
    const brace = text.indexOf('{');
    const ends = brace < 0 ? [] : endsOf(text.slice(0, brace));
    if (ends.length !== 2 || !text.endsWith('}')) {
      const hint = ends.length > 2 ? ' Where names have spaces, write the list with delimiter=",".' : '';
      throw badLine(
        number,
        `Expected two nodes and a dictionary, such as a b {'weight': 3}, not ${show(text)}.${hint}`,
      );
    }
    const place = `Line ${number}`;
    at(place, () => {
      const [from, to] = ends.map((end) => nodes.indexOf(nameIn(end)));
      records.push({ place, from, to, properties: propertiesOf(text.slice(brace)) });
    });
  }
  if (records.length === 0) throw badFile('There are no edges.');
  // The file does not say what it came from. networkx reads it as undirected, but only a DiGraph lists a pair both ways.
  const pairs = new Set(records.map(({ from, to }) => `${from} ${to}`));
  const isDirected = records.some(({ from, to }) => from !== to && pairs.has(`${to} ${from}`));
  const { edges, choices, notes } = readRecords(records, options, !isDirected);
  const ids = idsOf(nodes.ids);
  return { kind: 'graph', data: { nodeCount: ids.length, edges, ids }, choices, notes: [...titles, ...notes] };
}
