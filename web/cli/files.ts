import { constants, createReadStream } from 'node:fs';
import { access, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { WayfrontError } from '../engine/error.ts';
import { FILE_BYTES, tooLarge } from '../formats/unpack.ts';

/** The system's own words, without the name of the call that failed. */
export function causeOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message);
}

export async function readInput(path: string, limit = FILE_BYTES): Promise<Uint8Array> {
  try {
    if ((await stat(path)).size > limit) throw tooLarge(path, limit);
    // A pipe has no size to check beforehand, so reading stops one byte past the limit.
    const bytes = Buffer.concat(await createReadStream(path, { end: limit }).toArray());
    if (bytes.length > limit) throw tooLarge(path, limit);
    return bytes;
  } catch (cause) {
    if (cause instanceof WayfrontError) throw cause;
    throw new WayfrontError('bad-file', `Cannot read ${path}: ${causeOf(cause)}.`, { cause });
  }
}

const cannotWrite =
  (path: string) =>
  (cause: unknown): never => {
    throw new WayfrontError('bad-file', `Cannot write ${path}: ${causeOf(cause)}.`, { cause });
  };

export const writeOutput = (path: string, content: string | Uint8Array): Promise<void> =>
  writeFile(path, content).catch(cannotWrite(path));

/** Fails as `writeOutput` would, before long work is done for nothing. It writes nothing. */
export async function expectWritable(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) cannotWrite(path)({ code: 'EISDIR' });
  await access(found ? path : dirname(path), constants.W_OK).catch(cannotWrite(path));
}

/** The same for every name and link of one ordinary file, and `undefined` if there is no such file. */
export async function identityOf(path: string): Promise<string | undefined> {
  const found = await stat(path, { bigint: true }).catch(() => undefined);
  return found?.isFile() ? `${found.dev}:${found.ino}` : undefined;
}
