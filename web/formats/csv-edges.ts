// A CSV file with a row for each edge.
import Papa from 'papaparse';
import { show } from '../engine/error.ts';
import type { PackedGraphData } from '../engine/graph-data.ts';
import { findHeader, headerByPlace, isNumbering, isSame, type Header } from './csv-edge-header.ts';
import { numberReader } from './csv-numbers.ts';
import { eachRow, isCell, isComment, separatorOf, tidyField, type CsvRow } from './csv-rows.ts';
import { chooseColumns, onlyCost, rowReader, type Columns } from './edge-columns.ts';
import { COSTS, FROM, plainName, TO } from './edge-names.ts';
import { directionChoice, EdgeList, NodeList } from './edges.ts';
import { at, badFile, badLine, cannotHold, counted } from '../scene/faults.ts';
import { joinLines, titleNote } from './base/lines.ts';
import { idsOf, nameIn, nameOf } from './node-names.ts';
import { countsUp, headerChoice, isName, NARROW } from './table-kind.ts';
import type { Reading, ReadOptions } from './base/types.ts';

const FORMAT = 'An edge list';

interface Layout {
  /** The index in the sample of the header, or else of the first edge. */
  top: number;
  header?: Header;
  /** Whether the option `header` has a say. */
  isGuess: boolean;
}

function layoutOf(sample: readonly CsvRow[], told: boolean | undefined): Layout {
  const found = findHeader(sample);
  if (found && told !== false)
    return { top: found.row, header: found, isGuess: found.isGuess === true || told === true };
  const last = sample.at(-1)?.fields ?? [];
  const [first, second] = sample[0].fields.map(plainName);
  if (last.length === 2 && (FROM.test(first) || TO.test(first)) && COSTS.some((pattern) => pattern.test(second))) {
    throw badLine(sample[0].line, 'The header must name both ends of an edge: "from" and "to".');
  }
  const isHeading = (row: CsvRow): boolean =>
    isComment(row) ||
    (row.fields.every((field) => !isCell(field)) &&
      (row.fields.length === 1 ||
        (last.slice(0, 2).every((field) => !isName(field)) && last.every(isCell)) ||
        (last.length > 2 && last.slice(2).some(isCell) && row.fields.length === last.length)));
  const top = sample.findIndex((row) => !isHeading(row));
  if (top < 0) throw badFile('There are no edges.');
  const { fields } = sample[top];
  const above = top > 0 ? sample[top - 1] : undefined;
  if (above && !isComment(above) && above.fields.length === fields.length) {
    return { top: top - 1, header: headerByPlace(sample, top - 1), isGuess: false };
  }
  const isHeader = told ?? isNumbering(sample.slice(top));
  const isLone = fields.every(
    (field) => isName(field) && !sample.slice(top + 1).some((row) => row.fields.includes(field)),
  );
  const isGuess = told !== undefined || isHeader || isLone || (fields[0] === '0' && countsUp(fields));
  return { top, header: isHeader ? headerByPlace(sample, top) : undefined, isGuess };
}

/** Without names, the columns are the two ends and then, perhaps, the cost. */
function plainColumns({ line, fields }: CsvRow): Columns {
  if (fields.length === 2 || fields.length === NARROW) return onlyCost(fields.length === NARROW ? 2 : -1);
  throw badLine(
    line,
    `This row has ${counted(fields.length, 'field')}. Name the columns in a first row: from, to and cost.`,
  );
}

function namedColumns({ row, names, ends, byPlace }: Header, sample: readonly CsvRow[], options: ReadOptions): Columns {
  const place = `Line ${sample[row].line}`;
  const rows = sample.slice(row + 1).flatMap(({ fields }) => (isSame(fields, sample[row].fields) ? [] : [fields]));
  if (rows.length === 0) throw badFile(`${place}: No edges follow this line.`);
  const columns = at(place, () => chooseColumns(names, ends, rows, options));
  if (byPlace) columns.notes.unshift(`Edges go from ${show(names[ends[0]])} to ${show(names[ends[1]])}.`);
  return columns;
}

export function readEdges(text: string, sample: readonly CsvRow[], options: ReadOptions): Reading {
  const { undirected = false } = options;
  const { top, header, isGuess } = layoutOf(sample, options.header);
  const columns = header ? namedColumns(header, sample, options) : plainColumns(sample[top]);
  const [from, to] = header?.ends ?? [0, 1];
  const width = (header?.names ?? sample[top].fields).length;
  const needed = Math.max(from, to, columns.cost, columns.reverse, columns.direction) + 1;
  const [nodes, edges] = [new NodeList<string>(), new EdgeList()];
  const separator = separatorOf(text);
  const addRow = rowReader(edges, columns, numberReader(separator, sample), { undirected });
  // A node's name may begin with # too, so a row that could be an edge is one.
  const isRemark = (row: CsvRow): boolean =>
    isComment(row) && (row.count < needed || (separator === ' ' && /^(?:[#%]+|\/\/)$/.test(row.fields[0])));
  eachRow(text, (row) => {
    const { line, fields, count } = row;
    // Files that were joined end to end repeat their header.
    if (line < sample[top].line || (header && isSame(fields, sample[top].fields))) return;
    if (isRemark(row)) return;
    if (count < needed || fields.length > width) {
      throw badLine(line, `This row has ${counted(fields.length, 'field')}, but the table has ${width} columns.`);
    }
    const node = (column: number): number => nodes.indexOf(nameIn(fields.at(column) ?? ''));
    at(`Line ${line}`, () => addRow(node(from), node(to), fields));
  });
  const ids = idsOf(nodes.ids);
  return {
    kind: 'graph',
    data: { nodeCount: ids.length, edges: edges.arrays, ids },
    choices: [
      ...(isGuess ? [headerChoice(header !== undefined)] : []),
      ...columns.choices,
      directionChoice(undirected),
    ],
    notes: [...(top > 0 ? [titleNote(sample[top - 1].line)] : []), ...columns.notes],
  };
}

export function writeEdges({ nodeCount, edges: { from, to, cost, oneWay }, positions, ids }: PackedGraphData): string {
  if (positions) throw cannotHold(FORMAT, "the nodes' positions");
  const own = ids ?? Array.from({ length: nodeCount }, (_, index) => index);
  const names = own.map(nameOf);
  const readBack = idsOf(names.map((name) => nameIn(tidyField(name)).replace(/\r/g, '')));
  const changed = own.findIndex((id, index) => id === '' || id !== readBack[index]);
  if (changed >= 0) throw cannotHold(FORMAT, `the id ${show(own[changed])}, which would be read back as another`);
  const onAnEdge = new Uint8Array(nodeCount);
  for (const ends of [from, to]) for (const node of ends) onAnEdge[node] = 1;
  if (onAnEdge.includes(0)) throw cannotHold(FORMAT, `the node ${show(own[onAnEdge.indexOf(0)])}, which is on no edge`);
  // Any separator is quoted, so that the reader's guess at the separator is not led astray.
  const quoted = names.map((name) => Papa.unparse([[name]], { quotes: /[;|\t]/.test(name) }));
  const mixed = oneWay.includes(0);
  function* lines(): Generator<string> {
    yield mixed ? 'from,to,cost,oneWay' : 'from,to,cost';
    for (let edge = 0; edge < from.length; edge++) {
      yield `${quoted[from[edge]]},${quoted[to[edge]]},${cost[edge]}${mixed ? `,${oneWay[edge] === 1}` : ''}`;
    }
  }
  return joinLines(lines());
}
