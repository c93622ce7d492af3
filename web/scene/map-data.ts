// Any kind of map as plain data. Nothing here needs the WebAssembly module.
import type { GraphData, NodeId, PackedGraphData } from '../engine/graph-data.ts';
import { packEdges, packPositions } from '../engine/graph-packing.ts';
import type { GridData } from '../engine/grid-data.ts';
import { expectFlags, expectNumbers } from '../engine/arguments.ts';
import { limits } from '../engine/generated/catalogue.ts';
import { checkGridSize, checkLimit } from '../engine/limits.ts';
import { swapHeight, type MeshPoint, type NavMeshData } from '../engine/navmesh-data.ts';
import { NodeNames } from '../engine/node-names.ts';
import type { Point } from '../engine/types.ts';

export interface Positions {
  x: Float64Array;
  y: Float64Array;
}

export interface GridMap {
  kind: 'grid';
  data: GridData & { walls: Uint8Array; costs?: Float64Array };
}

export interface GraphMap {
  kind: 'graph';
  data: PackedGraphData;
  /** Where the nodes are drawn. No search sees it, and it is stored only for a graph that has no coordinates. */
  drawnAt?: Positions;
}

/** What `NavMesh.fromOutline` was given. */
export interface FloorPlan {
  outline: Point[];
  obstacles: Point[][];
}

export interface MeshMap {
  kind: 'navmesh';
  /** With z up, like the scene's stops. */
  data: NavMeshData;
  /** The mesh was given with y up. Files, links and the library's results have it that way again. */
  up?: 'y';
  /** What the mesh was built from, so that it can be edited and built again. */
  plan?: FloorPlan;
}

export type MapData = GridMap | GraphMap | MeshMap;

/** A start, waypoint or goal: a cell, a point on a mesh, or the index of a graph's node. */
export type Stop = MeshPoint | number;

/** A map in any of the forms that the engine's constructors take. */
export type LooseMapData =
  | { kind: 'grid'; data: GridData }
  | { kind: 'graph'; data: GraphData; drawnAt?: { x: ArrayLike<number>; y: ArrayLike<number> } }
  | MeshMap;

function packGrid(data: GridData): GridMap['data'] {
  const { width, height, shape = 'square', layout = 'odd-r', walls, costs, links, thinWalls, oneWayCells } = data;
  const { diagonals = 'no-corner-cutting', diagonalCost = Math.SQRT2 } = data;
  checkGridSize(width, height);
  const size = width * height;
  return {
    width,
    height,
    shape,
    ...(shape === 'hex' && { layout }),
    ...(shape === 'square' && { diagonals, diagonalCost }),
    walls: walls ? expectFlags(walls, size, 'walls') : new Uint8Array(size),
    ...(costs && { costs: expectNumbers(costs, size, 'costs', 'invalid-cost') }),
    ...(links?.length && {
      links: links.map(({ from, to, cost = 1, oneWay = false }) => ({ from, to, cost, oneWay })),
    }),
    ...(thinWalls?.length && { thinWalls }),
    ...(oneWayCells?.length && { oneWayCells }),
  };
}

function packGraph({ data, drawnAt }: Extract<LooseMapData, { kind: 'graph' }>): GraphMap {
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

/** The map in the form that `toData()` gives, but with z up, sharing every array that already has that form. */
export function packMap(map: LooseMapData): MapData {
  if (map.kind === 'grid') return { kind: 'grid', data: packGrid(map.data) };
  if (map.kind === 'graph') return packGraph(map);
  const { up = map.up, ...data } = map.data;
  return {
    kind: 'navmesh',
    data: map.data.up === 'y' ? { ...data, vertices: data.vertices.map(swapHeight) } : data,
    ...(up === 'y' && { up }),
    ...(map.plan && { plan: map.plan }),
  };
}

/** What the engine's constructor was given, with a mesh in its own axes. */
export function givenData<Map extends MapData>(map: Map): Map['data'] {
  if (map.kind !== 'navmesh' || !map.up) return map.data;
  return { ...map.data, vertices: map.data.vertices.map(swapHeight), up: map.up };
}
