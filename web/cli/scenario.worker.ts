// A thread that answers a share of a scenario's queries.
import { parentPort, workerData } from 'node:worker_threads';
import { Grid, init, NavMesh } from '../engine/index.ts';
import type { ScenarioQuery } from '../formats/index.ts';
import { answer, type Share } from './scenario-run.ts';

const { map: given, tables, algorithm } = workerData as Share;
await init();
const map = given.kind === 'grid' ? new Grid(given.data) : new NavMesh(given.data);
if (map.kind === 'grid') for (const table of tables) map.loadTable(table);
parentPort?.on('message', (queries: ScenarioQuery[]) => {
  parentPort?.postMessage(queries.map((query) => answer(map, algorithm, query)));
});
