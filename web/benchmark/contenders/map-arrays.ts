// Lays a map out for the JavaScript A*. None of this is timed.
import type { GraphMap, GridMap } from '../../scene/map-data.ts';
import { arcsOf, exitsOf, linksOf, STEPS, type Arcs } from './network.ts';
import { Metric, type MapArrays } from './js-astar.ts';

/** With a diagonal's length rounded to this, sums are exact in any order, so paths that tie are seen to. */
const GRAIN = 2 ** -34;

const NO_ARCS: Arcs = { first: new Uint32Array(), head: new Uint32Array(), cost: new Float64Array() };

function coordinatesOf({ shape, layout = 'odd-r' }: GridMap['data'], x: number, y: number): number[] {
  if (shape === 'triangle') return [-((x + y) >> 1), y, (x - y + 1) >> 1];
  if (shape !== 'hex') return [x, y];
  const [along, line] = layout.endsWith('r') ? [x, y] : [y, x];
  return [along - ((line + Number(layout.startsWith('even'))) >> 1), line];
}

/** Among the open cells, if there are any. */
export function leastCostOf({ data: { walls, costs } }: GridMap): number {
  const least = costs?.reduce((sofar, cost, cell) => (walls[cell] ? sofar : Math.min(sofar, cost)), Infinity) ?? 1;
  return least < Infinity ? least : 1;
}

export function gridArrays(map: GridMap): MapArrays {
  const { width, height, shape = 'square', diagonals, diagonalCost = Math.SQRT2, costs } = map.data;
  const nodeCount = width * height;
  const stride = shape === 'triangle' ? 3 : 2;
  const coordinates = new Float64Array(nodeCount * stride);
  for (let node = 0; node < nodeCount; node++) {
    coordinates.set(coordinatesOf(map.data, node % width, Math.floor(node / width)), node * stride);
  }
  const diagonal = shape === 'square' ? Math.round(diagonalCost / GRAIN) * GRAIN : 1;
  const links = linksOf(map);
  return {
    nodeCount,
    exits: exitsOf(map),
    offsets: Int32Array.from(STEPS, ({ x, y }) => y * width + x),
    lengths: Float64Array.from(STEPS, ({ x, y }) => (x && y ? diagonal : 1)),
    costs: costs ?? new Float64Array(),
    arcs: links.from.length > 0 ? arcsOf(nodeCount, links) : NO_ARCS,
    metric: shape === 'square' ? Metric.octile : Metric[shape],
    coordinates,
    rate: leastCostOf(map),
    saving: diagonals === 'never' ? 0 : 2 - diagonal,
  };
}

export function graphArrays({ nodeCount, edges, positions }: GraphMap['data']): MapArrays {
  const coordinates = new Float64Array(2 * nodeCount);
  let rate = Infinity;
  if (positions) {
    const { x, y } = positions;
    x.forEach((_, node) => coordinates.set([x[node], y[node]], 2 * node));
    edges.from.forEach((from, edge) => {
      const length = Math.hypot(x[from] - x[edges.to[edge]], y[from] - y[edges.to[edge]]);
      if (length > 0) rate = Math.min(rate, edges.cost[edge] / length);
    });
  }
  return {
    nodeCount,
    exits: new Uint8Array(),
    offsets: new Int32Array(),
    lengths: new Float64Array(),
    costs: new Float64Array(),
    arcs: arcsOf(nodeCount, edges),
    metric: Metric.straight,
    coordinates,
    rate: rate < Infinity ? rate : 0,
    saving: 0,
  };
}
