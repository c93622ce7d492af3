import type { Point, Shape } from '../../engine/index.ts';
import { tilingOf, type Tiling } from '../../engine/tiling.ts';
import type { GridMap, Stop } from '../../scene/map-data.ts';
import { Geometry } from '../../render/geometry.ts';
import { boundsBetween, clamp, type Bounds } from '../../render/view.ts';

/** The cells from `first` up to but not including `end`. */
export interface CellRange {
  first: Point;
  end: Point;
}

export class GridGeometry extends Geometry {
  readonly kind = 'grid';
  override readonly isTiled = true;
  readonly data: GridMap['data'];
  readonly shape: Shape;
  readonly tiling: Tiling;
  readonly nodeCount: number;
  readonly bounds: Bounds;
  readonly spacing: number;

  constructor({ data }: GridMap) {
    super();
    this.data = data;
    this.shape = data.shape ?? 'square';
    this.tiling = tilingOf(this.shape, data.layout);
    this.nodeCount = data.width * data.height;
    const extent = this.tiling.extent(data.width, data.height);
    this.bounds = { x: 0, y: 0, width: extent.x, height: extent.y };
    this.spacing = this.shape === 'triangle' ? 1 / Math.sqrt(3) : 1;
  }

  stopOf(node: number): Point {
    return { x: node % this.data.width, y: Math.floor(node / this.data.width) };
  }

  nodeOf(stop: Stop): number {
    const { x, y } = stop as Point;
    const { width, height } = this.data;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }

  centre(node: number): Point {
    return this.positionOf(this.stopOf(node));
  }

  outline(node: number): Point[] {
    const { x, y } = this.stopOf(node);
    return this.tiling.corners(x, y);
  }

  nodeAt({ x, y }: Point): number {
    return this.nodeOf(this.tiling.cellAt(x, y));
  }

  positionOf(stop: Stop): Point {
    return this.tiling.centre((stop as Point).x, (stop as Point).y);
  }

  stopAt(position: Point): Point {
    const { x, y } = this.tiling.cellAt(position.x, position.y);
    return { x: clamp(x, 0, this.data.width - 1) | 0, y: clamp(y, 0, this.data.height - 1) | 0 };
  }

  nameOf(node: number): string {
    const { x, y } = this.stopOf(node);
    return `(${x}, ${y})`;
  }

  override isWall(node: number): boolean {
    return this.data.walls[node] > 0;
  }

  override costOf(node: number): number {
    return this.data.costs?.[node] ?? 1;
  }

  override links(): Point[][] {
    return (this.data.links ?? []).map(({ from, to }) => [this.positionOf(from), this.positionOf(to)]);
  }

  override nodesIn(bounds: Bounds, isWanted: (node: number) => boolean, most = Infinity): number[] {
    const { first, end } = this.cellsIn(bounds);
    const nodes: number[] = [];
    if ((end.x - first.x) * (end.y - first.y) > most) return nodes;
    for (let y = first.y; y < end.y; y++) {
      const row = y * this.data.width;
      for (let node = row + first.x; node < row + end.x; node++) if (isWanted(node)) nodes.push(node);
    }
    return nodes;
  }

  override isLeap(from: number, to: number): boolean {
    const [a, b] = [this.stopOf(from), this.stopOf(to)];
    if (Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= 1) return false;
    return !this.data.links?.some((link) => this.nodeOf(link.from) === to || this.nodeOf(link.to) === to);
  }

  /** A jump goes diagonally first, or vertically where there are no diagonals, and then straight on. */
  override bendOf(from: number, to: number): Point {
    const [a, b] = [this.centre(from), this.centre(to)];
    if (this.data.diagonals === 'never') return { x: a.x, y: b.y };
    const slant = Math.min(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
    return { x: a.x + Math.sign(b.x - a.x) * slant, y: a.y + Math.sign(b.y - a.y) * slant };
  }

  override crossingTest(bounds: Bounds): (from: number, to: number) => boolean {
    const { first, end } = this.cellsIn(bounds);
    const { width } = this.data;
    const meets = (a: number, b: number, from: number, to: number): boolean =>
      (a >= from || b >= from) && (a < to || b < to);
    return (a, b) => meets(a % width, b % width, first.x, end.x) && meets(a, b, first.y * width, end.y * width);
  }

  /** Here the engine gives columns and rows. */
  override goalBox(left: number, top: number, right: number, bottom: number): Bounds {
    const [a, b, out] = [this.tiling.centre(left, top), this.tiling.centre(right, bottom), this.spacing / 2];
    return boundsBetween({ x: a.x - out, y: a.y - out }, { x: b.x + out, y: b.y + out });
  }

  override step(from: Point, steps: Point): Point {
    const [{ x, y }, { width, height }] = [this.stopAt(from), this.data];
    return this.tiling.centre(clamp(x + steps.x, 0, width - 1), clamp(y + steps.y, 0, height - 1));
  }

  /** All the cells that touch a part of the plane, and a few more. */
  cellsIn({ x, y, width, height }: Bounds): CellRange {
    const corner = (cell: Point, slack: number): Point => ({
      x: clamp(cell.x + slack, 0, this.data.width),
      y: clamp(cell.y + slack, 0, this.data.height),
    });
    return { first: corner(this.tiling.cellAt(x, y), -1), end: corner(this.tiling.cellAt(x + width, y + height), 2) };
  }

  /** The cell on the other side of each side of a cell, in the order of its outline. It may be off the map. */
  neighbours({ x, y }: Point): Point[] {
    const centre = this.tiling.centre(x, y);
    return this.tiling.corners(x, y).map((from, i, corners) => {
      const to = corners[(i + 1) % corners.length];
      return this.tiling.cellAt(from.x + to.x - centre.x, from.y + to.y - centre.y);
    });
  }
}
