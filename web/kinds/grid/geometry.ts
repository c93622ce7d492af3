import type { Point, Shape } from '../../engine/index.ts';
import { tilingOf, type Tiling } from '../../engine/tiling.ts';
import type { GridMap, Stop } from '../../scene/map-data.ts';
import type { GeometryBasics } from '../../render/geometry.ts';
import { clamp, type Bounds } from '../../render/view.ts';

/** The cells from `first` up to but not including `end`. */
export interface CellRange {
  first: Point;
  end: Point;
}

export class GridGeometry implements GeometryBasics {
  readonly kind = 'grid';
  readonly data: GridMap['data'];
  readonly shape: Shape;
  readonly tiling: Tiling;
  readonly nodeCount: number;
  readonly bounds: Bounds;
  readonly spacing: number;

  constructor({ data }: GridMap) {
    this.data = data;
    this.shape = data.shape ?? 'square';
    this.tiling = tilingOf(this.shape, data.layout);
    this.nodeCount = data.width * data.height;
    const extent = this.tiling.extent(data.width, data.height);
    this.bounds = { x: 0, y: 0, width: extent.x, height: extent.y };
    this.spacing = this.shape === 'triangle' ? 1 / Math.sqrt(3) : 1;
  }

  cellOf(node: number): Point {
    return { x: node % this.data.width, y: Math.floor(node / this.data.width) };
  }

  /** -1 off the map. */
  nodeOf({ x, y }: Point): number {
    const { width, height } = this.data;
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }

  centre(node: number): Point {
    return this.positionOf(this.cellOf(node));
  }

  outline(node: number): Point[] {
    const { x, y } = this.cellOf(node);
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
    const { x, y } = this.cellOf(node);
    return `(${x}, ${y})`;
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

/** Where a jump turns: it goes diagonally first, or vertically where there are no diagonals, and then straight on. */
export function bendOf(geometry: GridGeometry, from: number, to: number): Point {
  const [a, b] = [geometry.centre(from), geometry.centre(to)];
  if (geometry.data.diagonals === 'never') return { x: a.x, y: b.y };
  const slant = Math.min(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  return { x: a.x + Math.sign(b.x - a.x) * slant, y: a.y + Math.sign(b.y - a.y) * slant };
}
