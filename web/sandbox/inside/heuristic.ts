// A user's heuristic, inside the engine's own search.
import type { Graph } from '../../engine/index.ts';
import { queryOf } from '../../scene/engine-map.ts';
import type { Stop } from '../../scene/map-data.ts';
import type { SceneSearch } from '../../scene/scene.ts';
import { MOST_CHECKED } from '../../session/protocol.ts';
import { estimateOn, type OwnHeuristic } from '../../user-code/estimate.ts';
import { figure } from '../../user-code/fault.ts';
import type { Network, Place } from '../../user-code/network.ts';
import { optionsFor } from '../../words/catalogue.ts';
import { counted } from '../../words/figures.ts';

/** As `findPath` takes it, with the page's messages for a bad value. */
export function heuristicFor(network: Network, own: OwnHeuristic): (place: Place, goal: Place) => number {
  const estimate = estimateOn(network, own);
  return (place, goal) => estimate(network.nodeAt(place), network.nodeAt(goal));
}

export function guidedQuery(
  network: Network,
  stops: readonly Stop[],
  { algorithm, options }: SceneSearch,
  own: OwnHeuristic,
) {
  const heuristic = heuristicFor(network, own) as never;
  return queryOf(network.map, stops, { ...optionsFor(algorithm, options), algorithm, heuristic });
}

/** What it gives for every node but the walls. Undefined on a large map, where that would take longer than the search. */
export function estimatesTo(network: Network, own: OwnHeuristic, goal: Stop): Float64Array | undefined {
  const [{ nodeCount: length }, estimate, aim] = [network, estimateOn(network, own), network.nodeOf(goal)];
  return length > MOST_CHECKED
    ? undefined
    : Float64Array.from({ length }, (_, node) => (network.isWall(node) ? 0 : estimate(node, aim)));
}

/** Whether they are admissible and consistent, on the map as a plain unit finds it. */
export function findingOn(network: Network, estimates: Float64Array, goal: Stop): string {
  const nameOf = (place: Place): string => network.nameOf(network.nodeAt(place));
  const { overestimates, inconsistentMoves } = (network.map as Graph).checkHeuristic(
    (place) => estimates[network.nodeAt(place)],
    network.placeOf(network.nodeOf(goal)) as never,
  );
  if (overestimates.length > 0) {
    const { place, estimate, distance } = overestimates.reduce((a, b) =>
      b.estimate - b.distance > a.estimate - a.distance ? b : a,
    );
    const worst = `at ${nameOf(place)} it gives ${figure(estimate, distance)}, and the rest of the way costs ${figure(distance, estimate)}`;
    return `Your heuristic overestimates at ${counted(overestimates.length, 'place')} here: ${worst}.`;
  }
  if (inconsistentMoves.length === 0) return 'Your heuristic is admissible and consistent here.';
  const [{ from, to, cost, fall }] = inconsistentMoves;
  const move = `from ${nameOf(from)} to ${nameOf(to)} it falls by ${figure(fall, cost)}, and the move costs ${figure(cost, fall)}`;
  return `Your heuristic is admissible here, but not consistent: ${move}.`;
}
