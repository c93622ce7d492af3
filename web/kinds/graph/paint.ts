// A large graph's edges and nodes. Explored nodes are drawn as the tree that reached them.
import { blend, pixelOf, type StateColours } from '../../render/colours.ts';
import { nodeRadius } from '../../render/labels.ts';
import type { Picture } from '../../render/picture.ts';
import type { GraphGeometry } from './geometry.ts';
import type { Palette } from '../../render/palette.ts';
import type { Surface } from '../../render/raster.ts';
import { NodeState, scanFrontier } from '../../render/trace.ts';
import { clamp, type View } from '../../render/view.ts';

/** In a frame. Of a graph with more edges in view, an even sample is drawn: most would fall on the same pixels. */
const MOST_EDGES = 70_000;
const MOST_EDGES_AT_REST = 500_000;

/** Thin lines need a stronger colour than areas do. */
function strengthen({ fill }: StateColours, palette: Palette): Int32Array {
  const colours = fill.slice(0, 256);
  if (colours[NodeState.explored] === colours[NodeState.none]) return colours;
  colours[NodeState.explored] = blend(colours[NodeState.explored], pixelOf(palette.frontier), 0.4);
  colours[NodeState.backExplored] = blend(colours[NodeState.backExplored], pixelOf(palette.backFrontier), 0.5);
  return colours;
}

interface Projection {
  x: Float32Array;
  y: Float32Array;
  /** A bit for each border of the surface that the node is beyond. */
  beyond: Uint8Array;
}

const projections = new WeakMap<GraphGeometry, Projection>();

/** Returns how many nodes are in view, too. */
function project(geometry: GraphGeometry, { width, height }: Surface, view: View): [Projection, number] {
  const { at, nodeCount } = geometry;
  const projection = projections.get(geometry) ?? {
    x: new Float32Array(nodeCount),
    y: new Float32Array(nodeCount),
    beyond: new Uint8Array(nodeCount),
  };
  projections.set(geometry, projection);
  const scaleY = view.scale * view.sense;
  const slack = 32;
  let inView = 0;
  for (let node = 0; node < nodeCount; node++) {
    const x = (projection.x[node] = at.x[node] * view.scale + view.x);
    const y = (projection.y[node] = at.y[node] * scaleY + view.y);
    const beyond = (x < -slack ? 1 : x > width + slack ? 2 : 0) | (y < -slack ? 4 : y > height + slack ? 8 : 0);
    projection.beyond[node] = beyond;
    if (beyond === 0) inView++;
  }
  return [projection, inView];
}

/** Edges that are cheap for their length are the main roads, and are drawn broader. */
function paintEdges(
  surface: Surface,
  geometry: GraphGeometry,
  at: Projection,
  apart: number,
  stride: number,
  palette: Palette,
): void {
  const { from, to, cost } = geometry.data.edges;
  const { x, y, beyond } = at;
  const line = pixelOf(palette.line);
  const broad = blend(line, pixelOf(palette.backdrop), 0.25);
  const thin = clamp(apart * 0.06, 0.6, 1.6) * surface.density * Math.min(stride, 2);
  const showsRoads = geometry.data.positions !== undefined && apart >= 5;
  for (let edge = 0; edge < from.length; edge += stride) {
    const a = from[edge];
    const b = to[edge];
    if ((beyond[a] & beyond[b]) !== 0) continue;
    const speed = showsRoads ? (geometry.rate * geometry.lengthOf(edge)) / cost[edge] : 1;
    if (speed > 1.5) surface.line(x[a], y[a], x[b], y[b], thin * 2.2 * Math.min(speed, 3), broad);
    else surface.line(x[a], y[a], x[b], y[b], thin, line);
  }
}

export function paintGraph(
  surface: Surface,
  { geometry, trace, palette }: Picture<GraphGeometry>,
  view: View,
  table: StateColours,
): void {
  const { states, parents } = trace;
  const { nodeCount } = geometry;
  const { density } = surface;
  const [projection, nodesInView] = project(geometry, surface, view);
  const { x, y, beyond } = projection;
  const apart = (geometry.spacing * view.scale) / density;
  const edgesInView = (geometry.data.edges.from.length * nodesInView) / nodeCount;
  const most = edgesInView <= MOST_EDGES || surface.isStill() ? MOST_EDGES_AT_REST : MOST_EDGES;
  const stride = Math.ceil(edgesInView / most) || 1;
  paintEdges(surface, geometry, projection, apart, stride, palette);

  const colours = strengthen(table, palette);
  const bare = colours[NodeState.none];
  const radius = nodeRadius(apart) * density;
  const showsNodes = radius >= 1.5 * density;
  const line = pixelOf(palette.line);
  // All that is unexplored goes first, so that none of it hides the search.
  for (let node = 0; showsNodes && node < nodeCount; node++) {
    if (beyond[node] === 0 && colours[states[node]] === bare) surface.disc(x[node], y[node], radius * 0.8, line);
  }

  let explored = 0;
  for (let node = 0; stride > 1 && node < nodeCount; node++) if (states[node] !== 0 && beyond[node] === 0) explored++;
  const treeStride = Math.ceil(explored / most) || 1;
  const thick = clamp(apart * 0.11, 1.2, 3.5) * density * Math.min(treeStride, 2);
  for (let node = 0; parents && node < nodeCount; node += treeStride) {
    const colour = colours[states[node]];
    const parent = parents[node];
    if (colour === bare || states[node] >= NodeState.frontier || parent < 0 || (beyond[node] & beyond[parent]) !== 0)
      continue;
    surface.line(x[parent], y[parent], x[node], y[node], thick, colour);
  }

  const paintNode = (node: number, size: number): void => {
    const colour = colours[states[node]];
    if (beyond[node] === 0 && colour !== bare) surface.disc(x[node], y[node], size, colour);
  };
  for (let node = 0; showsNodes && node < nodeCount; node++)
    if (states[node] < NodeState.frontier) paintNode(node, radius);
  scanFrontier(states, (node) => paintNode(node, radius + 1.2 * density));
}
