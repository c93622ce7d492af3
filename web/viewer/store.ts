// The one owner of a scene, with its undo history.
import type { MapData } from '../scene/map-data.ts';
import { modelOf } from '../scene/map-model.ts';
import type { Scene } from '../scene/scene.ts';
import type { SceneView } from '../scene/view.ts';

export interface Change {
  /**
   * `open` is another scene altogether, `draft` is part of a gesture that is still going on, `edit` is a finished change
   * (the end of a gesture, an undo and a redo too), and `view` changes only how the scene is shown.
   */
  kind: 'open' | 'draft' | 'edit' | 'view';
  before: Scene;
  /** If known, the only cells of a grid whose walls or costs may differ. */
  cells?: ArrayLike<number>;
}

interface State {
  scene: Scene;
  /** The same object for all the edits of one opened scene. */
  opening: object;
}

const WORDS = ['title', 'notes', 'code'];
const MOST_STEPS = 500;
/** History may hold this many bytes of maps, besides the last step. */
const HISTORY_BYTES = 256_000_000;

const partsOf = (map: MapData) => modelOf(map).partsOf(map);

export class SceneStore {
  #now: State;
  #past: State[] = [];
  #future: State[] = [];
  /** The state before the gesture that is going on. */
  #beforeDraft: State | undefined;
  /** The typing that made the last step, while more of it would replace that step. */
  #typing: object | undefined;
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(scene: Scene, opening: object = {}) {
    this.#now = { scene, opening };
  }

  get scene(): Scene {
    return this.#now.scene;
  }

  get opening(): object {
    return this.#now.opening;
  }

  get isDrafting(): boolean {
    return this.#beforeDraft !== undefined;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Returns the function that stops listening. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Whether the last step came from this typing in a field. */
  isRevising(typing?: object): boolean {
    return typing !== undefined && typing === this.#typing && !this.isDrafting;
  }

  sceneBefore(typing?: object): Scene {
    return this.isRevising(typing) ? this.#past[this.#past.length - 1].scene : this.scene;
  }

  /** Resolves once no gesture is going on. */
  async atRest(): Promise<void> {
    while (this.isDrafting) {
      await new Promise((resolve) => {
        const stop = this.subscribe(() => resolve(stop()));
      });
    }
  }

  /** Replaces the scene. Undo brings the old one back, or the one from before the `typing` that asked for this one. */
  open(scene: Scene, opening: object = {}, typing?: object): void {
    this.#beginStep(typing);
    this.#enter({ scene, opening }, 'open');
  }

  /** Replaces the scene for good, as when its owner and not its editor asks for another. */
  restart(scene: Scene): void {
    this.commit();
    this.#past = [];
    this.#future = [];
    this.#typing = undefined;
    this.#enter({ scene, opening: {} }, 'open');
  }

  edit(change: Partial<Scene>): void {
    this.#beginStep();
    this.#enter(this.#with(change), 'edit');
  }

  /**
   * An edit from a field. All of one `typing` is one step, and `change` is given the scene from before it, so that the 4 on
   * the way to 40 columns crops nothing.
   */
  revise(typing: object | undefined, change: (before: Scene) => Partial<Scene>): void {
    const changed = change(this.sceneBefore(typing));
    this.#beginStep(typing);
    this.#enter(this.#with(changed), 'edit');
  }

  /** A change that `commit` makes one step of, with those before it. Until then, the new map's arrays may be reused. */
  draft(change: Partial<Scene>, cells?: ArrayLike<number>): void {
    this.#beforeDraft ??= this.#now;
    this.#enter(this.#with(change), 'draft', cells);
  }

  commit(): void {
    if (!this.#beforeDraft) return;
    this.#remember(this.#beforeDraft);
    this.#beforeDraft = undefined;
    this.#enter(this.#now, 'edit');
  }

  /** Drops the changes of the gesture that is going on. */
  abandon(): void {
    const state = this.#beforeDraft;
    this.#beforeDraft = undefined;
    if (state) this.#return(state);
  }

  /** Fields that are undefined go back to their defaults. */
  look(change: SceneView): void {
    const fields = Object.entries({ ...this.scene.view, ...change }).filter(([, value]) => value !== undefined);
    this.#enter({ ...this.#now, scene: { ...this.scene, view: Object.fromEntries(fields) } }, 'view');
  }

  /** Changes the moment at which the scene opens. */
  setMoment(moment: number): void {
    this.#enter({ ...this.#now, scene: { ...this.scene, moment } }, 'view');
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #with(change: Partial<Scene>): State {
    // A moment belongs to the searches as they were.
    const { moment, ...scene } = this.scene;
    const isWording = Object.keys(change).every((name) => WORDS.includes(name));
    return { ...this.#now, scene: { ...(isWording ? this.scene : scene), ...change } };
  }

  #beginStep(typing?: object): void {
    this.commit();
    if (!this.isRevising(typing)) this.#remember(this.#now);
    this.#typing = typing;
  }

  #travel(from: State[], to: State[]): void {
    if (this.isDrafting) return;
    const state = from.pop();
    if (!state) return;
    to.push(this.#now);
    this.#typing = undefined;
    this.#return(state);
  }

  #return({ scene, opening }: State): void {
    if (opening === this.opening) this.#enter({ scene: { ...scene, view: this.scene.view }, opening }, 'edit');
    else this.#enter({ scene, opening }, 'open');
  }

  #remember(state: State): void {
    this.#future = [];
    this.#typing = undefined;
    const past = [...this.#past, state].slice(-MOST_STEPS);
    const counted = new Set<object | undefined>();
    let bytes = 0;
    const tooOld = past.findLastIndex(({ scene }, index) => {
      for (const [part, size] of partsOf(scene.map)) {
        if (!counted.has(part)) bytes += size;
        counted.add(part);
      }
      return bytes > HISTORY_BYTES && index < past.length - 1;
    });
    this.#past = past.slice(tooOld + 1);
  }

  #enter(state: State, kind: Change['kind'], cells?: ArrayLike<number>): void {
    const before = this.scene;
    this.#now = state;
    for (const listener of [...this.#listeners]) listener({ kind, before, cells });
  }
}
