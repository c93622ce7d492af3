import { Connection } from '../../session/connection.ts';
import type { MapsApi } from './maps.worker.ts';
import workerAddress from './maps.worker.ts?chunk-address';

export type Maps = Connection<MapsApi>;

export const connectMaps = (): Maps =>
  new Connection(() => new Worker(workerAddress, { type: 'module' }), { watched: true });
