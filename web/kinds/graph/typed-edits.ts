// Changes to a graph that are typed: a node's name, and an edge's cost and direction.
import type { NodeId } from '../../engine/index.ts';
import { renameEstimates } from '../../scene/estimates.ts';
import type { GraphMap } from '../../scene/map-data.ts';
import type { Scene } from '../../scene/scene.ts';
import { areTwins } from './edits.ts';
import { isSmall } from './geometry.ts';

const idsOf = ({ data }: GraphMap): NodeId[] => data.ids ?? [...Array(data.nodeCount).keys()];

/** -1 if there is none. */
export const nodeNamed = (map: GraphMap, name: string): number => idsOf(map).findIndex((id) => String(id) === name);

/** The node keeps its h. A name that is a whole number is that number. */
export function nameNode(
  map: GraphMap,
  searches: Scene['searches'],
  node: number,
  name: string,
): Pick<Scene, 'map' | 'searches'> {
  const ids = idsOf(map);
  const id = /^(?:0|[1-9]\d{0,14})$/.test(name) ? Number(name) : name;
  return {
    map: { ...map, data: { ...map.data, ids: ids.with(node, id) } },
    searches: renameEstimates(searches, (old) => (old === String(ids[node]) ? name : old === name ? undefined : old)),
  };
}

type Edges = GraphMap['data']['edges'];

export function setEdge(map: GraphMap, edge: number, change: Partial<Record<keyof Edges, number>>): GraphMap {
  const { edges } = map.data;
  const columns = Object.entries(change).map(([name, value]) => [name, edges[name as keyof Edges].with(edge, value)]);
  return { ...map, data: { ...map.data, edges: { ...edges, ...(Object.fromEntries(columns) as Partial<Edges>) } } };
}

/** Edges that are drawn as one get it together. */
export function setEdgeCost(map: GraphMap, edge: number, value: number): GraphMap {
  if (isSmall(map.data)) return setEdge(map, edge, { cost: value });
  const { edges } = map.data;
  const cost = edges.cost.map((old, other) => (areTwins(edges, edge, other) ? value : old));
  return { ...map, data: { ...map.data, edges: { ...edges, cost } } };
}
