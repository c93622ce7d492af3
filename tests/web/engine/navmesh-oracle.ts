// Shortest paths among walls by a visibility graph and Dijkstra. It knows nothing of meshes.
//
// To touch a wall is to be blocked, so nothing slips between walls that meet at a point. Each corner therefore has
// stand-ins a hair away from it, which do the seeing, while lengths are measured between the corners themselves.
import type { Point } from '../../../web/engine/index.ts';

export interface Floor {
  walls: [Point, Point][];
  isOpen: (point: Point) => boolean;
}

const HAIR = 1e-7;
const TOUCH = 1e-10;
/** Where in the angle between two walls the stand-ins go: at no neat fraction, so as to line up with nothing. */
const FRACTIONS = [0.3137, 0.6791];

export const length = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
export const area = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

interface StandIn {
  site: Point;
  eye: Point;
}

function standIns(floor: Floor, site: Point, leastAngle: number): StandIn[] {
  const angles = floor.walls
    .filter(([a, b]) => Math.abs(area(a, b, site)) < TOUCH * length(a, b))
    .filter(([a, b]) => Math.max(length(a, site), length(b, site)) < length(a, b) + TOUCH)
    .flatMap((ends) => ends.filter((end) => length(end, site) > TOUCH))
    .map(({ x, y }) => Math.atan2(y - site.y, x - site.x))
    .sort((a, b) => a - b);
  if (angles.length === 0) return floor.isOpen(site) ? [{ site, eye: site }] : [];
  return angles
    .flatMap((from, i) => {
      const gap = (angles.at(i + 1) ?? angles[0] + 2 * Math.PI) - from;
      return gap > leastAngle + TOUCH ? FRACTIONS.map((fraction) => from + gap * fraction) : [];
    })
    .map((angle) => ({ site, eye: { x: site.x + HAIR * Math.cos(angle), y: site.y + HAIR * Math.sin(angle) } }))
    .filter(({ eye }) => floor.isOpen(eye));
}

/** How many parts of the floor meet at a point, with walls between them. */
export const sidesAt = (floor: Floor, site: Point) => Math.ceil(standIns(floor, site, 0).length / FRACTIONS.length);

/** Returns a function that gives the length of the shortest path between two points, or Infinity. */
export function oracleFor(floor: Floor) {
  const span = (from: StandIn, to: StandIn) => {
    const [p, q] = [from.eye, to.eye];
    const blocked = floor.walls.some(
      ([a, b]) => area(a, b, p) * area(a, b, q) < 0 && area(p, q, a) * area(p, q, b) <= 0,
    );
    return blocked ? Infinity : length(from.site, to.site);
  };
  const sites = new Map(floor.walls.flat().map((site) => [`${site.x} ${site.y}`, site]));
  const corners = [...sites.values()].flatMap((site) => standIns(floor, site, Math.PI));
  const spans: (number[] | undefined)[] = [];

  return (start: Point, goal: Point) => {
    const [starts, goals] = [standIns(floor, start, 0), standIns(floor, goal, 0)];
    let best = Math.min(...starts.flatMap((from) => goals.map((to) => span(from, to))));
    if (best < Infinity) return best;
    const costs = corners.map((corner) => Math.min(...starts.map((from) => span(from, corner))));
    const open = new Set(corners.keys());
    while (open.size > 0) {
      const at = [...open].reduce((a, b) => (costs[b] < costs[a] ? b : a));
      if (costs[at] >= best) break;
      open.delete(at);
      best = Math.min(best, ...goals.map((to) => costs[at] + span(corners[at], to)));
      const onward = (spans[at] ??= corners.map((corner) => span(corners[at], corner)));
      for (const next of open) costs[next] = Math.min(costs[next], costs[at] + onward[next]);
    }
    return best;
  };
}
