// Keeps the scene through a reload. Each opened scene is a draft of its own, and a draft is written by one tab only, so
// neither opening something else nor a second tab can overwrite any work.
import type { Scene } from '../../formats/scene/scene.ts';
import { connectMaps } from '../maps/connect.ts';
import { messageOf } from '../searching/connection.ts';
import type { Notice } from '../stage/notices.ts';
import type { Change, SceneStore } from '../store.ts';
import { Library, newDraftId, storageFault, type Entry } from './library.ts';

/** In session storage, which is the tab's own: the id of the draft that it shows. */
const TAB_KEY = 'wayfront-draft';
/** Changes of view come in runs. */
const VIEW_DELAY_MS = 400;
/** Up to this many nodes, writing a scene is quicker than sending it to the worker, and so survives a prompt reload. */
const MOST_WRITTEN_HERE = 30_000;

type Draft = Pick<Entry, 'id' | 'kind'>;

function sizeOf({ map }: Scene): number {
  if (map.kind === 'grid') return map.data.walls.length;
  return 8 * (map.kind === 'graph' ? map.data.edges.from.length : map.data.polygons.length);
}

/** Takes a draft for as long as this tab is open, and says whether no other tab has it. */
function claim(id: string): Promise<boolean> {
  return new Promise<boolean>((resolve, reject) => {
    const hold = (lock: Lock | null): Promise<never> | undefined => {
      resolve(lock !== null);
      return lock ? new Promise(() => undefined) : undefined;
    };
    navigator.locks.request(`wayfront-${id}`, { ifAvailable: true }, hold).catch(reject);
  }).catch(() => false);
}

function tabsDraft(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(TAB_KEY, id);
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    // A reload then finds the newest draft, which is nearly always this tab's.
    return null;
  }
}

export class Autosave {
  readonly library = new Library();
  /** Its own worker, so that cancelling a slow file does not cancel a save. */
  readonly #maps = connectMaps();
  readonly #drafts = new WeakMap<object, Draft>();
  readonly #claimed = new Set<string>();
  /** What is yet to be written, by the draft that it belongs to. */
  readonly #due = new Map<Draft, Scene>();
  #notify: (notice: Notice) => () => void = () => () => undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isWriting = false;
  #withdrawWarning: (() => void) | undefined;

  /** The scene that this tab last showed, or else the newest, and anything to tell the user about it. */
  async restore(): Promise<{ scene?: Scene; opening?: object; notice?: Notice }> {
    const entries = await this.library.entries().catch((): Entry[] => []);
    const entry = entries.find(({ id }) => id === tabsDraft()) ?? entries.find(({ kind }) => kind !== 'saved');
    if (!entry) return {};
    try {
      const { scene, opening, isShared } = await this.load(entry);
      const text = 'This scene is open in another tab too. Each tab keeps its own changes, and Scenes lists both.';
      return { scene, opening, notice: isShared && entry.kind === 'draft' ? { text, kind: 'note' } : undefined };
    } catch (error) {
      return {
        notice: {
          text: `Your last scene could not be opened, and is left as it is. ${messageOf(error)}`,
          kind: 'problem',
        },
      };
    }
  }

  /** Reads a stored scene. Opened with this `opening`, a draft goes on as the same draft, unless another tab has it. */
  async load({ id, kind }: Entry): Promise<{ scene: Scene; opening: object; isShared: boolean }> {
    const scene = await this.read(id);
    const opening = {};
    const isMine = kind !== 'saved' && (await this.#claim(id));
    if (isMine) this.#drafts.set(opening, { id, kind });
    return { scene, opening, isShared: kind !== 'saved' && !isMine };
  }

  async read(id: string): Promise<Scene> {
    const file = await this.library.read(id);
    return this.#maps.call((maps) => maps.readScene(file));
  }

  /** An opening for a scene that is the user's own from the first, such as a file of theirs. */
  ownOpening(): object {
    const opening = {};
    this.#draftOf(opening).kind = 'draft';
    return opening;
  }

  /** Saves a scene without showing it. As drafts, many at once would push the user's own out. */
  keep(scene: Scene): void {
    this.#due.set({ id: newDraftId(), kind: 'saved' }, scene);
    void this.#flush();
  }

  async fileOf(scene: Scene): Promise<Blob> {
    if (sizeOf(scene) > MOST_WRITTEN_HERE) return this.#maps.call((maps) => maps.writeScene(scene));
    return new Blob([(await import('../../formats/wayfront.ts')).writeSceneFile(scene)], { type: 'application/json' });
  }

  watch(store: SceneStore, notify: (notice: Notice) => () => void): void {
    this.#notify = notify;
    const known = this.#drafts.get(store.opening);
    if (known) tabsDraft(known.id);
    store.subscribe(({ kind }: Change) => {
      if (store.isDrafting) return;
      const draft = this.#draftOf(store.opening);
      if (kind === 'edit') draft.kind = 'draft';
      this.#due.set(draft, store.scene);
      tabsDraft(draft.id);
      clearTimeout(this.#timer);
      if (kind === 'view') this.#timer = setTimeout(() => void this.#flush(), VIEW_DELAY_MS);
      else void this.#flush();
    });
    addEventListener('beforeunload', (event) => {
      const hasWork = this.#isWriting || this.#withdrawWarning !== undefined;
      if (hasWork && sizeOf(store.scene) > MOST_WRITTEN_HERE && this.#draftOf(store.opening).kind === 'draft')
        event.preventDefault();
    });
  }

  #draftOf(opening: object): Draft {
    const known = this.#drafts.get(opening);
    if (known) return known;
    const draft: Draft = { id: newDraftId(), kind: 'viewed' };
    this.#drafts.set(opening, draft);
    void this.#claim(draft.id);
    return draft;
  }

  async #claim(id: string): Promise<boolean> {
    if (!this.#claimed.has(id) && (await claim(id))) this.#claimed.add(id);
    return this.#claimed.has(id);
  }

  async #flush(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    for (const [draft, scene] of this.#due) {
      this.#due.delete(draft);
      try {
        const file = await this.fileOf(scene);
        await this.library.write({ ...draft, name: scene.title || 'Untitled' }, file);
        this.#withdrawWarning?.();
        this.#withdrawWarning = undefined;
      } catch (error) {
        if (draft.kind === 'viewed') continue;
        const cause = error instanceof DOMException ? `: ${storageFault(error)}.` : `. ${messageOf(error)}`;
        const text = `Your changes are not being saved${cause} They stay until you close this tab, and Export gives you the scene as a file.`;
        this.#withdrawWarning ??= this.#notify({ text, kind: 'problem' });
      }
    }
    this.#isWriting = false;
  }
}
