// Changes to a whole grid: its size and the shape of its cells.
import type { HexLayout, Point, Shape } from '../../engine/index.ts';
import { checkGridSize } from '../../engine/limits.ts';
import type { GridMap } from '../../scene/map-data.ts';
import { packMap } from '../../scene/map-model.ts';
import type { MapWithStops, Scene } from '../../scene/scene.ts';
import { GridGeometry } from '../../kinds/grid/geometry.ts';

/** Crops or extends at the right and the bottom. A stop that is cut off moves to the new edge, and clears a wall there. */
export function resizeGrid({ data }: GridMap, stops: Scene['stops'], width: number, height: number): MapWithStops {
  checkGridSize(width, height);
  const copyInto = <Cells extends Uint8Array | Float64Array>(cells: Cells, old: Cells): Cells => {
    for (let y = 0; y < Math.min(height, data.height); y++) {
      cells.set(old.subarray(y * data.width, y * data.width + Math.min(width, data.width)), y * width);
    }
    return cells;
  };
  const isInside = ({ x, y }: Point): boolean => x < width && y < height;
  const walls = copyInto<Uint8Array>(new Uint8Array(width * height), data.walls);
  const moved = (stops as Point[]).map((stop) => {
    if (isInside(stop)) return stop;
    const cell = { x: Math.min(stop.x, width - 1), y: Math.min(stop.y, height - 1) };
    walls[cell.y * width + cell.x] = 0;
    return cell;
  });
  const resized = {
    ...data,
    width,
    height,
    walls,
    costs: data.costs && copyInto<Float64Array>(new Float64Array(width * height).fill(1), data.costs),
    links: data.links?.filter(({ from, to }) => isInside(from) && isInside(to)),
    thinWalls: data.thinWalls?.filter(({ a, b }) => isInside(a) && isInside(b)),
    oneWayCells: data.oneWayCells?.filter(isInside),
  };
  return { map: packMap({ kind: 'grid', data: resized }), stops: moved };
}

/** Every cell keeps its column and row. Thin walls between cells that no longer touch are dropped. */
export function reshapeGrid({ data }: GridMap, shape: Shape, layout?: HexLayout): MapWithStops['map'] {
  const geometry = new GridGeometry({ kind: 'grid', data: { ...data, shape, layout } });
  const thinWalls = data.thinWalls?.filter(({ a, b }) =>
    geometry.neighbours(a).some(({ x, y }) => x === b.x && y === b.y),
  );
  return packMap({ kind: 'grid', data: { ...geometry.data, thinWalls } });
}

/** The same grid with nothing on it. */
export function clearGrid({
  data: { width, height, shape, layout, diagonals, diagonalCost },
}: GridMap): MapWithStops['map'] {
  return packMap({ kind: 'grid', data: { width, height, shape, layout, diagonals, diagonalCost } });
}
