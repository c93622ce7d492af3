// All that stages ask of the engine. One host serves any number of them, in a worker or on the main thread.
import { init } from '../engine/index.ts';
import type { MapData } from '../scene/map-data.ts';
import type { Scene, StoredScene } from '../scene/scene.ts';
import type { ChaseFrame, ChaseRequest } from '../viewer/modes/chase/protocol.ts';
import { completeScene } from './complete-scene.ts';
import type { Frame, FrameRequest, GridPatch, Lineup, Preparing, Progress, Question } from './protocol.ts';
import { Session, type Slices } from './session.ts';

export class Host {
  readonly #slices: Slices;
  readonly #sessions = new Map<number, Session>();

  constructor(slices: Slices) {
    this.#slices = slices;
  }

  /** Checks a scene's map, and gives it the endpoints and the layout that it lacks. */
  async complete(scene: StoredScene): Promise<Scene> {
    await init();
    return completeScene(scene);
  }

  /** Starts a session, in place of any that has this id. */
  async open(id: number, map: MapData): Promise<void> {
    await init();
    const earlier = this.#sessions.get(id);
    this.close(id);
    this.#sessions.set(id, new Session(map, this.#slices, earlier));
  }

  close(id: number): void {
    this.#sessions.get(id)?.dispose();
    this.#sessions.delete(id);
  }

  begin(id: number, query: Question, patch?: GridPatch): Promise<Lineup | Preparing> {
    if (patch) this.#session(id).patch(patch);
    return this.#session(id).begin(query);
  }

  frame(id: number, request: FrameRequest): Frame {
    return this.#session(id).frame(request);
  }

  async chase(id: number, request: ChaseRequest): Promise<ChaseFrame | undefined> {
    const { Crowd } = await import('../viewer/modes/chase/crowd.ts');
    return this.#sessions.get(id)?.chase(Crowd, request);
  }

  work(id: number): Progress {
    return this.#session(id).work();
  }

  momentOf(id: number, search: number, node: number): ReturnType<Session['momentOf']> {
    return this.#session(id).momentOf(search, node);
  }

  #session(id: number): Session {
    const session = this.#sessions.get(id);
    if (!session) throw new Error('That search has been closed.');
    return session;
  }
}
