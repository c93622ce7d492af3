import { Graph, type GraphField, type MeshPoint, type NavMesh } from '../../../engine/index.ts';
import { edgesOf } from '../../../engine/navmesh-edges.ts';
import { apart, between, isSamePlace } from '../../../engine/plane.ts';
import type { MeshGeometry } from '../../../kinds/navmesh/geometry.ts';
import { firstWith } from '../../../scene/algorithms.ts';
import { CROSSING_FRAMES, type Flow, type Navigation, type Target } from './navigation.ts';

const ROOMS_FIRST = { algorithm: firstWith('f') };
/** How far past the middle of a doorway a seeker heads, towards the middle of the next polygon. */
const OVER_THE_THRESHOLD = 0.001;

/** A field over the polygons, in which a seeker walks from doorway to doorway. */
function flowOn(mesh: NavMesh, geometry: MeshGeometry): Flow {
  const polygons = edgesOf(mesh);
  const centres = polygons.map((_, polygon) => geometry.centre(polygon));
  const thresholds = new Map<number, MeshPoint>();
  const edges: { from: number; to: number; cost: number }[] = [];
  polygons.forEach((sides, to) => {
    for (const { neighbour: from, from: a, to: b } of sides) {
      if (from < 0) continue;
      const doorway = between(a, b, 0.5);
      thresholds.set(from * polygons.length + to, between(doorway, centres[to], OVER_THE_THRESHOLD));
      if (from < to) edges.push({ from, to, cost: apart(centres[from], doorway) + apart(doorway, centres[to]) });
    }
  });
  const graph = new Graph({ nodeCount: polygons.length, edges });
  const field: GraphField = graph.distanceField([]);
  let goal: { point?: MeshPoint; polygon: number } = { polygon: -1 };
  return {
    next(from) {
      const polygon = mesh.locate(from);
      if (polygon < 0) return undefined;
      return polygon === goal.polygon ? goal.point : thresholds.get(polygon * polygons.length + onward(polygon));
    },
    aim({ goals: [point] }) {
      if (point === goal.point) return false;
      const before = goal.polygon;
      goal = { point, polygon: mesh.locate(point) };
      if (goal.polygon !== before) field.update(goal.polygon < 0 ? [] : goal.polygon);
      return goal.polygon !== before;
    },
    dispose: () => graph.dispose(),
  };

  /** The polygon itself, which has no threshold, where there is none. */
  function onward(polygon: number): number {
    return (field.next(polygon) as number | null) ?? polygon;
  }
}

export function meshNavigation(mesh: NavMesh, geometry: MeshGeometry): Navigation {
  const pace = Math.max(geometry.bounds.width, geometry.bounds.height) / CROSSING_FRAMES;
  const isInSight = (from: MeshPoint, { goals: [goal] }: Target, within: number): boolean =>
    apart(from, goal) <= within && mesh.lineOfSight(from, goal);
  return {
    pace,
    isContinuous: true,
    positionOf: (point) => point,
    isOpen: (point) => mesh.locate(point) >= 0,
    placeIn(node, share) {
      // The middles of a hand-made mesh's polygons are often in line with its walls.
      const [a, b] = geometry.outline(node);
      const place = between(geometry.centre(node), between(a, b, share), 0.25);
      return mesh.locate(place) >= 0 ? place : undefined;
    },
    hasArrived: (place, target) => isInSight(place, target, 2 * pace),
    mayConnect: (from, { goals: [goal] }) => mesh.findPath(from, goal, { maxExpansions: 0 }).status !== 'no-path',
    path(from, { goals: [goal], closest }, coarseFirst) {
      const { path } = mesh.findPath(from, goal, { closest, ...(coarseFirst && ROOMS_FIRST) });
      // A step has two points at one place, and a seeker takes it at once.
      return path.filter((point, i) => i + 1 === path.length || !isSamePlace(point, path[i + 1]));
    },
    // An edit makes another mesh, and with it another crowd, which has no paths yet.
    canStep: () => true,
    isLink: () => false,
    straightStep: (from, to) => (mesh.lineOfSight(from, to) ? to : undefined),
    flow: () => flowOn(mesh, geometry),
    replanner: () => undefined,
    watch: (target, radius) => ({ sees: (from) => isInSight(from, target, radius * geometry.spacing) }),
  };
}
