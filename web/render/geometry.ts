// A geometry is a map laid out in the plane: where its nodes lie, and which one is under a position.
import type { Point } from '../engine/index.ts';
import { GraphGeometry } from '../kinds/graph/geometry.ts';
import { GridGeometry } from '../kinds/grid/geometry.ts';
import type { MapData, Stop } from '../scene/map-data.ts';
import { MeshGeometry } from '../kinds/navmesh/geometry.ts';
import type { Bounds } from './view.ts';

export interface GeometryBasics {
  readonly nodeCount: number;
  readonly bounds: Bounds;
  /** The usual distance between neighbouring nodes, in map units. */
  readonly spacing: number;
  centre: (node: number) => Point;
  /** A graph's nodes have none. */
  outline: (node: number) => Point[];
  /** -1 if there is none. A graph's node counts if it is within `reach`. */
  nodeAt: (position: Point, reach: number) => number;
  positionOf: (stop: Stop) => Point;
  /** The stop nearest to a position. On a mesh it keeps to the floor nearest to `previous`. */
  stopAt: (position: Point, previous?: Stop) => Stop;
  /** How a sentence names the node. */
  nameOf: (node: number) => string;
}

export type Geometry = GridGeometry | GraphGeometry | MeshGeometry;

export function geometryOf(map: MapData): Geometry {
  if (map.kind === 'grid') return new GridGeometry(map);
  return map.kind === 'graph' ? new GraphGeometry(map) : new MeshGeometry(map);
}
