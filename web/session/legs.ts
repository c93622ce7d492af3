// Tells a search's next leg from its next round. The events say only that it has set out again.
import type { AlgorithmId, Point } from '../engine/index.ts';
import type { Stop } from '../scene/map-data.ts';
import type { Geometry } from '../render/geometry.ts';

/** Legs and rounds count from 0. `lastExpanded` is the node of the last event if that was an expansion, or else -1. */
export type EndsLeg = (outset: { leg: number; round: number }, lastExpanded: number) => boolean;

/** Only IDA* and HPA* set out more than once for a leg. HPA* reaches its end twice: in the plan, and then along it. */
export function legTest(algorithm: AlgorithmId, stops: readonly Stop[], geometry: Geometry): EndsLeg {
  return ({ leg, round }, lastExpanded) => {
    if (leg + 2 >= stops.length) return false;
    if (algorithm !== 'idastar' && algorithm !== 'hpa') return true;
    const end = stops[leg + 1];
    const isAtEnd = lastExpanded === (geometry.kind === 'grid' ? geometry.nodeOf(end as Point) : end);
    return isAtEnd && (algorithm === 'idastar' || round > 0);
  };
}
