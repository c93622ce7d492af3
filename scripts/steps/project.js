// The checkout: its files, and the programs that run in it.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from '../toolchain/commands.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const inProject = (...parts) => join(ROOT, ...parts);

/** The files at or under these paths, sorted. All are relative to the checkout. */
export function filesIn(...paths) {
  return paths.flatMap((path) => {
    if (!existsSync(inProject(path))) return [];
    if (!statSync(inProject(path)).isDirectory()) return [path];
    const names = readdirSync(inProject(path)).sort();
    return filesIn(...names.map((name) => join(path, name)));
  });
}

export const packageProgram = (name) => inProject('node_modules/.bin', name);

export const runPackage = (name, args, options) => run(packageProgram(name), args, { cwd: ROOT, ...options });
