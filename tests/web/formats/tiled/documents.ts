// One description of a Tiled map, written both as TMX and as JSON.
import { expect } from 'vitest';
import { readScene } from '../../../../web/formats/index.ts';
import { draw } from '../reading.ts';

const element = (tag, attributes, inner = '') => {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const spelt = given.map(([key, value]) => ` ${key}="${key === 'visible' ? Number(value) : value}"`);
  return `<${tag}${spelt.join('')}>${inner}</${tag}>`;
};
const each = (items, spell) => (items ?? []).map(spell).join('');

const propertiesXml = (properties) =>
  properties
    ? element(
        'properties',
        {},
        each(Object.entries(properties), ([name, value]) =>
          typeof value === 'object'
            ? element('property', { name, type: 'class' }, propertiesXml(value))
            : element('property', { name, value }),
        ),
      )
    : '';

function objectXml({ properties, polygon, polyline, ellipse, point, text, ...attributes }) {
  const points = (polygon ?? polyline)?.map(({ x, y }) => `${x},${y}`).join(' ');
  const [shape] = Object.entries({ polygon, polyline, ellipse, point, text }).find(([, given]) => given) ?? [];
  return element('object', attributes, propertiesXml(properties) + (shape ? element(shape, { points }) : ''));
}

function layerXml({ type, properties, data, objects, layers, ...attributes }) {
  const inner = data
    ? element('data', { encoding: 'csv' }, data.join())
    : each(objects, objectXml) + each(layers, layerXml);
  return element(type === 'tilelayer' ? 'layer' : type, attributes, propertiesXml(properties) + inner);
}

function tilesetXml({ properties, tiles, tileoffset, grid, ...attributes }) {
  const tileXml = ({ properties, objectgroup, imagewidth: width, imageheight: height, ...own }) =>
    element(
      'tile',
      own,
      propertiesXml(properties) +
        (width ? element('image', { width, height }) : '') +
        (objectgroup ? layerXml({ type: 'objectgroup', ...objectgroup }) : ''),
    );
  const parts = (tileoffset ? element('tileoffset', tileoffset) : '') + (grid ? element('grid', grid) : '');
  return element('tileset', attributes, parts + propertiesXml(properties) + each(tiles, tileXml));
}

const asJson = (document) =>
  JSON.stringify(document, (key, value) =>
    key === 'properties' && value ? Object.entries(value).map(([name, value]) => ({ name, value })) : value,
  );

/** Tiles are digits, in rows split by "/". */
export const tiles = (name, picture, more = {}) => ({
  type: 'tilelayer',
  name,
  data: typeof picture === 'string' ? [...picture.replaceAll('/', '')].map((id) => Number(id) || 0) : picture,
  ...more,
});
export const objects = (name, list, more = {}) => ({ type: 'objectgroup', name, objects: list, ...more });
export const group = (name, layers, more = {}) => ({ type: 'group', name, layers, ...more });
/** A rectangle over one cell of 16 pixels. */
export const box = (x, y, more = {}) => ({ x: 16 * x, y: 16 * y, width: 16, height: 16, ...more });
export const withShapes = (id, ...shapes) => ({ id, objectgroup: { objects: shapes } });

/** Reads both spellings, checks that they agree, and gives the scene with its grid drawn as `cells`. */
export async function readBoth({ layers, tilesets = [], template, ...given }, options = {}) {
  const map = { width: 3, height: 1, tilewidth: 16, tileheight: 16, ...given };
  const files = [
    [
      element('map', map, each(tilesets, tilesetXml) + each(layers, layerXml)),
      template && element('template', {}, objectXml(template)),
    ],
    [asJson({ ...map, tilesets, layers }), asJson({ type: 'template', object: template })],
  ];
  const scenes = [];
  for (const [text, companion] of files) {
    const { map: grid, format: _, ...scene } = await readScene(text, { companions: { 'a.tx': companion }, ...options });
    scenes.push({ ...scene, cells: draw(grid) });
    grid.dispose();
  }
  expect(scenes[1]).toEqual(scenes[0]);
  return scenes[0];
}
