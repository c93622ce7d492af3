import type { NodeId, Point } from '../../engine/index.ts';
import { extentOf } from '../../render/extent.ts';
import type { GraphMap, Positions, Stop } from '../../scene/map-data.ts';
import { Geometry } from '../../render/geometry.ts';
import type { Bounds } from '../../render/view.ts';

const EDGES_SAMPLED = 501;

export class GraphGeometry extends Geometry {
  readonly kind = 'graph';
  override readonly hasAreas = false;
  readonly data: GraphMap['data'];
  /** The graph's own coordinates, or else a layout that no search sees. */
  readonly at: Positions;
  readonly nodeCount: number;
  readonly bounds: Bounds;
  readonly spacing: number;
  /** The usual cost of a unit of an edge's length. */
  readonly rate: number;

  constructor({ data, drawnAt }: GraphMap) {
    super();
    const at = (data.positions ?? drawnAt) as Positions;
    this.data = data;
    this.at = at;
    this.nodeCount = data.nodeCount;
    const extent = extentOf(at);
    const edges = data.edges.from.length;
    const count = Math.min(edges, EDGES_SAMPLED);
    const median = (valueOf: (edge: number) => number): number | undefined =>
      Float64Array.from({ length: count }, (_, i) => valueOf(Math.floor((i * edges) / count))).sort()[count >> 1];
    this.spacing = median((edge) => this.lengthOf(edge)) || extent.width / 4;
    // A graph of a few nodes needs room for their labels, and for more of them.
    const border = Math.min(this.spacing, extent.width + extent.height) * 0.15;
    this.bounds = {
      x: extent.x - border,
      y: extent.y - border,
      width: extent.width + 2 * border,
      height: extent.height + 2 * border,
    };
    this.rate = median((edge) => data.edges.cost[edge] / (this.lengthOf(edge) || this.spacing)) ?? 1;
  }

  lengthOf(edge: number): number {
    const { x, y } = this.at;
    const { from, to } = this.data.edges;
    return Math.sqrt((x[from[edge]] - x[to[edge]]) ** 2 + (y[from[edge]] - y[to[edge]]) ** 2);
  }

  centre(node: number): Point {
    return { x: this.at.x[node], y: this.at.y[node] };
  }

  outline(): Point[] {
    return [];
  }

  nodeAt(position: Point, reach: number): number {
    const { x, y } = this.at;
    let [nearest, least] = [-1, reach * reach];
    for (let node = 0; node < x.length; node++) {
      const squared = (x[node] - position.x) ** 2 + (y[node] - position.y) ** 2;
      if (squared >= least) continue;
      least = squared;
      nearest = node;
    }
    return nearest;
  }

  /** The nearest edge within `reach`, or -1. */
  edgeAt(position: Point, reach: number): number {
    const [{ x, y }, { from, to }] = [this.at, this.data.edges];
    let [nearest, least] = [-1, reach * reach];
    for (let edge = 0; edge < from.length; edge++) {
      const across = x[to[edge]] - x[from[edge]];
      const down = y[to[edge]] - y[from[edge]];
      const px = position.x - x[from[edge]];
      const py = position.y - y[from[edge]];
      const along = Math.min(Math.max((px * across + py * down) / (across * across + down * down || 1), 0), 1);
      const squared = (px - along * across) ** 2 + (py - along * down) ** 2;
      if (squared >= least) continue;
      least = squared;
      nearest = edge;
    }
    return nearest;
  }

  nodeOf(stop: Stop): number {
    return stop as number;
  }

  stopOf(node: number): number {
    return node;
  }

  positionOf(stop: Stop): Point {
    return this.centre(stop as number);
  }

  stopAt(position: Point): number {
    return this.nodeAt(position, Infinity);
  }

  nameOf(node: number): string {
    return `node ${this.idOf(node)}`;
  }

  override idOf(node: number): NodeId {
    return this.data.ids?.[node] ?? node;
  }
}
