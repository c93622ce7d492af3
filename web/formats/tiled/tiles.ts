// What a map's tilesets say about each tile.
import { checkLimit } from '../../engine/limits.ts';
import { blocksAs, classOf, roleOfName, saysBlocked } from './blocking.ts';
import type { Properties, TiledMap, TiledObject, TileEntry, Tileset } from './document.ts';
import { WITHOUT_FLIPS } from './tile-data.ts';

const MOST_TILES = 1_000_000;
export const NO_PROPERTIES: Properties = new Map();

export interface Tile {
  /** Global, and without flips. */
  id: number;
  tileset?: Tileset;
  class: string;
  properties: Properties;
  /** Of its picture, in pixels. */
  width: number;
  height: number;
  /** Those of the shapes from Tiled's collision editor that block. */
  shapes: TiledObject[];
  /** `undefined` where nothing says. */
  blocks?: boolean;
}

/** Points, which mark such places as where a torch is held, have no extent. */
const hasExtent = ({ width, height, polygon, polyline }: TiledObject): boolean =>
  Boolean(width || height || polygon?.length || polyline?.length);

const stated = (label: { class: string; properties: Properties }): boolean | undefined =>
  saysBlocked(label.properties) ?? blocksAs(roleOfName(classOf(label)));

function describe(map: TiledMap, id: number, tileset?: Tileset, entry?: TileEntry): Tile {
  const label = { class: entry?.type || entry?.class || '', properties: entry?.properties ?? NO_PROPERTIES };
  const solid = (entry?.objectgroup?.objects ?? []).filter(
    ({ class: kind, name, properties = NO_PROPERTIES }) => stated({ class: kind || name || '', properties }) !== false,
  );
  const shapes = solid.filter(hasExtent);
  const hasShape = shapes.length > 0 || solid.some(({ template }) => template);
  return {
    id,
    tileset,
    ...label,
    width: entry?.width || entry?.imagewidth || tileset?.tilewidth || map.tilewidth,
    height: entry?.height || entry?.imageheight || tileset?.tileheight || map.tileheight,
    shapes,
    blocks: stated(label) ?? (tileset && stated(tileset)) ?? (hasShape || undefined),
  };
}

/** The tiles that have been asked for, which are those that the map uses. */
export class Tiles {
  readonly #map: TiledMap;
  readonly #entries: Map<number, TileEntry>[];
  readonly #known = new Map<number, Tile>();

  constructor(map: TiledMap) {
    this.#map = map;
    this.#entries = map.tilesets.map(({ tiles }) => new Map(tiles.map((entry) => [entry.id, entry])));
  }

  get(gid: number): Tile {
    const id = gid & WITHOUT_FLIPS;
    let tile = this.#known.get(id);
    if (tile) return tile;
    // A tileset that has grown since the map was saved reaches into the ids of the next one, which keeps them.
    const index = this.#map.tilesets.findLastIndex(({ firstgid }) => firstgid <= id);
    const tileset = index < 0 ? undefined : this.#map.tilesets[index];
    tile = describe(this.#map, id, tileset, tileset && this.#entries[index].get(id - tileset.firstgid));
    checkLimit(this.#known.set(id, tile).size, MOST_TILES, 'different tiles');
    return tile;
  }

  /** The tile whose picture an object is. */
  of({ gid = 0 }: TiledObject): Tile | undefined {
    return (gid & WITHOUT_FLIPS) === 0 ? undefined : this.get(gid);
  }

  /** In the order of their ids. */
  get used(): Tile[] {
    return [...this.#known.values()].sort((a, b) => a.id - b.id);
  }
}
