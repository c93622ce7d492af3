// The thread of a `SearchWorker`. It holds a copy of one map.
import { WayfrontError } from './error.ts';
import { Graph } from './graph.ts';
import { Grid } from './grid.ts';
import { PolygonMesh } from './polygon-mesh.ts';
import { init } from './runtime.ts';
import { SlicedSearches, type AnyQuery, type AnySpace, type Reply } from './sliced-searches.ts';

export interface Order {
  id: number;
  /** Without it, the search with that id is cancelled. */
  query?: AnyQuery;
  /** Takes the place of the last one. */
  map?: { kind: keyof typeof KINDS; data: unknown; tables: Uint8Array[] };
}

const KINDS = { grid: Grid, graph: Graph, navmesh: PolygonMesh };
const SLICE_MILLISECONDS = 20;

const port = (typeof self === 'undefined'
  ? process.getBuiltinModule('node:worker_threads').parentPort
  : self) as unknown as MessagePort;
const reply = (message: Reply): void => port.postMessage(message);
const searches = new SlicedSearches(SLICE_MILLISECONDS, reply);
const ready = init();
let map: AnySpace | undefined;

port.onmessage = async ({ data: order }: MessageEvent<Order>): Promise<void> => {
  try {
    await ready;
    if (order.map) {
      map?.dispose();
      const copy = new KINDS[order.map.kind](order.map.data as never);
      if (copy.kind !== 'navmesh') for (const table of order.map.tables) copy.loadTable(table);
      map = copy as AnySpace;
    }
    if (order.query && map) searches.start(order.id, map, order.query);
    else searches.cancel(order.id);
  } catch (error) {
    const code = error instanceof WayfrontError ? error.code : 'load-failed';
    reply({ id: order.id, error: { code, message: (error as Error).message } });
  }
};
