// Graphviz's DOT language.
import {
  parse,
  type ASTNode,
  type ClusterStatementASTNode,
  type EdgeASTNode,
  type GraphASTNode,
  type LiteralASTNode,
} from '@ts-graphviz/ast';
import { limits } from '../engine/generated/catalogue.ts';
import { checkLimit } from '../engine/limits.ts';
import { at, badFile, badLine, damaged } from '../scene/faults.ts';
import { withoutTitle } from './base/lines.ts';
import type { Source } from './base/source.ts';
import type { Reading, ReadOptions } from './base/types.ts';
import { plainDot } from './dot-text.ts';
import { withLabelsRead } from './node-labels.ts';
import { readAttributed, type AttributedEdge, type AttributedGraph, type Attributes } from './attributed-graph.ts';

/** Two groups of nodes multiply into edges, so a short text could ask for any number. */
const MOST_EDGES = Math.min(limits.graphEdges, 500_000);

const lineOf = (node: ASTNode): number => node.location?.start.line ?? 1;

function parseGraph(text: string): GraphASTNode {
  try {
    const [graph] = parse(text.replaceAll('\u00a0', ' '), { maxASTNodes: 2_000_000 }).children.filter(
      (child) => child.type === 'Graph',
    );
    return graph;
  } catch (error) {
    const { location, found } = ((error as Error).cause ?? {}) as Pick<ASTNode, 'location'> & { found?: string | null };
    if (!location) throw damaged('The DOT', error);
    const { line, column } = location.start;
    const { message } = error as Error;
    const [, kind, arrow] = /^In (\w+), .*"(--|->)"/.exec(message) ?? [];
    if (kind) throw badLine(line, `The edges of a ${kind} are written with ${arrow}.`);
    if (!message.startsWith('Expected')) throw badLine(line, damaged('The DOT', error).message);
    const missing = message.includes('"]"') ? 'a ]' : message.includes('"}"') ? 'a }' : 'a name or a closing quote';
    if (!found) throw badLine(text.trimEnd().split('\n').length, `The DOT ends too soon. Is ${missing} missing?`);
    const hint = message.includes('"]"') ? ' Is a ] missing before it?' : '';
    throw badLine(line, `DOT cannot have ${JSON.stringify(found)} here, in column ${column}.${hint}`);
  }
}

/** With a label's line breaks as line feeds, and without its markup. */
const textOf = ({ value, quoted }: LiteralASTNode): string =>
  (quoted === 'html'
    ? value.replace(/<(?:br|\/td)\b[^<>]*>/gi, '\n').replace(/<[^<>]*>/g, '')
    : value.replace(/\\[nlr]/g, '\n')
  ).trim();

function attributesIn(children: readonly ASTNode[], defaults: Attributes = new Map()): Attributes {
  const attributes = new Map(defaults);
  for (const child of children) {
    if (child.type !== 'Attribute') continue;
    const [name, text] = [child.key.value.toLowerCase(), textOf(child.value)];
    if (text === '') attributes.delete(name);
    else attributes.set(name, { text, line: lineOf(child) });
  }
  return attributes;
}

interface Defaults {
  Node: Attributes;
  Edge: Attributes;
  Graph: Attributes;
}

class Walk {
  readonly nodes: AttributedGraph['nodes'] = new Map();
  /** In a strict graph, an edge that is named again is the same edge. */
  readonly edges = new Map<string | number, AttributedEdge>();
  readonly #graph: GraphASTNode;

  constructor(graph: GraphASTNode) {
    this.#graph = graph;
  }

  /** Returns the defaults as the statements leave them. */
  statements(statements: readonly ClusterStatementASTNode[], outer: Defaults): Defaults {
    const defaults = { ...outer };
    for (const each of statements) {
      if (each.type === 'Attribute') defaults.Graph = attributesIn([each], defaults.Graph);
      if (each.type === 'AttributeList') defaults[each.kind] = attributesIn(each.children, defaults[each.kind]);
      if (each.type === 'Subgraph') this.statements(each.children, defaults);
      if (each.type === 'Edge') this.#chain(each, defaults);
      if (each.type !== 'Node') continue;
      const name = this.#node(each.id, defaults);
      this.nodes.set(name, attributesIn(each.children, this.nodes.get(name)));
    }
    return defaults;
  }

  #node(id: LiteralASTNode, defaults: Defaults): string {
    const { value, quoted } = id;
    if (value === '') throw badLine(lineOf(id), "A node's name is empty.");
    if (!quoted && /^subgraph$/i.test(value)) {
      throw badLine(lineOf(id), 'A subgraph at an end of an edge may only list nodes, as in a -> { b c }.');
    }
    if (!this.nodes.has(value)) this.nodes.set(value, new Map(defaults.Node));
    return value;
  }

  #chain(chain: EdgeASTNode, defaults: Defaults): void {
    const groups = chain.targets.map((target) =>
      (target.type === 'NodeRef' ? [target] : target.children).map(({ id }) => this.#node(id, defaults)),
    );
    groups.slice(1).forEach((heads, i) => {
      at(`Line ${lineOf(chain)}`, () =>
        checkLimit(this.edges.size + groups[i].length * heads.length, MOST_EDGES, 'edges'),
      );
      for (const tail of groups[i]) for (const head of heads) this.#edge(tail, head, chain, defaults);
    });
  }

  #edge(tail: string, head: string, chain: EdgeASTNode, defaults: Defaults): void {
    const { directed, strict } = this.#graph;
    const key = strict ? JSON.stringify(directed ? [tail, head] : [tail, head].sort()) : this.edges.size;
    const attributes = attributesIn(chain.children, this.edges.get(key)?.attributes ?? defaults.Edge);
    const way = attributes.get('dir')?.text ?? (directed ? 'forward' : 'none');
    const [from, to] = way === 'back' ? [head, tail] : [tail, head];
    this.edges.set(key, { from, to, oneWay: way === 'forward' || way === 'back', line: lineOf(chain), attributes });
  }
}

function splitPosition(attributes: Attributes): void {
  const pos = attributes.get('pos');
  pos?.text.split(/\s*[,!]\s*/, 2).forEach((text, axis) => attributes.set('xy'[axis], { ...pos, text }));
}

export function read(source: Source, options: ReadOptions): Reading {
  const notes: string[] = [];
  const text = withoutTitle(
    plainDot(source.text),
    /^(?:#|(?:strict\s+)?(?:di)?graph(?:$|\s*\{|\s+(?:\S+|".*")\s*(?:\{|$)))/i,
    notes,
  );
  const graph = parseGraph(text) as GraphASTNode | undefined;
  if (!graph) throw badFile('The DOT has no graph.');
  const walk = new Walk(graph);
  const { Graph: own } = walk.statements(graph.children, { Node: new Map(), Edge: new Map(), Graph: new Map() });
  const { nodes } = walk;
  nodes.forEach(splitPosition);
  // Graphviz's own `start` is the seed of a layout.
  const isSeed = ({ text }: { text: string }): boolean =>
    !nodes.has(text) && /^(?:regular|self|random)?\d*$/.test(text);
  const start = [own.get('start')].find((given) => given && !isSeed(given));
  const edges = [...walk.edges.values()];
  return readAttributed(withLabelsRead({ nodes, edges, start, goal: own.get('goal'), yUp: true, notes }), options);
}
