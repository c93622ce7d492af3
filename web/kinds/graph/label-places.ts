// The places that a node's label or an edge's cost could have on the screen, and what is wrong with each.
import type { Point } from '../../engine/index.ts';
import { boundsOf } from '../../engine/plane.ts';
import { clamp, type Bounds, type Size } from '../../render/view.ts';
import { pointAlong, type Curve } from './curves.ts';
import { CLASH, type Candidate } from './label-placement.ts';

export interface Disc extends Point {
  radius: number;
}

/** What labels have to keep clear of, in CSS pixels. */
export interface Obstacles {
  /** The nodes, in order, and then any arrowheads. */
  discs: readonly Disc[];
  nodeCount: number;
  curves: readonly Curve[];
  /** Absent while only part of the graph is in view. */
  frame?: Bounds;
}

const PENALTY = { nameAcrossEdge: 46, costAcrossEdge: 20, nearerAnother: 14, hidesEdge: 9, besideEdge: 5 };
/** How far from its node a label may be, each with its penalty. From far off, it needs a line to the node. */
const NEAR_GAPS = [
  [4.5, 0],
  [10, 4],
];
const ALL_GAPS = [
  [1.5, 0],
  [7, 4],
  [15, 16],
  [27, 40],
];
const DIRECTIONS = 24;
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];
/** Half the width of the broadest edge. */
const EDGE_MARGIN = 2.5;
const MOST_CANDIDATES = 20;

const distanceTo = ({ x, y, width, height }: Bounds, point: Point): number =>
  Math.sqrt((point.x - clamp(point.x, x, x + width)) ** 2 + (point.y - clamp(point.y, y, y + height)) ** 2);

const padded = ({ x, y, width, height }: Bounds, by: number): Bounds => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

function crosses({ x, y, width, height }: Bounds, a: Point, b: Point): boolean {
  if (Math.max(a.x, b.x) <= x || Math.min(a.x, b.x) >= x + width) return false;
  if (Math.max(a.y, b.y) <= y || Math.min(a.y, b.y) >= y + height) return false;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const aside = (x + width / 2 - a.x) * dy - (y + height / 2 - a.y) * dx;
  return Math.abs(aside) < (width * Math.abs(dy) + height * Math.abs(dx)) / 2;
}

/** A curve is tested as this many of its segments at a time. */
const STRIDE = 6;

function isCrossedBy(box: Bounds, curve: Curve): boolean {
  for (let at = 0; at + STRIDE < curve.length; at += STRIDE)
    if (crosses(box, curve[at], curve[at + STRIDE])) return true;
  return false;
}

function edgesAcross(box: Bounds, curves: readonly Curve[]): number {
  const wider = padded(box, EDGE_MARGIN);
  return curves.reduce((count, curve) => count + Number(isCrossedBy(wider, curve)), 0);
}

/** Those that a label could meet if it is at most `gap` from a box. */
function near(around: Bounds, gap: number, { width, height }: Size, obstacles: Obstacles): Obstacles {
  const { x, y, ...size } = padded(around, gap + 8);
  const area = { x: x - width, y: y - height, width: size.width + 2 * width, height: size.height + 2 * height };
  return {
    ...obstacles,
    discs: obstacles.discs.filter((disc) => distanceTo(area, disc) < disc.radius),
    curves: obstacles.curves.filter((curve) => isCrossedBy(area, curve)),
  };
}

const withPenalty = ({ x, y, width, height }: Bounds, penalty: number): Candidate => ({
  x,
  y,
  width,
  height,
  penalty: Math.min(penalty, CLASH - 1),
});

const bestOf = (candidates: Candidate[]): Candidate[] =>
  candidates.sort((a, b) => a.penalty - b.penalty).slice(0, MOST_CANDIDATES);

function clashes(box: Bounds, { discs, frame }: Obstacles): boolean {
  const isOutside =
    frame &&
    (box.x < frame.x ||
      box.y < frame.y ||
      box.x + box.width > frame.x + frame.width ||
      box.y + box.height > frame.y + frame.height);
  return isOutside || discs.some((disc) => distanceTo(box, disc) < disc.radius);
}

const centredOn = ({ x, y }: Point, { width, height }: Size): Bounds => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** A box that touches a circle, in a direction from its centre. */
function beside(centre: Point, gap: number, angle: number, size: Size): Bounds {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const x = centre.x + dx * gap + (clamp(dx * 1.5, -1, 1) * size.width) / 2;
  return centredOn({ x, y: centre.y + dy * gap + (clamp(dy * 2.7, -1, 1) * size.height) / 2 }, size);
}

/** The best first, and none that is on a node or outside the pane. */
export function placesAtNode(node: number, size: Size, all: Obstacles, mayBeFar: boolean): Candidate[] {
  const [disc, gaps] = [all.discs[node], mayBeFar ? ALL_GAPS : NEAR_GAPS];
  const obstacles = near(centredOn(disc, { width: 0, height: 0 }), disc.radius + gaps[gaps.length - 1][0], size, all);
  const others = obstacles.discs.filter((other) => other !== disc && all.discs.indexOf(other) < all.nodeCount);
  const candidates: Candidate[] = [];
  for (const [gap, penalty] of gaps) {
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const box = beside(disc, disc.radius + gap, (2 * Math.PI * turn) / DIRECTIONS, size);
      if (clashes(box, obstacles)) continue;
      const isUnclear = others.some((other) => distanceTo(box, other) < other.radius + Math.max(gap, 6));
      const askew = turn % (DIRECTIONS / 4) === 0 ? Number(turn % (DIRECTIONS / 2) === 0) : 3;
      const across = edgesAcross(box, obstacles.curves) * PENALTY.nameAcrossEdge;
      candidates.push(withPenalty(box, across + (isUnclear ? PENALTY.nearerAnother : 0) + penalty + askew));
    }
  }
  return bestOf(candidates);
}

/** Likewise. A cost is on its edge if that is long enough, or else to one side. */
export function placesOnEdge(curve: Curve, size: Size, all: Obstacles): Candidate[] {
  const { left, right, top, bottom } = boundsOf(SHARES.map((share) => pointAlong(curve, share)));
  const obstacles = near({ x: left, y: top, width: right - left, height: bottom - top }, EDGE_MARGIN, size, all);
  const others = obstacles.curves.filter((other) => other !== curve);
  const candidates = SHARES.flatMap((share, rank) => {
    const [at, ahead] = [pointAlong(curve, share), pointAlong(curve, share + 0.01)];
    const angle = Math.atan2(ahead.y - at.y, ahead.x - at.x);
    const boxes = [
      centredOn(at, size),
      ...[1, -1].map((side) => beside(at, EDGE_MARGIN, angle + (side * Math.PI) / 2, size)),
    ];
    return boxes.flatMap((box, side) => {
      if (clashes(box, obstacles)) return [];
      const placing = side > 0 ? PENALTY.besideEdge : clashes(padded(box, 4), obstacles) ? PENALTY.hidesEdge : 0;
      return withPenalty(box, edgesAcross(box, others) * PENALTY.costAcrossEdge + placing + rank);
    });
  });
  return bestOf(candidates);
}
