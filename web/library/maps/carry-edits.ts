// Carries someone's edits from one reading of a file to another.
import { writeSceneFile } from '../../formats/wayfront.ts';
import type { GridMap, MapData } from '../../scene/map-data.ts';
import { packMap } from '../../scene/map-model.ts';
import { resizeGrid } from './reshape.ts';

export interface Carried {
  map: MapData;
  /** The cells that have been drawn on. A reading may agree with one by chance, and the next must still leave it alone. */
  drawn: number[];
}

export const haveSameSize = ({ data: a }: GridMap, { data: b }: GridMap): boolean =>
  a.width === b.width && a.height === b.height;

const textOf = (map: MapData): string =>
  writeSceneFile({ map, stops: [undefined, undefined], searches: [{ algorithm: 'auto', options: {} }], view: {} });

/** The three have one size. */
function carryCells(
  before: GridMap['data'],
  edited: GridMap['data'],
  after: GridMap['data'],
  old: Set<number>,
): Carried {
  const costAt = ({ costs }: GridMap['data'], cell: number): number => costs?.[cell] ?? 1;
  const walls = after.walls.slice();
  let costs = after.costs?.slice();
  const drawn: number[] = [];
  for (let cell = 0; cell < walls.length; cell++) {
    const cost = costAt(edited, cell);
    if (edited.walls[cell] === before.walls[cell] && cost === costAt(before, cell) && !old.has(cell)) continue;
    drawn.push(cell);
    walls[cell] = edited.walls[cell];
    if (cost !== costAt(after, cell)) (costs ??= new Float64Array(walls.length).fill(1))[cell] = cost;
  }
  const others = ['shape', 'layout', 'diagonals', 'diagonalCost', 'links', 'thinWalls', 'oneWayCells'] as const;
  const changed = others.filter((name) => JSON.stringify(edited[name]) !== JSON.stringify(before[name]));
  const data = { ...after, ...Object.fromEntries(changed.map((name) => [name, edited[name]])), walls, costs };
  return { map: packMap({ kind: 'grid', data }), drawn };
}

/**
 * `edited` was made from the reading `before`, and `drawn` is from the last time that edits were carried. Undefined if there
 * are edits, and `after` has no places that answer to theirs.
 */
export function carryEdits(before: MapData, edited: MapData, after: MapData, drawn: number[]): Carried | undefined {
  if (before.kind !== 'grid' || edited.kind !== 'grid' || after.kind !== 'grid' || !haveSameSize(before, after)) {
    return drawn.length === 0 && textOf(before) === textOf(edited) ? { map: after, drawn } : undefined;
  }
  const { width, height } = edited.data;
  const sized = (map: GridMap): GridMap['data'] => (resizeGrid(map, [], width, height).map as GridMap).data;
  return carryCells(sized(before), sized(edited), sized(after), new Set(drawn));
}
