// Runs a user's code on a scene, and records it for the timeline.
import type { Graph, SearchResult, StepEvents } from '../../engine/index.ts';
import { completeTable, stopOf } from '../../scene/engine-map.ts';
import { optionsOn } from '../../scene/fitting.ts';
import type { Endpoint } from '../../scene/map-data.ts';
import { queryIn } from '../../scene/query.ts';
import type { Replay } from '../../session/protocol.ts';
import { replayOf, unmadeReplay } from '../../session/replays.ts';
import { namesOf } from '../../benchmark/constraints.ts';
import { formatList } from '../../benchmark/figures.ts';
import { estimateOn, type OwnHeuristic } from '../../user-code/estimate.ts';
import { joinEvents } from '../../user-code/events.ts';
import { CodeError, faultOf, placeIn, type Fault } from '../../user-code/fault.ts';
import { allowanceFor } from '../../user-code/guard.ts';
import { Network } from '../../user-code/network.ts';
import { cheapestThrough, judge } from '../../user-code/path.ts';
import { Recorder } from '../../user-code/recorder.ts';
import { expansionsAllowed, runAlgorithm, type Algorithm } from '../../user-code/run.ts';
import { rankingOf } from '../../words/catalogue.ts';
import { describeQuery } from '../../words/query-words.ts';
import { faultWords, pathWords } from '../../words/own-words.ts';
import type { Task, Watched } from './protocol.ts';
import { hearConsole } from './console.ts';
import { estimatesTo, findingOn, guidedQuery } from './heuristic.ts';
import { Modules } from './modules.ts';

interface Setting extends Task {
  network: Network;
  modules: Modules;
  recorder: Recorder;
}

type Made = Pick<Watched, 'replay' | 'fault'>;

const stopped = (fault: Fault): Made => ({ fault, replay: unmadeReplay(faultWords(fault, 0)) });

function watchAlgorithm(
  { network, modules, recorder, stops, search: { options } }: Setting,
  algorithm: Algorithm,
): Made {
  const { goals, range, closest, heuristic } = optionsOn(network.map, options);
  const extras = namesOf({ goals, range, closest });
  if (extras.length > 0)
    throw new CodeError(
      `Your code is given one goal to reach, and this query has ${formatList(extras)}. Take that out of the query.`,
    );
  const nodes = stops.map((stop) => network.nodeOf(stop));
  const estimate = estimateOn(
    network,
    modules.heuristic ?? (typeof heuristic === 'object' ? completeTable(network.map as Graph, heuristic) : heuristic),
  );
  const outcome = runAlgorithm(algorithm, network, nodes, { estimate, files: modules.files, listener: recorder });
  const cheapest = cheapestThrough(network, nodes);
  const fault = judge(outcome, cheapest);
  const replay = replayOf(
    recorder.finish(),
    outcome.path.map((node) => network.stopOf(node)),
    outcome.cost,
  );
  const words = outcome.fault
    ? faultWords(outcome.fault, replay.result.stats.expanded)
    : pathWords(outcome.cost, cheapest, fault !== undefined);
  return { fault: outcome.fault, replay: { ...replay, cheapest, words } };
}

/** One expansion at a time, so that those before an error are kept, and each line that is logged has its step. */
function watchHeuristic({ network, modules, recorder, stops, search }: Setting, heuristic: OwnHeuristic): Made {
  const steps: StepEvents[] = [];
  const goal = stops[stops.length - 1];
  let [algorithm, moment] = [search.algorithm, 0];
  let result: SearchResult<Endpoint> | undefined;
  let [fault, estimates]: [Fault?, Float64Array?] = [];
  hearConsole((text) => recorder.log(text, moment));
  try {
    const run = guidedQuery(network, stops, search, heuristic).search();
    try {
      for (steps.push(run.step(0)); !run.done; steps.push(run.step(1))) {
        if (++moment > expansionsAllowed(network.nodeCount))
          throw new CodeError('The search was stopped, since it has more steps than can be shown.', 'endless');
      }
      result = run.result;
    } finally {
      run.dispose();
    }
    algorithm = result?.algorithm ?? algorithm;
    hearConsole();
    if (!describeQuery(queryIn(search.options))) estimates = estimatesTo(network, heuristic, goal);
  } catch (thrown) {
    fault = { part: 'heuristic', ...faultOf(thrown, modules.files) };
  }
  const replay: Replay = {
    ...replayOf({ events: joinEvents(steps) }, [], Infinity),
    algorithm,
    ranking: rankingOf(algorithm, search.options),
  };
  const { expanded } = replay.result.stats;
  for (const entry of recorder.logged) entry.moment = Math.min(entry.moment, expanded);
  if (fault || !result) return { fault, replay: { ...replay, words: fault && faultWords(fault, expanded) } };
  const path = result.path.map((place) => stopOf(network.map, place));
  const finding = estimates ? findingOn(network, estimates, goal) : 'Its estimate is your own.';
  return { replay: { ...replay, result: { ...result, path }, finding, estimates } };
}

export function watch(task: Task): Watched {
  const [network, modules] = [new Network(task.map, task.search.options, task.stops[0]), new Modules()];
  const recorder = new Recorder(network, () => placeIn(new Error().stack, modules.files).line);
  const setting = { ...task, network, modules, recorder };
  const make = (): Made => {
    const { algorithm, heuristic, fault, guard } = modules.load(task.code);
    guard.allow(allowanceFor(network.nodeCount * (task.stops.length - 1)));
    if (fault) return stopped(fault);
    try {
      return algorithm ? watchAlgorithm(setting, algorithm) : watchHeuristic(setting, heuristic as OwnHeuristic);
    } catch (thrown) {
      return stopped(faultOf(thrown));
    }
  };
  hearConsole((text) => recorder.log(text));
  try {
    return { ...make(), logged: recorder.logged, unlogged: recorder.unlogged };
  } finally {
    hearConsole();
    network.dispose();
  }
}
