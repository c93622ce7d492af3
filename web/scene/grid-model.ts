import * as v from 'valibot';
import { expectFlags, expectNumbers } from '../engine/arguments.ts';
import { diagonalRules, directions, hexLayouts, shapes } from '../engine/generated/catalogue.ts';
import { Grid, type GridData, type Point } from '../engine/index.ts';
import { checkGridSize } from '../engine/limits.ts';
import type { GridMap } from './map-data.ts';
import type { MapModel } from './map-model.ts';
import { finite, isIndex, whole } from './schema.ts';

const cell = v.strictObject({ x: whole(), y: whole() });

export const gridFields = {
  kind: v.literal('grid'),
  width: whole(1),
  height: whole(1),
  shape: v.optional(v.picklist(shapes)),
  layout: v.optional(v.picklist(hexLayouts)),
  diagonals: v.optional(v.picklist(diagonalRules)),
  diagonalCost: v.optional(finite),
  links: v.optional(
    v.array(v.strictObject({ from: cell, to: cell, cost: v.optional(finite), oneWay: v.optional(v.boolean()) })),
  ),
  thinWalls: v.optional(v.array(v.strictObject({ a: cell, b: cell }))),
  oneWayCells: v.optional(v.array(v.strictObject({ ...cell.entries, direction: v.picklist(directions) }))),
};

function packGrid(data: GridData): GridMap['data'] {
  const { width, height, shape = 'square', layout = 'odd-r', walls, costs, links, thinWalls, oneWayCells } = data;
  const { diagonals = 'no-corner-cutting', diagonalCost = Math.SQRT2 } = data;
  checkGridSize(width, height);
  const size = width * height;
  return {
    width,
    height,
    shape,
    ...(shape === 'hex' && { layout }),
    ...(shape === 'square' && { diagonals, diagonalCost }),
    walls: walls ? expectFlags(walls, size, 'walls') : new Uint8Array(size),
    ...(costs && { costs: expectNumbers(costs, size, 'costs', 'invalid-cost') }),
    ...(links?.length && {
      links: links.map(({ from, to, cost = 1, oneWay = false }) => ({ from, to, cost, oneWay })),
    }),
    ...(thinWalls?.length && { thinWalls }),
    ...(oneWayCells?.length && { oneWayCells }),
  };
}

export const gridModel: MapModel<GridMap> = {
  schema: v.strictObject(gridFields),
  extras: [],
  pack: ({ kind, data }) => ({ kind, data: packGrid(data) }),
  build: ({ data }) => new Grid(data),
  nodeCountOf: ({ data }) => data.width * data.height,
  extentOf: ({ kind, data: { width, height, shape = 'square' } }) => ({ kind, width, height, shape }),
  spaceOf: ({ data }) => data.shape ?? 'square',
  takes: ({ shape }) => ({
    closest: true,
    earlyGoalTest: true,
    goals: true,
    obstacles: true,
    range: true,
    terrainCosts: true,
    fewestTurns: true,
    pathForm: true,
    unitSize: shape === 'square',
  }),
  has: ({ width, height }, stop?: Point | null) => isIndex(stop?.x, width) && isIndex(stop?.y, height),
  placeName: 'a cell of this grid',
  partsOf: ({ data }) => [data.walls, data.costs].map((cells) => [cells, cells?.byteLength ?? 0]),
  sizeOf: ({ data }) => data.walls.length,
};
