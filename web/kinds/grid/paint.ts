// A grid's cells. The work grows with the pixels on the screen, and not with the size of the map.
import { blend, COST_SHIFT, terrainOf, WALL_ROW, type StateColours, type Terrain } from '../../render/colours.ts';
import { SPECK, type Picture } from '../../render/picture.ts';
import { NodeState, scanFrontier } from '../../render/trace.ts';
import type { CellRange, GridGeometry } from './geometry.ts';
import { Raster, type Surface } from '../../render/raster.ts';
import { visibleBounds, type View } from '../../render/view.ts';

/** In CSS pixels between cells. */
const LINES_FROM = 9;
/** In a frame. With more hexagons or triangles than this in view, each is sampled as a small rectangle. */
const MOST_POLYGONS = 12_000;
const MOST_SMOOTHED = 4800;

const terrains = new WeakMap<GridGeometry, Terrain>();

/** What decides a cell's colour. */
class Cells {
  readonly #walls: Uint8Array;
  readonly #states: Uint8Array;
  readonly #terrain: Terrain | undefined;

  constructor(geometry: GridGeometry, states: Uint8Array) {
    const { walls, costs } = geometry.data;
    if (costs && !terrains.has(geometry)) terrains.set(geometry, terrainOf(costs));
    this.#walls = walls;
    this.#states = states;
    this.#terrain = terrains.get(geometry);
  }

  /** Its index into an `StateColours`. */
  look(cell: number): number {
    const terrain = this.#terrain;
    if (this.#walls[cell]) return WALL_ROW;
    return this.#states[cell] + (terrain ? terrain.offsets[terrain.words[2 * cell + 1] >>> COST_SHIFT] : 0);
  }

  /** Colours a pixel for each of `columns`, in the row that begins at `start`. Odd columns look `skew` cells further. */
  colourRow(
    pixels: Int32Array,
    at: number,
    columns: Int32Array,
    start: number,
    skew: number,
    colours: Int32Array,
  ): void {
    // This is `look` written out, since it is the innermost loop of every frame.
    const walls = this.#walls;
    const states = this.#states;
    if (!this.#terrain) {
      for (let i = 0; i < columns.length; i++) {
        const cell = (start + columns[i] + (-(columns[i] & 1) & skew)) | 0;
        pixels[(at + i) | 0] = colours[states[cell] | ((-walls[cell] >> 31) & WALL_ROW)];
      }
      return;
    }
    const { words, offsets } = this.#terrain;
    for (let i = 0; i < columns.length; i++) {
      const cell = (start + columns[i] + (-(columns[i] & 1) & skew)) | 0;
      const row = walls[cell] !== 0 ? WALL_ROW : offsets[words[(cell << 1) | 1] >>> COST_SHIFT];
      pixels[(at + i) | 0] = colours[row | states[cell]];
    }
  }
}

/** What one frame's cells are painted from. `range` is those in view. */
interface Painting {
  geometry: GridGeometry;
  view: View;
  cells: Cells;
  table: StateColours;
  range: CellRange;
}

/** For each pixel along an axis, the column or row under it, or -1. `shift` is in pixels. */
function lanes(pixels: number, origin: number, pitch: number, count: number, shift: number): Int32Array {
  const lane = new Int32Array(pixels);
  for (let at = 0; at < pixels; at++) {
    const index = Math.floor((at + shift - origin) / pitch);
    lane[at] = index >= 0 && index < count ? index : -1;
  }
  return lane;
}

/** Finds the cells under each row of pixels. Hexagons and triangles are taken for rectangles. */
class Sampler {
  /** For even and for odd rows of cells: the first pixel that is on the map, and the column under each from there. */
  readonly spans: { first: number; columns: Int32Array }[];
  /** For even and for odd columns: the row under each row of pixels. */
  readonly #rows: Int32Array[];
  readonly #stride: number;

  /** `shift` is where in a pixel to look. */
  constructor({ width, height }: Raster, { tiling, data }: GridGeometry, view: View, shift: number) {
    const [near, far] = [tiling.centre(0, 0), tiling.centre(2, 2)];
    const [pitchX, pitchY] = [((far.x - near.x) / 2) * view.scale, ((far.y - near.y) / 2) * view.scale];
    const isHex = data.shape === 'hex';
    const pushed = isHex ? [0, 1] : [0, 0];
    this.#stride = data.width;
    this.spans = pushed.map((row) => {
      const lane = lanes(width, tiling.centre(0, row).x * view.scale + view.x - pitchX / 2, pitchX, data.width, shift);
      const first = lane.findIndex((column) => column >= 0);
      return { first, columns: lane.subarray(Math.max(first, 0), lane.findLastIndex((column) => column >= 0) + 1) };
    });
    const rows = pushed.map((column) => {
      const top = isHex ? tiling.centre(column, 0).y * view.scale - pitchY / 2 : 0;
      return lanes(height, top + view.y, pitchY, data.height, shift);
    });
    // At the top and the bottom, where only every other column reaches, the others borrow its row.
    this.#rows = rows.map((lane, parity) => lane.map((row, y) => (row < 0 ? rows[1 - parity][y] : row)));
  }

  /** The first cell of the row under a row of pixels, or -1. */
  startAt(y: number): number {
    return this.#rows[0][y] < 0 ? -1 : this.#rows[0][y] * this.#stride;
  }

  /** How many cells further odd columns look. */
  skewAt(y: number): number {
    return (this.#rows[1][y] - this.#rows[0][y]) * this.#stride;
  }

  spanAt(y: number): Sampler['spans'][number] {
    return this.spans[this.#rows[0][y] & 1];
  }
}

/** Each kind of pixel row is made once for a row of cells, and then copied. */
function sample(raster: Raster, { geometry, view, cells, table }: Painting, twoSided: boolean): void {
  const { pixels, width, height, striped } = raster;
  const sampler = new Sampler(raster, geometry, view, 0.5);
  const lined = geometry.shape === 'square' && view.scale >= LINES_FROM * raster.density;
  const tables = [table.fill, table.stripe, table.outline];
  const madeAt = [-1, -1, -1];
  for (let y = 0; y < height; y++) {
    const start = sampler.startAt(y);
    if (start < 0) continue;
    const { first, columns } = sampler.spanAt(y);
    const isNew = y === 0 || sampler.startAt(y - 1) !== start || sampler.skewAt(y - 1) !== sampler.skewAt(y);
    if (isNew) madeAt.fill(-1);
    const kind = lined && isNew && y > 0 ? 2 : twoSided ? striped[y] : 0;
    const at = y * width + first;
    if (madeAt[kind] >= 0) {
      pixels.copyWithin(at, madeAt[kind], madeAt[kind] + columns.length);
      continue;
    }
    madeAt[kind] = at;
    cells.colourRow(pixels, at, columns, start, sampler.skewAt(y), tables[kind]);
    for (let i = first > 0 ? 0 : 1; lined && i < columns.length; i++) {
      if (i === 0 || columns[i] !== columns[i - 1]) pixels[at + i] = table.outline[cells.look(start + columns[i])];
    }
  }
}

/** Where cells are smaller than pixels, mixing in a second sample keeps thin walls from vanishing. */
function sampleAgain(raster: Raster, { geometry, view, cells, table }: Painting): void {
  const { pixels, width, height } = raster;
  const sampler = new Sampler(raster, geometry, view, 0);
  const row = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    if (sampler.startAt(y) < 0) continue;
    const { first, columns } = sampler.spanAt(y);
    cells.colourRow(
      row,
      0,
      columns,
      sampler.startAt(y),
      sampler.skewAt(y),
      raster.striped[y] ? table.stripe : table.fill,
    );
    for (let i = 0, at = y * width + first; i < columns.length; i++, at++) pixels[at] = blend(pixels[at], row[i], 0.5);
  }
}

/** Squares as few shapes: each run of one colour in a row is a rectangle. */
function fillRuns(surface: Surface, { geometry, view, cells, table, range }: Painting): void {
  for (let y = range.first.y; y < range.end.y; y++) {
    const colourAt = (x: number): number => table.fill[cells.look(y * geometry.data.width + x)];
    const top = y * view.scale + view.y;
    for (let x = range.first.x, start = x; x < range.end.x; x++) {
      if (x + 1 < range.end.x && colourAt(x + 1) === colourAt(x)) continue;
      surface.rectangle(start * view.scale + view.x, top, (x + 1) * view.scale + view.x, top + view.scale, colourAt(x));
      start = x + 1;
    }
  }
}

function fillPolygons(surface: Surface, { geometry, view, cells, table, range }: Painting): void {
  const { first, end } = range;
  const { tiling } = geometry;
  const rough = !surface.canAfford((end.x - first.x) * (end.y - first.y), MOST_SMOOTHED / surface.density ** 3);
  const outlines = view.scale * geometry.spacing >= LINES_FROM * surface.density ? table.outline : table.fill;
  // The tiling repeats every two columns and two rows.
  const stamps = [0, 1, 2, 3].map((parity) =>
    Float64Array.from(tiling.corners(parity & 1, parity >> 1).flatMap(({ x, y }) => [x * view.scale, y * view.scale])),
  );
  const [near, far] = [tiling.centre(0, 0), tiling.centre(2, 2)];
  const [periodX, periodY] = [(far.x - near.x) * view.scale, (far.y - near.y) * view.scale];
  const xy = new Float64Array(stamps[0].length);
  for (let y = first.y; y < end.y; y++) {
    for (let x = first.x; x < end.x; x++) {
      const stamp = stamps[(x & 1) + 2 * (y & 1)];
      for (let i = 0; i < xy.length; i += 2) {
        xy[i] = stamp[i] + (x >> 1) * periodX + view.x;
        xy[i + 1] = stamp[i + 1] + (y >> 1) * periodY + view.y;
      }
      const index = cells.look(y * geometry.data.width + x);
      surface.polygon(xy, xy.length / 2, table.fill[index], table.stripe[index], outlines[index], rough);
    }
  }
}

export function paintGrid(
  surface: Surface,
  { geometry, trace }: Picture<GridGeometry>,
  view: View,
  table: StateColours,
): void {
  const { states, twoSided = false } = trace;
  const range = geometry.cellsIn(visibleBounds({ view, width: surface.width, height: surface.height }));
  const painting = { geometry, view, cells: new Cells(geometry, states), table, range };
  const inView = (range.end.x - range.first.x) * (range.end.y - range.first.y);
  const squares = geometry.shape === 'square';
  if (!(surface instanceof Raster)) return (squares ? fillRuns : fillPolygons)(surface, painting);
  if (!squares && surface.canAfford(inView, MOST_POLYGONS)) return fillPolygons(surface, painting);
  sample(surface, painting, twoSided);
  // On a dense screen, single pixels are too small to tell.
  if ((view.scale < 1 || !squares) && surface.density < 2 && surface.isStill()) sampleAgain(surface, painting);
}

/** There may be tens of thousands of these, and their exact shape does not show. */
export function paintSpecks(
  surface: Surface,
  geometry: GridGeometry,
  view: View,
  states: Uint8Array,
  colours: number[],
): void {
  const { width, height } = geometry.data;
  const size = SPECK * surface.density;
  const [pitchX, pitchY] = [
    (geometry.bounds.width / width) * view.scale,
    (geometry.bounds.height / height) * view.scale,
  ];
  const [left, top] = [view.x + (pitchX - size) / 2, view.y + (pitchY - size) / 2];
  const paint = (node: number): void => {
    const row = (node / width) | 0;
    const x = left + (node - row * width) * pitchX;
    const y = top + row * pitchY;
    surface.rectangle(x, y, x + size, y + size, colours[states[node] - NodeState.frontier]);
  };
  const { first, end } = geometry.cellsIn(visibleBounds({ view, width: surface.width, height: surface.height }));
  scanFrontier(states, paint, first.y * width, end.y * width);
}
