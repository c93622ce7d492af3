// Changes to a graph. Each gives a new graph, and shares the arrays that it leaves alone.
import { limits } from '../../engine/generated/catalogue.ts';
import type { NodeId, PackedGraphData, Point } from '../../engine/index.ts';
import type { GraphMap, Positions } from '../../scene/map-data.ts';
import { GraphGeometry } from './geometry.ts';

type Edges = PackedGraphData['edges'];
type Column = Uint8Array | Uint32Array | Float64Array;

/** Whole, if all the others are. */
const toCost = (others: Float64Array, value: number): number =>
  Math.min(others.every(Number.isInteger) ? Math.round(value) || 1 : Number(value.toPrecision(4)), limits.maxEdgeCost);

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

/** Among names, the first free letter. Among numbers, the next. */
function newId(ids: readonly NodeId[]): NodeId {
  const letters = ids.some((id) => typeof id === 'string') ? [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'] : [];
  const free = letters.find((letter) => !ids.some((id) => String(id).toUpperCase() === letter));
  return free ?? ids.reduce<number>((most, id) => Math.max(most, Math.floor(Number(id)) || 0), ids.length) + 1;
}

export function addNode({ data, at }: GraphGeometry, { x, y }: Point): GraphMap {
  const { ids, nodeCount } = data;
  const grown = { ...data, nodeCount: nodeCount + 1, ...(ids && { ids: [...ids, newId(ids)] }) };
  return placed(grown, { x: appended(at.x, x), y: appended(at.y, y) });
}

/** An edge that was given no cost has its length, to every digit, and keeps to that. No other cost changes. */
export function moveNode(geometry: GraphGeometry, node: number, { x, y }: Point): GraphMap {
  const { data } = geometry;
  const moved = placed(data, { x: geometry.at.x.with(node, x), y: geometry.at.y.with(node, y) });
  if (!data.positions) return moved;
  const after = new GraphGeometry(moved);
  const { from, to } = data.edges;
  const cost = data.edges.cost.slice();
  for (let edge = 0; edge < from.length; edge++) {
    if (from[edge] !== node && to[edge] !== node) continue;
    const couldBeTyped = Number(cost[edge].toPrecision(12)) === cost[edge];
    if (!couldBeTyped && cost[edge] === geometry.lengthOf(edge)) cost[edge] = after.lengthOf(edge);
  }
  return { ...moved, data: { ...moved.data, edges: { ...data.edges, cost } } };
}

/** The new edge replaces any between the two but a one-way edge back, and costs what is usual for its length. */
export function join(map: GraphMap, a: number, b: number, oneWay: boolean): GraphMap {
  const geometry = new GraphGeometry(map);
  const old = map.data.edges;
  const isReplaced = (edge: number): boolean =>
    (old.from[edge] === a && old.to[edge] === b) ||
    (old.from[edge] === b && old.to[edge] === a && !(oneWay && old.oneWay[edge]));
  const others = keepEdges(old, (edge) => !isReplaced(edge));
  const [dx, dy] = [geometry.at.x, geometry.at.y].map((axis) => axis[a] - axis[b]);
  const usual = geometry.rate * Math.sqrt(dx * dx + dy * dy);
  const isLength = map.data.positions && geometry.rate === 1;
  const cost = old.cost.find((_, edge) => isReplaced(edge)) ?? (isLength ? usual : toCost(old.cost, usual));
  const edges = {
    from: appended(others.from, a),
    to: appended(others.to, b),
    cost: appended(others.cost, cost),
    oneWay: appended(others.oneWay, Number(oneWay)),
  };
  return { ...map, data: { ...map.data, edges } };
}

/** Whether two edges join the same nodes, as a road's two directions do. A large graph draws them as one. */
export function areTwins({ from, to }: Edges, one: number, other: number): boolean {
  return (from[one] === from[other] && to[one] === to[other]) || (from[one] === to[other] && to[one] === from[other]);
}

export function removeEdge({ data, at, isDiagram }: GraphGeometry, edge: number): GraphMap {
  const stays = (other: number): boolean => (isDiagram ? other !== edge : !areTwins(data.edges, edge, other));
  return placed({ ...data, edges: keepEdges(data.edges, stays) }, at);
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
