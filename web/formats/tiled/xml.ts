// Brings Tiled's XML, of a map, a tileset or a template, to the shape of its JSON.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { show } from '../../engine/error.ts';
import { badFile, badLine, damaged } from '../../scene/faults.ts';
import { toNumber } from '../base/lines.ts';

interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

type Parsed = Record<string, unknown>;

function elementsOf(nodes: readonly Parsed[]): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@' && key !== '#text');
    if (tag === undefined) return [];
    const inner = node[tag] as Parsed[];
    const text = inner.map((part) => (part['#text'] as string | undefined) ?? '').join('');
    return [{ tag, attributes: (node[':@'] ?? {}) as Element['attributes'], children: elementsOf(inner), text }];
  });
}

/** Old versions of Tiled name a DTD, which is never fetched. One with declarations inside it is left to be refused. */
const PLAIN_DOCTYPE = /<!DOCTYPE[^<>[]*>/;
/** Text in CDATA is matched too, so that what looks like a comment in it stays. One that is never closed ends the search. */
const COMMENT_OR_CDATA = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)/g;

const blank = (found: string): string => found.replace(/[^\n]/g, '');

function parse(whole: string): Element {
  const text = whole
    .replace(COMMENT_OR_CDATA, (found) => (found.startsWith('<!--') && found.endsWith('-->') ? blank(found) : found))
    .replace(PLAIN_DOCTYPE, blank);
  const declaration = text.search(/<!(?:DOCTYPE|ENTITY)/i);
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
  if (declaration >= 0) throw badLine(lineAt(declaration), 'XML entity declarations are not allowed in a Tiled file.');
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
      // Walking a large layer's text a character at a time would take gigabytes.
      stopNodes:
        /<tile gid|<!\[CDATA/.test(text) || /<data\s*>/.test(text)
          ? []
          : [/<chunk\s/.test(text) ? '..chunk' : '..data'],
    });
    const [root] = elementsOf(parser.parse(text.slice(start)) as Parsed[]) as (Element | undefined)[];
    if (!root) throw badFile('The XML has no elements.');
    return root;
  } catch (error) {
    throw damaged('The XML', error);
  }
}

const NUMERIC = /^(?:x|y|id|gid|firstgid|rotation|opacity|hexsidelength|offset[xy]|(?:tile)?(?:width|height))$/;

/** What is not a number stays text, for the schema to complain of. */
const numeric = (text = ''): number | string => (Number.isNaN(toNumber(text.trim())) ? text : Number(text));

const all = (element: Element | undefined, tag: string): Element[] =>
  element?.children.filter((child) => child.tag === tag) ?? [];
const one = (element: Element, tag: string): Element | undefined => all(element, tag).at(0);

function propertiesOf(element: Element): { name?: string; value: unknown }[] {
  return all(one(element, 'properties'), 'property').map((property) => {
    const { name, type, value = property.text } = property.attributes;
    if (type !== 'class') return { name, value };
    return {
      name,
      value: Object.fromEntries(propertiesOf(property).map((member) => [member.name ?? '', member.value])),
    };
  });
}

function fieldsOf(element: Element): Parsed {
  const attributes = Object.entries(element.attributes).map(([key, value]) => [
    key,
    NUMERIC.test(key) ? numeric(value) : value,
  ]);
  return { ...(Object.fromEntries(attributes) as Parsed), properties: propertiesOf(element) };
}

function objectOf(element: Element): Parsed {
  const fields = fieldsOf(element);
  for (const { tag, attributes } of element.children) {
    if (tag === 'ellipse' || tag === 'capsule' || tag === 'text') fields[tag] = true;
    if (tag !== 'polygon' && tag !== 'polyline') continue;
    fields[tag] = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
      const [x, y] = pair.split(',');
      return { x: numeric(x), y: numeric(y) };
    });
  }
  return fields;
}

function tilesOf(element: Element): string | unknown[] {
  const tiles = all(element, 'tile');
  return tiles.length > 0 ? tiles.map(({ attributes: { gid = '0' } }) => numeric(gid)) : element.text;
}

function layerOf(element: Element): Parsed {
  const data = one(element, 'data');
  const chunks = all(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: tilesOf(chunk) }));
  return {
    ...fieldsOf(element),
    ...data?.attributes,
    type: element.tag === 'layer' ? 'tilelayer' : element.tag,
    ...(data && (chunks.length > 0 ? { chunks } : { data: tilesOf(data) })),
    objects: all(element, 'object').map(objectOf),
    layers: layersOf(element),
  };
}

const layersOf = ({ children }: Element): Parsed[] =>
  children.filter(({ tag }) => ['layer', 'objectgroup', 'group'].includes(tag)).map(layerOf);

function tilesetOf(element: Element): Parsed {
  const tiles = all(element, 'tile').map((tile) => {
    const image = all(tile, 'image').map(fieldsOf).at(0);
    return {
      ...fieldsOf(tile),
      imagewidth: image?.width,
      imageheight: image?.height,
      objectgroup: layersOf(tile).at(0),
    };
  });
  const [tileoffset, grid] = ['tileoffset', 'grid'].map((tag) => all(element, tag).map(fieldsOf).at(0));
  return { ...fieldsOf(element), type: 'tileset', tiles, tileoffset, grid };
}

export function documentOfXml(text: string): Parsed {
  const root = parse(text);
  if (root.tag === 'tileset') return tilesetOf(root);
  if (root.tag === 'template') {
    const [object, tileset] = [all(root, 'object').map(objectOf).at(0), all(root, 'tileset').map(fieldsOf).at(0)];
    return { type: 'template', object, tileset };
  }
  if (root.tag !== 'map')
    throw badFile(`This XML is not a Tiled map: its root element is ${show(root.tag)}, not "map".`);
  const infinite = root.attributes.infinite === '1';
  return { ...fieldsOf(root), infinite, tilesets: all(root, 'tileset').map(tilesetOf), layers: layersOf(root) };
}
