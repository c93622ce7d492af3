import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Machine } from './machine.ts';

async function find(machine: Machine) {
  const result = await machine.evaluate('toolchain/compilers.js', 'm.emscriptenEnvironment()');
  return { ...result, folder: result.value?.PATH.split(':')[0] };
}

function addCompiler(machine: Machine, folder: string, version: string) {
  machine.program(`${folder}/em++`, `echo "emcc (Emscripten gcc/clang-like replacement) ${version} (abc123)"`);
  machine.program(`${folder}/node_modules/.bin/tsc`);
}

/** Shell that does `action` the first time it is reached, and never again. */
const once = (action: string) => `if [ ! -e "$HOME/done" ]; then touch "$HOME/done"; ${action}; fi`;

describe('the search for Emscripten', () => {
  test.each(['4.0.9', '4.0.9-git'])('takes em++ %s from PATH and installs nothing', async (version) => {
    const machine = new Machine();
    addCompiler(machine, 'bin', version);
    machine.conda();
    expect((await find(machine)).folder).toBe(machine.path('bin'));
    expect(machine.takeCalls()).toEqual([]);
  });

  test.each(['4.0.10', '4.0.12', '4.0.90', '5.0.0'])('installs the pinned one in place of %s', async (version) => {
    const machine = new Machine();
    addCompiler(machine, 'bin', version);
    machine.conda();
    const { folder } = await find(machine);
    expect(folder).toBe(machine.cached('emscripten-4.0.9/bin'));
  });

  test.each(['micromamba', 'mamba', 'conda'])('prefers %s to emsdk, and installs only once', async (name) => {
    const machine = new Machine();
    machine.conda(name);
    machine.emsdk();
    const { value, folder } = await find(machine);
    expect(folder).toBe(machine.cached('emscripten-4.0.9/bin'));
    expect(value.EM_BINARYEN_ROOT).toBe(machine.cached('binaryen-121'));
    expect(machine.takeCalls()).toEqual([
      expect.stringMatching(`^${name} create .*conda-forge.* emscripten=4.0.9$`),
      expect.stringMatching(`^${name} create .*conda-forge.* binaryen=121$`),
    ]);
    expect((await find(machine)).value).toEqual(value);
    expect(machine.takeCalls()).toEqual([]);
  });

  test('without conda, installs the pinned emsdk once, and a tsc that it can use', async () => {
    const machine = new Machine();
    machine.emsdk();
    const { value, folder } = await find(machine);
    expect(folder).toBe(machine.cached('emsdk-4.0.9/upstream/emscripten'));
    expect(value.EM_CONFIG).toBe(machine.cached('emsdk-4.0.9/.emscripten'));
    expect(value.PATH.split(':')).toEqual([
      folder,
      machine.cached('typescript-5.8.3/node_modules/.bin'),
      machine.env.PATH,
    ]);
    expect(machine.takeCalls()).toEqual([
      'emsdk install 4.0.9',
      'emsdk activate 4.0.9',
      expect.stringMatching(/^npm install .* typescript@5.8.3$/),
    ]);
    expect((await find(machine)).value).toEqual(value);
    expect(machine.takeCalls()).toEqual([]);
  });

  test('says what failed when emsdk cannot download, leaves nothing behind, and succeeds once it can', async () => {
    const machine = new Machine();
    machine.emsdk(once('exit 1'));
    expect((await find(machine)).stderr).toContain('`emsdk install 4.0.9` ended with status 1');
    expect(readdirSync(machine.path('.cache/wayfront'))).toEqual([]);
    expect((await find(machine)).folder).toContain('emsdk-4.0.9');
  });
});

describe('an install', () => {
  test.each(['INT', 'KILL'])('that SIG%s cuts short is made again from the start', async (signal) => {
    const machine = new Machine();
    machine.conda('micromamba', once(`touch "$2/half-written"; kill -${signal} $PPID; exec sleep 1`));
    machine.emsdk();
    expect((await find(machine)).status).not.toBe(0);
    expect(machine.takeCalls()).toEqual([expect.stringContaining('emscripten=')]);
    expect((await find(machine)).folder).toBe(machine.cached('emscripten-4.0.9/bin'));
    expect(existsSync(machine.cached('emscripten-4.0.9/half-written'))).toBe(false);
  });

  test('that two checkouts want at once is kept once', async () => {
    const machine = new Machine();
    machine.conda('micromamba', 'sleep 1');
    const results = await Promise.all([find(machine), find(machine)]);
    expect(results.map(({ status }) => status)).toEqual([0, 0]);
    expect(results[0].value).toEqual(results[1].value);
    // A folder and its link, for each of Emscripten and Binaryen.
    expect(readdirSync(machine.path('.cache/wayfront'))).toHaveLength(4);
  });
});
