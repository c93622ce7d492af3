// A stage's chase: asks the engine for one frame after another, and keeps their times for the chart.
import type { TemplateResult } from 'lit';
import { queryFor } from '../../../scene/query.ts';
import type { Graphics } from '../../../render/graphics.ts';
import { isCancellation, messageOf, WorkerCrash } from '../../../session/connection.ts';
import type { Engine } from '../../../session/engine.ts';
import type { Stage } from '../../stage/stage.ts';
import { chasePanel, CHARTED_FRAMES } from './panel.ts';
import { drawCrowd } from './draw-crowd.ts';
import type { ChaseFrame } from './protocol.ts';

/** On a screen that is faster than 60 Hz, some of its frames are passed over. */
const LEAST_FRAME_MS = 14;

export class Chase {
  frame: ChaseFrame | undefined;
  /** The latest frames' search times, oldest first. */
  times: number[] = [];
  playing: boolean;
  readonly #stage: Stage;
  readonly #engine: Engine;
  /** The opened scene that the crowd in the engine belongs to. */
  #opening: object | undefined;
  /** What the last frame was made from. While paused, a change to it is worth another, in which nobody moves. */
  #shown: unknown[] = [];
  #isDisposed = false;
  #wake: (() => void) | undefined;

  constructor(stage: Stage, engine: Engine, playing: boolean) {
    this.#stage = stage;
    this.#engine = engine;
    this.playing = playing;
    void this.#run();
  }

  toggle(): void {
    this.playing = !this.playing;
    this.#stage.invalidate();
  }

  render(): TemplateResult {
    // Whatever could give a resting chase work also brings the stage's words up to date.
    this.#wake?.();
    return chasePanel(this.#stage, this);
  }

  draw(graphics: Graphics): void {
    if (this.frame) drawCrowd(graphics, this.#stage.geometry, this.#stage.palette, this.frame);
  }

  /** Moves on by some frames, whether or not it is playing. Returns whether the engine was ready to. */
  async advance(frames: number): Promise<boolean> {
    const { store, player } = this.#stage;
    const { opening, scene } = store;
    const afresh = opening !== this.#opening;
    const request = { settings: scene.view.chase ?? {}, query: queryFor(scene), afresh, frames };
    const frame = await this.#engine.call((host) => host.chase(player.session, request));
    if (!frame) return false;
    this.#opening = opening;
    this.frame = frame;
    if (afresh) this.times = [];
    if (frames > 0) this.times = [...this.times, frame.milliseconds].slice(-CHARTED_FRAMES);
    this.#stage.invalidate();
    return true;
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#wake?.();
  }

  async #run(): Promise<void> {
    const { store, player } = this.#stage;
    for (let last = 0; !this.#isDisposed;) {
      const now = await new Promise<number>(requestAnimationFrame);
      // A call after disposal would start the engine again, with nobody to stop it.
      if (this.#isDisposed || now - last < LEAST_FRAME_MS) continue;
      last = now;
      const madeFrom = [store.scene.view.chase, store.opening, player.tracks];
      const isDue = this.playing || madeFrom.some((part, i) => part !== this.#shown[i]);
      const isReady = !player.isAsleep && (player.tracks.length > 0 || store.opening === this.#opening);
      if (isDue && isReady && (await this.#tick())) this.#shown = madeFrom;
      else if (!this.#isDisposed) await new Promise<void>((wake) => (this.#wake = wake));
    }
  }

  async #tick(): Promise<boolean> {
    try {
      return await this.advance(this.playing ? 1 : 0);
    } catch (error) {
      // The player tells of a crash, and starts the engine again.
      if (error instanceof WorkerCrash || isCancellation(error)) return false;
      this.playing = false;
      this.#stage.notices.show({ text: messageOf(error), kind: 'problem' });
      return true;
    }
  }
}
