// What a node's label says of it, in DOT and GraphML: its h, and its name where the file only numbers it.
import type { Attribute, AttributedGraph, Attributes } from './attributed-graph.ts';

/** As in "Arad\nh = 366" and "S (h=7)". */
const LABELLED_H = /(?<![\p{L}\d])\(?h(?:\([^()]*\))?\s*[=:]\s*(-?[\d.]+)\)?/u;

function estimateOf(node: Attributes): Attribute | undefined {
  const labelled = ['xlabel', 'label'].flatMap((name) => {
    const { text = '', line = 0 } = node.get(name) ?? {};
    const found = LABELLED_H.exec(text);
    return found ? [{ text: found[1], line }] : [];
  });
  return node.get('h') ?? node.get('heuristic') ?? labelled.at(0);
}

const nameIn = (label?: Attribute): string =>
  (label?.text ?? '')
    .replace(LABELLED_H, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?[,:]$/, '');

/** yEd and igraph number their nodes n0, n1 and so on, and Gephi 0, 1 and so on. What people call them is in an attribute. */
function withOwnNames(graph: AttributedGraph): AttributedGraph {
  const nodes = [...graph.nodes];
  const arePrefixed = nodes.every(([id]) => /^n\d+(?:::n\d+)*$/.test(id));
  if (!arePrefixed && !nodes.every(([id]) => /^\d+$/.test(id))) return graph;
  const names = new Map(
    nodes.map(([id, node]) => [id, nameIn((arePrefixed ? node.get('name') : undefined) ?? node.get('label'))]),
  );
  // One number in place of another would send a query to the wrong node.
  const areNames = arePrefixed || [...names.values()].every((name) => /\p{L}/u.test(name));
  if (!areNames || new Set([...names.values(), '']).size <= nodes.length) return graph;
  const nameOf = (id: string): string => names.get(id) ?? id;
  const [start, goal] = [graph.start, graph.goal].map((end) => end && { ...end, text: nameOf(end.text) });
  return {
    ...graph,
    nodes: new Map(nodes.map(([id, node]) => [nameOf(id), node])),
    edges: graph.edges.map((edge) => ({ ...edge, from: nameOf(edge.from), to: nameOf(edge.to) })),
    start,
    goal,
    notes: [...graph.notes, "The nodes go by their names, in place of the file's numbers."],
  };
}

export function withLabelsRead(graph: AttributedGraph): AttributedGraph {
  for (const node of graph.nodes.values()) {
    const h = estimateOf(node);
    if (h) node.set('h', h);
  }
  return withOwnNames(graph);
}
