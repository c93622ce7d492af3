import type { MeshPoint, Point } from '../../engine/index.ts';
import { turn } from '../../engine/plane.ts';
import { extentOf } from '../../render/extent.ts';
import { centreOf, type MeshMap, type Positions, type Stop } from '../../scene/map-data.ts';
import { Geometry } from '../../render/geometry.ts';
import type { Bounds } from '../../render/view.ts';

export class MeshGeometry extends Geometry {
  readonly kind = 'navmesh';
  readonly data: MeshMap['data'];
  /** Every polygon's corners in turn. Those of polygon `p` are from `starts[p]` up to `starts[p + 1]`. */
  readonly corners: Positions;
  readonly starts: Int32Array;
  readonly nodeCount: number;
  readonly bounds: Bounds;
  readonly spacing: number;

  constructor({ data }: MeshMap) {
    super();
    const { vertices, polygons } = data;
    this.data = data;
    this.nodeCount = polygons.length;
    const starts = (this.starts = new Int32Array(polygons.length + 1));
    for (let p = 0; p < polygons.length; p++) starts[p + 1] = starts[p] + polygons[p].length;
    const count = starts[polygons.length];
    const { x, y } = (this.corners = { x: new Float64Array(count), y: new Float64Array(count) });
    for (let p = 0; p < polygons.length; p++) {
      for (let i = 0; i < polygons[p].length; i++) {
        x[starts[p] + i] = vertices[polygons[p][i]].x;
        y[starts[p] + i] = vertices[polygons[p][i]].y;
      }
    }
    this.bounds = extentOf(this.corners);
    this.spacing = Math.sqrt((this.bounds.width * this.bounds.height) / polygons.length);
  }

  centre(node: number): MeshPoint {
    return centreOf(this.data, node);
  }

  outline(node: number): MeshPoint[] {
    return this.data.polygons[node].map((vertex) => this.data.vertices[vertex]);
  }

  /** Where floors lie over one another, the one that is drawn last. */
  nodeAt(position: Point): number {
    let node = this.nodeCount - 1;
    while (node >= 0 && !this.#holds(node, position)) node--;
    return node;
  }

  #holds(node: number, position: Point): boolean {
    const { x, y } = this.corners;
    let sides = 0;
    const end = this.starts[node + 1];
    for (let b = this.starts[node], a = end - 1; b < end && sides !== 3; a = b++) {
      const area = (x[b] - x[a]) * (position.y - y[a]) - (y[b] - y[a]) * (position.x - x[a]);
      sides |= area > 0 ? 1 : area < 0 ? 2 : 0;
    }
    // A face with no area has the point on neither side.
    return sides === 1 || sides === 2;
  }

  nodeOf(stop: Stop): number {
    return this.nodeAt(stop as Point);
  }

  stopOf(node: number): MeshPoint {
    return this.centre(node);
  }

  positionOf(stop: Stop): Point {
    return stop as Point;
  }

  stopAt({ x, y }: Point, previous?: Stop): MeshPoint {
    // Finer digits than these would only lengthen links and labels.
    const digits = Math.min(Math.max(Math.ceil(-Math.log10(this.spacing)) + 2, 0), 20);
    const round = (value: number): number => Number(value.toFixed(digits));
    const [point, z] = [{ x: round(x), y: round(y) }, typeof previous === 'object' ? previous.z : undefined];
    return z === undefined ? point : { ...point, z: round(this.#floorNear(point, z)) };
  }

  /** The height of the floor at a position that is nearest to `z`. So a stop that is dragged up a ramp climbs it. */
  #floorNear(position: Point, z: number): number {
    let nearest = Infinity;
    for (let node = 0; node < this.nodeCount; node++) {
      if (!this.#holds(node, position)) continue;
      const [a, ...rest] = this.outline(node).map((corner) => ({ z: 0, ...corner }));
      rest.slice(1).forEach((c, i) => {
        const b = rest[i];
        const area = turn(a, b, c);
        const [toB, toC] = [turn(c, a, position) / area, turn(a, b, position) / area];
        const height = a.z + toB * (b.z - a.z) + toC * (c.z - a.z);
        if (toB >= 0 && toC >= 0 && Math.abs(height - z) < Math.abs(nearest - z)) nearest = height;
      });
    }
    return nearest < Infinity ? nearest : z;
  }

  nameOf(node: number): string {
    return `polygon ${node}`;
  }
}
