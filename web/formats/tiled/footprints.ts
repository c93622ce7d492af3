// The cells that a tile on a tile layer covers, which are more than its own if it is large or offset.
import { Cover } from './cover.ts';
import type { TiledMap } from './document.ts';
import { cellTileFrames, type TileFrames } from './frames.ts';
import type { Area } from './tile-data.ts';
import type { Tile } from './tiles.ts';

/** Each list has the x and the y of one cell after another, counted from the tile's own cell. */
export interface Footprint {
  picture: readonly number[];
  /** What it blocks, if it does. */
  solid: readonly number[];
}

const OWN_CELL: Footprint = { picture: [0, 0], solid: [0, 0] };
/** Keeping a cell counts as this many tests, which bounds the memory as well as the time. */
const COST_OF_KEEPING = 8;

function fillsOneCell(map: TiledMap, { width, height, shapes, tileset }: Tile): boolean {
  const { x = 0, y = 0 } = tileset?.tileoffset ?? {};
  return width === map.tilewidth && height === map.tileheight && x === 0 && y === 0 && shapes.length === 0;
}

/** On a map that is not seen from straight above, a picture's size and offset stand for height. */
export function footprintsOn(map: TiledMap, { width, height }: Area): (tile: Tile, gid: number) => Footprint {
  const cover = new Cover(map, { x: -width, y: -height, width: 2 * width, height: 2 * height });
  const known = new Map<number, Footprint>();
  function cellsOf(frames: TileFrames): number[] {
    const cells: number[] = [];
    cover.solids(frames, (x, y) => {
      cover.spend(COST_OF_KEEPING);
      if (cells.at(-2) !== x || cells.at(-1) !== y) cells.push(x, y);
    });
    return cells;
  }
  return (tile, gid) => {
    if (map.orientation !== 'orthogonal' || fillsOneCell(map, tile)) return OWN_CELL;
    let footprint = known.get(gid);
    if (footprint) return footprint;
    const frames = cellTileFrames(map, tile, gid);
    const picture = cellsOf({ ...frames, solids: [frames.picture] });
    footprint = { picture, solid: tile.shapes.length > 0 ? cellsOf(frames) : picture };
    known.set(gid, footprint);
    return footprint;
  };
}
