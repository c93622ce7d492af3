// The two builds of the WebAssembly module that viewers use. A thread can run only one, so each has an engine of its own.
import { init, initFrom } from '../engine/runtime.ts';
import type { MapData } from '../scene/map-data.ts';

export type Build = 'without-meshes' | 'whole';

/** As much of a scene as decides its build. */
export interface Needs {
  map: Pick<MapData, 'kind'>;
}

/** The smaller spares a quarter of the download. */
export const buildFor = ({ map }: Needs): Build => (map.kind === 'navmesh' ? 'whole' : 'without-meshes');

export const startBuild = (build: Build): Promise<void> =>
  build === 'whole' ? init() : initFrom(() => new URL('../engine/generated/core-without-meshes.wasm', import.meta.url));

/** A worker is told its build by its name. */
export const workerName = (build: Build): string => `Wayfront ${build}`;

export const buildOfThisWorker = (): Build => (self.name === workerName('whole') ? 'whole' : 'without-meshes');
