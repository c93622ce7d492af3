// Tells a search's next segment from its next round. The events say only that it has set out again.
import type { AlgorithmId } from '../engine/index.ts';
import { has } from '../scene/algorithms.ts';
import type { Stop } from '../scene/map-data.ts';
import type { Geometry } from '../render/geometry.ts';

/** Segments and rounds count from 0. `lastExpanded` is the node of the last event if that was an expansion, or else -1. */
export type EndsSegment = (pass: { segment: number; round: number }, lastExpanded: number) => boolean;

/** Only IDA* and HPA* set out more than once for a segment. HPA* reaches its end twice: in the plan, and then along it. */
export function segmentTest(algorithm: AlgorithmId, stops: readonly Stop[], geometry: Geometry): EndsSegment {
  return ({ segment, round }, lastExpanded) => {
    if (segment + 2 >= stops.length) return false;
    if (!has(algorithm, 'deepening') && !has(algorithm, 'clusters')) return true;
    const isAtEnd = lastExpanded === geometry.nodeOf(stops[segment + 1]);
    return isAtEnd && (has(algorithm, 'deepening') || round > 0);
  };
}
