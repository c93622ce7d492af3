// A graph as people type it, a statement to a line:
//
//   S -> A 3        one way          h(A) = 5           start S
//   A -- B: 4       both ways        h: B = 2, G = 0    goal G          node Z
import { show } from '../engine/error.ts';
import { badLine } from '../scene/faults.ts';
import { linesOf, titleNote } from './base/lines.ts';
import type { Source } from './base/source.ts';
import type { Reading, ReadOptions } from './base/types.ts';
import { readAttributed, type Attribute, type AttributedGraph } from './attributed-graph.ts';

/** Longer lines are no statements, and would make the patterns below slow. */
const LONGEST_LINE = 2000;
const QUOTED = /"(?:[^"\\]|\\.)*"|[“„][^“”]*[“”]/g;
/** A quoted name's place in a line is held by its number between two of these, which no text has. */
const HELD = '\uffff';
/** A word processor turns -- into a dash. */
const ARROW = /(<[-–—=]+>|↔|[-–—=]+>|→|<[-–—]+|←|--+|[–—]|\s-\s)/;
const COST_IN_ARROW = /[-–—]+\s*\(?([\d.]+)\)?\s*([-–—]+>)(.*)/;
const NUMBER = String.raw`[-+−]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[-+]?\d+)?`;
const BARE_COST = new RegExp(String.raw`^(.*?[^\s,])[\s,]+(${NUMBER})$`, 'i');
const MARKED_COST = /^(.*?)\s*(?:[:=]\s*(.*)|[([]\s*(?:(?:cost|weight)\s*[:=]?\s*)?(.*?)\s*[)\]])$/i;
const EDGE_FORMS = 'such as A -> B 3 for one way, or A -- B 3 for both';

interface Statement {
  line: number;
  /** Without its comment, and with quoted names held. */
  text: string;
}

class EdgeListReader {
  readonly graph: AttributedGraph = { nodes: new Map(), edges: [], notes: [] };
  readonly #quoted: string[] = [];
  readonly #estimates: { name: string; h: Attribute }[] = [];
  /** What comes before the number in names such as Room 2, whose number is then no cost. */
  readonly #stems = new Set<string>();

  constructor(text: string) {
    const statements = [...linesOf(text.replaceAll(HELD, ''))].flatMap(({ number, text }) => this.#split(number, text));
    for (const { text } of statements) {
      const stem = ARROW.test(text) && /^(.*\S)\s+\d+\s*$/.exec(text.split(ARROW)[0]);
      if (stem) this.#stems.add(stem[1]);
    }
    statements.forEach((statement, index) => {
      if (this.#read(statement)) return;
      const isTitle = index === 0 && statements.length > 1 && /\s/.test(statement.text);
      if (isTitle) this.graph.notes.push(titleNote(statement.line));
      else throw badLine(statement.line, `Expected an edge, ${EDGE_FORMS}, not ${show(this.#spelt(statement.text))}.`);
    });
    this.#checkCosts();
    this.#addEstimates();
  }

  #split(line: number, whole: string): Statement[] {
    if (whole.length > LONGEST_LINE) throw badLine(line, `This line is too long for an edge, ${EDGE_FORMS}.`);
    return whole
      .replace(QUOTED, (found) => {
        const inner = found.slice(1, -1);
        return HELD + (this.#quoted.push(found.startsWith('"') ? inner.replace(/\\(.)/g, '$1') : inner) - 1) + HELD;
      })
      .replace(/(?:^|\s)(?:#|\/\/).*/, '')
      .replace(/^[-*•]\s+/, '')
      .split(';')
      .map((part) => ({ line, text: part.replace(/\s+/g, ' ').replace(/^ |[ ,]+$/g, '') }))
      .filter(({ text }) => text !== '');
  }

  #spelt(text: string): string {
    return text.trim().replace(/\uffff(\d+)\uffff/g, (_, index: string) => this.#quoted[Number(index)]);
  }

  #name(line: number, text: string): string {
    const name = this.#spelt(text);
    if (name === '') throw badLine(line, "A node's name is missing.");
    if (/[,:="<>]/.test(text)) {
      throw badLine(
        line,
        `${show(name)} cannot be a name unless it is in quotes. Give one edge a line, ${EDGE_FORMS}.`,
      );
    }
    return name;
  }

  #node(line: number, text: string): string {
    const name = this.#name(line, text);
    if (!this.graph.nodes.has(name)) this.graph.nodes.set(name, new Map());
    return name;
  }

  #number(line: number, text: string): Attribute {
    if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
      throw badLine(
        line,
        `${text} could be ${text.replace(',', '')} or ${text.replace(',', '.')}. Write one of those.`,
      );
    }
    return {
      line,
      text: this.#spelt(text)
        .replace('−', '-')
        .replace(/^(-?\d+),(\d+)$/, '$1.$2'),
    };
  }

  /** Says whether it is a statement. */
  #read({ line, text }: Statement): boolean {
    if (ARROW.test(text)) return this.#arrow(line, text);
    if (/^h(?: ?[(:[]| .*[=:])/i.test(text)) return this.#estimate(line, text);
    const [, word = '', mark, rest = ''] = /^(start|goal|node)\b ?([:=])? ?(.*)$/i.exec(text) ?? [];
    const plain = /^([^ ,]+)[ ,]+([^ ,]+)[ ,]+([-+.\d]\S*)$/.exec(text);
    if (word && (mark || !plain)) {
      const role = word.toLowerCase() as 'start' | 'goal' | 'node';
      if (role === 'node') this.#node(line, rest);
      else if (this.graph[role] || /,/.test(rest)) throw badLine(line, `There can be only one ${role} here.`);
      else this.graph[role] = { line, text: this.#name(line, rest) };
    } else if (plain?.[1] === 'h') {
      throw badLine(
        line,
        this.#spelt(`Write h(${plain[2]}) = ${plain[3]} for an estimate, or h -> ${plain[2]} ${plain[3]} for an edge.`),
      );
    } else if (plain) this.#edge(line, plain[1], plain[2], true, plain[3]);
    else return /^[^- ]+-[^- ][^-]*$/.test(text) && this.#arrow(line, text.replace('-', '--'));
    return true;
  }

  #arrow(line: number, text: string): true {
    const [first, arrow, tail, ...more] = text.replace(COST_IN_ARROW, '$2$3: $1').split(ARROW);
    if (more.length > 0) throw badLine(line, `Give one edge a line, ${EDGE_FORMS}.`);
    const bare = BARE_COST.exec(tail.trim());
    const found = MARKED_COST.exec(tail) ?? (bare && !this.#stems.has(bare[1]) ? bare : undefined);
    const [second, cost] = found ? [found[1], found.at(2) ?? found[3]] : [tail];
    const [back, forth] = [/[<←↔]/.test(arrow), /[>→↔]/.test(arrow)];
    if (back && !forth) this.#edge(line, second, first, true, cost);
    else this.#edge(line, first, second, forth && !back, cost);
    return true;
  }

  #edge(line: number, tail: string, head: string, oneWay: boolean, cost?: string): void {
    const attributes = new Map(cost === undefined ? [] : [['cost', this.#number(line, cost)]]);
    this.graph.edges.push({ from: this.#node(line, tail), to: this.#node(line, head), oneWay, line, attributes });
  }

  #estimate(line: number, text: string): true {
    for (const part of text.replace(/^h ?:/i, '').split(/, |,(?!\d)|(?<=\d) (?=[^=:]+[=:])/)) {
      const found = /^ ?(?:h ?[([](.*)[)\]] ?[=:]?|(?:h )?(.*?) ?[=:]|(.*) ) ?(\S+)$/i.exec(part);
      if (!found) throw badLine(line, `Expected an estimate such as h(A) = 5, not ${show(this.#spelt(part))}.`);
      const name = this.#name(line, found.at(1) ?? found.at(2) ?? found[3]);
      this.#estimates.push({ name, h: this.#number(line, found[4]) });
    }
    return true;
  }

  /** A cost that is misspelt would otherwise pass for the end of a name. */
  #checkCosts(): void {
    const { edges } = this.graph;
    const costless = edges.find(({ attributes }) => attributes.size === 0);
    if (!costless || edges.every(({ attributes }) => attributes.size === 0)) return;
    const { line, from, to } = costless;
    throw badLine(
      line,
      `The edge from ${show(from)} to ${show(to)} has no cost, and others have. End it with a number.`,
    );
  }

  #addEstimates(): void {
    for (const { name, h } of this.#estimates) {
      const node = this.graph.nodes.get(name);
      if (!node) throw badLine(h.line, `There is an h for ${show(name)}, which is on no edge.`);
      const earlier = node.get('h');
      if (earlier && earlier.text !== h.text) throw badLine(h.line, `${show(name)} has an h on line ${earlier.line}.`);
      node.set('h', h);
    }
  }
}

export const read = ({ text }: Source, options: ReadOptions): Reading =>
  readAttributed(new EdgeListReader(text).graph, options);
