// Where each part of a small graph goes in a pane. Positions are in CSS pixels from where the map's origin is.
import type { Point } from '../../engine/index.ts';
import { apart } from '../../engine/plane.ts';
import type { Picture } from '../../render/picture.ts';
import { clamp, toScreen, type Viewport } from '../../render/view.ts';
import type { GraphGeometry } from './geometry.ts';
import { curvesOf, pointAlong, type Curve } from './curves.ts';
import type { Disc } from './label-places.ts';
import { labelsOf, type Label } from './diagram-labels.ts';

export interface NodeFigure extends Disc {
  /** What is written inside it. */
  text: string;
  role?: 'start' | 'goal' | 'waypoint';
}

export interface Arrowhead {
  tip: Point;
  angle: number;
  length: number;
}

export interface Figure {
  nodes: NodeFigure[];
  curves: Curve[];
  /** For each edge that is one-way. */
  arrowheads: (Arrowhead | undefined)[];
  labels: Label[];
  /** Of an edge's line. */
  thickness: number;
}

/** Names of up to so many characters go inside their nodes, where nodes are at least so many pixels apart. */
const SHORT_NAME = 2;
const NAMES_INSIDE_FROM = 36;
/** The goal is a diamond, whose corners reach this much further than a disc. */
export const DIAMOND = 1.3;

export const reachOf = ({ radius, role }: NodeFigure): number => radius * (role === 'goal' ? DIAMOND : 1) + 1;

/** Where a curve comes within a distance of its end. */
export function arrowheadOn(curve: Curve, away: number, length: number): Arrowhead {
  const before = (distance: number): Point => {
    let share = 1;
    while (share > 0.5 && apart(pointAlong(curve, share), pointAlong(curve, 1)) < distance) share -= 1 / 400;
    return pointAlong(curve, share);
  };
  const [tip, base] = [before(away), before(away + length)];
  const from = apart(tip, base) > 0 ? base : curve[0];
  return { tip, angle: Math.atan2(tip.y - from.y, tip.x - from.x), length };
}

function rolesIn({ geometry, stops, marks }: Picture<GraphGeometry>): Map<number, Pick<NodeFigure, 'role' | 'text'>> {
  const roles = new Map<number, Pick<NodeFigure, 'role' | 'text'>>();
  [...stops, ...(marks?.goals ?? [])].forEach((stop, index) => {
    const role = index === 0 ? 'start' : index >= stops.length - 1 ? 'goal' : 'waypoint';
    roles.set(geometry.stopAt(stop), { role, text: role === 'waypoint' ? String(index) : role[0].toUpperCase() });
  });
  return roles;
}

/** The usual length of an edge, unless nodes lie much nearer together than that. */
function roomIn(geometry: GraphGeometry): number {
  const centres = Array.from({ length: geometry.nodeCount }, (_, node) => geometry.centre(node));
  const gaps = centres.map((at) => Math.min(...centres.map((other) => apart(at, other) || Infinity)));
  return Math.min(geometry.spacing, 1.5 * gaps.sort((a, b) => a - b)[gaps.length >> 1]);
}

export function figureOf({ view, width, height }: Viewport, picture: Picture<GraphGeometry>): Figure {
  const { geometry } = picture;
  const { to, oneWay } = geometry.data.edges;
  const placed = (point: Point): Point => toScreen({ ...view, x: 0, y: 0 }, point);
  const across = roomIn(geometry) * view.scale;
  const names = Array.from({ length: geometry.nodeCount }, (_, node) => String(geometry.idOf(node)));
  const areInside = across >= NAMES_INSIDE_FROM && names.every((name) => [...name].length <= SHORT_NAME);
  const radius = areInside ? clamp(across * 0.16, 9.5, 22) : clamp(across * 0.1, 4, 11);
  const roles = rolesIn(picture);
  const nodes = names.map((name, node): NodeFigure => {
    const { role, text = '' } = roles.get(node) ?? {};
    const size = role && !areInside ? Math.max(radius + 2, 7) : radius;
    return { ...placed(geometry.centre(node)), radius: size, role, text: areInside ? name : text };
  });
  const captionOf = (node: number): string => {
    const { role, text } = roles.get(node) ?? {};
    if (!areInside) return names[node];
    return !role || (text === names[node] && role !== 'waypoint') ? '' : role === 'waypoint' ? `stop ${text}` : role;
  };

  const curves = curvesOf(geometry).map((curve) => curve.map(placed));
  const arrowheads = curves.map((curve, edge) =>
    oneWay[edge] ? arrowheadOn(curve, reachOf(nodes[to[edge]]) + 1, clamp(across * 0.1, 7, 13)) : undefined,
  );
  const heads = arrowheads.flatMap((head): Disc[] => {
    if (!head) return [];
    const { tip, angle, length } = head;
    return [
      { x: tip.x - (Math.cos(angle) * length) / 2, y: tip.y - (Math.sin(angle) * length) / 2, radius: length / 2 },
    ];
  });
  // A field puts an arrow in the middle of an edge.
  const middles = picture.drawUnderMarks ? curves.map((curve) => ({ ...pointAlong(curve, 0.5), radius: 8 })) : [];
  const discs = [...nodes.map((node) => ({ ...node, radius: reachOf(node) })), ...heads, ...middles];

  const pane = {
    x: Math.round(2 - view.x),
    y: Math.round(2 - view.y),
    width: Math.floor(width) - 4,
    height: Math.floor(height) - 4,
  };
  const isWhole = nodes.every(
    ({ x, y }) => x > pane.x && y > pane.y && x < pane.x + pane.width && y < pane.y + pane.height,
  );
  const frame = isWhole ? pane : undefined;
  const key = JSON.stringify([view.scale, view.sense, frame, [...roles], discs.length]);
  const largest = clamp(across * 0.16, 11, 16);
  const labels = labelsOf(picture, { discs, nodeCount: nodes.length, curves, frame }, key, largest, captionOf);
  return { nodes, curves, arrowheads, labels, thickness: clamp(across * 0.016, 1.2, 2) };
}
