// The race of all the contenders on one map.
import { WayfrontError } from '../engine/error.ts';
import { usualFor } from '../scene/algorithms.ts';
import { buildMap, withMapAwaited } from '../scene/engine-map.ts';
import type { MapData } from '../scene/map-data.ts';
import type { SceneQuery } from '../scene/query.ts';
import {
  distinct,
  nameOf,
  tableOf,
  type Answer,
  type Contender,
  type Stops,
  type Runner,
} from './contenders/contender.ts';
import { ask } from './runners.ts';
import { paceOf, type Pace } from './forecast.ts';
import { spread } from './queries.ts';
import { validate, Stopped, type Checked, type Validation, type Query } from './validation.ts';
import { timeRoughly, timeInRounds, type Task, type Timings } from './rounds.ts';
import { estimate, isNoisy, median, sum, type Estimate, type Rounds } from './statistics.ts';

export interface TimedRow extends Checked {
  name: string;
  algorithm: Contender['algorithm'];
  /** The milliseconds of one query, averaged over the queries. */
  time: Estimate;
  rounds: Rounds;
  /** Whether its times were widely spread, drifted, or had not settled. */
  noisy: boolean;
  /** Rough milliseconds for some of the queries alone. */
  singles: { query: number; time: number }[];
}

export interface UntimedRow {
  name: string;
  mark: 'unfit' | 'stopped';
  reason: string;
}

export interface Measurements {
  queries: Query[];
  /** In the order of the contenders. */
  rows: (TimedRow | UntimedRow)[];
  /** Rounds that were left out because the tab was hidden. */
  dropped: number;
}

/** Who races on what. */
export interface Entry {
  map: MapData;
  constraints: SceneQuery;
  stopLists: readonly Stops[];
  /** Whether they are the map's own start and goal. */
  areOwn?: boolean;
  contenders: readonly Contender[];
}

export interface Conditions extends Omit<Validation, 'rest'> {
  rest: (share: number, pace?: Pace) => Promise<boolean>;
}

export const isTimed = (row: TimedRow | UntimedRow): row is TimedRow => 'time' in row;

const MOST_SINGLES = 10;
/** Where each stage of a map's race ends, as a share of its time. */
const ENDS = { validation: 0.1, rounds: 0.85 };

/** Read after each timed search, so that no compiler can leave out the building of its path. */
const sink = { places: 0 };

function passOver(calls: readonly (() => Answer)[]): Task {
  return () => {
    for (const call of calls) sink.places = call().path.length;
  };
}

function solveExactly({ map: data, constraints, stopLists }: Entry, { rest }: Conditions): Promise<Query[]> {
  const algorithm = usualFor(data, 'g');
  return withMapAwaited(buildMap(data), async (map) => {
    const queries: Query[] = [];
    for (const stops of stopLists) {
      const { status, cost, optimal } = ask(map, stops, { ...constraints, algorithm })();
      queries.push({
        stops,
        cheapest: cost,
        ...(status === 'partial' && { isPartial: true }),
        ...(status === 'found' && !optimal && { isUnproven: true }),
      });
      await rest(0);
    }
    return queries;
  });
}

function untimedRow(name: string, error: unknown): UntimedRow {
  if (error instanceof Stopped) return { name, mark: 'stopped', reason: error.message };
  if (error instanceof WayfrontError) return { name, mark: 'unfit', reason: error.message };
  throw error;
}

/** Takes about `milliseconds`, if the contenders are quick enough. `onMeasurements` may read the results so far. */
export async function raceOnMap(
  entry: Entry,
  milliseconds: number,
  conditions: Conditions,
  onMeasurements?: (read: () => Measurements) => void,
): Promise<Measurements> {
  const { stopLists, contenders } = entry;
  const { now } = conditions.stopwatch;
  const began = now();
  const queries = await solveExactly(entry, conditions);
  let budget = milliseconds;
  /** What one pass over the queries takes, for each starter. */
  let passes: number[] = [];
  let areAllTried = false;
  const between = (from: number, to: number): Validation => ({
    ...conditions,
    rest(part) {
      const share = from + part * (to - from);
      const timed = Math.max(share - ENDS.validation, 0) / (1 - ENDS.validation);
      return conditions.rest(share, areAllTried ? paceOf(sum(passes), budget, timed) : undefined);
    },
  });
  const untimed = new Map<number, UntimedRow>();
  const validated: { index: number; runner: Runner; checked: Checked; calls: (() => Answer)[] }[] = [];
  const names = distinct(contenders.map(nameOf));

  function measurements({ rounds, settled, dropped }: Timings, singles: TimedRow['singles'][] = []): Measurements {
    const rows = names.map((name, index): TimedRow | UntimedRow => {
      const at = validated.findIndex((each) => each.index === index);
      if (at < 0) return untimed.get(index) as UntimedRow;
      const times = rounds[at].map((time) => time / queries.length);
      const noisy = !settled[at] || isNoisy(times);
      return {
        name,
        algorithm: contenders[index].algorithm,
        time: estimate(times),
        ...validated[at].checked,
        rounds: times,
        noisy,
        singles: singles[at] ?? [],
      };
    });
    return { queries, rows, dropped };
  }

  try {
    for (const [index, contender] of contenders.entries()) {
      const share = (ENDS.validation * index) / contenders.length;
      const validation = between(share, share);
      try {
        if (tableOf(contender) && !(entry.areOwn && entry.map.kind === 'graph'))
          throw new WayfrontError('unsupported', 'Its table of h holds only for its own graph’s goal.');
        const { runner, checked, pass } = await validate(contender, entry, queries, validation);
        validated.push({ index, runner, checked, calls: stopLists.map((stops) => runner.ask(stops)) });
        passes.push(pass);
      } catch (error) {
        untimed.set(index, untimedRow(names[index], error));
      }
      areAllTried = index === contenders.length - 1;
      await validation.rest(0);
    }

    budget = Math.max(milliseconds - (now() - began), milliseconds / 2);
    const forSingles = queries.length > 1 ? budget * (1 - ENDS.rounds) : 0;
    const timings = await timeInRounds(
      validated.map(({ calls }) => passOver(calls)),
      budget - forSingles,
      between(ENDS.validation, queries.length > 1 ? ENDS.rounds : 1),
      (soFar) => onMeasurements?.(() => measurements(soFar)),
    );
    // The first pass was slowed by cold code, and read from a coarse clock.
    passes = timings.rounds.map(median);
    if (queries.length === 1) {
      return measurements(
        timings,
        timings.rounds.map((rounds) => [{ query: 0, time: estimate(rounds).value }]),
      );
    }

    const byLength = queries.map((_, query) => query).sort((a, b) => queries[a].cheapest - queries[b].cheapest || 0);
    const chosen = spread(byLength, MOST_SINGLES);
    const tasks = validated.flatMap(({ calls }) => chosen.map((query) => passOver([calls[query]])));
    const times = await timeRoughly(tasks, forSingles, between(ENDS.rounds, 1));
    return measurements(
      timings,
      validated.map((_, at) => chosen.map((query, i) => ({ query, time: times[at * chosen.length + i] }))),
    );
  } finally {
    for (const { runner } of validated) runner.dispose();
  }
}
