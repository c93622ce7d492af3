// The C++ tools. Each is taken from PATH if it will do, and otherwise from conda-forge.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installOnce, isInstalled } from './cache.js';
import { findProgram, isAtLeast, pathWith, run, SetupError, versionOf } from './commands.js';

// No other version will do. From 4.0.12 a module's factory always returns a promise, and the library starts without waiting.
const EMSCRIPTEN = '4.0.9';
// The Binaryen that conda-forge pairs with this Emscripten is too old to link at -O3.
const BINARYEN = '121';
// Emscripten writes core.d.ts with `tsc --outFile`, which the project's own, newer TypeScript refuses.
const TYPESCRIPT = '5.8.3';
// The linters' verdicts change between major versions.
const CLANG_TOOLS = '21.1.8';
const CMAKE = '3.24';

// `conda` is often a shell function, which leaves only a variable behind.
const conda = findProgram('micromamba', 'mamba', 'conda') ?? (process.env.MAMBA_EXE || process.env.CONDA_EXE);

/** The `bin` folder of a prefix that holds `packages`. */
async function fromConda(name, ...packages) {
  const options = ['--quiet', '--yes', '--override-channels', '--channel', 'conda-forge'];
  const folder = await installOnce(name, (prefix) => {
    if (conda) return run(conda, ['create', ...options, '--prefix', prefix, ...packages]);
    throw new SetupError(`Wayfront needs ${packages.join(', ')}. Do one of these, and run the command again:
  - Install micromamba, mamba or conda. Wayfront then installs every tool into its own cache.
  - Install CMake, Make, Python 3, xz and a C++20 compiler yourself, and LLVM 21 to lint.
      Debian, Ubuntu:  sudo apt install cmake make python3 xz-utils g++
      macOS:           xcode-select --install && brew install cmake
See docs/building.md.`);
  });
  return join(folder, 'bin');
}

/** The paths of `cmake` and `ctest`, and of the `builder` that they drive. */
export async function findCMake() {
  const builder = findProgram('ninja', 'make');
  if (builder && isAtLeast(versionOf('cmake'), CMAKE)) return { cmake: 'cmake', ctest: 'ctest', builder };
  const bin = await fromConda('cmake', `cmake>=${CMAKE}`, 'ninja');
  return { cmake: join(bin, 'cmake'), ctest: join(bin, 'ctest'), builder: join(bin, 'ninja') };
}

export async function findNativeCompiler() {
  return findProgram(process.env.CXX || 'c++') ?? join(await fromConda('native', 'cxx-compiler', 'gtest'), 'c++');
}

/** The path of clang-format or clang-tidy. */
export async function findClangTool(name) {
  if (parseInt(versionOf(name)) === parseInt(CLANG_TOOLS)) return name;
  return join(await fromConda(`clang-tools-${CLANG_TOOLS}`, `clang-tools=${CLANG_TOOLS}`), name);
}

async function installEmsdk(root) {
  const repository = 'https://github.com/emscripten-core/emsdk.git';
  await run('git', [
    '-c',
    'advice.detachedHead=false',
    'clone',
    '--depth=1',
    `--branch=${EMSCRIPTEN}`,
    repository,
    root,
  ]);
  for (const verb of ['install', 'activate']) await run(join(root, 'emsdk'), [verb, EMSCRIPTEN], { cwd: root });
}

async function locateEmscripten() {
  if (versionOf('em++') === EMSCRIPTEN) return { folder: dirname(findProgram('em++')) };
  if (!conda && !isInstalled(`emscripten-${EMSCRIPTEN}`)) {
    const root = await installOnce(`emsdk-${EMSCRIPTEN}`, installEmsdk);
    return { folder: join(root, 'upstream/emscripten'), env: { EM_CONFIG: join(root, '.emscripten') } };
  }
  const folder = await fromConda(`emscripten-${EMSCRIPTEN}`, `emscripten=${EMSCRIPTEN}`);
  const binaryen = dirname(await fromConda(`binaryen-${BINARYEN}`, `binaryen=${BINARYEN}`));
  // An older emsdk, activated in the user's shell, must not lend this compiler its settings.
  return { folder, env: { EM_BINARYEN_ROOT: binaryen, EM_CONFIG: undefined } };
}

/** The environment that em++ and emcmake run in. Its PATH may lead to another Node, so nothing else should run in it. */
export async function emscriptenEnvironment() {
  const { folder, env } = await locateEmscripten();
  // Conda's Emscripten brings its own `tsc`, and emsdk's does not.
  const hasTypeScript = existsSync(join(realpathSync(join(folder, 'em++')), '../node_modules/.bin/tsc'));
  if (hasTypeScript) return { ...env, PATH: pathWith(folder) };
  const typescript = await installOnce(`typescript-${TYPESCRIPT}`, (prefix) =>
    run('npm', ['install', '--no-audit', '--no-fund', '--prefix', prefix, `typescript@${TYPESCRIPT}`]),
  );
  return { ...env, PATH: pathWith(folder, join(typescript, 'node_modules/.bin')) };
}
