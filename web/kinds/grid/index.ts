import { gridModel } from '../../scene/grid-model.ts';
import type { GridMap } from '../../scene/map-data.ts';
import type { Kind } from '../base/kind.ts';
import { brush } from './brush.ts';
import { drawing } from './drawing.ts';
import { GridGeometry } from './geometry.ts';

export const grid: Kind<GridMap> = {
  ...gridModel,
  geometryOf: (map) => new GridGeometry(map),
  drawing,
  basicTools: { tools: [brush], first: brush },
  queriesOn: ({ data }) => ({
    distanceField: true,
    fieldOfView: data.shape !== 'triangle',
    lineOfSight: true,
    replanner: true,
  }),
  hasOneWays: ({ data }) => Boolean(data.oneWayCells?.length || data.links?.some(({ oneWay }) => oneWay)),
  describe: ({ data }) => `${data.width} × ${data.height} ${data.shape ?? 'square'} grid`,
  words: { node: 'cell', blocked: 'is a wall', arrived: 'it is the goal' },
  smallSize: 20_000,
};
