// Answers a scenario's queries, on this thread or shared among several.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { WayfrontError } from '../engine/error.ts';
import { algorithms } from '../engine/generated/catalogue.ts';
import type { AlgorithmId, Grid, GridData, NavMesh, NavMeshData, Reason } from '../engine/index.ts';
import type { ScenarioQuery } from '../formats/index.ts';
import type { MapData } from '../scene/map-data.ts';
import { estimateOn } from '../user-code/estimate.ts';
import { sentenceOf, type Fault } from '../user-code/fault.ts';
import { Network } from '../user-code/network.ts';
import { givenFor } from '../user-code/run.ts';
import type { OwnModule } from './own-module.ts';

export interface Answer {
  /** `Infinity` unless the goal was reached. */
  length: number;
  reason?: Reason;
  milliseconds: number;
  /** The built-in one that ran. */
  algorithm?: AlgorithmId;
  /** What went wrong in a module of the user's. */
  fault?: Fault;
}

export interface Share {
  map: { kind: 'grid'; data: GridData } | { kind: 'navmesh'; data: NavMeshData };
  tables: Uint8Array[];
  algorithm: AlgorithmId;
}

const QUERIES_A_MESSAGE = 32;
/** Starting a thread and giving it the map pays only if this much work is left. */
const WORTH_SHARING_MS = 1500;

export function answer(map: Grid | NavMesh, algorithm: AlgorithmId, { start, goal }: ScenarioQuery): Answer {
  const began = performance.now();
  const { status, reason, cost, algorithm: ran } = map.findPath(start, goal, { algorithm });
  return {
    length: status === 'found' ? cost : Infinity,
    reason,
    milliseconds: performance.now() - began,
    algorithm: ran,
  };
}

/** On this thread. Each query is run twice: once to check its path, and once to time the code as it was written. */
export function answerAllWith(
  own: OwnModule,
  map: MapData,
  queries: readonly ScenarioQuery[],
  onProgress: (done: number) => void,
): Answer[] {
  const network = new Network(map);
  const estimate = estimateOn(network);
  return queries.map((query, index) => {
    const [start, goal] = [network.nodeOf(query.start), network.nodeOf(query.goal)];
    const { cost, fault } = own.attempt(network, [start, goal], { estimate });
    // Every other query would take as long to be stopped.
    if (fault?.kind === 'endless') {
      throw new WayfrontError('bad-file', `${own.path}, on the query of line ${query.line}: ${sentenceOf(fault)}`);
    }
    const began = performance.now();
    if (!fault) own.algorithm(givenFor(network, start, goal, estimate, () => undefined));
    const milliseconds = performance.now() - began;
    onProgress(index + 1);
    return { length: cost, milliseconds, fault };
  });
}

function shareOf(map: Grid | NavMesh, algorithm: AlgorithmId): Share {
  if (map.kind === 'navmesh') return { map: { kind: map.kind, data: map.toData() }, tables: [], algorithm };
  const held = algorithms.filter(({ id, preparation }) => preparation !== 'none' && map.isPrepared(id));
  return { map: { kind: map.kind, data: map.toData() }, tables: held.map(({ id }) => map.saveTable(id)), algorithm };
}

/** With no `threads` given it starts here, and turns to every core once that looks worth it. */
export async function answerAll(
  map: Grid | NavMesh,
  queries: readonly ScenarioQuery[],
  { algorithm, threads, onProgress }: { algorithm: AlgorithmId; threads?: number; onProgress: (done: number) => void },
): Promise<Answer[]> {
  const answers = new Array<Answer>(queries.length);
  const count = threads ?? availableParallelism();
  const began = performance.now();
  let next = 0;
  const isWorthSharing = (): boolean => {
    const spent = performance.now() - began;
    return (
      threads !== undefined ||
      (spent > WORTH_SHARING_MS / 5 && (spent / next) * (queries.length - next) > WORTH_SHARING_MS)
    );
  };
  // The first is always answered here, where a misfit algorithm gets its message.
  while (next < queries.length && (next === 0 || count < 2 || !isWorthSharing())) {
    answers[next] = answer(map, algorithm, queries[next]);
    onProgress(++next);
  }
  if (next === queries.length) return answers;

  const share = shareOf(map, algorithm);
  let done = next;
  const workers = Array.from(
    { length: Math.min(count, Math.ceil((queries.length - next) / QUERIES_A_MESSAGE)) },
    () => new Worker(new URL('scenario.worker.js', import.meta.url), { workerData: share }),
  );
  try {
    await Promise.all(
      workers.map(async (worker) => {
        while (next < queries.length) {
          const first = next;
          worker.postMessage(queries.slice(first, (next += QUERIES_A_MESSAGE)));
          const [some] = (await once(worker, 'message')) as [Answer[]];
          some.forEach((one, i) => (answers[first + i] = one));
          onProgress((done += some.length));
        }
      }),
    );
  } finally {
    for (const worker of workers) void worker.terminate();
  }
  return answers;
}
