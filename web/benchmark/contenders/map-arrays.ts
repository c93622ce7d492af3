// Lays a map out for the JavaScript A*. None of this is timed.
import type { GraphMap, GridMap } from '../../scene/map-data.ts';
import { axesOf, leastCostOf, leastRateOf } from '../../scene/open-distance.ts';
import { arcsOf, exitsOf, linksOf, STEPS, type Arcs } from './network.ts';
import { Metric, type MapArrays } from './js-astar.ts';

/** With a diagonal's length rounded to this, sums are exact in any order, so paths that tie are seen to. */
const GRAIN = 2 ** -34;

const NO_ARCS: Arcs = { first: new Uint32Array(), head: new Uint32Array(), cost: new Float64Array() };

export function gridArrays(map: GridMap): MapArrays {
  const { width, height, shape = 'square', diagonals, diagonalCost = Math.SQRT2, costs } = map.data;
  const nodeCount = width * height;
  const stride = shape === 'triangle' ? 3 : 2;
  const coordinates = new Float64Array(nodeCount * stride);
  for (let node = 0; node < nodeCount; node++) {
    coordinates.set(axesOf(map.data, node % width, Math.floor(node / width)), node * stride);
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

export function graphArrays(data: GraphMap['data']): MapArrays {
  const { nodeCount, edges, positions } = data;
  const coordinates = new Float64Array(2 * nodeCount);
  positions?.x.forEach((x, node) => coordinates.set([x, positions.y[node]], 2 * node));
  return {
    nodeCount,
    exits: new Uint8Array(),
    offsets: new Int32Array(),
    lengths: new Float64Array(),
    costs: new Float64Array(),
    arcs: arcsOf(nodeCount, edges),
    metric: Metric.straight,
    coordinates,
    rate: leastRateOf(data),
    saving: 0,
  };
}
