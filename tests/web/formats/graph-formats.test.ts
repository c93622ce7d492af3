import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formats, readMap, writeMap } from '../../../web/formats/index.ts';
import { edgesOf } from './reading.ts';

/** A ring through all the nodes, so that every format names each, and some more arcs. No pair has two. */
const graphs = (costs) =>
  fc.integer({ min: 3, max: 7 }).chain((count) => {
    const node = fc.nat(count - 1);
    return fc
      .tuple(fc.array(costs, { minLength: count, maxLength: count }), fc.array(fc.tuple(node, node, costs)))
      .map(([ring, more]) => {
        const all = [...ring.map((cost, i) => [i, (i + 1) % count, cost]), ...more.filter(([a, b]) => a !== b)];
        return { count, arcs: [...new Map(all.map((arc) => [`${arc[0]} ${arc[1]}`, arc])).values()] };
      });
  });

function matrixOf({ count, arcs }, none) {
  const rows = Array.from({ length: count }, (_, y) => Array.from({ length: count }, (_, x) => (x === y ? 0 : none)));
  for (const [from, to, cost] of arcs) rows[from][to] = cost;
  return rows;
}

function floydWarshall(graph) {
  const best = matrixOf(graph, Infinity);
  for (const via of best.keys())
    for (const row of best) for (const to of best.keys()) row[to] = Math.min(row[to], row[via] + best[via][to]);
  return best;
}

const [index, fromOne, name] = [(i) => i, (i) => i + 1, (i) => 'SABCGwv'[i]];
const rows = (list, between = ',') => list.map((row) => row.join(between)).join('\n');
const named = ({ arcs }, id) => arcs.map(([from, to, cost]) => [id(from), id(to), cost]);
const labelled = (matrix, id) =>
  rows([['', ...matrix.map((_, x) => id(x))], ...matrix.map((row, y) => [id(y), ...row])]);

function withReverseCosts(graph) {
  const matrix = matrixOf(graph, -1);
  return matrix.flatMap((row, a) => row.slice(0, a).map((cost, b) => [name(a), name(b), cost, matrix[b][a]]));
}

const MATRICES = [
  ['a bare matrix', index, (graph) => rows(matrixOf(graph, 0))],
  ['a matrix with inf', index, (graph) => rows(matrixOf(graph, 'inf'), ' ')],
  ['a labelled matrix with blanks', name, (graph) => labelled(matrixOf(graph, ''), name)],
  ['a data frame', index, (graph) => labelled(matrixOf(graph, 0), index)],
  [
    'a data frame without its index',
    index,
    (graph) => rows([matrixOf(graph, 0).map((_, x) => x), ...matrixOf(graph, 0)]),
  ],
  ['a JSON matrix', index, (graph) => JSON.stringify(matrixOf(graph, null))],
];
const LISTS = [
  ['an edge list', name, (graph) => `from,to,cost\n${rows(named(graph, name))}`],
  ['an edge list without a header', name, (graph) => rows(named(graph, name), '\t')],
  ['reverse costs', name, (graph) => `source,target,cost,reverse_cost\n${rows(withReverseCosts(graph))}`],
  ['JSON edges', index, ({ arcs }) => JSON.stringify({ edges: arcs })],
  [
    'DIMACS',
    fromOne,
    (graph) =>
      `p sp ${graph.count} ${graph.arcs.length}\n${rows(
        named(graph, fromOne).map((arc) => ['a', ...arc]),
        ' ',
      )}`,
  ],
  [
    'Matrix Market',
    fromOne,
    (graph) =>
      `%%MatrixMarket matrix coordinate real general\n${rows([[graph.count, graph.count, graph.arcs.length], ...named(graph, fromOne)], ' ')}`,
  ],
  [
    'networkx',
    name,
    (graph) =>
      rows(
        named(graph, name).map(([a, b, cost]) => [a, b, `{'weight': ${cost}}`]),
        ' ',
      ),
    { undirected: false },
  ],
];

const keepsDistances = (costs) => (_, id, write, options) =>
  fc.assert(
    fc.asyncProperty(graphs(costs), async (graph) => {
      const map = await readMap(write(graph), options);
      const expected = floydWarshall(graph);
      expect(expected.map((row, from) => row.map((_, to) => map.findPath(id(from), id(to)).cost))).toEqual(expected);
    }),
    { seed: 1, numRuns: 150 },
  );

it.each([...MATRICES, ...LISTS])(
  'a graph written as %s has the distances of Floyd and Warshall',
  keepsDistances(fc.integer({ min: 2, max: 30 })),
);

it.each(LISTS)('edges that cost 0 are kept in %s', keepsDistances(fc.constantFrom(0, 0, 1, 7)));

it.each(formats.filter(({ writes }) => writes.includes('graph')))(
  'edges that cost 0 are written in $id',
  async ({ id }) => {
    const [{ content }] = await writeMap(await readMap('from,to,cost\na,b,0\nb,b,0\nb,c,2'), id);
    expect(edgesOf(await readMap(content))).toEqual(['a>b 0', 'b>b 0', 'b>c 2']);
  },
);
