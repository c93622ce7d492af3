import type { Point } from './types.ts';

/** A node's name: its index, unless the graph has `ids`. */
export type NodeId = number | string;

export interface Edge {
  from: NodeId;
  to: NodeId;
  /** From 0 up. By default the distance between the two nodes where the graph has positions, and otherwise 1. */
  cost?: number;
  /** By default an edge works both ways. */
  oneWay?: boolean;
}

/** Many edges, without an object for each. `from` and `to` hold node indices here, even where the graph has `ids`. */
export interface EdgeArrays {
  from: ArrayLike<number>;
  to: ArrayLike<number>;
  cost?: ArrayLike<number>;
  /** One flag for all, or one for each. */
  oneWay?: boolean | ArrayLike<number | boolean>;
}

export interface PositionArrays {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
}

/** All that makes a graph, as plain data. */
export interface GraphData {
  nodeCount: number;
  edges: readonly Edge[] | EdgeArrays;
  /** Coordinates guide `astar` and `greedy`, in whatever unit: they are scaled to the costs. */
  positions?: readonly Point[] | PositionArrays;
  /** A distinct name for each node, used by queries and paths. By default the nodes are 0 to `nodeCount - 1`. */
  ids?: ArrayLike<NodeId>;
}

/** What `new Graph` takes. */
export interface GraphDescription extends Omit<GraphData, 'nodeCount'> {
  /** By default as many as `ids` or `positions` has. Without those, the nodes are the ones that the edges name. */
  nodeCount?: number;
}

/** What a graph gives back: always the form with arrays. */
export interface PackedGraphData extends GraphData {
  edges: { from: Uint32Array; to: Uint32Array; cost: Float64Array; oneWay: Uint8Array };
  positions?: { x: Float64Array; y: Float64Array };
  ids?: NodeId[];
}
