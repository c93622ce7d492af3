// Keeps the lab's set-ups and results in the browser: a session for each entry in a tab's history.
import { delMany, get, getMany, keys, promisifyRequest } from 'idb-keyval';
import type { Report } from '../benchmark/report.ts';
import type { Setup } from '../benchmark/setup.ts';
import { database } from '../library/storage.ts';

export interface Session {
  setup: Setup;
  /** Its set-up is an earlier one if there has been an edit since. */
  report?: Report;
  /** Whether someone has edited it or asked for its race, as against opening it. */
  isOwn: boolean;
}

/** Maps are large and seldom change, so each list of them is stored once, and a set-up holds its key. */
type StoredSetup = Omit<Setup, 'maps'> & { maps: string };

interface StoredSession {
  setup: StoredSetup;
  report?: Omit<Report, 'setup'> & { setup: StoredSetup };
  isOwn: boolean;
}

interface Entry {
  id: string;
  isOwn: boolean;
  savedAt: number;
  maps: string[];
}

/** The number is the version of the stored shapes. */
const [ENTRY, SESSION, MAPS] = ['lab:1:entry:', 'lab:1:session:', 'lab:1:maps:'];
/** Sessions that were only opened make room for others. Someone's own are never removed. */
const MOST_OPENED = 12;

export const newSessionId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2);

/** The lists of maps that the session last read or written holds, by their keys. */
let stored = new Map<Setup['maps'], string>();

/** Newest first. */
async function entriesAmong(names: string[]): Promise<Entry[]> {
  const wanted = names.filter((name) => name.startsWith(ENTRY));
  const entries = await getMany<Entry | undefined>(wanted, database());
  return entries.filter((entry) => entry !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

async function prune(): Promise<void> {
  const names = await keys<string>(database());
  const entries = await entriesAmong(names);
  const dropped = new Set(entries.filter(({ isOwn }) => !isOwn).slice(MOST_OPENED));
  const kept = entries.filter((entry) => !dropped.has(entry));
  const needed = new Set(kept.flatMap(({ id, maps }) => [ENTRY + id, SESSION + id, ...maps]));
  const isSpare = (name: string): boolean =>
    [ENTRY, SESSION, MAPS].some((kind) => name.startsWith(kind)) && !needed.has(name);
  await delMany(names.filter(isSpare), database());
}

/** All of it is stored, or none. It rejects where storage is blocked or full. */
export async function writeSession(id: string, { setup, report, isOwn }: Session): Promise<void> {
  const before = stored;
  const lists = [...new Set([setup.maps, report?.setup.maps ?? setup.maps])];
  const now = (stored = new Map(lists.map((maps) => [maps, before.get(maps) ?? MAPS + newSessionId()])));
  const pack = (each: Setup): StoredSetup => ({ ...each, maps: now.get(each.maps) as string });
  const packed = pack(setup);
  const session: StoredSession = {
    setup: packed,
    report: report && { ...report, setup: report.setup === setup ? packed : pack(report.setup) },
    isOwn,
  };
  const entry: Entry = { id, isOwn, savedAt: Date.now(), maps: [...now.values()] };
  const fresh = lists.filter((maps) => !before.has(maps));
  try {
    await database()('readwrite', (store) => {
      for (const maps of fresh) store.put(maps, now.get(maps));
      store.put(session, SESSION + id);
      store.put(entry, ENTRY + id);
      // Left to itself it would wait for the page, which may be reloading.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  } catch (error) {
    stored = new Map();
    throw error;
  }
  if (fresh.length > 0) await prune();
  // Another tab may have removed the maps, while this session was only an opened one.
  const names = await keys<string>(database());
  if (stored !== now || lists.every((maps) => fresh.includes(maps) || names.includes(now.get(maps) as string))) return;
  stored = new Map();
  await writeSession(id, { setup, report, isOwn });
}

export async function readSession(id: string): Promise<Session | undefined> {
  const session = await get<StoredSession>(SESSION + id, database());
  if (!session) return undefined;
  const { setup, report, isOwn } = session;
  const names = [...new Set([setup.maps, report?.setup.maps ?? setup.maps])];
  const lists = await getMany<Setup['maps']>(names, database());
  if (!lists.every(Array.isArray)) return undefined;
  stored = new Map(lists.map((maps, at) => [maps, names[at]]));
  const unpack = (each: StoredSetup): Setup => ({ ...each, maps: lists[names.indexOf(each.maps)] });
  const whole = unpack(setup);
  return {
    setup: whole,
    report: report && { ...report, setup: report.setup === setup ? whole : unpack(report.setup) },
    isOwn,
  };
}

export async function latestOwnSession(): Promise<Session | undefined> {
  const latest = (await entriesAmong(await keys<string>(database()))).find(({ isOwn }) => isOwn);
  return latest && readSession(latest.id);
}
