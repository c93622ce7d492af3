// A heat is the race of all the contenders on one map.
import { WayfrontError } from '../engine/error.ts';
import { buildMap } from '../scene/engine-map.ts';
import type { MapData } from '../scene/map-data.ts';
import type { SceneQuery } from '../scene/query.ts';
import { distinct, nameOf, type Answer, type Contender, type Journey, type Runner } from './contender.ts';
import { ask } from './entrance.ts';
import { paceOf, type Pace } from './forecast.ts';
import { spread } from './journeys.ts';
import { qualify, Stopped, type Checked, type Qualifying, type Query } from './qualifying.ts';
import { glanceAt, timeInRounds, type Task, type Timings } from './rounds.ts';
import { estimate, isNoisy, median, sum, type Estimate, type Rounds } from './statistics.ts';

export interface Finisher extends Checked {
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

export interface Scratched {
  name: string;
  mark: 'unfit' | 'stopped';
  reason: string;
}

export interface Standings {
  queries: Query[];
  /** In the order of the contenders. */
  rows: (Finisher | Scratched)[];
  /** Rounds that were left out because the tab was hidden. */
  dropped: number;
}

/** Who races on what. */
export interface Entry {
  map: MapData;
  terms: SceneQuery;
  journeys: readonly Journey[];
  contenders: readonly Contender[];
}

export interface Conditions extends Omit<Qualifying, 'rest'> {
  rest: (share: number, pace?: Pace) => Promise<boolean>;
}

export const isFinisher = (row: Finisher | Scratched): row is Finisher => 'time' in row;

const MOST_SINGLES = 10;
/** Where each stage of a heat ends, as a share of its time. */
const ENDS = { qualifying: 0.1, rounds: 0.85 };

/** Read after each timed search, so that no compiler can leave out the building of its path. */
const sink = { places: 0 };

function passOver(calls: readonly (() => Answer)[]): Task {
  return () => {
    for (const call of calls) sink.places = call().path.length;
  };
}

async function solveExactly({ map: data, terms, journeys }: Entry, { rest }: Conditions): Promise<Query[]> {
  const algorithm = data.kind === 'navmesh' ? 'polyanya' : 'dijkstra';
  const map = buildMap(data);
  try {
    const queries: Query[] = [];
    for (const journey of journeys) {
      const { status, cost, optimal } = ask(map, journey, { ...terms, algorithm })();
      queries.push({
        journey,
        cheapest: cost,
        ...(status === 'partial' && { isPartial: true }),
        ...(status === 'found' && !optimal && { isUnproven: true }),
      });
      await rest(0);
    }
    return queries;
  } finally {
    map.dispose();
  }
}

function scratch(name: string, error: unknown): Scratched {
  if (error instanceof Stopped) return { name, mark: 'stopped', reason: error.message };
  if (error instanceof WayfrontError) return { name, mark: 'unfit', reason: error.message };
  throw error;
}

/** Takes about `milliseconds`, if the contenders are quick enough. `onStandings` may read the results so far. */
export async function runHeat(
  entry: Entry,
  milliseconds: number,
  conditions: Conditions,
  onStandings?: (read: () => Standings) => void,
): Promise<Standings> {
  const { journeys, contenders } = entry;
  const { now } = conditions.stopwatch;
  const began = now();
  const queries = await solveExactly(entry, conditions);
  let budget = milliseconds;
  /** What one pass over the queries takes, for each starter. */
  let passes: number[] = [];
  let areAllTried = false;
  const between = (from: number, to: number): Qualifying => ({
    ...conditions,
    rest(part) {
      const share = from + part * (to - from);
      const timed = Math.max(share - ENDS.qualifying, 0) / (1 - ENDS.qualifying);
      return conditions.rest(share, areAllTried ? paceOf(sum(passes), budget, timed) : undefined);
    },
  });
  const scratched = new Map<number, Scratched>();
  const starters: { index: number; runner: Runner; checked: Checked; calls: (() => Answer)[] }[] = [];
  const names = distinct(contenders.map(nameOf));

  function standings({ rounds, settled, dropped }: Timings, singles: Finisher['singles'][] = []): Standings {
    const rows = names.map((name, index): Finisher | Scratched => {
      const at = starters.findIndex((starter) => starter.index === index);
      if (at < 0) return scratched.get(index) as Scratched;
      const times = rounds[at].map((time) => time / queries.length);
      const noisy = !settled[at] || isNoisy(times);
      return {
        name,
        algorithm: contenders[index].algorithm,
        time: estimate(times),
        ...starters[at].checked,
        rounds: times,
        noisy,
        singles: singles[at] ?? [],
      };
    });
    return { queries, rows, dropped };
  }

  try {
    for (const [index, contender] of contenders.entries()) {
      const share = (ENDS.qualifying * index) / contenders.length;
      const qualifying = between(share, share);
      try {
        const { runner, checked, pass } = await qualify(contender, entry, queries, qualifying);
        starters.push({ index, runner, checked, calls: journeys.map((journey) => runner.ask(journey)) });
        passes.push(pass);
      } catch (error) {
        scratched.set(index, scratch(names[index], error));
      }
      areAllTried = index === contenders.length - 1;
      await qualifying.rest(0);
    }

    budget = Math.max(milliseconds - (now() - began), milliseconds / 2);
    const forSingles = queries.length > 1 ? budget * (1 - ENDS.rounds) : 0;
    const timings = await timeInRounds(
      starters.map(({ calls }) => passOver(calls)),
      budget - forSingles,
      between(ENDS.qualifying, queries.length > 1 ? ENDS.rounds : 1),
      (soFar) => onStandings?.(() => standings(soFar)),
    );
    // The first pass was slowed by cold code, and read from a coarse clock.
    passes = timings.rounds.map(median);
    if (queries.length === 1) {
      return standings(
        timings,
        timings.rounds.map((rounds) => [{ query: 0, time: estimate(rounds).value }]),
      );
    }

    const byLength = queries.map((_, query) => query).sort((a, b) => queries[a].cheapest - queries[b].cheapest || 0);
    const chosen = spread(byLength, MOST_SINGLES);
    const tasks = starters.flatMap(({ calls }) => chosen.map((query) => passOver([calls[query]])));
    const times = await glanceAt(tasks, forSingles, between(ENDS.rounds, 1));
    return standings(
      timings,
      starters.map((_, at) => chosen.map((query, i) => ({ query, time: times[at * chosen.length + i] }))),
    );
  } finally {
    for (const { runner } of starters) runner.dispose();
  }
}
