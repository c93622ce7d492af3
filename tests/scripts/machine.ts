// A pretend computer for the set-up scripts: an empty PATH, an empty cache, and stand-ins that record their calls.
import { execFileSync, spawn } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/toolchain/commands.js';

export class Machine {
  // The space catches paths that reach a shell unquoted.
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'wayfront set-up ')));
  readonly env: Record<string, string> = {
    PATH: this.path('bin'),
    HOME: this.root,
    // Whatever the scripts ask of git, it cannot reach the network.
    GIT_ALLOW_PROTOCOL: 'file',
  };

  constructor() {
    onTestFinished(() => rmSync(this.root, { recursive: true }));
    cpSync(join(import.meta.dirname, '../../scripts'), this.path('checkout/scripts'), { recursive: true });
    this.write('checkout/package.json', '{ "type": "module" }');
    this.write('calls', '');
    mkdirSync(this.path('bin'));
    symlinkSync(findProgram('git'), this.path('bin/git'));
  }

  path(relative: string) {
    return join(this.root, relative);
  }

  /** A path in an installed tool, such as 'cmake/bin'. */
  cached(relative: string) {
    const [tool, ...rest] = relative.split('/');
    return join(realpathSync(this.path(`.cache/wayfront/${tool}`)), ...rest);
  }

  write(relative: string, text: string, mode = 0o644) {
    mkdirSync(dirname(this.path(relative)), { recursive: true });
    writeFileSync(this.path(relative), text, { mode });
  }

  /** A stand-in program, whose shell script may use the real machine's commands. */
  program(relative: string, script = '') {
    const record = `[ "$1" = --version ] || echo "\${0##*/} $*" >> "$HOME/calls"`;
    this.write(relative, `#!/bin/sh\nPATH=/usr/bin:/bin\n${record}\n${script}\n`, 0o755);
  }

  /** A conda whose prefixes hold an em++ with its own tsc. `afterwards` runs once the files are in place. */
  conda(name = 'micromamba', afterwards = '') {
    this.program('package/bin/em++');
    this.program('package/bin/node_modules/.bin/tsc');
    const create = 'while [ "$1" != --prefix ]; do shift; done\n[ ! -e "$2" ] || exit 9\ncp -R "$HOME/package" "$2"';
    this.program(`bin/${name}`, `${create}\n${afterwards}`);
  }

  /** A local repository that git takes for emsdk's, with the Python and npm that go with it. */
  emsdk(afterwards = '') {
    this.program('bin/python3');
    this.program('bin/npm', 'while [ "$1" != --prefix ]; do shift; done\nmkdir -p "$2"');
    const install = 'mkdir -p upstream/emscripten && touch upstream/emscripten/em++';
    this.program('emsdk.git/emsdk', `if [ "$1" = install ]; then ${install}; fi\n${afterwards}`);
    const git = (...args: string[]) => execFileSync('git', args, { cwd: this.path('emsdk.git'), env: this.env });
    appendFileSync(
      this.path('.gitconfig'),
      `[user]\nname = Test\nemail = test@example.invalid\n` +
        `[url "file://${this.root}/"]\ninsteadOf = https://github.com/emscripten-core/\n`,
    );
    git('init', '--quiet');
    git('add', '.');
    git('commit', '--quiet', '--message', 'Stand in for emsdk');
    git('tag', '4.0.9');
  }

  /** The stand-ins' calls since this was last asked. */
  takeCalls() {
    const calls = readFileSync(this.path('calls'), 'utf8').split('\n').filter(Boolean);
    this.write('calls', '');
    return calls;
  }

  node(...args: string[]) {
    const child = spawn(process.execPath, args, { cwd: this.path('checkout'), env: this.env });
    const text = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (text.stdout += chunk));
    child.stderr.on('data', (chunk) => (text.stderr += chunk));
    return new Promise<typeof text & { status: number | null }>((resolve) => {
      child.on('close', (status) => resolve({ status, ...text }));
    });
  }

  /** Evaluates `expression`, in which `m` is the module scripts/MODULE, in a process of its own. */
  async evaluate(module: string, expression: string) {
    const source = `import * as m from './scripts/${module}'; console.log(JSON.stringify((await ${expression}) ?? null));`;
    const result = await this.node('--input-type=module', '--eval', source);
    return { ...result, value: result.status === 0 ? JSON.parse(result.stdout) : undefined };
  }
}
