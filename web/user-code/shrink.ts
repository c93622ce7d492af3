// Takes things away from a map for as long as an algorithm still fails on it.
import { lengthOf, type Case, type GraphCase, type GridCase } from './check-maps.ts';

const without = <Item>(items: readonly Item[], index: number): Item[] => items.filter((_, i) => i !== index);

/** An end in a row or a column that goes is moved to the one that takes its place. */
function* smallerGrids(grid: GridCase): Generator<GridCase> {
  const { rows, ends } = grid;
  const [width, height] = [rows[0].length, rows.length];
  const shifted = (at: number, gone: number, count: number): number => Math.min(at > gone ? at - 1 : at, count - 2);
  const cuts: GridCase[] = [];
  for (let y = 0; height > 1 && y < height; y++)
    cuts.push({ ...grid, rows: without(rows, y), ends: ends.map((end) => ({ ...end, y: shifted(end.y, y, height) })) });
  for (let x = 0; width > 1 && x < width; x++) {
    const moved = ends.map((end) => ({ ...end, x: shifted(end.x, x, width) }));
    cuts.push({ ...grid, rows: rows.map((row) => without(row, x)), ends: moved });
  }
  yield* cuts.filter((cut) => cut.ends.every(({ x, y }) => cut.rows[y][x] < Infinity));
  for (const [y, row] of rows.entries()) {
    for (const [x, cost] of row.entries()) {
      const cheaper = cost === 1 ? [] : cost > 2 && cost < Infinity ? [1, cost - 1] : [1];
      for (const less of cheaper) yield { ...grid, rows: rows.with(y, row.with(x, less)) };
    }
  }
}

/** `heir` takes the node's place as an end. */
function withoutNode({ nodes, edges, ends }: GraphCase, gone: number, heir: number): GraphCase {
  const renumbered = (node: number): number => (node > gone ? node - 1 : node);
  return {
    nodes: without(nodes, gone),
    edges: edges
      .filter(({ from, to }) => from !== gone && to !== gone)
      .map((edge) => ({ ...edge, from: renumbered(edge.from), to: renumbered(edge.to) })),
    ends: ends.map((end) => renumbered(end === gone ? heir : end)),
  };
}

function* smallerGraphs(graph: GraphCase): Generator<GraphCase> {
  const { nodes, edges, ends } = graph;
  for (const node of nodes.keys()) if (!ends.includes(node)) yield withoutNode(graph, node, node);
  for (const end of ends) for (const heir of nodes.keys()) if (heir !== end) yield withoutNode(graph, end, heir);
  for (const index of edges.keys()) yield { ...graph, edges: without(edges, index) };
  for (const [index, edge] of edges.entries()) {
    if (edge.oneWay) yield { ...graph, edges: edges.with(index, { ...edge, oneWay: false }) };
    if (edge.cost - 1 >= lengthOf(nodes[edge.from], nodes[edge.to]))
      yield { ...graph, edges: edges.with(index, { ...edge, cost: edge.cost - 1 }) };
  }
}

/** Every way to take one thing away: a row, a column, a wall, a node, an edge, an arrow or some cost. */
export const smallerThan = (given: Case): Iterable<Case> =>
  'nodes' in given ? smallerGraphs(given) : smallerGrids(given);

export function shrink(failing: Case, fails: (smaller: Case) => boolean): Case {
  for (let smallest = failing, last; ;) {
    if (smallest === last) return smallest;
    last = smallest;
    for (const smaller of smallerThan(last)) {
      if (!fails(smaller)) continue;
      smallest = smaller;
      break;
    }
  }
}
