// What follows '#' in the lab's address: a set-up's link or, for one too long for that, the name of a stored session.
import type { Setup } from '../benchmark/setup.ts';
import { storageFault } from '../library/storage.ts';
import { labWorker } from './connect.ts';
import { newSessionId, readSession, writeSession } from './sessions.ts';

const STORED = '#stored-';

/** The address that opens this set-up in the lab, in this browser at least. */
export async function labAddressOf(setup: Setup): Promise<string> {
  const link = await labWorker.call((lab) => lab.encodeSetup(setup));
  if (link) return `lab.html#${link}`;
  const id = newSessionId();
  await writeSession(id, { setup, isOwn: false }).catch((error: unknown) => {
    throw new Error(`This map is too large for a link, and ${storageFault(error)}. Open its file in the lab.`);
  });
  return `lab.html${STORED}${id}`;
}

export async function setupAt(hash: string): Promise<Setup> {
  if (!hash.startsWith(STORED)) return labWorker.call((lab) => lab.decodeSetup(hash));
  const session = await readSession(hash.slice(STORED.length)).catch(() => undefined);
  if (session) return session.setup;
  throw new Error('This address names a set-up that this browser does not hold. Ask for it as a set-up file.');
}
