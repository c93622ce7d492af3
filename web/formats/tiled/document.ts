// The parts of a Tiled map that matter here, in the shape of Tiled's JSON. XML is brought to the same shape.
import * as v from 'valibot';
import { badFile } from '../faults.ts';
import { conform, finite, whole } from '../schema.ts';

const namedValues = v.array(v.object({ name: v.string(), value: v.unknown() }));

/** By name in lower case. Before Tiled 1.2 they were an object, not a list. */
const properties = v.pipe(
  v.optional(v.union([namedValues, v.record(v.string(), v.unknown())]), []),
  v.transform((given) => {
    const entries = Array.isArray(given)
      ? given.map(({ name, value }) => [name, value] as const)
      : Object.entries(given);
    return new Map(entries.map(([name, value]) => [name.toLowerCase(), value]));
  }),
);

const text = v.optional(v.string(), '');
const pixels = v.optional(finite, 0);
/** Tiled counts cells in 32 bits. Far beyond that, doubles could not tell one cell from the next. */
const position = v.pipe(finite, v.minValue(-(2 ** 31)), v.maxValue(2 ** 31));
const cellIndex = v.pipe(position, v.safeInteger());
const points = v.array(v.object({ x: finite, y: finite }));
const tileData = v.union([v.string(), v.instance(Array)]);

/** What is left out comes from the object's template, if it has one. */
const object = v.partial(
  v.object({
    template: v.string(),
    name: v.string(),
    type: v.string(),
    class: v.string(),
    x: finite,
    y: finite,
    width: finite,
    height: finite,
    rotation: finite,
    gid: whole(0),
    ellipse: v.boolean(),
    capsule: v.boolean(),
    polygon: points,
    polyline: points,
  }),
);

export const templateSchema = v.object({
  object,
  tileset: v.optional(v.object({ firstgid: v.optional(whole(1), 1), source: text })),
});

const layer = v.object({
  type: v.string(),
  name: text,
  properties,
  offsetx: v.optional(position, 0),
  offsety: v.optional(position, 0),
  encoding: v.optional(v.picklist(['csv', 'base64']), 'csv'),
  compression: v.optional(v.picklist(['', 'gzip', 'zlib', 'zstd']), ''),
  data: v.optional(tileData),
  chunks: v.optional(
    v.array(v.object({ x: cellIndex, y: cellIndex, width: whole(1), height: whole(1), data: tileData })),
  ),
  objects: v.optional(v.array(object), []),
  layers: v.optional(v.array(v.unknown()), []),
});

const tile = v.object({
  id: whole(0),
  type: text,
  class: text,
  properties,
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(v.unknown()), []) })),
});

/** Before Tiled 1.2, tiles and their properties were in two objects, by id. */
function withListedTiles(tileset: Record<string, unknown>): Record<string, unknown> {
  if (Array.isArray(tileset.tiles)) return tileset;
  const [tiles, values] = [tileset.tiles, tileset.tileproperties].map(
    (byId) => ({ ...(byId as object) }) as Record<string, object>,
  );
  const ids = Object.keys({ ...tiles, ...values });
  return { ...tileset, tiles: ids.map((id) => ({ ...tiles[id], id: Number(id), properties: values[id] })) };
}

const ALIGNMENTS = 'unspecified topleft top topright left center right bottomleft bottom bottomright'.split(' ');

export const tilesetSchema = v.pipe(
  v.looseObject({}),
  v.transform(withListedTiles),
  v.object({
    firstgid: v.optional(whole(1), 1),
    source: text,
    tilewidth: pixels,
    tileheight: pixels,
    objectalignment: v.optional(v.picklist(ALIGNMENTS), 'unspecified'),
    tileoffset: v.optional(v.object({ x: v.optional(position, 0), y: v.optional(position, 0) }), {}),
    tiles: v.array(tile),
  }),
);

const map = v.object({
  orientation: v.optional(v.picklist(['orthogonal', 'isometric', 'oblique', 'staggered', 'hexagonal']), 'orthogonal'),
  infinite: v.optional(v.boolean(), false),
  width: whole(0),
  height: whole(0),
  tilewidth: v.optional(whole(1), 1),
  tileheight: v.optional(whole(1), 1),
  hexsidelength: pixels,
  staggeraxis: v.optional(v.picklist(['x', 'y']), 'y'),
  staggerindex: v.optional(v.picklist(['odd', 'even']), 'odd'),
  tilesets: v.optional(v.array(tilesetSchema), []),
  layers: v.array(v.unknown()),
});

export type Properties = v.InferOutput<typeof properties>;
export type TiledObject = v.InferOutput<typeof object>;
export type Layer = v.InferOutput<typeof layer>;
export type Tile = v.InferOutput<typeof tile>;
export type Tileset = v.InferOutput<typeof tilesetSchema>;
export type TiledMap = Omit<v.InferOutput<typeof map>, 'layers'> & { layers: Layer[] };

const DEEPEST_GROUP = 50;

/** Tile and object layers from the bottom up. One in a group is named "group/layer", and has the group's properties. */
function flatten(layers: readonly unknown[], group?: Layer, depth = 0): Layer[] {
  if (depth > DEEPEST_GROUP) throw badFile(`Groups of layers are nested more than ${DEEPEST_GROUP} deep.`);
  return conform(v.object({ layers: v.array(layer) }), { layers }).layers.flatMap((own) => {
    const placed = group && {
      name: `${group.name}/${own.name}`,
      properties: new Map([...group.properties, ...own.properties]),
      offsetx: group.offsetx + own.offsetx,
      offsety: group.offsety + own.offsety,
    };
    const inGroup = { ...own, ...placed };
    if (own.type === 'group') return flatten(own.layers, inGroup, depth + 1);
    return own.type === 'tilelayer' || own.type === 'objectgroup' ? [inGroup] : [];
  });
}

export function mapOf(document: unknown): TiledMap {
  const { type, tilecount, layers } = { ...(document as object) } as Record<string, unknown>;
  if (type === 'tileset' || type === 'template' || (tilecount !== undefined && layers === undefined)) {
    const part = type === 'template' ? type : 'tileset';
    throw badFile(
      `This is a Tiled ${part}, not a map. Open the map that uses it (.tmx or .json) along with this file.`,
    );
  }
  const checked = conform(map, document);
  // Tiled lets layers share a name, but the user has to be able to tell them apart.
  const uses = new Map<string, number>();
  const named = flatten(checked.layers).map((each) => {
    const use = (uses.get(each.name) ?? 0) + 1;
    uses.set(each.name, use);
    return use === 1 ? each : { ...each, name: `${each.name} (${use})` };
  });
  return { ...checked, infinite: checked.infinite || named.some(({ chunks }) => chunks), layers: named };
}
