// The chase on show: asks the engine for one frame after another, and keeps their times for the chart.
import type { TemplateResult } from 'lit';
import { queryFor } from '../../../scene/query.ts';
import type { Graphics } from '../../../render/graphics.ts';
import { isCancellation, messageOf, WorkerCrash } from '../../../session/connection.ts';
import { counted, formatCount } from '../../../words/figures.ts';
import { colourKey, phrasesIn, type Phrase, type Simulation } from '../../model/mode.ts';
import type { Viewer } from '../../model/viewer.ts';
import css from './chase.css?inline';
import { chasePanel, CHARTED_FRAMES, STRATEGIES } from './panel.ts';
import { drawCrowd, seekerColours, sightColour } from './draw-crowd.ts';
import type { ChaseFrame, ChaseRequest } from './protocol.ts';

/** On a screen that is faster than 60 Hz, some of its frames are passed over. */
const LEAST_FRAME_MS = 14;

const styles = new CSSStyleSheet();
styles.replaceSync(css);

export class Chase implements Simulation {
  frame: ChaseFrame | undefined;
  /** The latest frames' search times, oldest first. */
  times: number[] = [];
  playing: boolean;
  readonly #viewer: Viewer;
  /** The opened scene that the crowd in the engine belongs to. */
  #opening: object | undefined;
  /** What the last frame was made from. While paused, a change to it is worth another, in which nobody moves. */
  #shown: unknown[] = [];
  #isDisposed = false;
  #wake: (() => void) | undefined;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
    this.playing = viewer.playsUnasked;
    const { adoptedStyleSheets } = viewer.display.root.getRootNode() as Document | ShadowRoot;
    if (!adoptedStyleSheets.includes(styles)) adoptedStyleSheets.push(styles);
    void this.#run();
  }

  toggle(): void {
    this.playing = !this.playing;
    this.#viewer.display.invalidate();
  }

  footer(): TemplateResult {
    // Whatever could give a resting chase work also brings the stage's words up to date.
    this.#wake?.();
    return chasePanel(this.#viewer, this);
  }

  headings({ store }: Viewer): Phrase[][] {
    const { chasing = [], caught = 0 } = this.frame ?? {};
    const [strategy] = STRATEGIES[store.scene.view.chase?.strategy ?? 'search'];
    const counts = { text: `caught ${formatCount(caught)}`, longest: 'caught 000,000' };
    return [[...phrasesIn(`Chase, ${strategy}`), { text: counted(chasing.length, 'seeker') }, counts]];
  }

  legend({ store, palette }: Viewer): Phrase[] {
    const { patrol, vision } = store.scene.view.chase ?? {};
    const [idle, chasing] = seekerColours(palette);
    return [
      (vision !== undefined || !patrol) && colourKey('chasing', chasing),
      (vision !== undefined || patrol) && colourKey(patrol ? 'patrolling' : 'waiting', idle),
      this.frame?.seen && colourKey('in view of a goal', sightColour(palette)),
    ].filter((key) => typeof key === 'object');
  }

  draw(graphics: Graphics): void {
    if (this.frame) drawCrowd(graphics, this.#viewer.geometry, this.#viewer.palette, this.frame);
  }

  /** Moves on by some frames, whether or not it is playing. Returns whether the engine was ready to. */
  async advance(frames: number): Promise<boolean> {
    const { engine, store, player } = this.#viewer;
    const { opening, scene } = store;
    const afresh = opening !== this.#opening;
    const request: ChaseRequest = { settings: scene.view.chase ?? {}, query: queryFor(scene), afresh, frames };
    const frame = (await engine.call((host) => host.ask(player.session, request))) as ChaseFrame | undefined;
    if (!frame) return false;
    this.#opening = opening;
    this.frame = frame;
    if (afresh) this.times = [];
    if (frames > 0) this.times = [...this.times, frame.milliseconds].slice(-CHARTED_FRAMES);
    this.#viewer.display.invalidate();
    return true;
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#wake?.();
  }

  async #run(): Promise<void> {
    const { store, player } = this.#viewer;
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
      this.#viewer.notices.show({ text: messageOf(error), kind: 'problem' });
      return true;
    }
  }
}
