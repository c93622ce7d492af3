// A scene's searches at chosen moments, in a session of their own, so that the viewer is left as it is.
import { selectedIn } from '../scene/query.ts';
import type { Scene } from '../scene/scene.ts';
import { visibleBounds, type Viewport } from '../render/view.ts';
import { newSessionId, type Engine } from './engine.ts';
import type { FrameRequest, Question } from './protocol.ts';
import { advanceTrack, type Track } from './track.ts';

export class Snapshots {
  readonly #engine: Engine;
  readonly #session = newSessionId();
  readonly #details: Omit<FrameRequest, 'moment'>;
  #tracks: Track[] = [];

  private constructor(engine: Engine, scene: Scene, viewport: Viewport) {
    this.#engine = engine;
    this.#details = {
      waits: true,
      heat: scene.view.heat,
      window: visibleBounds(viewport),
      near: true,
      transcribed: scene.view.panels && selectedIn(scene),
    };
  }

  static async take<Value>(
    engine: Engine,
    scene: Scene & Question,
    viewport: Viewport,
    use: (snapshots: Snapshots) => Promise<Value>,
  ) {
    const snapshots = new Snapshots(engine, scene, viewport);
    const { map, stops, query, searches, view, beforeEdit, replays } = scene;
    await engine.call((host) => host.open(snapshots.#session, map));
    try {
      const begin = () =>
        engine.call((host) => host.begin(snapshots.#session, { stops, query, searches, view, beforeEdit, replays }));
      for (let answer = await begin(); 'share' in answer;) answer = await begin();
      return await use(snapshots);
    } finally {
      await engine.call((host) => host.close(snapshots.#session));
    }
  }

  /** The tracks are good until the next call. */
  async at(moment: number): Promise<Track[]> {
    for (;;) {
      const { searches, endings } = await this.#engine.call((host) =>
        host.frame(this.#session, { ...this.#details, moment }),
      );
      if (!searches) continue;
      const old = this.#tracks;
      return (this.#tracks = searches.map((frame, i) => advanceTrack(old[i], frame, endings[i] ?? old[i]?.ending)));
    }
  }
}
