import { Graph, type GraphField, type MeshPoint, type NavMesh } from '../../engine/index.ts';
import { edgesOf } from '../../engine/navmesh-edges.ts';
import { apart, between, isSamePlace } from '../../engine/plane.ts';
import type { MeshSheet } from '../../render/mesh-sheet.ts';
import { CROSSING_FRAMES, type Flow, type Ground } from './ground.ts';

const ROOMS_FIRST = { algorithm: 'astar' } as const;
/** How far past the middle of a doorway a seeker heads, towards the middle of the next polygon. */
const OVER_THE_THRESHOLD = 0.001;

/** A field over the polygons, in which a seeker walks from doorway to doorway. */
function flowOn(mesh: NavMesh, sheet: MeshSheet): Flow {
  const polygons = edgesOf(mesh);
  const centres = polygons.map((_, polygon) => sheet.centre(polygon));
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
    aim(point) {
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

export function meshGround(mesh: NavMesh, sheet: MeshSheet): Ground {
  return {
    pace: Math.max(sheet.bounds.width, sheet.bounds.height) / CROSSING_FRAMES,
    isContinuous: true,
    positionOf: (point) => point,
    isOpen: (point) => mesh.locate(point) >= 0,
    placeIn: (node) => sheet.centre(node),
    mayConnect: (from, to) => mesh.findPath(from, to, { maxExpansions: 0 }).status !== 'no-path',
    // A step has two points at one place, and a seeker takes it at once.
    path: (from, to, roomsFirst) =>
      mesh
        .findPath(from, to, roomsFirst ? ROOMS_FIRST : undefined)
        .path.filter((point, i, path) => i + 1 === path.length || !isSamePlace(point, path[i + 1])),
    // An edit makes another mesh, and with it another crowd, which has no paths yet.
    canStep: () => true,
    straightStep: (from, to) => (mesh.lineOfSight(from, to) ? to : undefined),
    flow: () => flowOn(mesh, sheet),
    watch: (target, radius) => ({
      sees: (from) => apart(from, target) <= radius * sheet.spacing && mesh.lineOfSight(from, target),
    }),
  };
}
