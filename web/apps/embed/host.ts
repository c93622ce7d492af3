// All that the elements on a page ask of the engine. It runs in their worker, or else on the page's own thread.
import { WayfrontError } from '../../engine/error.ts';
import { init, initFrom } from '../../engine/runtime.ts';
import type { Scene, StoredScene } from '../../scene/scene.ts';
import { Host } from '../../session/host.ts';
import { serve } from '../../session/serve.ts';
import type { Slices } from '../../session/timeline.ts';
import { OTHER_MODES } from '../../viewer/modes/list.ts';
import { override } from './overrides.ts';
import type { MapSource } from './source.ts';

const links = () => import('../../formats/link/index.ts');

/** Most embeds show a grid or a graph, and this build spares them a quarter of the download. */
const initWithoutMeshes = (): Promise<void> =>
  initFrom(() => new URL('../../engine/generated/core-without-meshes.wasm', import.meta.url));

async function read(source: MapSource, start: () => Promise<void>): Promise<StoredScene> {
  if ('link' in source) return (await links()).decodeLink(source.link);
  const [{ fetchScene, readContent }] = await Promise.all([import('./map-files.ts'), start()]);
  return 'url' in source ? fetchScene(source.url, source.rules) : readContent(source.text, source.rules);
}

export class EmbedHost extends Host {
  constructor(slices: Slices) {
    super({ ...slices, modes: OTHER_MODES });
  }

  /** Unless `withMeshes`, it fails for a mesh. One host must always be asked in the same way. */
  async load(source: MapSource, withMeshes: boolean): Promise<Scene> {
    const start = withMeshes ? init : initWithoutMeshes;
    const scene = await read(source, start);
    const { map } = scene;
    if (map.kind === 'navmesh' && !withMeshes) throw new WayfrontError('unsupported', 'This host has no meshes.');
    await start();
    const [rule] = Object.keys(source.rules);
    if (map.kind === 'grid')
      return this.complete({ ...scene, map: { ...map, data: { ...map.data, ...source.rules } } });
    if (rule) throw new WayfrontError('invalid-option', `${rule} is a rule for grids, and this is a ${map.kind}.`);
    return this.complete(scene);
  }

  readonly override = override;

  async link(scene: Scene, longest: number): Promise<string> {
    return (await links()).encodeLink(scene, longest);
  }
}

export function serveHost(): void {
  serve(new EmbedHost({ brief: 10, long: 25 }));
}
