// The JavaScript A* on a navmesh, as such libraries do it: a search over the polygons' centres, and then the string is
// pulled taut through that corridor. The path is near the cheapest. The engine finds the stops' polygons, untimed.
import { NavMesh, type NavMeshData, type Point } from '../../engine/index.ts';
import { turn } from '../../engine/plane.ts';
import { before, signedArea } from '../../formats/mesh-edges.ts';
import type { Answer, Runner } from '../contender.ts';
import { polygonGraph } from '../polygons.ts';
import { AStar } from './astar.ts';
import { graphGround } from './ground.ts';

/** The left and the right end of each side that a corridor crosses, with the goal as the last. */
function portalsOf({ vertices, polygons }: NavMeshData, corridor: readonly number[], goal: Point): Point[][] {
  const portals = [];
  for (let step = 1; step < corridor.length; step++) {
    const [here, there] = [polygons[corridor[step - 1]], polygons[corridor[step]]];
    const after = (at: number): number => here[(at + 1) % here.length];
    // Both ends of a thin wall are in both polygons too, but not in a row. A straight side may be in several pieces.
    const isShared = (at: number): boolean =>
      there.at(there.indexOf(here[at]) - 1) === after(at) && there.includes(here[at]);
    const sides = [...here.keys()].filter(isShared);
    const first = sides.find((at) => !isShared(before(at, here))) ?? sides[0];
    let last = first;
    while (last < first + sides.length - 1 && isShared((last + 1) % here.length)) last++;
    portals.push([vertices[after(last)], vertices[here[first]]]);
  }
  return [...portals, [goal, goal]];
}

/** Narrows a funnel from the last corner, and turns a corner wherever one side crosses the other. */
function pullString(path: Point[], portals: readonly Point[][]): void {
  const ends = [path[path.length - 1], path[path.length - 1]];
  const setAt = [0, 0];
  for (let at = 0; at < portals.length; at++) {
    const apex = path[path.length - 1];
    for (let side = 0; side < 2; side++) {
      const [point, other, sense] = [portals[at][side], 1 - side, side === 0 ? 1 : -1];
      if (sense * turn(apex, ends[side], point) > 0) continue;
      if (sense * turn(apex, ends[other], point) >= 0) {
        ends[side] = point;
        setAt[side] = at;
        continue;
      }
      path.push((ends[side] = ends[other]));
      at = setAt[side] = setAt[other];
      break;
    }
  }
  path.push(portals[portals.length - 1][0]);
}

export function meshRunner(given: NavMeshData): Runner {
  const mesh = new NavMesh(given);
  const polygons = given.polygons.map((corners) =>
    signedArea(corners, given.vertices) > 0 ? corners : corners.toReversed(),
  );
  const data = { vertices: given.vertices, polygons };
  const search = new AStar(graphGround(polygonGraph(data).data));

  function answer(stops: readonly Point[], under: readonly number[], limit: number): Answer {
    const [path, stats] = [[stops[0]], { expanded: 0 }];
    for (let leg = 1; leg < stops.length; leg++) {
      const length = under.includes(-1) ? Infinity : search.run(under[leg - 1], under[leg], limit - stats.expanded);
      const reason = Number.isNaN(length) ? 'limit' : 'disconnected';
      stats.expanded += under.includes(-1) ? 0 : search.expanded;
      if (!(length < Infinity)) return { status: 'no-path', reason, cost: Infinity, optimal: false, path: [], stats };
      pullString(path, portalsOf(data, search.path(), stops[leg]));
    }
    let cost = 0;
    for (let at = 1; at < path.length; at++)
      cost += Math.hypot(path[at].x - path[at - 1].x, path[at].y - path[at - 1].y);
    return { status: 'found', cost, optimal: false, path, stats };
  }

  return {
    ask(journey, limit = Infinity) {
      const stops = journey as Point[];
      const under = stops.map((stop) => mesh.locate(stop));
      return () => answer(stops, under, limit);
    },
    bytes: () => search.bytes,
    dispose: () => mesh.dispose(),
  };
}
