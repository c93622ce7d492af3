// Which cells a shape covers. Shapes are placed in pixels.
import { WayfrontError } from '../../engine/error.ts';
import { apart, between } from '../../engine/plane.ts';
import type { Point } from '../../engine/types.ts';
import type { TiledMap } from './document.ts';
import type { Frame, TileFrames } from './frames.ts';
import type { Area } from './tile-data.ts';

/** Enough to cover the largest grid about four times. Past it, a small file could take hours. */
const MOST_TESTS = 2 ** 26;
/** How far a point on an outline is moved towards the middle, so that a side along a cell's border stays on its own side. */
const INWARDS = 1e-3;

export type Visit = (x: number, y: number) => void;

const isZigzag = ({ orientation }: TiledMap): boolean => orientation === 'hexagonal' || orientation === 'staggered';

/** From one cell to the next, in pixels. On an isometric map, objects are measured in tile heights both ways. */
function pitchOf(map: TiledMap): Point {
  const { orientation, tilewidth, tileheight, staggeraxis } = map;
  if (!isZigzag(map)) return { x: orientation === 'isometric' ? tileheight : tilewidth, y: tileheight };
  const hexsidelength = orientation === 'hexagonal' ? map.hexsidelength : 0;
  return staggeraxis === 'y'
    ? { x: tilewidth, y: (tileheight + hexsidelength) / 2 }
    : { x: (tilewidth + hexsidelength) / 2, y: tileheight };
}

function centreOf(map: TiledMap, x: number, y: number): Point {
  const pitch = pitchOf(map);
  if (!isZigzag(map)) return { x: (x + 0.5) * pitch.x, y: (y + 0.5) * pitch.y };
  const push = (index: number): number => ((index & 1) === Number(map.staggerindex === 'odd') ? 1 : 0.5);
  return map.staggeraxis === 'y'
    ? { x: (x + push(y)) * pitch.x, y: y * pitch.y + map.tileheight / 2 }
    : { x: x * pitch.x + map.tilewidth / 2, y: (y + push(x)) * pitch.y };
}

export function cellUnder(map: TiledMap, point: Point): Point {
  const pitch = pitchOf(map);
  const rough = { x: Math.floor(point.x / pitch.x), y: Math.floor(point.y / pitch.y) };
  if (!isZigzag(map)) return rough;
  const distance = ({ x, y }: Point): number => {
    const centre = centreOf(map, x, y);
    const [dx, dy] = [Math.abs(centre.x - point.x), Math.abs(centre.y - point.y)];
    return map.orientation === 'staggered' ? dx / map.tilewidth + dy / map.tileheight : Math.hypot(dx, dy);
  };
  const near = [0, 1].flatMap((up) => [0, 1].map((back) => ({ x: rough.x - back, y: rough.y - up })));
  return near.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

export const holds = (area: Area, x: number, y: number): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

function rangeOf(points: readonly Point[], axis: 'x' | 'y'): [least: number, most: number] {
  const values = points.map((point) => point[axis]);
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}

/** Finds the cells of `area` under shapes, and refuses a map on which that is too much work. */
export class Cover {
  readonly #map: TiledMap;
  readonly #area: Area;
  readonly #pitch: Point;
  #tests = 0;

  constructor(map: TiledMap, area: Area) {
    this.#map = map;
    this.#area = area;
    this.#pitch = pitchOf(map);
  }

  spend(tests: number): void {
    if ((this.#tests += tests) <= MOST_TESTS) return;
    throw new WayfrontError('too-large', 'The objects and tiles are too many or too intricate for their size.');
  }

  /** Visits the cells whose centres are inside the shape. Says whether there are any, counting those just off the map. */
  centres({ outline, covers, out, back }: Frame, visit: Visit): boolean {
    const corners = outline.map(out);
    const span = (axis: 'x' | 'y', size: number): number[] => {
      const [least, most] = rangeOf(corners, axis).map((pixels) => pixels / this.#pitch[axis]);
      return [
        Math.max(this.#area[axis] - 1, Math.floor(least) - 1),
        Math.min(this.#area[axis] + size + 1, Math.ceil(most)),
      ];
    };
    const [[left, right], [top, bottom]] = [span('x', this.#area.width), span('y', this.#area.height)];
    if (!(left < right && top < bottom)) return false;
    this.spend(((right - left) * (bottom - top) * outline.length) / 4);
    let covered = false;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        if (!covers(back(centreOf(this.#map, x, y)))) continue;
        if (holds(this.#area, x, y)) visit(x, y);
        covered = true;
      }
    }
    return covered;
  }

  /** A tile that blocks always blocks something: a post or a fence that misses every centre takes the cells it is in. */
  solids({ picture, solids }: TileFrames, visit: Visit): void {
    for (const solid of solids) {
      if (this.centres(solid, visit)) continue;
      for (const point of this.#pointsOn(solid)) {
        // Shapes that are drawn by hand stray a little over their tile's edge.
        const { x, y } = cellUnder(this.#map, within(picture, point));
        if (holds(this.#area, x, y)) visit(x, y);
      }
    }
  }

  /** The middle of a shape that would fit in a cell, and otherwise points along its outline, a few to a cell. */
  *#pointsOn({ outline, out }: Frame): Generator<Point> {
    const corners = outline.map(out);
    const [[left, right], [top, bottom]] = [rangeOf(corners, 'x'), rangeOf(corners, 'y')];
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    if (right - left <= this.#pitch.x + INWARDS && bottom - top <= this.#pitch.y + INWARDS) return yield middle;
    const stride = Math.min(this.#pitch.x, this.#pitch.y) / 4;
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % corners.length];
      const steps = Math.ceil(apart(from, to) / stride);
      this.spend(steps);
      for (let step = 0; step < steps; step++) yield between(between(from, to, step / steps), middle, INWARDS);
    }
  }
}

/** The nearest point that is inside the box round a picture. */
function within({ outline, out, back }: Frame, point: Point): Point {
  const own = back(point);
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const [least, most] = rangeOf(outline, axis);
    return Math.min(Math.max(own[axis], least + INWARDS), most - INWARDS);
  });
  return out({ x, y });
}
