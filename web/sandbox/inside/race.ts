// A race with a user's code in it. All the contenders run here, so that they share one clock and one thread. The code
// answers each query once under the guard, and is then timed as it was written.
import { WayfrontError } from '../../engine/error.ts';
import type { Contender, Runner, RunnerFactory, Table } from '../../benchmark/contenders/contender.ts';
import { raceWithNews, type News } from '../../benchmark/news.ts';
import { ownRunner } from '../../benchmark/own-runner.ts';
import { createRunner } from '../../benchmark/runners.ts';
import { Stopped } from '../../benchmark/validation.ts';
import { startVariants } from '../../benchmark/variants/module.ts';
import { variantRunner } from '../../benchmark/variants/runner.ts';
import { expectPlain } from '../../benchmark/constraints.ts';
import type { Heuristic } from '../../engine/index.ts';
import type { MapData } from '../../scene/map-data.ts';
import type { SceneQuery } from '../../scene/query.ts';
import type { SceneCode } from '../../scene/scene.ts';
import { estimateOn, type OwnHeuristic } from '../../user-code/estimate.ts';
import { faultOf, sentenceOf } from '../../user-code/fault.ts';
import { allowanceFor } from '../../user-code/guard.ts';
import { Network, type Place } from '../../user-code/network.ts';
import { runAlgorithm } from '../../user-code/run.ts';
import type { Calls } from './protocol.ts';
import { heuristicFor } from './heuristic.ts';
import { Modules } from './modules.ts';

/** The engine's own search, which asks the user's heuristic. */
async function guidedRunner(
  contender: Contender,
  map: MapData,
  constraints: SceneQuery,
  guarded: Modules,
  plain: Modules,
): Promise<Runner> {
  const network = new Network(map);
  const [checking, timed] = [guarded, plain].map(({ heuristic }) => heuristicFor(network, heuristic as OwnHeuristic));
  let estimate = checking;
  const heuristic = ((place: Place, goal: Place): number => estimate(place, goal)) as never;
  const runner = await createRunner(
    { algorithm: contender.algorithm, options: { ...contender.options, heuristic } },
    map,
    constraints,
  );
  return {
    ...runner,
    own: 'heuristic',
    ask(stops, limit) {
      const answer = runner.ask(stops, limit);
      return () => {
        estimate = limit === undefined ? timed : checking;
        if (limit !== undefined) guarded.guard.allow(allowanceFor(network.nodeCount));
        try {
          return answer();
        } catch (thrown) {
          throw thrown instanceof WayfrontError ? thrown : new Stopped(sentenceOf(faultOf(thrown, guarded.files)));
        }
      };
    },
    dispose() {
      runner.dispose();
      network.dispose();
    },
  };
}

function runnerWith(
  code: SceneCode,
  contender: Contender,
  map: MapData,
  constraints: SceneQuery,
): Runner | Promise<Runner> {
  const guarded = new Modules().load(code);
  if (guarded.fault) throw new Stopped(sentenceOf(guarded.fault));
  const plain = new Modules().load(code, { guarded: false });
  const { algorithm, files, guard } = guarded;
  if (!algorithm || !plain.algorithm) return guidedRunner(contender, map, constraints, guarded, plain);
  const attempt: Parameters<typeof ownRunner>[0]['attempt'] = (network, nodes, options) => {
    guard.allow(allowanceFor(network.nodeCount * (nodes.length - 1)));
    const estimate = guarded.heuristic ? estimateOn(network, guarded.heuristic) : options.estimate;
    return runAlgorithm(algorithm, network, nodes, { ...options, estimate, files });
  };
  const heuristic = plain.heuristic ?? (contender.options.heuristic as Heuristic | Table | undefined);
  return ownRunner({ algorithm: plain.algorithm, heuristic, attempt }, map, constraints);
}

export function race(
  { setup, variants }: Calls['race']['given'],
  tell: (news: News) => Promise<unknown>,
): Promise<void> {
  const module = variants && startVariants(variants);
  const create: RunnerFactory = (contender, map, constraints = {}) => {
    if (contender.code) return runnerWith(contender.code, contender, map, constraints);
    if (contender.algorithm !== 'rungs' || !module) return createRunner(contender, map, constraints);
    expectPlain(constraints);
    return variantRunner(module, contender, map);
  };
  return raceWithNews(setup, create, async (news) => Boolean(await tell(news)));
}
