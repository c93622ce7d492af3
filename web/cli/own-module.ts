// A user's algorithm, from the module that a path names. It runs with the user's own rights, as any script of theirs would.
import { Console } from 'node:console';
import { basename, resolve } from 'node:path';
import { Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { runInThisContext, Script, createContext } from 'node:vm';
import { WayfrontError } from '../engine/error.ts';
import { Source } from '../formats/base/source.ts';
import { LONGEST_CODE } from '../scene/scene.ts';
import type { Limits } from '../user-code/check.ts';
import { compile, parsed } from '../user-code/compile.ts';
import { expectAlgorithm } from '../user-code/exports.ts';
import { CodeError, faultOf, sentenceOf, type Files } from '../user-code/fault.ts';
import { allowanceFor, Guard } from '../user-code/guard.ts';
import type { Network } from '../user-code/network.ts';
import { runAlgorithm, type Algorithm, type Outcome, type RunOptions } from '../user-code/run.ts';
import { readInput } from './files.ts';

export interface OwnModule {
  path: string;
  /** What results call it. */
  name: string;
  /** Absent where it imports something, since the page could not then run it. */
  text?: string;
  /** As it was written, for timing. */
  algorithm: Algorithm;
  /** One run, which is stopped if it does not end. */
  attempt: (network: Network, nodes: readonly number[], options?: RunOptions & Limits) => Outcome;
}

/** No algorithm's id is like this. */
export const isModulePath = (text: string): boolean => /\/|\.[cm]?js$/.test(text);

export const fitsInScene = ({ text }: OwnModule): boolean => text !== undefined && text.length <= LONGEST_CODE;

const NEEDS_NODE = /^\s*import\b|\bimport\s*[(.]|^\s*export\s.*\sfrom\s*['"]|\brequire\(|\bmodule\.exports\b/m;

/** A module that stands alone runs as it does in the page, where an endless loop is stopped at its line. */
function alone(text: string, files: Files): Pick<OwnModule, 'text' | 'algorithm' | 'attempt'> {
  const guard = new Guard();
  const load = (guarded: boolean): Algorithm => {
    const script = runInThisContext(compile(text, { guarded }), { filename: files.algorithm }) as (
      guard: Guard,
    ) => unknown;
    return expectAlgorithm(script(guard));
  };
  // For whatever the module does as it loads.
  guard.allow(allowanceFor(1000));
  const guarded = load(true);
  let plain: Algorithm | undefined;
  return {
    text,
    get algorithm() {
      return (plain ??= load(false));
    },
    attempt(network, nodes, options) {
      const usual = allowanceFor(network.nodeCount * (nodes.length - 1));
      guard.allow({ ...usual, milliseconds: options?.milliseconds ?? usual.milliseconds });
      return runAlgorithm(guarded, network, nodes, { ...options, files });
    },
  };
}

/** Any other is Node's to load, and only the clock can stop it. */
async function imported(url: string, text: string, files: Files): Promise<Pick<OwnModule, 'algorithm' | 'attempt'>> {
  const exports = (await import(url).catch((error: unknown) => {
    // Node's own error has no line.
    if (error instanceof SyntaxError) parsed(text);
    throw error;
  })) as { default?: unknown };
  const algorithm = expectAlgorithm(exports.default);
  const [call, context] = [new Script('run()'), createContext()];
  return {
    algorithm,
    attempt(network, nodes, options) {
      const timeout = Math.round(
        options?.milliseconds ?? allowanceFor(network.nodeCount * (nodes.length - 1)).milliseconds,
      );
      context.run = () => runAlgorithm(algorithm, network, nodes, { ...options, files });
      try {
        return call.runInContext(context, { timeout }) as Outcome;
      } catch {
        const message = `It was stopped after ${Math.round(timeout / 1000)} seconds. Does one of its loops never end?`;
        return { path: [], cost: Infinity, expanded: 0, fault: faultOf(new CodeError(message, 'endless')) };
      }
    },
  };
}

/** What it logs goes to standard error if `logs`, and otherwise nowhere. */
export async function loadModule(path: string, { logs = false } = {}): Promise<OwnModule> {
  const text = (await Source.open(await readInput(path))).text.replace(/^#!/, '//');
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  globalThis.console = new Console({ stdout: logs ? process.stderr : nowhere, stderr: process.stderr });
  const url = pathToFileURL(resolve(path)).href;
  const files = { algorithm: url };
  try {
    const loaded = NEEDS_NODE.test(text) ? await imported(url, text, files) : alone(text, files);
    return Object.assign(loaded, { path, name: basename(path) });
  } catch (error) {
    throw new WayfrontError('bad-file', `${path}: ${sentenceOf(faultOf(error, files))}`);
  }
}
