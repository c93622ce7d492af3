// A scene's searches at chosen moments, in a session of their own, so that the stage is left as it is.
import type { Scene } from '../../../scene/scene.ts';
import { visibleBounds, type Viewport } from '../../../render/view.ts';
import type { Engine } from '../../../session/engine.ts';
import type { FrameRequest, Question } from '../../../session/protocol.ts';
import { advanceTrack, type Track } from '../../../viewer/stage/track.ts';

export class Film {
  readonly #engine: Engine;
  readonly #session: number;
  readonly #details: Omit<FrameRequest, 'moment'>;
  #tracks: Track[] = [];

  private constructor(engine: Engine, scene: Scene, viewport: Viewport) {
    this.#engine = engine;
    this.#session = engine.newSessionId();
    this.#details = { patient: true, heat: scene.view.heat, window: visibleBounds(viewport), near: true };
  }

  static async shoot<Value>(
    engine: Engine,
    scene: Scene & Question,
    viewport: Viewport,
    use: (film: Film) => Promise<Value>,
  ) {
    const film = new Film(engine, scene, viewport);
    const { map, stops, query, searches, view, beforeEdit } = scene;
    await engine.call((host) => host.open(film.#session, map));
    try {
      const begin = () =>
        engine.call((host) => host.begin(film.#session, { stops, query, searches, view, beforeEdit }));
      for (let answer = await begin(); 'share' in answer;) answer = await begin();
      return await use(film);
    } finally {
      await engine.call((host) => host.close(film.#session));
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
