// A map's many small parts are filled straight into pixels. A canvas takes some microseconds for each shape, which is a
// frame's whole time for a few thousand of them, and this is as quick with a graphics card as without.
import { blend, type Pixel } from './colours.ts';
import { clamp, type Size } from './view.ts';

/** What a map's parts are drawn on. Positions are in its own pixels. */
export interface Surface extends Size {
  /** Its pixels to a CSS pixel. */
  readonly density: number;
  /** Whether there is time for a finer way of drawing that many things. `most` is how many fit in a frame. */
  canAfford: (count: number, most: number) => boolean;
  /** Whether there is time for work that only a picture at rest can afford. */
  isStill: () => boolean;
  rectangle: (left: number, top: number, right: number, bottom: number, fill: Pixel) => void;
  /** A convex polygon of `count` corners, as x and y in turn. With `rough`, its edges need not be smoothed. */
  polygon: (xy: Float64Array, count: number, fill: Pixel, stripe: Pixel, outline: Pixel, rough: boolean) => void;
  line: (ax: number, ay: number, bx: number, by: number, width: number, colour: Pixel) => void;
  disc: (x: number, y: number, radius: number, colour: Pixel) => void;
}

/** A side's inward normal and offset, which give a pixel's distance from it, and the reciprocal of the normal's x. */
const SIDE_SIZE = 4;

/** A picture that stands still may take about this many frames' drawing. */
const UNHURRIED_FRAMES = 4;

export class Raster implements Surface {
  readonly width: number;
  readonly height: number;
  readonly density: number;
  readonly pixels: Int32Array<ArrayBuffer>;
  /** Whether each row is in a stripe. */
  readonly striped: Uint8Array;
  /** Whether the picture is moving, and whether anything has been drawn less finely on that account. */
  isHurried = false;
  hasSkimped = false;
  readonly #crossings: Int32Array;
  #sides = new Float64Array(16 * SIDE_SIZE);

  constructor({ width, height }: Size, density: number) {
    this.width = width;
    this.height = height;
    this.density = density;
    this.pixels = new Int32Array(width * height);
    this.#crossings = new Int32Array(2 * height);
    const band = Math.max(1, Math.round(2 * density));
    this.striped = Uint8Array.from({ length: height }, (_, y) => Math.floor(y / band) & 1);
  }

  canAfford(count: number, most: number): boolean {
    return count <= most || (count <= most * UNHURRIED_FRAMES && this.isStill());
  }

  isStill(): boolean {
    this.hasSkimped ||= this.isHurried;
    return !this.isHurried;
  }

  rectangle(left: number, top: number, right: number, bottom: number, fill: Pixel): void {
    const { pixels, width } = this;
    const from = Math.max(Math.round(left), 0);
    const to = Math.min(Math.round(right), width);
    const end = Math.min(Math.round(bottom), this.height);
    for (let y = Math.max(Math.round(top), 0); y < end; y++) this.#span(pixels, y * width + from, y * width + to, fill);
  }

  polygon(xy: Float64Array, count: number, fill: Pixel, stripe: Pixel, outline: Pixel, rough: boolean): void {
    if (rough) return this.#roughPolygon(xy, count, fill, stripe, outline);
    const { pixels, width, striped } = this;
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    for (let i = 0; i < 2 * count; i += 2) {
      left = Math.min(left, xy[i]);
      right = Math.max(right, xy[i]);
      top = Math.min(top, xy[i + 1]);
      bottom = Math.max(bottom, xy[i + 1]);
    }
    // The outline fades over a pixel on either side of the edge.
    const firstX = Math.max(Math.ceil(left - 1.5), 0);
    const endX = Math.min(Math.ceil(right + 0.5), width);
    const firstY = Math.max(Math.ceil(top - 1.5), 0);
    const endY = Math.min(Math.ceil(bottom + 0.5), this.height);
    if (firstX >= endX || firstY >= endY) return;

    const size = this.#measureSides(xy, count);
    const sides = this.#sides;
    for (let y = firstY | 0; y < endY; y++) {
      let from = firstX;
      let to = endX;
      let innerFrom = firstX;
      let innerTo = endX;
      for (let i = 0; i < size; i += SIDE_SIZE) {
        const inverse = sides[i + 3];
        const crossing = -(sides[i + 1] * y + sides[i + 2]) * inverse;
        const outer = crossing - inverse;
        const inner = crossing + inverse;
        if (inverse > 0) {
          if (outer > from) from = outer;
          if (inner > innerFrom) innerFrom = inner;
        } else {
          if (outer < to) to = outer;
          if (inner < innerTo) innerTo = inner;
        }
      }
      if (from >= to) continue;
      const row = y * width;
      const colour = striped[y] ? stripe : fill;
      const first = Math.ceil(from) | 0;
      const end = Math.ceil(to) | 0;
      const solid = innerFrom < innerTo ? Math.ceil(innerFrom) | 0 : end;
      const solidEnd = innerFrom < innerTo ? Math.ceil(innerTo) | 0 : end;
      this.#span(pixels, row + solid, row + solidEnd, colour);
      for (let x = first; x < end; x++) {
        if (x === solid && (x = solidEnd) >= end) break;
        let depth = 1;
        for (let i = 0; i < size; i += SIDE_SIZE) {
          const distance = sides[i] * x + sides[i + 1] * y + sides[i + 2];
          if (distance < depth) depth = distance;
        }
        if (depth >= 0) pixels[row + x] = blend(outline, colour, depth);
        else if (depth > -1) pixels[row + x] = blend(outline, pixels[row + x], -depth);
      }
    }
  }

  line(ax: number, ay: number, bx: number, by: number, width: number, colour: Pixel): void {
    const { pixels } = this;
    // It is walked along its longer axis, u, and covered across the other, v.
    const steep = Math.abs(by - ay) > Math.abs(bx - ax);
    const au = steep ? ay : ax;
    const av = steep ? ax : ay;
    const bu = steep ? by : bx;
    const slope = ((steep ? bx : by) - av) / (bu - au || 1);
    const half = (width * Math.sqrt(1 + slope * slope)) / 2;
    const stepU = steep ? this.width : 1;
    const stepV = steep ? 1 : this.width;
    const limitV = steep ? this.width : this.height;
    const limitU = steep ? this.height : this.width;
    const end = (clamp(au < bu ? bu : au, 0, limitU) + 0.5) | 0;
    for (let u = (clamp(au < bu ? au : bu, 0, limitU) + 0.5) | 0; u < end; u++) {
      const middle = av + (u + 0.5 - au) * slope;
      const from = clamp(middle - half, 0, limitV);
      const to = clamp(middle + half, 0, limitV);
      for (let v = from | 0; v < to; v++) {
        const at = (u * stepU + v * stepV) | 0;
        pixels[at] = blend(pixels[at], colour, (to < v + 1 ? to : v + 1) - (from > v ? from : v));
      }
    }
  }

  disc(x: number, y: number, radius: number, colour: Pixel): void {
    const { pixels, width } = this;
    const endX = Math.min(Math.ceil(x + radius), width);
    const endY = Math.min(Math.ceil(y + radius), this.height);
    for (let row = Math.max(Math.floor(y - radius), 0); row < endY; row++) {
      for (let column = Math.max(Math.floor(x - radius), 0); column < endX; column++) {
        const cover = radius + 0.5 - Math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2);
        const at = (row * width + column) | 0;
        if (cover > 0) pixels[at] = cover >= 1 ? colour : blend(pixels[at], colour, cover);
      }
    }
  }

  /** Notes where the sides that go down cross each row, and where those that go up do, and fills between the two. */
  #roughPolygon(xy: Float64Array, count: number, fill: Pixel, stripe: Pixel, outline: Pixel): void {
    const { pixels, width, height, striped } = this;
    const crossings = this.#crossings;
    // Adding a half and cutting off the fraction rounds, once a value is known not to be negative.
    const rowOf = (y: number): number => (y < 0 ? 0 : y > height ? height : (y + 0.5) | 0);
    let firstY = height;
    let endY = 0;
    for (let b = 0, a = 2 * count - 2, rowA = rowOf(xy[a + 1]); b < 2 * count; a = b, b += 2) {
      const rowB = rowOf(xy[b + 1]);
      const goesUp = rowB < rowA ? 1 : 0;
      const from = goesUp ? rowB : rowA;
      const to = goesUp ? rowA : rowB;
      rowA = rowB;
      if (from === to) continue;
      if (from < firstY) firstY = from;
      if (to > endY) endY = to;
      // Both polygons at an edge work from its upper end, and so agree on it to the last bit.
      const top = goesUp ? b : a;
      const slope = (xy[b] - xy[a]) / (xy[b + 1] - xy[a + 1]);
      let x = xy[top] + (from + 0.5 - xy[top + 1]) * slope + 0.5;
      for (let y = from; y < to; y++, x += slope) crossings[2 * y + goesUp] = x < 0 ? 0 : x > width ? width : x;
    }
    for (let y = firstY; y < endY; y++) {
      const one = crossings[2 * y];
      const other = crossings[2 * y + 1];
      if (one === other) continue;
      const colour = striped[y] ? stripe : fill;
      let at = (y * width + (one < other ? one : other)) | 0;
      const end = (y * width + (one < other ? other : one)) | 0;
      pixels[at++] = outline;
      while (at < end) pixels[at++] = colour;
    }
  }

  /** `fill` has a price for each call that a short loop beats. */
  #span(pixels: Int32Array, from: number, to: number, colour: Pixel): void {
    if (to - from > 48) pixels.fill(colour, from, to);
    else for (let at = from; at < to; at++) pixels[at] = colour;
  }

  /** Returns how many numbers it wrote. */
  #measureSides(xy: Float64Array, count: number): number {
    if (this.#sides.length < count * SIDE_SIZE) this.#sides = new Float64Array(count * SIDE_SIZE);
    const sides = this.#sides;
    let area = 0;
    for (let i = 2; i < 2 * count - 2; i += 2) {
      area += (xy[i] - xy[0]) * (xy[i + 3] - xy[1]) - (xy[i + 2] - xy[0]) * (xy[i + 1] - xy[1]);
    }
    let size = 0;
    for (let b = 0, a = 2 * count - 2; b < 2 * count; a = b, b += 2) {
      const across = xy[b] - xy[a];
      const down = xy[b + 1] - xy[a + 1];
      const length = Math.sqrt(across * across + down * down);
      if (length === 0) continue;
      const inward = (area > 0 ? 1 : -1) / length;
      // A level side is tilted by a hair, so that it needs no case of its own.
      const normalX = -down * inward || 1e-9;
      const normalY = across * inward;
      sides[size] = normalX;
      sides[size + 1] = normalY;
      sides[size + 2] = normalX * (0.5 - xy[a]) + normalY * (0.5 - xy[a + 1]);
      sides[size + 3] = 1 / normalX;
      size += SIDE_SIZE;
    }
    return size;
  }
}
