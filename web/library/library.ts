// Scenes that are kept in the browser: those saved under a name, and drafts, which are saved as they change.
import { delMany, get, getMany, keys, set, setMany } from 'idb-keyval';
import type { FileOrigin } from './maps/files.ts';
import { dropStashed, stash, stashed } from './stash.ts';
import { database } from './storage.ts';

/** Version 1 held the scene file as a blob, and had neither `opened` scenes nor origins. */
const VERSION = 2;
/** Each is followed by an entry's id, but `SOURCE`, which is followed by an origin's. */
const [ENTRY, FILE, ORIGIN, SOURCE] = ['entry:', 'file:', 'origin:', 'source:'];

export interface Entry {
  version: number;
  id: string;
  /**
   * A `draft` has been edited, and is the user's own work. What was only `opened` is still in their file. What was only
   * `viewed` is kept for a reload, and not listed.
   */
  kind: 'saved' | 'draft' | 'opened' | 'viewed';
  name: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  /** The id of its origin. Scenes that come from one file share one copy of it. */
  source?: string;
}

type Naming = Pick<Entry, 'id' | 'kind' | 'name'>;
type StoredOrigin = Omit<FileOrigin, 'file' | 'companions'>;
/** The file, and then its companions. */
type Source = { name: string; bytes: ArrayBuffer }[];

interface Stored {
  entry: Entry;
  file: string;
  origin?: StoredOrigin;
}

/** How many of each kind are kept. The oldest go first, and only to make room for their own kind. */
const ROOM: Record<Entry['kind'], number> = { saved: Infinity, draft: Infinity, opened: 12, viewed: 6 };

function storedOf({ id, kind, name }: Naming, file: string, from?: FileOrigin): Stored {
  const entry = { version: VERSION, id, kind, name, savedAt: Date.now() };
  if (!from) return { entry, file };
  const { file: _file, companions: _companions, ...origin } = from;
  return { entry: { ...entry, source: origin.id }, file, origin };
}

const keysOf = (id: string): string[] => [ENTRY + id, FILE + id, ORIGIN + id];

const keysUnder = async (prefix: string): Promise<string[]> =>
  (await keys<string>(database())).filter((key) => key.startsWith(prefix));

/** With those from a newer version of the page. */
const allEntries = async (): Promise<Entry[]> =>
  (await getMany<Entry | undefined>(await keysUnder(ENTRY), database())).filter((entry) => entry !== undefined);

function put({ entry, file, origin }: Stored): Promise<void> {
  const values = [entry, file, origin];
  return setMany(
    keysOf(entry.id).map((key, i) => [key, values[i]]),
    database(),
  );
}

async function recoverStashed(): Promise<void> {
  for (const stored of stashed<Stored>()) {
    const { id, savedAt, version } = stored.entry;
    if (version > VERSION) continue;
    const known = await get<Entry>(ENTRY + id, database());
    if (!known || known.savedAt <= savedAt) await put(stored);
    dropStashed(id);
  }
}

export class Library {
  #recovery: Promise<void> | undefined;

  /** Newest first. Those from a newer version of the page are left alone. */
  async entries(): Promise<Entry[]> {
    // Where there is no room for what is stashed, it stays stashed.
    await (this.#recovery ??= recoverStashed().catch(() => undefined));
    return (await allEntries()).filter(({ version }) => version <= VERSION).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The text of its scene file. */
  async read(id: string): Promise<string> {
    const file = await get<string | Blob>(FILE + id, database());
    if (!file) throw new Error('That scene is no longer stored. Another tab may have deleted it.');
    return typeof file === 'string' ? file : file.text();
  }

  /** Undefined unless the scene came from a file that could be stored. */
  async readOrigin(id: string): Promise<FileOrigin | undefined> {
    const origin = await get<StoredOrigin>(ORIGIN + id, database());
    const source = origin && (await get<Source>(SOURCE + origin.id, database()));
    if (!source) return undefined;
    const [file, ...companions] = source.map(({ name, bytes }) => new File([bytes], name));
    return { ...origin, file, companions };
  }

  /** Replaces any with the same id, and otherwise changes nothing if it fails. */
  async write(naming: Naming, file: string, origin?: FileOrigin): Promise<void> {
    await put(storedOf(naming, file, origin));
    const alike = (await this.entries()).filter(({ kind }) => kind === naming.kind);
    await this.remove(...alike.slice(ROOM[naming.kind]).map(({ id }) => id));
  }

  /** Stores an origin's files. It follows `write`, so that a scene is kept even where they do not fit. */
  async writeSource({ id, file, companions }: FileOrigin): Promise<void> {
    if ((await keysUnder(SOURCE)).includes(SOURCE + id)) return;
    const source = [file, ...companions].map(async (each) => ({ name: each.name, bytes: await each.arrayBuffer() }));
    await set(SOURCE + id, (await Promise.all(source)) satisfies Source, database());
  }

  /** `write` for a page that is about to go, and cannot wait. Says whether there was room. */
  writeAtOnce(naming: Naming, file: string, origin?: FileOrigin): boolean {
    return stash(naming.id, storedOf(naming, file, origin));
  }

  /** Also removes the files that no scene comes from any longer. */
  async remove(...ids: string[]): Promise<void> {
    const sources = await keysUnder(SOURCE);
    const left = (await allEntries()).filter(({ id }) => !ids.includes(id));
    const unused = sources.filter((key) => !left.some(({ source }) => key === `${SOURCE}${source}`));
    await delMany([...ids.flatMap(keysOf), ...unused], database());
  }

  /** Returns the function that puts an entry back as it now is. */
  async backUp({ id, source }: Entry): Promise<() => Promise<void>> {
    const names = [...keysOf(id), ...(source ? [SOURCE + source] : [])];
    const values = await getMany<unknown>(names, database());
    return () =>
      setMany(
        names.map((key, i) => [key, values[i]]),
        database(),
      );
  }
}

export const newDraftId = (): string => `draft-${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

export const savedId = (name: string): string => `saved-${name}`;
