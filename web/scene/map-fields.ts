// A map as files and links hold it: one object of fields. Each of the two has its own form for a grid's cells.
import * as v from 'valibot';
import { diagonalRules, directions, hexLayouts, shapes } from '../engine/generated/catalogue.ts';
import type { GridData } from '../engine/grid-data.ts';
import { finite, whole } from './schema.ts';
import { givenData, type LooseMapData, type MapData } from './map-data.ts';

/** The engine checks the items, and there may be millions. */
export const list = <Item>() =>
  v.custom<Item[]>((value) => Array.isArray(value) || ArrayBuffer.isView(value), 'an array');

const cell = v.strictObject({ x: whole(), y: whole() });
export const point = v.strictObject({ x: finite, y: finite, z: v.optional(finite) });
const ring = v.array(v.strictObject({ x: finite, y: finite }));
const positions = v.strictObject({ x: list<number>(), y: list<number>() });

export const gridFields = {
  kind: v.literal('grid'),
  width: whole(1),
  height: whole(1),
  shape: v.optional(v.picklist(shapes)),
  layout: v.optional(v.picklist(hexLayouts)),
  diagonals: v.optional(v.picklist(diagonalRules)),
  diagonalCost: v.optional(finite),
  links: v.optional(
    v.array(v.strictObject({ from: cell, to: cell, cost: v.optional(finite), oneWay: v.optional(v.boolean()) })),
  ),
  thinWalls: v.optional(v.array(v.strictObject({ a: cell, b: cell }))),
  oneWayCells: v.optional(v.array(v.strictObject({ ...cell.entries, direction: v.picklist(directions) }))),
};

export const graphFields = v.strictObject({
  kind: v.literal('graph'),
  nodeCount: whole(0),
  edges: v.strictObject({ from: list<number>(), to: list<number>(), cost: list<number>(), oneWay: list<number>() }),
  positions: v.optional(positions),
  drawnAt: v.optional(positions),
  ids: v.optional(list<number | string>()),
});

export const meshFields = v.strictObject({
  kind: v.literal('navmesh'),
  vertices: v.array(point),
  polygons: v.array(v.array(whole(0))),
  fences: v.optional(v.array(v.array(whole(0)))),
  maxStep: v.optional(finite),
  up: v.optional(v.picklist(['y', 'z'])),
  plan: v.optional(v.strictObject({ outline: ring, obstacles: v.array(ring) })),
});

type MapFields = ({ kind: 'grid' } & GridData) | v.InferOutput<typeof graphFields | typeof meshFields>;

export function mapFrom(fields: MapFields): LooseMapData {
  if (fields.kind === 'navmesh') {
    const { kind, plan, ...data } = fields;
    return { kind, data, plan };
  }
  if (fields.kind === 'graph') {
    const { kind, drawnAt, ...data } = fields;
    return { kind, data, drawnAt };
  }
  const { kind, ...data } = fields;
  return { kind, data };
}

export function fieldsOf(map: MapData): object {
  const { kind, data: _data, ...more } = map;
  return { kind, ...givenData(map), ...more };
}
