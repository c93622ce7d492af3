// <wayfront-playground>
import type { SearchResult } from '../../engine/index.ts';
import { loadKind } from '../../kinds/index.ts';
import type { Endpoint } from '../../scene/map-data.ts';
import type { Scene } from '../../scene/scene.ts';
import { isSupported } from '../../ui/unsupported.ts';
import type { Needs } from '../../session/builds.ts';
import { messageOf } from '../../session/connection.ts';
import type { Player } from '../../viewer/model/player.ts';
import { sharedEngines, SITE, type Engines } from './engine.ts';
import { NodeElement } from './node-element.ts';
import { isOn, OPTION_ATTRIBUTES, viewerOptionsOf } from './options.ts';
import { Panel } from './panel.ts';
import { EmbeddedViewer } from './embedded-viewer.ts';
import { MAP_ATTRIBUTES, mapSourceOf, overridesOf, SETTING_ATTRIBUTES } from './source.ts';

const ATTRIBUTES = [...MAP_ATTRIBUTES, ...SETTING_ATTRIBUTES, ...OPTION_ATTRIBUTES];
const FLAGS = ['editable', 'autoplay', 'predict'];

/** All that an element holds while it is on a page. */
interface Mount {
  end: AbortController;
  engines?: Promise<Engines>;
  /** The scene as its source gives it, before attributes and edits. */
  loaded?: { from: string; scene: Scene };
  embedded?: EmbeddedViewer;
}

function expectCount(value: number, least: number): number {
  if (typeof value === 'number' && value >= least) return value;
  throw new RangeError(`Give a number of expansions${least === 0 ? ' from 0 up' : ''}, not ${String(value)}.`);
}

export class PlaygroundElement extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #panel = new Panel(this.attachShadow({ mode: 'open' }));
  #mount: Mount | undefined;
  #isVisible = false;
  /** Updates run one after another, and each takes in all the changes made before it starts. */
  #updates: Promise<void> = Promise.resolve();
  #due: { afresh: boolean } | undefined;
  #fault: Error | undefined;

  /** Resolves once the scene that the attributes now ask for is on show, and rejects if it cannot be. */
  get ready(): Promise<void> {
    return this.#embedded().then(() => undefined);
  }

  /** The moment shown, in expansions. */
  get position(): number {
    return this.#mount?.embedded?.viewer.player.moment ?? 0;
  }

  get playing(): boolean {
    return this.#mount?.embedded?.viewer.playback.playing ?? false;
  }

  /** Each search's result, where that is known yet. */
  get results(): (SearchResult<Endpoint> | undefined)[] {
    return this.#mount?.embedded?.viewer.results ?? [];
  }

  /** From the start, if it is at the end. */
  async play(): Promise<void> {
    const embedded = await this.#embedded();
    // Until the end is known, a player that is on its way there cannot tell that it should start again.
    if (embedded.viewer.player.isSeeking) await embedded.arrival();
    await embedded.viewer.play();
  }

  pause(): Promise<void> {
    return this.#drive(() => this.#mount?.embedded?.viewer.pause());
  }

  async step(expansions = 1): Promise<void> {
    expectCount(expansions, -Infinity);
    return this.#drive((player) => player.step(expansions), true);
  }

  /** `Infinity` is the end. */
  async seek(moment: number): Promise<void> {
    expectCount(moment, 0);
    return this.#drive((player) => player.seek(moment));
  }

  /** Marks a node on the map and in the panels, until another is. With none, it takes the mark away. */
  async highlight(node?: Endpoint | null): Promise<void> {
    (await this.#embedded()).highlight(node ?? undefined);
  }

  /** Drops the reader's edits. */
  reset(): Promise<void> {
    this.#schedule(true);
    return this.ready;
  }

  /** The address of the scene, as it now is, in the playground. */
  async link(): Promise<string> {
    return (await this.#embedded()).link();
  }

  connectedCallback(): void {
    if (this.#mount) return;
    // A property that was set before the element was defined hides the one that reflects.
    const fields = this as unknown as Record<string, unknown>;
    for (const name of ATTRIBUTES.filter((each) => Object.hasOwn(this, each))) {
      const value = fields[name];
      Reflect.deleteProperty(this, name);
      fields[name] = value;
    }
    const mount: Mount = (this.#mount = { end: new AbortController() });
    const visibility = new IntersectionObserver((entries) => {
      this.#isVisible = entries[entries.length - 1].isIntersecting;
      if (mount.embedded) mount.embedded.isVisible = this.#isVisible;
    });
    const content = new MutationObserver(() => this.#schedule(false));
    visibility.observe(this);
    content.observe(this, { childList: true, characterData: true, subtree: true });
    mount.end.signal.addEventListener('abort', () => {
      visibility.disconnect();
      content.disconnect();
      mount.embedded?.dispose();
    });
    this.#panel.address = SITE;
    this.#panel.configure(viewerOptionsOf(this));
    this.#schedule(true);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its state.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#mount?.end.abort();
      this.#mount = undefined;
      this.#isVisible = false;
    });
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (!this.#mount || before === now) return;
    if (!OPTION_ATTRIBUTES.includes(name)) return this.#schedule(false);
    const options = viewerOptionsOf(this);
    this.#panel.configure(options);
    this.#mount.embedded?.viewer.configure(options);
  }

  #emit(event: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(`wayfront-${event}`, { detail, bubbles: true, composed: true }));
  }

  async #embedded(): Promise<EmbeddedViewer> {
    for (let awaited; awaited !== this.#updates;) await (awaited = this.#updates);
    const embedded = this.#mount?.embedded;
    if (this.#fault || !embedded)
      throw this.#fault ?? new Error('This <wayfront-playground> has no map, or is not on a page.');
    return embedded;
  }

  async #drive(action: (player: Player) => void, isRelative = false): Promise<void> {
    const embedded = await this.#embedded();
    const { player } = embedded.viewer;
    embedded.playsOn = false;
    if (isRelative && player.isSeeking && !player.settled) await embedded.arrival();
    action(player);
    await embedded.arrival();
  }

  #schedule(afresh: boolean): void {
    const isQueued = this.#due !== undefined;
    this.#due = { afresh: afresh || (this.#due?.afresh ?? false) };
    if (isQueued) return;
    this.#updates = this.#updates.then(async () => {
      const [mount, due] = [this.#mount, this.#due];
      this.#due = undefined;
      if (!mount || !due) return;
      this.#fault = await this.#update(mount, due.afresh).then(
        () => undefined,
        (error: unknown) =>
          mount.end.signal.aborted || this.#due ? undefined : new Error(messageOf(error), { cause: error }),
      );
      this.#panel.fault = this.#fault?.message ?? '';
      if (this.#fault) this.#emit('error', { message: this.#fault.message });
    });
  }

  async #update(mount: Mount, afresh: boolean): Promise<void> {
    const [source, overrides] = [mapSourceOf(this), overridesOf(this)];
    if (!source) {
      mount.embedded?.dispose();
      mount.embedded = mount.loaded = undefined;
      return;
    }
    if (!isSupported())
      throw new Error(
        'This diagram needs WebAssembly, which this browser lacks, has switched off, or has only in an older form.',
      );
    const engines = await (mount.engines ??= sharedEngines(mount.end.signal));
    // A call after the end would start a worker again, with nobody to stop it.
    const engine = (needs?: Needs) => (
      mount.end.signal.throwIfAborted(),
      needs ? engines.engineFor(needs) : engines.first
    );
    const from = JSON.stringify(source);
    let { loaded } = mount;
    if (loaded?.from !== from) {
      const contents = await engine().call((host) => host.read(source));
      const loading = engine(contents).call((host) => host.load(contents, source.rules));
      loaded = { from, scene: (await Promise.all([loading, loadKind(contents.map)]))[0] };
    }
    const { query, searches, view, moment } = loaded.scene;
    const shown = await engine().call((host) => host.override({ query, searches, view, moment }, overrides));
    mount.end.signal.throwIfAborted();

    // The reader's edits outlast a change of settings.
    const edited = afresh || loaded !== mount.loaded ? undefined : mount.embedded?.viewer.store.scene;
    const scene = { ...(edited ?? loaded.scene), ...shown };
    mount.loaded = loaded;
    if (mount.embedded) mount.embedded.viewer.store.restart(scene);
    else {
      mount.embedded = new EmbeddedViewer(engines, this.#panel, scene, viewerOptionsOf(this), (...event) =>
        this.#emit(...event),
      );
    }
    // The attribute asks for a pause. A scene's own moment is only where it starts.
    mount.embedded.playsOn = scene.moment !== undefined && overrides.moment === undefined;
    mount.embedded.isVisible = this.#isVisible;
    this.#emit('ready');
  }
}

// Not in a static block: a browser that is too old for the engine must be able to parse this file, to say so.
for (const name of ATTRIBUTES) {
  Object.defineProperty(PlaygroundElement.prototype, name, {
    get(this: Element): unknown {
      return FLAGS.includes(name) ? isOn(this, name) : this.getAttribute(name);
    },
    set(this: Element, value: string | number | boolean | object | null | undefined): void {
      if (value == null || value === false) this.removeAttribute(name);
      else if (typeof value !== 'object' || value instanceof URL)
        this.setAttribute(name, value === true ? '' : String(value));
      else
        this.setAttribute(
          name,
          ['algorithm', 'panels'].includes(name) ? [value].flat().join(' ') : JSON.stringify(value),
        );
    },
  });
}

export function defineElement(): void {
  // A page may load two copies, as when snippets from two sites are pasted in.
  if (!customElements.get('wayfront-playground')) customElements.define('wayfront-playground', PlaygroundElement);
  if (isSupported() && !customElements.get('wayfront-node')) customElements.define('wayfront-node', NodeElement);
}
