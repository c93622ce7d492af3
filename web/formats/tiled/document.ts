// The parts of a Tiled map that matter here, in the shape of Tiled's JSON. XML is brought to the same shape.
import * as v from 'valibot';
import { badFile } from '../../scene/faults.ts';
import { conform, finite, whole } from '../../scene/schema.ts';

const byName = v.record(v.string(), v.unknown());
const namedValues = v.array(v.object({ name: v.string(), value: v.unknown() }));

/** By name in lower case, with the members of those that are classes. Before Tiled 1.2 they were not a list. */
const properties = v.pipe(
  v.optional(v.union([namedValues, byName]), []),
  v.transform((given) => {
    const entries = Array.isArray(given)
      ? given.map(({ name, value }) => [name, value] as const)
      : Object.entries(given);
    const members = entries.flatMap(([, value]) => (v.is(byName, value) ? Object.entries(value) : []));
    return new Map([...members, ...entries].map(([name, value]) => [name.toLowerCase(), value]));
  }),
);

const text = v.optional(v.string(), '');
/** JSON has true and false where XML has 1 and 0. */
const visible = v.pipe(
  v.unknown(),
  v.transform((value) => value !== false && value !== 0 && value !== '0' && value !== 'false'),
);
const pixels = v.optional(finite, 0);
/** Tiled counts cells in 32 bits. Far beyond that, doubles could not tell one cell from the next. */
const position = v.pipe(finite, v.minValue(-(2 ** 31)), v.maxValue(2 ** 31));
const cellIndex = v.pipe(position, v.safeInteger());
const points = v.array(v.object({ x: finite, y: finite }));
const tileData = v.union([v.string(), v.instance(Array)]);

/** What is left out comes from the object's template, if it has one. */
const objectFields = v.partial(
  v.object({
    template: v.string(),
    name: v.string(),
    type: v.string(),
    class: v.string(),
    properties,
    visible,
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
    text: v.unknown(),
  }),
);

/** Tiled 1.9 wrote `class` for what the versions before and after it call `type`. */
const object = v.pipe(
  objectFields,
  v.transform(({ type, ...fields }) => (type ? { ...fields, class: type } : fields)),
);

export const templateSchema = v.object({
  object,
  tileset: v.optional(v.object({ firstgid: v.optional(whole(1), 1), source: text })),
});

const layer = v.object({
  type: v.string(),
  name: text,
  class: text,
  properties,
  visible: v.optional(visible, true),
  opacity: v.optional(finite, 1),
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
  /** In a collection of images, each has its own size, and a tile may be a part of one. */
  imagewidth: pixels,
  imageheight: pixels,
  width: pixels,
  height: pixels,
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(object), []) })),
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
    class: text,
    properties,
    tilewidth: pixels,
    tileheight: pixels,
    tilerendersize: text,
    fillmode: text,
    grid: v.optional(v.object({ orientation: text, width: pixels, height: pixels })),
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
/** What a layer, a group or an object says of itself. */
export type Label = Pick<v.InferOutput<typeof layer>, 'name' | 'class' | 'properties'>;
export type TiledObject = v.InferOutput<typeof object> & { templateProperties?: Properties };
export interface Layer extends Omit<v.InferOutput<typeof layer>, 'class' | 'properties' | 'opacity' | 'objects'> {
  /** Those of its groups, from the outermost, and then its own. */
  labels: Label[];
  objects: TiledObject[];
}
export type TileEntry = v.InferOutput<typeof tile>;
export type Tileset = v.InferOutput<typeof tilesetSchema>;
export type TiledMap = Omit<v.InferOutput<typeof map>, 'layers'> & { layers: Layer[] };

const DEEPEST_GROUP = 50;

/** Tile and object layers from the bottom up. One in a group is named "group/layer", and is moved and hidden with it. */
function flatten(layers: readonly unknown[], group?: Layer, depth = 0): Layer[] {
  if (depth > DEEPEST_GROUP) throw badFile(`Groups of layers are nested more than ${DEEPEST_GROUP} deep.`);
  return conform(v.object({ layers: v.array(layer) }), { layers }).layers.flatMap((own) => {
    const inGroup: Layer = {
      ...own,
      name: group ? `${group.name}/${own.name}` : own.name,
      labels: [...(group?.labels ?? []), own],
      visible: own.visible && own.opacity > 0 && group?.visible !== false,
      offsetx: (group?.offsetx ?? 0) + own.offsetx,
      offsety: (group?.offsety ?? 0) + own.offsety,
    };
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
