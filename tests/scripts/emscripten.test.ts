import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Machine } from './machine.ts';

const find = (machine: Machine) => machine.evaluate('toolchain/emscripten.js', 'm.findEmscripten()');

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
    addCompiler(machine, 'sdk/upstream/emscripten', '4.0.9');
    machine.env.EMSDK = machine.path('sdk');
    machine.conda();
    expect((await find(machine)).value.folder).toBe(machine.path('bin'));
    expect(machine.takeCalls()).toEqual([]);
  });

  test('passes over an old em++ for the one under EMSDK, and says why', async () => {
    const machine = new Machine();
    addCompiler(machine, 'bin', '3.1.58');
    addCompiler(machine, 'sdk/upstream/emscripten', '4.0.9');
    machine.env.EMSDK = machine.path('sdk');
    machine.conda();
    const { value, stderr } = await find(machine);
    expect(value.folder).toBe(machine.path('sdk/upstream/emscripten'));
    expect(stderr).toContain('it is 3.1.58, and the build needs 4.0.9');
  });

  test.each(['4.0.10', '4.0.12', '4.0.90', '5.0.0'])('installs the pinned one in place of %s', async (version) => {
    const machine = new Machine();
    addCompiler(machine, 'bin', version);
    addCompiler(machine, 'sdk/upstream/emscripten', version);
    machine.env.EMSDK = machine.path('sdk');
    machine.conda();
    const { value, stderr } = await find(machine);
    expect(value.folder).toBe(machine.cached('emscripten-4.0.9/bin'));
    expect(value.env.PATH.split(':')[0]).toBe(value.folder);
    expect(stderr).toContain(`it is ${version}, and the build needs 4.0.9`);
  });

  test.each(['micromamba', 'mamba', 'conda'])('prefers %s to emsdk, and installs only once', async (name) => {
    const machine = new Machine();
    machine.conda(name);
    machine.emsdk();
    const { value } = await find(machine);
    expect(value.folder).toBe(machine.cached('emscripten-4.0.9/bin'));
    expect(value.env.EM_BINARYEN_ROOT).toBe(machine.cached('binaryen-121'));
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
    const { value } = await find(machine);
    expect(value.folder).toBe(machine.cached('emsdk-4.0.9/upstream/emscripten'));
    expect(value.env.EM_CONFIG).toBe(machine.cached('emsdk-4.0.9/.emscripten'));
    expect(value.env.PATH.split(':')).toEqual([
      value.folder,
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

  test('falls back on emsdk when conda fails, and does not ask conda again', async () => {
    const machine = new Machine();
    machine.conda('conda', 'exit 1');
    machine.emsdk();
    expect((await find(machine)).value.folder).toContain('emsdk-4.0.9');
    machine.takeCalls();
    expect((await find(machine)).value.folder).toContain('emsdk-4.0.9');
    expect(machine.takeCalls()).toEqual([]);
  });

  test('names what to install when emsdk cannot download, and succeeds once it can', async () => {
    const machine = new Machine();
    machine.emsdk(once('exit 1'));
    const { stderr } = await find(machine);
    expect(stderr).toContain('Wayfront needs Emscripten 4.0.9');
    expect(stderr).toContain('Install micromamba, mamba or conda');
    expect((await find(machine)).value.folder).toContain('emsdk-4.0.9');
  });

  test('asks for Python before it clones emsdk', async () => {
    const machine = new Machine();
    expect((await find(machine)).stderr).toContain('Wayfront needs Python 3');
    expect(existsSync(machine.cached(''))).toBe(false);
  });
});

describe('an install', () => {
  test.each(['INT', 'KILL'])('that SIG%s cuts short is made again from the start', async (signal) => {
    const machine = new Machine();
    machine.conda('micromamba', once(`touch "$2/half-written"; kill -${signal} $PPID; exec sleep 1`));
    machine.emsdk();
    expect((await find(machine)).status).not.toBe(0);
    expect(machine.takeCalls()).toEqual([expect.stringContaining('emscripten=')]);
    expect((await find(machine)).value.folder).toBe(machine.cached('emscripten-4.0.9/bin'));
    expect(existsSync(machine.cached('emscripten-4.0.9/half-written'))).toBe(false);
  });

  test('that two checkouts want at once is made by one of them', async () => {
    const machine = new Machine();
    machine.conda('micromamba', 'sleep 1');
    const results = await Promise.all([find(machine), find(machine)]);
    expect(results.map(({ status }) => status)).toEqual([0, 0]);
    expect(machine.takeCalls()).toHaveLength(2);
  });
});
