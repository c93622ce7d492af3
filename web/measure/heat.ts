// A heat is the race of all the contenders on one map.
import { WayfrontError } from '../engine/error.ts';
import { buildMap } from '../formats/scene/engine-map.ts';
import type { MapData } from '../formats/scene/map-data.ts';
import { distinct, nameOf, type Answer, type Contender, type Journey, type Runner } from './contender.ts';
import { ask } from './entrance.ts';
import { spread } from './journeys.ts';
import { qualify, Stopped, type Checked, type Qualifying, type Query } from './qualifying.ts';
import { glanceAt, timeInRounds, type Task, type Timings } from './rounds.ts';
import { estimate, isNoisy, type Estimate, type Rounds } from './statistics.ts';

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

const between = <Stage extends Qualifying>(stage: Stage, from: number, to: number): Stage => ({
  ...stage,
  rest: (share: number) => stage.rest(from + share * (to - from)),
});

async function solveExactly(data: MapData, journeys: readonly Journey[], { rest }: Qualifying): Promise<Query[]> {
  const map = buildMap(data);
  try {
    const queries: Query[] = [];
    for (const journey of journeys) {
      const { status, cost, optimal } = ask(map, journey, {
        algorithm: data.kind === 'navmesh' ? 'polyanya' : 'dijkstra',
      })();
      queries.push({ journey, cheapest: status === 'found' ? cost : Infinity, ...(!optimal && { isUnproven: true }) });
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
  map: MapData,
  journeys: readonly Journey[],
  contenders: readonly Contender[],
  milliseconds: number,
  conditions: Qualifying,
  onStandings?: (read: () => Standings) => void,
): Promise<Standings> {
  const began = conditions.stopwatch.now();
  const queries = await solveExactly(map, journeys, conditions);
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
      try {
        const { runner, checked } = await qualify(contender, map, queries, between(conditions, share, share));
        starters.push({ index, runner, checked, calls: journeys.map((journey) => runner.ask(journey)) });
      } catch (error) {
        scratched.set(index, scratch(names[index], error));
      }
      await conditions.rest(share);
    }

    const left = Math.max(milliseconds - (conditions.stopwatch.now() - began), milliseconds / 2);
    const forSingles = queries.length > 1 ? left * (1 - ENDS.rounds) : 0;
    const timings = await timeInRounds(
      starters.map(({ calls }) => passOver(calls)),
      left - forSingles,
      between(conditions, ENDS.qualifying, ENDS.rounds),
      (soFar) => onStandings?.(() => standings(soFar)),
    );
    if (queries.length === 1) {
      return standings(
        timings,
        timings.rounds.map((rounds) => [{ query: 0, time: estimate(rounds).value }]),
      );
    }

    const byLength = queries.map((_, query) => query).sort((a, b) => queries[a].cheapest - queries[b].cheapest || 0);
    const chosen = spread(byLength, MOST_SINGLES);
    const tasks = starters.flatMap(({ calls }) => chosen.map((query) => passOver([calls[query]])));
    const times = await glanceAt(tasks, forSingles, between(conditions, ENDS.rounds, 1));
    return standings(
      timings,
      starters.map((_, at) => chosen.map((query, i) => ({ query, time: times[at * chosen.length + i] }))),
    );
  } finally {
    for (const { runner } of starters) runner.dispose();
  }
}
