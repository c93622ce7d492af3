// The compiler for WebAssembly.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { installOnce, isInstalled } from './cache.js';
import { attempt, pathWith, run, say } from './commands.js';
import { condaPrefix } from './conda.js';
import { missingTool } from './platform.js';
import { findPrograms, versionOf } from './programs.js';

// No other version will do. From 4.0.12 a module's factory always returns a promise, and the library starts without waiting.
const VERSION = '4.0.9';
// The Binaryen that conda-forge pairs with this Emscripten is too old to link at -O3.
const BINARYEN_VERSION = '121';
// Emscripten writes core.d.ts with `tsc --outFile`, which the project's own, newer TypeScript refuses.
const TYPESCRIPT_VERSION = '5.8.3';
const EMSDK_REPOSITORY = 'https://github.com/emscripten-core/emsdk.git';
const EMSDK_NAME = `emsdk-${VERSION}`;

function inEmsdk(root) {
  return { folder: resolve(root, 'upstream/emscripten'), env: { EM_CONFIG: resolve(root, '.emscripten') } };
}

function fromSystem() {
  const candidates = findPrograms('em++').map((program) => ({ folder: dirname(program), env: {} }));
  if (process.env.EMSDK) candidates.push(inEmsdk(process.env.EMSDK));
  return candidates.find(({ folder, env }) => {
    const version = versionOf(join(folder, 'em++'), env);
    if (version === VERSION) return true;
    say(
      `Passing over em++ in ${folder}: ${version ? `it is ${version}, and the build needs ${VERSION}` : 'it does not run'}`,
    );
    return false;
  });
}

async function fromConda() {
  const emscripten = await condaPrefix(`emscripten-${VERSION}`, [`emscripten=${VERSION}`]);
  const binaryen = emscripten && (await condaPrefix(`binaryen-${BINARYEN_VERSION}`, [`binaryen=${BINARYEN_VERSION}`]));
  if (!binaryen) return undefined;
  // An older emsdk, activated in the user's shell, must not lend this compiler its settings.
  return { folder: join(emscripten, 'bin'), env: { EM_BINARYEN_ROOT: binaryen, EM_CONFIG: undefined } };
}

async function installEmsdk(root) {
  const shallowTag = ['--quiet', '--depth', '1', '--branch', VERSION, '--config', 'advice.detachedHead=false'];
  await run('git', ['clone', ...shallowTag, EMSDK_REPOSITORY, root]);
  for (const verb of ['install', 'activate']) await run(join(root, 'emsdk'), [verb, VERSION], { cwd: root });
}

async function fromEmsdk() {
  if (findPrograms('python3').length === 0) throw missingTool('Python 3 to run Emscripten');
  return attempt(async () => inEmsdk(await installOnce(EMSDK_NAME, installEmsdk)));
}

/** Folders to add to PATH so that Emscripten finds a `tsc`. Conda's brings its own, and emsdk's does not. */
async function typeScriptFolders(folder) {
  if (existsSync(join(dirname(realpathSync(join(folder, 'em++'))), 'node_modules/.bin/tsc'))) return [];
  const prefix = await installOnce(`typescript-${TYPESCRIPT_VERSION}`, (target) =>
    run('npm', ['install', '--no-audit', '--no-fund', '--prefix', target, `typescript@${TYPESCRIPT_VERSION}`]),
  );
  return [join(prefix, 'node_modules/.bin')];
}

/**
 * The `folder` that holds em++ and emcmake, and the `env` to run them in. That PATH may lead to another Node, so
 * nothing else should run in it.
 */
export async function findEmscripten() {
  // Once emsdk has been needed, conda is not asked again.
  const found = fromSystem() ?? (isInstalled(EMSDK_NAME) ? undefined : await fromConda()) ?? (await fromEmsdk());
  if (!found) throw missingTool(`Emscripten ${VERSION}`);
  const { folder, env } = found;
  return { folder, env: { ...env, PATH: pathWith(folder, ...(await typeScriptFolders(folder))) } };
}
