// A scene on show: its panes, timeline, caption and tools. It keeps to the element that it is given, and listens to
// nothing outside it, so that a page can hold any number, each in a shadow root.
import { render } from 'lit';
import type { AlgorithmId, SearchResult } from '../../engine/index.ts';
import { geometryOf, kindOf } from '../../kinds/index.ts';
import type { Geometry } from '../../render/geometry.ts';
import { entryOf } from '../../scene/algorithms.ts';
import { selectedIn } from '../../scene/query.ts';
import { PARENTS_FROM } from '../../render/labels.ts';
import { DARK, LIGHT, type Palette } from '../../render/palette.ts';
import { visibleBounds } from '../../render/view.ts';
import type { Chase } from '../modes/chase/chase.ts';
import { Editor } from '../tools/editor.ts';
import type { Tool } from '../../editing/tool.ts';
import type { Place } from '../../session/engine-map.ts';
import type { Engine } from '../../session/engine.ts';
import type { NodeReport } from '../../session/protocol.ts';
import type { Change, SceneStore } from '../store.ts';
import { Announcer } from './announcer.ts';
import { Camera } from '../model/camera.ts';
import { Keyboard } from './keyboard.ts';
import { Notices } from '../../ui/notices.ts';
import { Panes } from './panes.ts';
import { isChase, isOverlaid, layersOf, modeOf } from '../model/pictures.ts';
import { Player, type Details } from '../model/player.ts';
import { Probe } from '../model/probe.ts';
import { FOLLOWABLE, SPEEDS } from '../model/speeds.ts';
import { stageTemplate } from './stage-template.ts';
import { resultOf, type Track } from '../../session/track.ts';

export interface StageOptions {
  /** Which parts show. `pickers` choose algorithms, and add and remove searches. */
  heads: boolean;
  pickers: boolean;
  tools: boolean;
  viewControls: boolean;
  caption: boolean;
  timeline: boolean;
  /** Without `tools`, markers can still be dragged and walls drawn. */
  editable: boolean;
  /** Whether a new scene or search is played, as against shown finished. A wish for reduced motion overrides it. */
  autoplay: boolean;
  theme: 'auto' | 'light' | 'dark';
  /** Whether the wheel and touch scroll the page until the stage has the focus. */
  guest: boolean;
  /** Whether tracks carry the selected search's open list. */
  openList: boolean;
  /** Told when a search cannot run. The stage shows the message itself. */
  onTrouble?: (message: string) => void;
}

const DEFAULTS: StageOptions = {
  heads: true,
  pickers: true,
  tools: true,
  viewControls: true,
  caption: true,
  timeline: true,
  editable: true,
  autoplay: true,
  theme: 'auto',
  guest: false,
  openList: false,
};

/** While a search plays, the words around the map change this often. Laying them out in every frame would drop some. */
const WORDS_EVERY_MS = 60;
/** The camera is written to the scene once it has been still for this long. */
const CAMERA_REST_MS = 250;
/** In CSS pixels: how far past a pane's edge labels are fetched, so that a pan does not outrun them. */
const LABEL_MARGIN = 60;

export class Stage {
  readonly store: SceneStore;
  readonly player: Player;
  readonly editor: Editor;
  readonly camera = new Camera(() => this.#onCameraMove());
  readonly keyboard = new Keyboard(this);
  readonly notices = new Notices(() => this.invalidate());
  readonly probe = new Probe(
    () => this.geometry,
    () => this.#refresh(),
  );
  options: StageOptions;
  geometry: Geometry;
  layersShown = false;
  /** While the scene is a chase, once that has loaded. */
  chase: Chase | undefined;

  readonly #root = document.createElement('div');
  readonly #engine: Engine;
  readonly #panes = new Panes(this);
  readonly #announcer = new Announcer();
  readonly #listeners = new Set<() => void>();
  readonly #darkScheme = matchMedia('(prefers-color-scheme: dark)');
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #resizes = new ResizeObserver(() => this.#onResize());
  readonly #disposal = new AbortController();
  #frame: number | undefined;
  #wordsAt = 0;
  #cameraTimer: ReturnType<typeof setTimeout> | undefined;
  #isWritingCamera = false;

  /** The stage fills `container`, which needs a height, in a document or shadow root that has the stage's styles. */
  constructor(container: ParentNode, engine: Engine, store: SceneStore, options: Partial<StageOptions> = {}) {
    this.store = store;
    this.#engine = engine;
    this.options = { ...DEFAULTS, ...options };
    this.geometry = geometryOf(store.scene.map);
    this.camera.setHome(this.geometry);
    this.camera.adopt(store.scene.view, this.geometry);
    const { signal } = this.#disposal;
    const stopListening = store.subscribe((change) => this.#follow(change));
    signal.addEventListener('abort', stopListening);
    this.editor = new Editor({
      store,
      geometry: () => this.geometry,
      isEditable: () => this.options.editable,
      say: (text) => this.notices.show({ text, kind: 'hint' }),
      onChange: () => this.invalidate(),
    });
    this.player = new Player(engine, store, {
      details: () => this.#details(),
      autoplay: () => this.playsUnasked,
      onChange: () => this.invalidate(),
      onTrouble: (text, run) => {
        this.notices.show({ text, kind: 'problem', actions: run && [{ label: 'Try again', run }] });
        this.options.onTrouble?.(text);
      },
    });

    const root = this.#root;
    root.className = 'stage';
    root.addEventListener('keydown', (event) => this.keyboard.press(event));
    root.addEventListener('keyup', (event) => this.keyboard.release(event));
    // After a click on a tool or a timeline button, Space should play, and not press that button again.
    root.addEventListener('click', ({ detail, target }) => {
      if (detail > 0 && (target as Element).closest(':is(.rail, .transport, .settings, .view-controls) > button'))
        this.focus();
    });
    for (const type of ['focusin', 'focusout']) root.addEventListener(type, () => this.invalidate());
    this.#darkScheme.addEventListener('change', () => this.invalidate(), { signal });
    container.append(root);
    this.configure({});
    this.#renderWords();
    for (const element of [root, this.#panes.all[0].canvas]) this.#resizes.observe(element);
    void this.#followChase();
  }

  get palette(): Palette {
    const { theme } = this.options;
    return theme === 'dark' || (theme === 'auto' && this.#darkScheme.matches) ? DARK : LIGHT;
  }

  /** The search that the caption and any panels speak of. */
  get selected(): number {
    return selectedIn(this.store.scene);
  }

  get playsUnasked(): boolean {
    return this.options.autoplay && !this.#reducedMotion.matches;
  }

  get isPassive(): boolean {
    return this.options.guest && !this.#root.matches(':focus-within');
  }

  get hasPopup(): boolean {
    return this.layersShown || this.probe.target !== undefined;
  }

  get announcement(): string {
    return this.#announcer.text;
  }

  /** The search of the pane that is pointed at. */
  get probedTrack(): Track | undefined {
    const { target } = this.probe;
    const track = target && this.player.tracks[this.searchIn(target.pane)];
    return track?.trace.states.length === this.geometry.nodeCount ? track : undefined;
  }

  /** What is known of the node that is pointed at, once the engine has answered. */
  get probeReport(): NodeReport | undefined {
    return this.probedTrack?.probe;
  }

  /** Each search's result, as `findPath` would give it, where that is known. */
  get results(): (SearchResult<Place> | undefined)[] {
    return this.player.tracks.map(({ ending }) => ending && resultOf(ending, this.geometry));
  }

  configure(change: Partial<StageOptions>): void {
    this.options = { ...this.options, ...change };
    if (this.options.tools && this.options.editable) {
      this.editor
        .loadTools()
        .catch(() => this.notices.show({ text: 'The tools could not be loaded.', kind: 'problem' }));
    }
    this.#refresh();
  }

  /** `listener` is called whenever the stage's words are brought up to date. Returns the function that stops that. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The algorithm that a search runs: its own, or a stand-in if that does not fit the map. */
  algorithmOf(search: number): AlgorithmId {
    return this.player.lineup?.running[search] ?? this.store.scene.searches[search].algorithm;
  }

  /** The same, but for `auto` its choice. */
  ranBy(search: number): AlgorithmId {
    return this.player.lineup?.chosen[search] ?? this.algorithmOf(search);
  }

  searchIn(pane: number): number {
    return isOverlaid(this.store.scene) ? this.selected : pane;
  }

  /** -1 for anything but a pane's canvas. */
  paneOf(target: EventTarget): number {
    return this.#panes.all.findIndex(({ canvas }) => canvas === target);
  }

  select(search: number): void {
    if (search !== (this.store.scene.view.selected ?? 0)) this.store.look({ selected: search || undefined });
  }

  selectPane(pane: number): void {
    this.showLayers(false);
    this.select(this.searchIn(pane));
  }

  chooseTool(tool: Tool): void {
    this.editor.choose(tool);
    this.announce(`${tool.label}. ${tool.hint}`);
  }

  showLayers(shown: boolean): void {
    this.layersShown = shown;
    this.invalidate();
  }

  /** Goes to the next speed up or down. */
  changeSpeed(direction: 1 | -1): void {
    const now = this.player.speed;
    const speed = direction > 0 ? SPEEDS.find((each) => each > now) : SPEEDS.findLast((each) => each < now);
    if (speed) this.store.look({ speed });
  }

  fit(): void {
    this.camera.setHome(this.geometry);
    this.camera.fit();
  }

  /** Gives the focus to the selected search's map. */
  focus(): void {
    this.#renderWords();
    this.#panes.all[Math.min(this.selected, this.#panes.needed - 1)].canvas.focus({ preventScroll: true });
  }

  /** Goes to the moment at which the node that is pointed at is expanded. */
  async runToTarget(): Promise<void> {
    const { target } = this.probe;
    if (!target || modeOf(this.store.scene) !== 'search') return;
    const search = this.searchIn(target.pane);
    const text = `${entryOf(this.algorithmOf(search)).name} never expands ${this.geometry.nameOf(target.node)}.`;
    if (!(await this.player.runTo(search, target.node))) this.notices.show({ text, kind: 'hint' });
  }

  /** What Escape does. */
  dismiss(): void {
    if (this.editor.isStroking) return this.editor.cancel();
    if (this.#root.querySelector('.popup:focus-within'))
      this.#root.querySelector<HTMLElement>('.layers button')?.focus();
    else if (this.#root.querySelector('.card:focus-within')) this.focus();
    this.showLayers(false);
    this.probe.clear();
  }

  announce(text: string): void {
    this.#announcer.text = text;
    this.invalidate();
  }

  /** Draws again in the next frame. */
  invalidate(): void {
    if (!this.#disposal.signal.aborted) this.#frame ??= requestAnimationFrame((now) => this.#onFrame(now));
  }

  dispose(): void {
    this.#disposal.abort();
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    clearTimeout(this.#cameraTimer);
    this.#resizes.disconnect();
    this.chase?.dispose();
    this.player.dispose();
    this.#root.remove();
  }

  #refresh(): void {
    this.player.refresh();
    this.invalidate();
  }

  #details(): Details {
    const { camera, player, geometry, probe } = this;
    const { view } = this.store.scene;
    const { parents, numbers } = layersOf(view);
    const across = geometry.spacing * camera.view.scale;
    return {
      heat: view.heat,
      window: visibleBounds({ view: camera.view, ...camera.size }, LABEL_MARGIN),
      near: (parents && across >= PARENTS_FROM) || (numbers && across >= kindOf(geometry).drawing.numbersFrom),
      trail: !player.playing || player.speed <= FOLLOWABLE,
      listed: this.options.openList ? this.selected : undefined,
      probe: probe.target && { search: this.searchIn(probe.target.pane), node: probe.target.node },
    };
  }

  #follow({ kind, before }: Change): void {
    const { map, view, searches } = this.store.scene;
    const { nodeCount } = this.geometry;
    if (map !== before.map) this.geometry = geometryOf(map);
    if (kind === 'open' || nodeCount !== this.geometry.nodeCount || searches !== before.searches) this.probe.clear();
    // A graph's bounds follow its nodes, and the view should not slide under a node that is being moved.
    if (kind === 'open' || this.geometry.isTiled || map.kind !== before.map.kind) this.camera.setHome(this.geometry);
    if (kind === 'open') {
      clearTimeout(this.#cameraTimer);
      this.editor.drop();
      this.keyboard.reset();
    }
    const hasMoved = view.window !== before.view.window || view.yUp !== before.view.yUp;
    if (kind === 'open' || (hasMoved && !this.#isWritingCamera)) this.camera.adopt(view, this.geometry);
    void this.#followChase();
    this.invalidate();
  }

  /** Starts the chase if the scene is one, and otherwise the timeline. */
  async play(): Promise<void> {
    if (!isChase(this.store.scene)) return this.player.play();
    await this.#followChase();
    if (this.chase?.playing === false) this.chase.toggle();
  }

  /** Stops whatever is moving: the timeline, or a chase. */
  pause(): void {
    this.player.pause();
    if (this.chase?.playing) this.chase.toggle();
  }

  async #followChase(): Promise<void> {
    if (!isChase(this.store.scene)) {
      this.chase?.dispose();
      this.chase = undefined;
    } else if (!this.chase) {
      await import('../modes/chase/chase.ts').then(
        ({ Chase }) => {
          if (!isChase(this.store.scene) || this.#disposal.signal.aborted) return;
          this.chase ??= new Chase(this, this.#engine, this.playsUnasked);
          this.invalidate();
        },
        () => this.notices.show({ text: 'The chase could not be loaded.', kind: 'problem' }),
      );
    }
  }

  #onCameraMove(): void {
    if (this.#details().near || this.player.tracks.some(({ leaps }) => leaps)) this.player.refresh();
    this.invalidate();
    clearTimeout(this.#cameraTimer);
    this.#cameraTimer = setTimeout(() => {
      this.#isWritingCamera = true;
      this.store.look({ window: this.camera.window });
      this.#isWritingCamera = false;
    }, CAMERA_REST_MS);
  }

  /** It draws at once, since a canvas that has been stretched would show for a frame. */
  #onResize(): void {
    const { width, height } = this.#panes.all[0].canvas.getBoundingClientRect();
    this.camera.size = { width, height };
    this.#panes.draw();
    this.#refresh();
  }

  #onFrame(now: number): void {
    this.#frame = undefined;
    const isBusy = this.player.playing && this.player.speed > FOLLOWABLE / 3;
    if (isBusy && now - this.#wordsAt < WORDS_EVERY_MS && this.#panes.all.length >= this.#panes.needed)
      this.invalidate();
    else {
      this.#wordsAt = now;
      this.#renderWords();
    }
    this.#panes.draw();
  }

  #renderWords(): void {
    const { canvases, columns } = this.#panes.arrange(this.#root.querySelector('.panes'));
    this.#announcer.update(this);
    if (this.#root.dataset.theme !== this.options.theme) this.#root.dataset.theme = this.options.theme;
    render(stageTemplate(this, canvases, columns), this.#root);
    for (const listener of this.#listeners) listener();
  }
}
