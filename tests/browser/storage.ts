// What the playground has stored, as a test sees it.
import { expect } from 'vitest';
import type { Visit } from './site.ts';

/**
 * Runs in the page: reads the text of every scene file that it has stored, after storing any of these. `{ blob }` stands for
 * a blob of that text, and `{ bytes }` for an array buffer of it.
 */
export async function useStorage(additions: [string, unknown][] = []) {
  const request = indexedDB.open('wayfront');
  await new Promise((opened) => (request.onsuccess = opened));
  const store = request.result.transaction('scenes', 'readwrite').objectStore('scenes');
  const revive = (_, value) =>
    value?.blob
      ? new Blob([value.blob])
      : typeof value?.bytes === 'string'
        ? { ...value, bytes: new TextEncoder().encode(value.bytes).buffer }
        : value;
  for (const [key, value] of additions) store.put(JSON.parse(JSON.stringify(value), revive), key);
  const files = store.getAll(IDBKeyRange.bound('file:', 'file;'));
  await new Promise((done) => (store.transaction.oncomplete = done));
  return Promise.all(files.result.map((file) => new Response(file).text()));
}

export const expectStored = ({ page }: Visit, text: string) =>
  expect.poll(async () => (await page.evaluate(useStorage)).join()).toContain(text);

/** Opens the page again with no scene in its address, so that only storage can bring one back. */
export const comeBack = ({ page }: Visit) => page.goto(page.url().split(/[#?]/)[0] + `?again=${Math.random()}`);
