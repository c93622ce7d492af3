// One query, put to a user's algorithm.
import { WayfrontError } from '../engine/error.ts';
import type { Reason, Status } from '../engine/index.ts';
import type { MapData, Stop } from '../scene/map-data.ts';
import type { SceneSearch } from '../scene/scene.ts';
import { estimateOn } from '../user-code/estimate.ts';
import type { Fault } from '../user-code/fault.ts';
import { Network, type Place } from '../user-code/network.ts';
import { cheapestThrough, judge } from '../user-code/path.ts';
import type { OwnModule } from './own-module.ts';

/** As much of a `SearchResult` as can be known of it. */
export interface OwnResult {
  status: Status;
  reason?: Reason;
  path: Place[];
  cost: number;
  /** Whether Dijkstra's path is no cheaper. */
  optimal: boolean;
  stats: { expanded: number };
  algorithm: string;
  fault?: Fault;
}

const TAKEN = ['heuristic', 'unitSize', 'terrainCosts', 'obstacles'];

/** Refuses the options that the function would never hear of. */
export function expectOwnOptions({ name }: OwnModule, options: object): void {
  const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  const stray = Object.entries(options).find(([option, value]) => isSet(value) && !TAKEN.includes(option));
  if (!stray) return;
  const given = 'It is given one start, one goal, the moves for a kind of unit, and a heuristic.';
  throw new WayfrontError(
    'unsupported',
    `${name} cannot take ${stray[0] === 'goals' ? 'several goals' : stray[0]}. ${given}`,
  );
}

export function runOwn(
  own: OwnModule,
  map: MapData,
  stops: readonly Stop[],
  options: SceneSearch['options'],
): OwnResult {
  expectOwnOptions(own, options);
  const network = new Network(map, options, stops[0]);
  const nodes = stops.map((stop) => network.nodeOf(stop));
  const cheapest = cheapestThrough(network, nodes);
  const outcome = own.attempt(network, nodes, { estimate: estimateOn(network, options.heuristic) });
  const fault = judge(outcome, cheapest);
  const isFound = outcome.cost < Infinity;
  return {
    status: isFound ? 'found' : 'no-path',
    ...(!isFound && !fault && { reason: 'disconnected' }),
    path: isFound ? outcome.path.map((node) => network.placeOf(node)) : [],
    cost: outcome.cost,
    optimal: isFound && !fault,
    stats: { expanded: outcome.expanded },
    algorithm: own.name,
    ...(fault && { fault }),
  };
}
