// A map as the fields that cpp/lessons/bindings.cpp reads.
import { diagonalRules, hexLayouts, shapes } from '../../engine/generated/catalogue.ts';
import type { GraphMap, GridMap } from '../../scene/map-data.ts';
import { leastCostOf } from '../../scene/open-distance.ts';
import { graphArrays } from '../contenders/map-arrays.ts';
import { arcsOf, exitsOf, linksOf } from '../contenders/network.ts';
import { hasBarriers } from './choices.ts';

const BLANK = {
  ...{ width: 1, height: 1, shape: 0, layout: 0, diagonals: 0, diagonalCost: Math.SQRT2, hasBarriers: false },
  ...{ exits: [], walls: [], costs: [], positions: [], first: [], head: [], cost: [] },
};

export function mapFields(map: GridMap | GraphMap): object {
  if (map.kind === 'graph') {
    const { nodeCount, arcs, coordinates, rate } = graphArrays(map.data);
    return { ...BLANK, ...arcs, nodeCount, positions: coordinates, leastCost: rate };
  }
  const { width, height, walls, costs, shape = 'square', layout = 'odd-r' } = map.data;
  const { diagonals = 'no-corner-cutting', diagonalCost = Math.SQRT2 } = map.data;
  const leastCost = leastCostOf(map);
  const links = linksOf(map);
  return {
    ...BLANK,
    ...(links.from.length > 0 && arcsOf(walls.length, links)),
    ...(costs?.some((cost) => cost !== leastCost) && { costs }),
    ...{ width, height, walls, diagonalCost, leastCost, nodeCount: walls.length },
    shape: shapes.indexOf(shape),
    layout: hexLayouts.indexOf(layout),
    diagonals: diagonalRules.indexOf(diagonals),
    exits: exitsOf(map),
    hasBarriers: hasBarriers(map),
  };
}
