// Changes to a graph. Each gives a new graph, and shares the arrays that it leaves alone.
import { limits } from '../../engine/generated/catalogue.ts';
import type { PackedGraphData, Point } from '../../engine/index.ts';
import type { GraphMap, Positions } from '../../scene/map-data.ts';
import { GraphGeometry } from './geometry.ts';

type Edges = PackedGraphData['edges'];
type Column = Uint8Array | Uint32Array | Float64Array;

const toCost = (value: number): number => Math.min(Number(value.toPrecision(4)), limits.maxEdgeCost);

function appended<Values extends Column>(values: Values, value: number): Values {
  const longer = new (values.constructor as Float64ArrayConstructor)(values.length + 1);
  longer.set(values);
  longer[values.length] = value;
  return longer as Values;
}

/** A graph without coordinates stays without: only its drawing changes. */
const placed = (data: PackedGraphData, at: Positions): GraphMap =>
  data.positions ? { kind: 'graph', data: { ...data, positions: at } } : { kind: 'graph', data, drawnAt: at };

function keepEdges({ from, to, cost, oneWay }: Edges, keep: (edge: number) => boolean): Edges {
  const kept = (_: number, edge: number): boolean => keep(edge);
  return { from: from.filter(kept), to: to.filter(kept), cost: cost.filter(kept), oneWay: oneWay.filter(kept) };
}

export function addNode({ data, at }: GraphGeometry, { x, y }: Point): GraphMap {
  const { ids, nodeCount } = data;
  const id =
    ids &&
    ids.reduce<number>(
      (most, each) => (typeof each === 'number' ? Math.max(most, Math.floor(each)) : most),
      nodeCount,
    ) + 1;
  const grown = { ...data, nodeCount: nodeCount + 1, ...(ids && { ids: [...ids, id as number] }) };
  return placed(grown, { x: appended(at.x, x), y: appended(at.y, y) });
}

/** Where the graph has coordinates, the node's edges keep their cost for each unit of length. */
export function moveNode(geometry: GraphGeometry, node: number, { x, y }: Point): GraphMap {
  const { data } = geometry;
  const at = { x: geometry.at.x.with(node, x), y: geometry.at.y.with(node, y) };
  if (!data.positions) return placed(data, at);
  const { from, to } = data.edges;
  const cost = data.edges.cost.slice();
  for (let edge = 0; edge < from.length; edge++) {
    if (from[edge] !== node && to[edge] !== node) continue;
    const length = Math.hypot(at.x[from[edge]] - at.x[to[edge]], at.y[from[edge]] - at.y[to[edge]]);
    if (geometry.lengthOf(edge) > 0) cost[edge] = toCost((cost[edge] * length) / geometry.lengthOf(edge));
  }
  return placed({ ...data, edges: { ...data.edges, cost } }, at);
}

/** The new edge replaces any between the two, and costs what is usual on this graph for its length. */
export function join(map: GraphMap, a: number, b: number, oneWay: boolean): GraphMap {
  const geometry = new GraphGeometry(map);
  const [p, q] = [geometry.centre(a), geometry.centre(b)];
  const { from, to } = map.data.edges;
  const others = keepEdges(
    map.data.edges,
    (edge) => !((from[edge] === a && to[edge] === b) || (from[edge] === b && to[edge] === a)),
  );
  const edges = {
    from: appended(others.from, a),
    to: appended(others.to, b),
    cost: appended(others.cost, toCost(geometry.rate * Math.hypot(p.x - q.x, p.y - q.y))),
    oneWay: appended(others.oneWay, Number(oneWay)),
  };
  return { ...map, data: { ...map.data, edges } };
}

/** Whether two edges join the same nodes, as a road's two directions do. They are drawn as one, and edited as one. */
function areTwins({ from, to }: Edges, one: number, other: number): boolean {
  return (from[one] === from[other] && to[one] === to[other]) || (from[one] === to[other] && to[one] === from[other]);
}

export function removeEdge({ data, at }: GraphGeometry, edge: number): GraphMap {
  return placed({ ...data, edges: keepEdges(data.edges, (other) => !areTwins(data.edges, edge, other)) }, at);
}

export function setEdgeCost({ data, at }: GraphGeometry, edge: number, value: number): GraphMap {
  const cost = data.edges.cost.map((old, other) => (areTwins(data.edges, edge, other) ? value : old));
  return placed({ ...data, edges: { ...data.edges, cost } }, at);
}

/** The nodes after it move down by one index, and keep any ids. */
export function removeNode({ data, at }: GraphGeometry, node: number): GraphMap {
  const kept = keepEdges(data.edges, (edge) => data.edges.from[edge] !== node && data.edges.to[edge] !== node);
  const shifted = (index: number): number => (index > node ? index - 1 : index);
  const isOther = (_: unknown, index: number): boolean => index !== node;
  return placed(
    {
      ...data,
      nodeCount: data.nodeCount - 1,
      edges: { ...kept, from: kept.from.map(shifted), to: kept.to.map(shifted) },
      ...(data.ids && { ids: data.ids.filter(isOther) }),
    },
    { x: at.x.filter(isOther), y: at.y.filter(isOther) },
  );
}
