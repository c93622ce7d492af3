import * as v from 'valibot';
import { limits } from '../engine/generated/catalogue.ts';
import { nodesOf } from '../engine/graph-nodes.ts';
import { packEdges, packPositions } from '../engine/graph-packing.ts';
import { Graph, type NodeId } from '../engine/index.ts';
import { checkLimit } from '../engine/limits.ts';
import { NodeNames } from '../engine/node-names.ts';
import type { GraphMap, LooseMapData } from './map-data.ts';
import type { MapModel } from './map-model.ts';
import { isIndex, list, whole } from './schema.ts';

const coordinates = v.strictObject({ x: list<number>(), y: list<number>() });

const edgeArrays = v.strictObject({
  from: list<number>(),
  to: list<number>(),
  cost: v.optional(list<number>()),
  oneWay: v.optional(v.union([v.boolean(), list<number>()])),
});

/** Whatever `new Graph` takes. It is written with arrays. */
const schema = v.strictObject({
  kind: v.literal('graph'),
  nodeCount: v.optional(whole(0)),
  edges: v.lazy((given) => (Array.isArray(given) ? list() : edgeArrays)),
  positions: v.optional(v.lazy((given) => (Array.isArray(given) ? list() : coordinates))),
  drawnAt: v.optional(coordinates),
  ids: v.optional(list<number | string>()),
});

function pack({ data: given, drawnAt }: Extract<LooseMapData, { kind: 'graph' }>): GraphMap {
  const data = { ...given, ...nodesOf(given) };
  const { nodeCount } = data;
  checkLimit(nodeCount, limits.graphNodes, 'nodes');
  const names = new NodeNames(nodeCount, data.ids);
  const positions = packPositions(data);
  return {
    kind: 'graph',
    data: {
      nodeCount,
      edges: packEdges(data, names, positions),
      ...(data.positions && { positions }),
      ...(names.ids && { ids: names.ids as NodeId[] }),
    },
    ...(drawnAt && !data.positions && { drawnAt: packPositions({ ...data, positions: drawnAt }) }),
  };
}

export const graphModel: MapModel<GraphMap> = {
  schema,
  extras: ['drawnAt'],
  pack,
  build: ({ data }) => new Graph(data),
  nodeCountOf: ({ data }) => data.nodeCount,
  extentOf: ({ kind, data }) => ({ kind, nodeCount: data.nodeCount, hasPositions: data.positions !== undefined }),
  spaceOf: () => 'graph',
  takes: ({ hasPositions }) => ({
    closest: hasPositions,
    goals: true,
    obstacles: true,
    range: hasPositions,
    earlyGoalTest: true,
  }),
  has: ({ nodeCount }, stop) => isIndex(stop, nodeCount),
  placeName: 'a node of this graph',
  toStop({ data }) {
    const names = new NodeNames(data.nodeCount, data.ids);
    return (id) => names.indexOf(id as NodeId);
  },
  toPlace: ({ data }, index) => data.ids?.[index as number] ?? index,
  partsOf: ({ data }) => [
    [data.edges, 17 * data.edges.from.length],
    [data.positions, 16 * data.nodeCount],
  ],
  sizeOf: ({ data }) => 4 * data.edges.from.length,
};
