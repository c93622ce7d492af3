// A variant of A* as a contender.
import { WayfrontError } from '../../engine/error.ts';
import type { Runner as CoreRunner } from '../../engine/generated/variants.js';
import type { MapData } from '../../scene/map-data.ts';
import type { Contender, Runner } from '../contenders/contender.ts';
import { askBySegments, type SegmentSearch } from '../contenders/segments.ts';
import { choicesFrom, encodeChoices, misfit, promisesCheapest } from './choices.ts';
import { boundsPreparation } from './goal-bounds.ts';
import { mapFields } from './map-fields.ts';
import type { VariantsModule } from './module.ts';

const FAULTS = ['A cost is too large for these fixed-point numbers.', 'It ran out of memory.'];
const COUNTS = ['costs', 'estimates', 'crowding', 'taken', 'reopened', 'allocated'];

export interface VariantRunner extends Runner {
  count: NonNullable<Runner['count']>;
  /** How many entries each bucket held when the last search ended or was stopped, from the cheapest. */
  buckets: () => Uint32Array;
}

function checked(result: number): number {
  if (result < 0) throw new WayfrontError('unsupported', FAULTS[-1 - result]);
  return result;
}

class Segments implements SegmentSearch {
  /** While it is set, each segment adds its counts to it. */
  totals: number[] | undefined;
  readonly #module: VariantsModule;
  readonly #runner: CoreRunner;

  constructor(module: VariantsModule, runner: CoreRunner) {
    this.#module = module;
    this.#runner = runner;
  }

  get expanded(): number {
    return this.#runner.expanded();
  }

  run(start: number, goal: number, limit: number): number {
    const cost = checked(this.#runner.run(start, goal, limit));
    const { totals } = this;
    if (totals) this.#runner.counts().forEach((count, index) => (totals[index] += count));
    return cost;
  }

  path(): Int32Array {
    const first = this.#runner.pathAddress() >>> 2;
    return (this.#module.HEAP32 as Int32Array).subarray(first, first + this.#runner.pathLength());
  }
}

export function variantRunner(module: VariantsModule, { options }: Contender, map: MapData): VariantRunner {
  const choices = choicesFrom(options);
  const encoded = encodeChoices(choices);
  if (map.kind === 'navmesh') throw new WayfrontError('unsupported', 'The variants search grids and graphs.');
  const reason = misfit(choices, map);
  if (reason) throw new WayfrontError('unsupported', reason);
  const runner = new module.Runner();
  try {
    checked(runner.setUp(mapFields(map), encoded));
  } catch (error) {
    runner.delete();
    throw error;
  }
  const segments = new Segments(module, runner);
  const ask = askBySegments(segments, map, promisesCheapest(choices));
  const isBounded = choices.pruning === 'goal-bounds' && map.kind === 'grid';
  return {
    ask,
    preparation: isBounded ? boundsPreparation(map, (boxes) => checked(runner.setBounds(boxes))) : undefined,
    bytes: () => runner.bytes(),
    count(stops) {
      const totals = (segments.totals = COUNTS.map(() => 0));
      ask(stops)();
      segments.totals = undefined;
      return Object.fromEntries(COUNTS.map((name, index) => [name, totals[index]]));
    },
    buckets: () => runner.buckets(),
    dispose: () => runner.delete(),
  };
}
