// A start and a goal for a map whose file marks none.
import type { AnyMap } from '../engine/index.ts';
import { seededRandom } from '../generate/random.ts';
import { queryOf } from '../scene/engine-map.ts';
import type { Stop } from '../scene/map-data.ts';
import type { Geometry } from '../render/geometry.ts';
import { apart } from '../engine/plane.ts';

const CANDIDATES = 32;
/** Every failed search on a large graph is a long one. After this many expansions in all, any pair will do. */
const MOST_EXPANSIONS = 10_000_000;

/** Places spread over the open part of the map. */
function candidates(geometry: Geometry): Stop[] {
  const nodes = geometry.nodeCount;

  let open = 0;
  for (let node = 0; node < nodes; node++) if (!geometry.isWall(node)) open++;

  const random = seededRandom(1);
  const count = Math.min(CANDIDATES, open);
  const chosen: number[] = [];
  let wanted = 0;
  for (let node = 0, rank = 0; node < nodes && chosen.length < count; node++) {
    if (geometry.isWall(node) || rank++ < wanted) continue;
    chosen.push(node);
    wanted = Math.floor(((chosen.length + random.next()) * open) / count);
  }
  if (count === 0) chosen.push(0, nodes - 1);

  return chosen.map((node) => geometry.stopOf(node));
}

/** Fills in whichever of the two is missing: with the `likely` pair if that is connected, or else with one far apart. */
export function chooseEndpoints(map: AnyMap, geometry: Geometry, start?: Stop, goal?: Stop, likely?: Stop[]): Stop[] {
  if (start !== undefined && goal !== undefined) return [start, goal];
  const places = candidates(geometry);
  const span = ([from, to]: Stop[]): number => apart(geometry.positionOf(from), geometry.positionOf(to));
  const pairs = (start === undefined ? places : [start])
    .flatMap((from) => (goal === undefined ? places : [goal]).map((to) => [from, to]))
    .sort((a, b) => span(b) - span(a));
  let expanded = 0;
  for (const pair of likely && span(likely) > 0 ? [likely, ...pairs] : pairs) {
    if (expanded > MOST_EXPANSIONS || span(pair) === 0) break;
    const { status, stats } = queryOf(map, pair).findPath();
    if (status === 'found') return pair;
    expanded += stats.expanded;
  }
  return pairs[0];
}
