// Puts a viewer in an element, and draws it in each frame that needs it. It listens to nothing outside that element, so
// that a page can hold any number, each in a shadow root.
import { render } from 'lit';
import type { EngineFor } from '../../session/engine.ts';
import type { ViewerOptions } from '../model/options.ts';
import { FOLLOWABLE } from '../model/speeds.ts';
import { Viewer, type Display } from '../model/viewer.ts';
import { MODES } from '../modes/index.ts';
import type { SceneStore } from '../store.ts';
import { Announcer } from './announcer.ts';
import { Keyboard } from './keyboard.ts';
import { Panes } from './panes.ts';
import { stageTemplate } from './stage-template.ts';

/** While a search plays, the words around the map change this often. Laying them out in every frame would drop some. */
const WORDS_EVERY_MS = 60;

export class Stage implements Display {
  readonly root = document.createElement('div');
  readonly viewer: Viewer;
  readonly keyboard: Keyboard;
  readonly #panes: Panes;
  readonly #announcer = new Announcer();
  readonly #listeners: (() => void)[] = [];
  readonly #resizes = new ResizeObserver(() => this.#onResize());
  #frame: number | undefined;
  #wordsAt = 0;
  #isDisposed = false;

  /** The stage fills `container`, which needs a height, in a document or shadow root that has the stage's styles. */
  constructor(container: ParentNode, engineFor: EngineFor, store: SceneStore, options: Partial<ViewerOptions> = {}) {
    this.viewer = new Viewer(engineFor, store, MODES, this, options);
    this.keyboard = new Keyboard(this.viewer);
    this.#panes = new Panes(this.viewer, this.keyboard);

    const { root } = this;
    root.className = 'stage';
    root.addEventListener('keydown', (event) => this.keyboard.press(event));
    root.addEventListener('keyup', (event) => this.keyboard.release(event));
    // After a click on a tool or a timeline button, Space should play, and not press that button again.
    root.addEventListener('click', ({ detail, target }) => {
      if (detail > 0 && (target as Element).closest(':is(.rail, .transport, .settings, .view-controls) > button'))
        this.focus();
    });
    for (const type of ['focusin', 'focusout']) root.addEventListener(type, () => this.invalidate());
    container.append(root);
    this.#renderWords();
    for (const element of [root, this.#panes.all[0].canvas]) this.#resizes.observe(element);
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  focus(): void {
    const { selected, panes } = this.viewer;
    this.#renderWords();
    this.#panes.all[Math.min(selected, panes.length - 1)].canvas.focus({ preventScroll: true });
  }

  invalidate(): void {
    if (!this.#isDisposed) this.#frame ??= requestAnimationFrame((now) => this.#onFrame(now));
  }

  dispose(): void {
    this.#isDisposed = true;
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#resizes.disconnect();
    this.viewer.dispose();
    this.root.remove();
  }

  /** It draws at once, since a canvas that has been stretched would show for a frame. */
  #onResize(): void {
    const { width, height } = this.#panes.all[0].canvas.getBoundingClientRect();
    this.viewer.camera.size = { width, height };
    this.#panes.draw();
    this.viewer.refresh();
  }

  #onFrame(now: number): void {
    this.#frame = undefined;
    const { player, panes } = this.viewer;
    const isBusy = player.playing && player.speed > FOLLOWABLE / 3;
    if (isBusy && now - this.#wordsAt < WORDS_EVERY_MS && this.#panes.all.length >= panes.length) this.invalidate();
    else {
      this.#wordsAt = now;
      this.#renderWords();
    }
    this.#panes.draw();
  }

  #renderWords(): void {
    const { root, viewer } = this;
    const { canvases, columns } = this.#panes.arrange(root.querySelector('.panes'));
    this.#announcer.update(viewer, this.keyboard.cursor !== undefined);
    if (root.dataset.theme !== viewer.options.theme) root.dataset.theme = viewer.options.theme;
    render(stageTemplate(viewer, canvases, columns), root);
    for (const listener of this.#listeners) listener();
  }
}
