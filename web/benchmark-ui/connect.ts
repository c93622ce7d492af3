import { Connection } from '../session/connection.ts';
import type { LabApi } from './lab.worker.ts';

export const connectLab = (): Connection<LabApi> =>
  new Connection(() => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }), { watched: true });

/** For links and files, which must outlive a race that is cancelled. */
export const labWorker = connectLab();
