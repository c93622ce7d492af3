// A simulation that runs beside the engine: asks it for one frame after another, and keeps their times for the chart.
import type { TemplateResult } from 'lit';
import type { Graphics } from '../../../render/graphics.ts';
import { isCancellation, messageOf, WorkerCrash } from '../../../session/connection.ts';
import type { Simulation } from '../../model/mode.ts';
import type { Viewer } from '../../model/viewer.ts';
import { CHARTED_FRAMES, FRAME_MS } from './frame-chart.ts';
import css from './simulation.css?inline';

/** A screen's frames come a little early or late. */
const EARLY_MS = 3;
const SECOND_MS = 1000;

const styles = new CSSStyleSheet();
styles.replaceSync(css);

export abstract class HostedSimulation<Request, Frame extends { milliseconds: number }> implements Simulation {
  frame: Frame | undefined;
  /** The latest frames' times, oldest first. */
  times: number[] = [];
  playing: boolean;
  protected readonly viewer: Viewer;
  /** The opened scene that the simulation in the engine belongs to. */
  #opening: object | undefined;
  /** What the last frame was made from. While paused, a change to it is worth another, in which nobody moves. */
  #shown: unknown[] = [];
  /** When each frame of the last second began, since it last rested. */
  #beginnings: number[] = [];
  #isDisposed = false;
  #wake: (() => void) | undefined;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
    this.playing = viewer.playsUnasked;
    const { adoptedStyleSheets } = viewer.display.root.getRootNode() as Document | ShadowRoot;
    if (!adoptedStyleSheets.includes(styles)) adoptedStyleSheets.push(styles);
    void this.#run();
  }

  /** Over the last second. */
  get framesASecond(): number | undefined {
    const span = (this.#beginnings.at(-1) ?? 0) - this.#beginnings[0];
    return span > SECOND_MS / 2 ? (SECOND_MS * (this.#beginnings.length - 1)) / span : undefined;
  }

  abstract draw(graphics: Graphics): void;

  protected abstract panel(): TemplateResult;

  /** What the picture depends on, besides the scene's map and its query. */
  protected abstract inputs(): unknown[];

  /** `afresh` is for another scene. */
  protected abstract request(afresh: boolean, frames: number): Request;

  /** It is called before `frame` is replaced. */
  protected receive?(frame: Frame, request: Request): void;

  toggle(): void {
    this.playing = !this.playing;
    this.viewer.display.invalidate();
  }

  footer(): TemplateResult {
    // Whatever could give a resting simulation work also brings the stage's words up to date.
    this.#wake?.();
    return this.panel();
  }

  /** Moves on by some frames, whether or not it is playing. Returns whether the engine was ready to. */
  async advance(frames: number): Promise<boolean> {
    const { engine, store, player } = this.viewer;
    const { opening } = store;
    const afresh = opening !== this.#opening;
    const request = this.request(afresh, frames);
    const frame = (await engine.call((host) => host.ask(player.session, request))) as Frame | undefined;
    if (!frame || this.#isDisposed) return false;
    this.#opening = opening;
    if (opening === store.opening) this.receive?.(frame, request);
    this.frame = frame;
    if (afresh) this.times = [];
    if (frames > 0) this.times = [...this.times, frame.milliseconds].slice(-CHARTED_FRAMES);
    this.viewer.display.invalidate();
    return true;
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#wake?.();
  }

  async #run(): Promise<void> {
    const { store, player } = this.viewer;
    for (let due = 0; !this.#isDisposed;) {
      const now = await new Promise<number>(requestAnimationFrame);
      // A call after disposal would start the engine again, with nobody to stop it. A screen that is faster than 60 Hz
      // has some of its frames passed over.
      if (this.#isDisposed || now < due - EARLY_MS) continue;
      due = Math.max(due, now - FRAME_MS / 2) + FRAME_MS;
      this.#beginnings = [...this.#beginnings.filter((time) => time >= now - SECOND_MS), now];
      const madeFrom = [store.opening, player.tracks, ...this.inputs()];
      const isDue = this.playing || madeFrom.some((part, i) => part !== this.#shown[i]);
      const isReady = !player.isAsleep && (player.tracks.length > 0 || store.opening === this.#opening);
      if (isDue && isReady && (await this.#tick())) this.#shown = madeFrom;
      else if (!this.#isDisposed) {
        this.#beginnings = [];
        await new Promise<void>((wake) => (this.#wake = wake));
      }
    }
  }

  async #tick(): Promise<boolean> {
    try {
      return await this.advance(this.playing ? 1 : 0);
    } catch (error) {
      // The player tells of a crash, and starts the engine again.
      if (error instanceof WorkerCrash || isCancellation(error)) return false;
      this.playing = false;
      this.viewer.notices.show({ text: messageOf(error), kind: 'problem' });
      return true;
    }
  }
}
