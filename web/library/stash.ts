// Where a page that is closing leaves what it has yet to save, for the next page to pick up. A write to IndexedDB ends with
// its page, but one to local storage is done at once.
import { attempt } from './storage.ts';

const PREFIX = 'wayfront-unsaved-';

/** Roughly how many characters local storage holds. */
export const STASH_ROOM = 5_000_000;

/** Says whether there was room. */
export const stash = (id: string, value: object): boolean =>
  attempt(() => (localStorage.setItem(PREFIX + id, JSON.stringify(value)), true)) ?? false;

export const dropStashed = (id: string): void => attempt(() => localStorage.removeItem(PREFIX + id));

export const stashed = <Value>(): Value[] =>
  Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .flatMap(([, text]) => attempt(() => JSON.parse(text) as Value) ?? []);
