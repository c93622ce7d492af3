// XML as a tree of elements.
import { XMLParser, XMLValidator, type X2jOptions, type XMLMetaData } from 'fast-xml-parser';
import { badFile, badLine, damaged } from '../../scene/faults.ts';

export interface Element {
  /** Where it begins in the text. */
  line: number;
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

type Parsed = Record<string, unknown>;

const PLACE = XMLParser.getMetaDataSymbol() as unknown as string;

/** `lineAt` is asked about offsets in rising order. */
function elementsOf(nodes: readonly Parsed[], lineAt: (offset: number) => number): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@' && key !== '#text');
    if (tag === undefined) return [];
    const inner = node[tag] as Parsed[];
    const text = inner.map((part) => (part['#text'] as string | undefined) ?? '').join('');
    const line = lineAt((node[PLACE] as XMLMetaData | undefined)?.startIndex ?? 0);
    return [
      { line, tag, attributes: (node[':@'] ?? {}) as Element['attributes'], children: elementsOf(inner, lineAt), text },
    ];
  });
}

/** Old versions of Tiled name a DTD, which is never fetched. One with declarations inside it is left to be refused. */
const PLAIN_DOCTYPE = /<!DOCTYPE[^<>[]*>/;
/** Text in CDATA is matched too, so that what looks like a comment in it stays. One that is never closed ends the search. */
const COMMENT_OR_CDATA = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)/g;

const blank = (found: string): string => found.replace(/[^\n]/g, '');

function lineCounter(text: string, first: number): (offset: number) => number {
  let [line, next] = [first, text.indexOf('\n')];
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

/** The root element. `what` names the kind of file in a message. */
export function parseXml(whole: string, what: string, options: X2jOptions = {}): Element {
  const text = whole
    .replace(COMMENT_OR_CDATA, (found) => (found.startsWith('<!--') && found.endsWith('-->') ? blank(found) : found))
    .replace(PLAIN_DOCTYPE, blank);
  const declaration = text.search(/<!(?:DOCTYPE|ENTITY)/i);
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
  if (declaration >= 0) throw badLine(lineAt(declaration), `XML entity declarations are not allowed in ${what}.`);
  const start = Math.max(text.indexOf('<'), 0);
  const verdict = XMLValidator.validate(text.slice(start));
  if (verdict !== true) {
    // The validator places elements that are never closed on line 1.
    const line = verdict.err.msg.startsWith("Invalid '[")
      ? lineAt(text.trimEnd().length)
      : verdict.err.line + lineAt(start) - 1;
    throw badLine(line, damaged('The XML', verdict.err.msg.replace(/\s+/g, ' ')).message);
  }
  try {
    const parser = new XMLParser({
      preserveOrder: true,
      ignoreAttributes: false,
      attributeNamePrefix: '',
      parseTagValue: false,
      ignorePiTags: true,
      ignoreDeclaration: true,
      htmlEntities: true,
      captureMetaData: true,
      ...options,
    });
    const xml = text.slice(start);
    const root = elementsOf(parser.parse(xml) as Parsed[], lineCounter(xml, lineAt(start))).at(0);
    if (!root) throw badFile('The XML has no elements.');
    return root;
  } catch (error) {
    throw damaged('The XML', error);
  }
}

export const all = (element: Element | undefined, tag: string): Element[] =>
  element?.children.filter((child) => child.tag === tag) ?? [];
export const one = (element: Element, tag: string): Element | undefined => all(element, tag).at(0);
