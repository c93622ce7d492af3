// Which cells a shape covers, on any tiling.
import type { Point } from '../../engine/index.ts';
import type { GridGeometry } from './geometry.ts';
import { boundsBetween, clamp } from '../../render/view.ts';

/** Positions along a line, near enough together to land in every cell that it crosses by more than a corner. */
export function positionsAlong(from: Point, to: Point, step = 0.1): Point[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / step));
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / steps,
    y: from.y + ((to.y - from.y) * i) / steps,
  }));
}

export function centreUnder({ tiling }: GridGeometry, position: Point): Point {
  const { x, y } = tiling.cellAt(position.x, position.y);
  return tiling.centre(x, y);
}

/** The cells under a line, or under a round brush of `size` cells that is drawn along it. */
export function cellsOnLine(geometry: GridGeometry, from: Point, to: Point, size: number): number[] {
  const cells = new Set(positionsAlong(from, to).map((position) => geometry.nodeAt(position)));
  cells.delete(-1);
  if (size <= 1) return [...cells];
  // An odd brush is centred on a cell, so that it is as wide as it says.
  const [a, b] = [from, to].map((end) => (size % 2 === 1 ? centreUnder(geometry, end) : end));
  const radius = (size / 2) * geometry.spacing;
  const [across, down] = [b.x - a.x, b.y - a.y];
  const isNear = ({ x, y }: Point): boolean => {
    const along = clamp(((x - a.x) * across + (y - a.y) * down) / (across ** 2 + down ** 2 || 1), 0, 1);
    return (x - a.x - along * across) ** 2 + (y - a.y - along * down) ** 2 <= radius ** 2;
  };
  const reach = 1.5 * radius;
  for (const middle of positionsAlong(a, b, radius)) {
    const { first, end } = geometry.cellsIn({
      x: middle.x - reach,
      y: middle.y - reach,
      width: 2 * reach,
      height: 2 * reach,
    });
    for (let y = first.y; y < end.y; y++) {
      for (let x = first.x; x < end.x; x++)
        if (isNear(geometry.tiling.centre(x, y))) cells.add(y * geometry.data.width + x);
    }
  }
  return [...cells];
}

/** The columns and rows from one position's cell to another's. */
export function cellBox(geometry: GridGeometry, from: Point, to: Point) {
  const box = boundsBetween(geometry.stopAt(from), geometry.stopAt(to));
  return { ...box, width: box.width + 1, height: box.height + 1 };
}

export function cellsInBox(geometry: GridGeometry, from: Point, to: Point): Int32Array {
  const { x, y, width, height } = cellBox(geometry, from, to);
  const cells = new Int32Array(width * height);
  for (let i = 0; i < cells.length; i++) cells[i] = (y + Math.floor(i / width)) * geometry.data.width + x + (i % width);
  return cells;
}

/** The cells that are like `seed` and joined to it side by side, with no thin wall between. */
export function cellsInPatch(geometry: GridGeometry, seed: number): Int32Array {
  const { width, height, walls, costs, thinWalls = [] } = geometry.data;
  const isAlike = (cell: number): boolean =>
    walls[cell] === walls[seed] && (walls[seed] !== 0 || !costs || costs[cell] === costs[seed]);
  const pairOf = (a: number, b: number): number => Math.min(a, b) * geometry.nodeCount + Math.max(a, b);
  const fenced = new Set(thinWalls.map(({ a, b }) => pairOf(geometry.nodeOf(a), geometry.nodeOf(b))));
  const steps = [0, 1, 2, 3].map((parity) => {
    const cell = { x: parity & 1, y: parity >> 1 };
    return geometry.neighbours(cell).map(({ x, y }) => ({ x: (x - cell.x) | 0, y: (y - cell.y) | 0 }));
  });
  const seen = new Uint8Array(geometry.nodeCount);
  const patch = new Int32Array(geometry.nodeCount);
  let count = 1;
  patch[0] = seed;
  seen[seed] = 1;
  for (let i = 0; i < count; i++) {
    const x = patch[i] % width;
    const y = (patch[i] - x) / width;
    for (const step of steps[(x & 1) + 2 * (y & 1)]) {
      if (x + step.x < 0 || x + step.x >= width || y + step.y < 0 || y + step.y >= height) continue;
      const next = patch[i] + step.y * width + step.x;
      if (seen[next] || !isAlike(next) || (fenced.size > 0 && fenced.has(pairOf(patch[i], next)))) continue;
      seen[next] = 1;
      patch[count++] = next;
    }
  }
  return patch.subarray(0, count);
}
