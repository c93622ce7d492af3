// A user's algorithm as a contender. Nothing is recorded while it is timed, and its paths are checked before that.
import type { MapData } from '../scene/map-data.ts';
import type { SceneQuery } from '../scene/query.ts';
import { estimateOn } from '../user-code/estimate.ts';
import { sentenceOf } from '../user-code/fault.ts';
import { Network } from '../user-code/network.ts';
import { givenFor, runAlgorithm, type Algorithm, type Outcome, type RunOptions } from '../user-code/run.ts';
import { expectPlain } from './constraints.ts';
import type { Answer, Runner } from './contenders/contender.ts';
import { Stopped } from './validation.ts';

export interface OwnContender {
  /** What is timed. */
  algorithm: Algorithm;
  heuristic?: Parameters<typeof estimateOn>[1];
  /** Answers each query once, before it is timed. By default `runAlgorithm`, with the same function. */
  attempt?: (network: Network, nodes: readonly number[], options: RunOptions) => Outcome;
}

export function ownRunner(
  { algorithm, heuristic, attempt }: OwnContender,
  map: MapData,
  constraints: SceneQuery = {},
): Runner {
  const { goals, range, closest } = constraints;
  expectPlain({ goals, range, closest });
  const network = new Network(map, constraints);
  const estimate = estimateOn(network, heuristic);
  const answers = new Map<string, Answer>();

  function answerTo(nodes: number[], limit?: number): Answer {
    const options = { estimate, mostExpansions: limit };
    const { path, cost, expanded, fault } = (attempt ?? runAlgorithm.bind(null, algorithm))(network, nodes, options);
    const answer = { path, cost, optimal: false, stats: { expanded } };
    if (fault && expanded === limit) return { ...answer, status: 'no-path', reason: 'limit' };
    if (fault) throw new Stopped(sentenceOf(fault));
    answers.set(String(nodes), { ...answer, status: cost < Infinity ? 'found' : 'no-path' });
    return answers.get(String(nodes)) as Answer;
  }

  return {
    own: 'algorithm',
    ask(stops, limit) {
      const nodes = stops.map((stop) => network.nodeOf(stop));
      // A limit of the race's own would let an endless search go on until the time is up.
      if (limit !== undefined) return () => answerTo(nodes, limit === 1 ? limit : undefined);
      const answer = answers.get(String(nodes)) ?? answerTo(nodes);
      const segments = nodes.slice(1).map((goal, i) => givenFor(network, nodes[i], goal, estimate, () => undefined));
      return () => {
        for (const given of segments) if (algorithm(given) === null) break;
        return answer;
      };
    },
    // What JavaScript code holds cannot be measured.
    bytes: () => NaN,
    dispose: () => network.dispose(),
  };
}
