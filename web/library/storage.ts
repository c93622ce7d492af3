// The browser's storage, as every page of the site uses it. Safari's private windows refuse a Blob or a File in IndexedDB,
// so values are strings, plain data and array buffers.
import { createStore, type UseStore } from 'idb-keyval';

let store: UseStore | undefined;

export const database = (): UseStore => (store ??= createStore('wayfront', 'scenes'));

/** For local and session storage. Undefined where it is blocked or full. */
export function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** What is wrong with storage, as the end of a sentence. */
export const storageFault = (error: unknown): string =>
  error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'this browser’s storage is full'
    : 'this browser does not let the page store anything';

/** What to say where `askToPersist` is refused. */
export const NOT_PERSISTENT =
  'This browser has not agreed to keep your work for good. It may clear it when space is short, when a private window closes or, in Safari, after 7 days without a visit.';

let persistence: Promise<boolean> | undefined;

/** Asks, once in a visit, that storage is never cleared unasked. Firefox puts the question to the user. */
export function askToPersist(): Promise<boolean> {
  // There is no `navigator.storage` without HTTPS.
  return (persistence ??= Promise.resolve()
    .then(() => navigator.storage.persist())
    .catch(() => false));
}
