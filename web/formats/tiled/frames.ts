// Where Tiled draws an object or a tile, and a tile's collision shapes, in the map's pixels.
import type { Point } from '../../engine/types.ts';
import type { Layer, TiledMap, TiledObject } from './document.ts';
import { boxShape, drawnShape, polygonShape, type Shape } from './shapes.ts';
import { FLIPPED } from './tile-data.ts';
import type { Tile } from './tiles.ts';

type Mapping = (point: Point) => Point;

/** From inner axes to outer ones, and back. */
interface Transform {
  out: Mapping;
  back: Mapping;
}

/** A shape, with the way from its own axes to the map's pixels. */
export type Frame = Shape & Transform;

export interface TileFrames {
  picture: Frame;
  /** Its collision shapes or, without any, its picture. */
  solids: Frame[];
}

/** From the innermost. */
const chain = (...steps: Transform[]): Transform => ({
  out: (point) => steps.reduce((moved, { out }) => out(moved), point),
  back: (point) => steps.reduceRight((moved, { back }) => back(moved), point),
});

const reversed = ({ out, back }: Transform): Transform => ({ out: back, back: out });

const shift = (dx: number, dy: number): Transform => ({
  out: ({ x, y }) => ({ x: x + dx, y: y + dy }),
  back: ({ x, y }) => ({ x: x - dx, y: y - dy }),
});

const scale = (sx: number, sy: number): Transform => ({
  out: ({ x, y }) => ({ x: x * sx, y: y * sy }),
  back: ({ x, y }) => ({ x: x / sx, y: y / sy }),
});

const swap: Mapping = ({ x, y }) => ({ x: y, y: x });

function rotation(degrees = 0): Transform {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  return {
    out: ({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }),
    back: ({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }),
  };
}

/** From a grid's pixels to the screen's. They differ on an isometric grid. */
function projection(orientation: string, width: number, height: number): Transform {
  if (orientation !== 'isometric') return chain();
  const stretch = width / height;
  return {
    out: ({ x, y }) => ({ x: ((x - y) * stretch) / 2, y: (x + y) / 2 }),
    back: ({ x, y }) => ({ x: y + x / stretch, y: y - x / stretch }),
  };
}

/** From the screen's pixels round an object, where it turns, to those of the grid that it stands on. */
const placing = ({ x = 0, y = 0, rotation: degrees }: TiledObject, toScreen: Transform): Transform =>
  chain(rotation(degrees), reversed(toScreen), shift(x, y));

const onMap = (map: TiledMap, layer: Layer, object: TiledObject): Transform =>
  chain(placing(object, screenOf(map)), shift(layer.offsetx, layer.offsety));

const screenOf = (map: TiledMap): Transform => projection(map.orientation, map.tilewidth, map.tileheight);

export const drawnFrame = (map: TiledMap, layer: Layer, object: TiledObject): Frame => ({
  ...drawnShape(object),
  ...chain(screenOf(map), onMap(map, layer, object)),
});

/** From a tile's own pixels into a box of this size. The tileset's offset is stretched with the picture, but not flipped. */
function drawing(tile: Tile, gid: number, width: number, height: number): Transform {
  const stretch = [width / tile.width, height / tile.height];
  const [sx, sy] = tile.tileset?.fillmode === 'preserve-aspect-fit' ? stretch.fill(Math.min(...stretch)) : stretch;
  const { x = 0, y = 0 } = tile.tileset?.tileoffset ?? {};
  const isTurned = (gid & FLIPPED.diagonally) !== 0;
  // A picture that is laid on its side keeps its lower left corner.
  const correction = isTurned ? (height - width) / 2 : 0;
  return chain(
    shift(-tile.width / 2, -tile.height / 2),
    scale(sx, sy),
    isTurned ? { out: swap, back: swap } : chain(),
    scale(gid & FLIPPED.horizontally ? -1 : 1, gid & FLIPPED.vertically ? -1 : 1),
    shift(width / 2 + x * sx + correction, height / 2 + y * sy + correction),
  );
}

/** A tileset with an isometric grid has its shapes on that grid, whose one diamond is at the foot of the picture. */
function shapeFrame(tile: Tile, shape: TiledObject, toMap: Transform): Frame {
  const { orientation = '', width = 0, height = 0 } = tile.tileset?.grid ?? {};
  const toScreen = projection(orientation, width, height);
  const toFoot = orientation === 'isometric' ? shift(width / 2, tile.height - height) : chain();
  return { ...drawnShape(shape), ...chain(toScreen, placing(shape, toScreen), toScreen, toFoot, toMap) };
}

function framesOf(tile: Tile, toMap: Transform, outline = boxShape(tile.width, tile.height)): TileFrames {
  const picture = { ...outline, ...toMap };
  const solids = tile.shapes.map((shape) => shapeFrame(tile, shape, toMap));
  return { picture, solids: solids.length > 0 ? solids : [picture] };
}

/** The size at which a tile is drawn, unless an object stretches it. */
const drawnSize = (map: TiledMap, tile: Tile): [number, number] =>
  tile.tileset?.tilerendersize === 'grid' ? [map.tilewidth, map.tileheight] : [tile.width, tile.height];

/** A cell that a tile reaches exactly halfway into, upwards or to the right, is left out. */
const TIE_BREAK = 1e-6;

/** A tile in the cell (0, 0) of an orthogonal map. It grows up and to the right from the cell's lower left corner. */
export function cellTileFrames(map: TiledMap, tile: Tile, gid: number): TileFrames {
  const [width, height] = drawnSize(map, tile);
  return framesOf(
    tile,
    chain(drawing(tile, gid, width, height), shift(-TIE_BREAK, map.tileheight - height + TIE_BREAK)),
  );
}

/** A tile object hangs from the point that its tileset names. On an isometric map, it covers the diamond at its foot. */
export function objectTileFrames(map: TiledMap, layer: Layer, object: TiledObject, tile: Tile): TileFrames {
  const usual = drawnSize(map, tile);
  const [width, height] = [object.width || usual[0], object.height || usual[1]];
  const isometric = map.orientation === 'isometric';
  const named = tile.tileset?.objectalignment ?? 'unspecified';
  const anchor = named !== 'unspecified' ? named : isometric ? 'bottom' : 'bottomleft';
  const share = (none: string, all: string): number => (anchor.includes(none) ? 0 : anchor.includes(all) ? 1 : 0.5);
  const hanging = shift(-width * share('left', 'right'), -height * share('top', 'bottom'));
  const toMap = chain(drawing(tile, object.gid ?? 0, width, height), hanging, onMap(map, layer, object));
  if (!isometric) return framesOf(tile, toMap);
  const depth = ((width * map.tileheight) / map.tilewidth) * (tile.height / height);
  const [x, y] = [tile.width / 2, tile.height - depth / 2];
  const diamond = [
    { x: 0, y },
    { x, y: y - depth / 2 },
    { x: tile.width, y },
    { x, y: y + depth / 2 },
  ];
  return framesOf(tile, toMap, polygonShape(diamond));
}
