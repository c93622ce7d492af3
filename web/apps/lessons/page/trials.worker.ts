// The lessons' measurements that are not races between searches.
import '../../../kinds/all.ts';
import { Graph, init } from '../../../engine/index.ts';
import { geometryOf } from '../../../kinds/index.ts';
import { buildMap } from '../../../scene/engine-map.ts';
import { decodeLink, encodeLink } from '../../../formats/link/index.ts';
import type { GraphMap, MapData } from '../../../scene/map-data.ts';
import type { StoredScene } from '../../../scene/scene.ts';
import type { SceneView } from '../../../scene/view.ts';
import { seededRandom } from '../../../generate/random.ts';
import { Stopwatch } from '../../../benchmark/clock.ts';
import type { Contender, Stops } from '../../../benchmark/contenders/contender.ts';
import { ask, createRunner } from '../../../benchmark/runners.ts';
import { timeInRounds, type Task } from '../../../benchmark/rounds.ts';
import { estimate } from '../../../benchmark/statistics.ts';
import { coldCopyOf, fetchVariants, loadVariants, startVariants } from '../../../benchmark/variants/module.ts';
import { variantRunner } from '../../../benchmark/variants/runner.ts';
import { Crowd } from '../../../viewer/modes/chase/crowd.ts';
import type { Rest } from '../../../benchmark-ui/run.ts';
import { completeScene } from '../../../session/complete-scene.ts';
import { serve } from '../../../session/serve.ts';
import type { Timed } from './verdicts.ts';

export interface WarmUp {
  name: string;
  /** The milliseconds of the first search, and then of one search in each round. */
  times: number[];
}

export interface BucketHistory {
  /** The expansions from each frame to the next. */
  stride: number;
  frames: number[][];
  /** The mean size of the bucket that a node was taken from. */
  crowding: number;
}

const WARM_UP = { rounds: 10, runs: 100, longestRoundMs: 400 };
const HISTORY = { frames: 240, buckets: 24, mostExpansions: 100_000 };
const LOOK_UPS = 64;
const FRAMES_A_MOVE = 4;

const stopwatch = new Stopwatch(() => performance.now());

/** Each task is `count` of whatever is being timed. */
async function time(tasks: Record<string, Task>, count: number, seconds: number, rest: Rest<never>): Promise<Timed[]> {
  const { rounds } = await timeInRounds(Object.values(tasks), seconds * 1000, {
    stopwatch,
    random: seededRandom(1),
    rest,
  });
  return Object.keys(tasks).map((name, index) => {
    const times = rounds[index].map((each) => each / count);
    return { name, rounds: times, time: estimate(times) };
  });
}

function timeRuns(task: () => unknown, runs: number): number {
  stopwatch.start();
  for (let run = 0; run < runs; run++) task();
  return stopwatch.stop() / runs;
}

const api = {
  async readLink(link: string): Promise<StoredScene> {
    await init();
    return completeScene(await decodeLink(link));
  },

  /** The same A* in WebAssembly and in JavaScript, each from its very first call. */
  async warmUp(map: MapData, stops: Stops, rest: Rest<never>): Promise<WarmUp[]> {
    await init();
    const cold = startVariants(coldCopyOf(await fetchVariants()));
    const runners = {
      WebAssembly: variantRunner(cold, { algorithm: 'rungs', options: {} }, map),
      JavaScript: await createRunner({ algorithm: 'js-astar', options: {} }, map),
    };
    const curves: WarmUp[] = [];
    for (const [name, runner] of Object.entries(runners)) {
      await rest(curves.length / 2);
      const search = runner.ask(stops);
      const times = [timeRuns(search, 1)];
      const runs = Math.min(WARM_UP.runs, Math.ceil((10 * WARM_UP.longestRoundMs) / times[0]));
      while (times.length <= WARM_UP.rounds) times.push(timeRuns(search, runs));
      curves.push({ name, times });
    }
    return curves;
  },

  /** The sizes of the first few buckets, all through a search. */
  async recordBuckets(map: MapData, stops: Stops, options: Contender['options']): Promise<BucketHistory> {
    await init();
    const runner = variantRunner(await loadVariants(), { algorithm: 'rungs', options }, map);
    try {
      await runner.preparation?.run(AbortSignal.timeout(20_000), () => undefined);
      const stride = Math.ceil(runner.ask(stops, HISTORY.mostExpansions)().stats.expanded / HISTORY.frames) || 1;
      const frames: number[][] = [];
      for (let isOver = false; !isOver && frames.length <= HISTORY.frames;) {
        isOver = runner.ask(stops, frames.length * stride)().reason !== 'limit';
        const sizes = runner.buckets();
        frames.push(Array.from({ length: HISTORY.buckets }, (_, bucket) => sizes[bucket] ?? 0));
      }
      const { crowding, taken } = runner.count(stops);
      return { stride, frames, crowding: crowding / (taken || 1) };
    } finally {
      runner.dispose();
    }
  },

  /** A crowd's frame, moving included, while its target runs to and fro along the path between the stops. */
  async chase(
    data: MapData,
    stops: Stops,
    chases: Record<string, SceneView['chase']>,
    seconds: number,
    rest: Rest<never>,
  ): Promise<Timed[]> {
    await init();
    const tasks = Object.entries(chases).map(([name, settings = {}]): [string, Task] => {
      const map = buildMap(data);
      const crowd = new Crowd(map, geometryOf(data), stops, settings);
      const way = ask(map, stops, {})().path as Stops;
      const lap = way.length > 0 ? [...way.toReversed(), ...way] : stops;
      let place = 0;
      // The target moves once in each call, so that every call has its share of planning.
      const frames = (): void => {
        crowd.aim([stops[0], lap[place++ % lap.length]]);
        for (let frame = 0; frame < FRAMES_A_MOVE; frame++) crowd.tick();
      };
      return [name, frames];
    });
    return time(Object.fromEntries(tasks), FRAMES_A_MOVE, seconds, rest);
  },

  /** Two ways to find the node nearest to a point, and the sizes of two ways to save the scene. */
  async nearestNode({ data }: GraphMap, scene: StoredScene, seconds: number, rest: Rest<never>) {
    await init();
    const graph = new Graph(data);
    const { x, y } = data.positions as NonNullable<typeof data.positions>;
    const random = seededRandom(1);
    const between = (axis: Float64Array): number =>
      (axis[random.below(axis.length)] + axis[random.below(axis.length)]) / 2;
    const points = Array.from({ length: LOOK_UPS }, () => ({ x: between(x), y: between(y) }));
    const found = new Int32Array(LOOK_UPS);
    const scan = (point: { x: number; y: number }): number => {
      let [nearest, least] = [0, Infinity];
      for (let node = 0; node < x.length; node++) {
        const squared = (x[node] - point.x) ** 2 + (y[node] - point.y) ** 2;
        if (squared < least) [nearest, least] = [node, squared];
      }
      return nearest;
    };
    const tasks = {
      'Scan every node': () => points.forEach((point, at) => (found[at] = scan(point))),
      'A spatial index': () => points.forEach((point, at) => (found[at] = graph.indexOf(graph.nearestNode(point)))),
    };
    const rows = await time(tasks, LOOK_UPS, seconds, rest);
    const plain = JSON.stringify(scene.map.data, (_, value: unknown) =>
      ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value,
    );
    return { rows, plainBytes: plain.length, linkBytes: (await encodeLink({ ...scene, recipe: undefined })).length };
  },
};

export type TrialsApi = typeof api;

serve(api);
