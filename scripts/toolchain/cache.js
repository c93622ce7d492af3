// The folder of installed tools, which every checkout shares.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { say } from './commands.js';

const CACHE = resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'wayfront');

export const isInstalled = (name) => existsSync(join(CACHE, name));

/**
 * The folder of the tool `name`, which `install(folder)` creates if there is none. Installers write their location into
 * their files, so the folder cannot be renamed once it is whole. It is linked to instead.
 */
export async function installOnce(name, install) {
  const link = join(CACHE, name);
  if (!isInstalled(name)) {
    say(`Installing ${name} into ${CACHE}`);
    mkdirSync(CACHE, { recursive: true });
    rmSync(link, { force: true });
    const folder = `${link}-${randomUUID().slice(0, 8)}`;
    try {
      await install(folder);
      symlinkSync(folder, link);
    } catch (error) {
      rmSync(folder, { recursive: true, force: true });
      // Another checkout may have finished first.
      if (!isInstalled(name)) throw error;
    }
  }
  return realpathSync(link);
}
