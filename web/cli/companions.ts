import { readdir } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import { show, WayfrontError } from '../engine/error.ts';
import { baseName } from '../formats/base/source.ts';
import { isFile, isStandardInput, readInput } from './files.ts';

export const plainName = (path: string): string => baseName(path).toLowerCase().replace(/\.gz$/, '');

/** The paths in a folder that are taken for this file: in either case, and gzipped or not. */
export async function namesakesIn(folder: string, wanted: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => plainName(name) === plainName(wanted)).map((name) => join(folder, name));
}

/** A DIMACS file does not name its other half, so a given one counts whatever it is called. */
const UNNAMED = ['.co', '.gr'];

/** Finds the other files that a map needs: among those given, then where the map says, then beside the map. */
export class CompanionFinder {
  /** The paths that have been read. */
  readonly used: string[] = [];
  readonly #wanted = new Set<string>();
  readonly #folder: string;
  readonly #given: readonly string[];

  constructor(mapPath: string, given: readonly string[]) {
    this.#folder = isStandardInput(mapPath) ? '.' : dirname(mapPath);
    this.#given = given;
  }

  async read(wanted: string): Promise<Uint8Array | undefined> {
    this.#wanted.add(baseName(wanted));
    const path = this.#amongGiven(plainName(wanted)) ?? (await this.#onDisk(wanted));
    if (path === undefined) return undefined;
    this.used.push(path);
    return readInput(path);
  }

  /** A file that was given and never read would otherwise seem to have been applied. */
  expectAllUsed(): void {
    const spare = this.#given.find((path) => !this.used.includes(path));
    if (spare === undefined) return;
    const wanted = [...this.#wanted].map(show).join(', ') || 'no other file';
    throw new WayfrontError('invalid-argument', `The companion ${spare} is not used: the map asks for ${wanted}.`);
  }

  #amongGiven(name: string): string | undefined {
    const key = (plain: string): string => (UNNAMED.includes(extname(plain)) ? extname(plain) : plain);
    return this.#given.find((path) => key(plainName(path)) === key(name));
  }

  async #onDisk(wanted: string): Promise<string | undefined> {
    // Maps come from other machines, with their separators, their folders and their disregard of case.
    const candidates = [
      resolve(this.#folder, wanted.replaceAll('\\', '/')),
      join(this.#folder, baseName(wanted)),
      ...(await namesakesIn(this.#folder, wanted)),
    ];
    return candidates.find(isFile);
  }
}
