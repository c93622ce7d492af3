// Where a Tiled object lies on the map, in the map's pixels.
import { encloses } from '../../engine/plane.ts';
import type { Point } from '../../engine/types.ts';
import type { Layer, TiledMap, TiledObject } from './document.ts';
import { WITHOUT_FLIPS } from './tile-data.ts';

/** An object in its own axes, which have its position for their origin and turn with it. */
export interface Frame {
  /** The shape, or the box round a curved one. */
  outline: readonly Point[];
  middle: Point;
  covers: (point: Point) => boolean;
  toMap: (point: Point) => Point;
  fromMap: (point: Point) => Point;
}

type Shape = Pick<Frame, 'outline' | 'middle' | 'covers'>;
type Mapping = (point: Point) => Point;

const polygonShape = (outline: readonly Point[], middle: Point): Shape => ({
  outline,
  middle,
  covers: (point) => encloses(outline, point),
});

function boxShape(left: number, top: number, width: number, height: number): Shape {
  const [right, bottom] = [left + width, top + height];
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return polygonShape(corners, { x: left + width / 2, y: top + height / 2 });
}

function drawnShape({ width = 0, height = 0, ellipse, capsule, polygon }: TiledObject): Shape {
  const box = boxShape(0, 0, width, height);
  const { middle } = box;
  const mean = (corners: readonly Point[], axis: 'x' | 'y'): number =>
    corners.reduce((sum, corner) => sum + corner[axis] / corners.length, 0);
  if (polygon) return polygonShape(polygon, { x: mean(polygon, 'x'), y: mean(polygon, 'y') });
  if (ellipse) return { ...box, covers: ({ x, y }) => Math.hypot(x / middle.x - 1, y / middle.y - 1) <= 1 };
  if (!capsule) return box;
  const radius = Math.min(middle.x, middle.y);
  const pastSpine = (value: number, half: number): number => Math.max(Math.abs(value - half) - (half - radius), 0);
  return { ...box, covers: ({ x, y }) => Math.hypot(pastSpine(x, middle.x), pastSpine(y, middle.y)) < radius };
}

/** A tile's picture hangs from the point that its tileset names. On an isometric map, it covers the diamond at its foot. */
function tileShape(map: TiledMap, object: TiledObject, gid: number): Shape {
  const tileset = map.tilesets.findLast(({ firstgid }) => firstgid <= (gid & WITHOUT_FLIPS));
  const width = object.width || tileset?.tilewidth || map.tilewidth;
  const height = object.height || tileset?.tileheight || map.tileheight;
  const isometric = map.orientation === 'isometric';
  const named = tileset?.objectalignment ?? 'unspecified';
  const anchor = named !== 'unspecified' ? named : isometric ? 'bottom' : 'bottomleft';
  const share = (none: string, all: string): number => (anchor.includes(none) ? 0 : anchor.includes(all) ? 1 : 0.5);
  // The tileset's offset is stretched with the picture.
  const { x: across = 0, y: down = 0 } = tileset?.tileoffset ?? {};
  const left = width * (across / (tileset?.tilewidth || width) - share('left', 'right'));
  const top = height * (down / (tileset?.tileheight || height) - share('top', 'bottom'));
  if (!isometric) return boxShape(left, top, width, height);
  const depth = (width * map.tileheight) / map.tilewidth;
  const { x, y } = { x: left + width / 2, y: top + height - depth / 2 };
  const diamond = [
    { x: left, y },
    { x, y: y - depth / 2 },
    { x: left + width, y },
    { x, y: y + depth / 2 },
  ];
  return polygonShape(diamond, { x, y });
}

const unchanged: Mapping = (point) => point;

/** From the map's pixels to the screen's, and back. They differ on an isometric map. */
function projectionOf({ orientation, tilewidth, tileheight }: TiledMap): [Mapping, Mapping] {
  if (orientation !== 'isometric') return [unchanged, unchanged];
  const stretch = tilewidth / tileheight;
  return [
    ({ x, y }) => ({ x: ((x - y) * stretch) / 2, y: (x + y) / 2 }),
    ({ x, y }) => ({ x: y + x / stretch, y: y - x / stretch }),
  ];
}

export function frameOf(map: TiledMap, layer: Layer, object: TiledObject): Frame {
  const { gid, rotation = 0 } = object;
  const origin = { x: (object.x ?? 0) + layer.offsetx, y: (object.y ?? 0) + layer.offsety };
  const angle = (rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turn = ({ x, y }: Point, way: number): Point => ({ x: x * cos - y * sin * way, y: x * sin * way + y * cos });
  // Objects turn on the screen. A picture is measured there too, and other shapes on the map.
  const [project, unproject] = projectionOf(map);
  const [toScreen, fromScreen] = gid === undefined ? [project, unproject] : [unchanged, unchanged];
  return {
    ...(gid === undefined ? drawnShape(object) : tileShape(map, object, gid)),
    toMap(point) {
      const { x, y } = unproject(turn(toScreen(point), 1));
      return { x: origin.x + x, y: origin.y + y };
    },
    fromMap: ({ x, y }) => fromScreen(turn(project({ x: x - origin.x, y: y - origin.y }), -1)),
  };
}
