// All that the elements on a page ask of the engine. It runs in their worker, or else on the page's own thread.
import { WayfrontError } from '../../engine/error.ts';
import type { FileReading } from '../../formats/read.ts';
import type { Scene, StoredScene } from '../../scene/scene.ts';
import { buildOfThisWorker, type Build } from '../../session/builds.ts';
import { Host } from '../../session/host.ts';
import { serve } from '../../session/serve.ts';
import type { Slices } from '../../session/timeline.ts';
import { OTHER_MODES } from '../../viewer/modes/list.ts';
import { override } from './overrides.ts';
import type { MapSource } from './source.ts';

const links = () => import('../../formats/link/index.ts');
const files = () => import('./map-files.ts');

/** A source as plain data, which tells the build that it needs. */
export type Contents = StoredScene | { map: FileReading; name?: string };

export class EmbedHost extends Host {
  constructor(slices: Slices, build: Build) {
    super({ ...slices, modes: OTHER_MODES }, build);
  }

  /** Any host can do this. */
  async read(source: MapSource): Promise<Contents> {
    if ('link' in source) return (await links()).decodeLink(source.link);
    // A typed map is nearly always one that this host goes on to load. If it cannot start, `load` says so.
    if ('text' in source) this.startFor({ kind: 'grid' }).catch(() => undefined);
    return (await files()).readFile(source);
  }

  async load(contents: Contents, rules: MapSource['rules']): Promise<Scene> {
    await this.startFor(contents.map);
    const scene =
      'stops' in contents ? contents : await (await files()).sceneOf(contents.map, { ...rules, name: contents.name });
    const { map } = scene;
    const [rule] = Object.keys(rules);
    if (map.kind === 'grid') return this.complete({ ...scene, map: { ...map, data: { ...map.data, ...rules } } });
    if (rule) throw new WayfrontError('invalid-option', `${rule} is a rule for grids, and this is a ${map.kind}.`);
    return this.complete(scene);
  }

  readonly override = override;

  async link(scene: Scene, longest: number): Promise<string> {
    return (await links()).encodeLink(scene, longest);
  }
}

export function serveHost(): void {
  serve(new EmbedHost({ brief: 10, long: 25 }, buildOfThisWorker()));
}
