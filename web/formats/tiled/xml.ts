// Brings Tiled's XML, of a map, a tileset or a template, to the shape of its JSON.
import { show } from '../../engine/error.ts';
import { badFile } from '../../scene/faults.ts';
import { toNumber } from '../base/lines.ts';
import { all, one, parseXml, type Element } from '../base/xml.ts';

type Parsed = Record<string, unknown>;

const NUMERIC = /^(?:x|y|id|gid|firstgid|rotation|opacity|hexsidelength|offset[xy]|(?:tile)?(?:width|height))$/;

/** What is not a number stays text, for the schema to complain of. */
const numeric = (text = ''): number | string => (Number.isNaN(toNumber(text.trim())) ? text : Number(text));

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
  const root = parseXml(text, 'a Tiled file', {
    // Walking a large layer's text a character at a time would take gigabytes.
    stopNodes:
      /<tile gid|<!\[CDATA/.test(text) || /<data\s*>/.test(text) ? [] : [/<chunk\s/.test(text) ? '..chunk' : '..data'],
  });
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
