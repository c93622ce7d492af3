// The formatters, the linters and the type checker.
import { findClangTool } from '../toolchain/compilers.js';
import { run, say, SetupError } from '../toolchain/commands.js';
import { runClangTidy } from './clang-tidy.js';
import { filesIn, ROOT, runPackage, runScript } from './project.js';

async function runClangFormat(...options) {
  const files = filesIn('cpp', 'tests/cpp').filter((file) => /\.(cpp|hpp|h)$/.test(file));
  await run(await findClangTool('clang-format'), [...options, ...files], { cwd: ROOT });
}

const LINTERS = {
  Prettier: () => runPackage('prettier', ['--check', '.']),
  ESLint: () => runPackage('eslint', ['--max-warnings', '0', '.']),
  'the layer check': () => runScript('scripts/check-layers.js', []),
  'clang-format': () => runClangFormat('--dry-run', '--Werror'),
  'clang-tidy': runClangTidy,
};

/** Runs every linter even after one has failed, so that one run shows all there is to mend. */
export async function lint() {
  const failures = [];
  async function runInTurn(names) {
    for (const name of names) {
      say(`Checking with ${name}`);
      await LINTERS[name]().catch((error) => {
        if (!(error instanceof SetupError)) throw error;
        failures.push(error.message);
      });
    }
  }
  // The first three use one core each, so they run beside the others.
  await Promise.all([runInTurn(['the layer check', 'Prettier', 'ESLint']), runInTurn(['clang-format', 'clang-tidy'])]);
  if (failures.length > 0) throw new SetupError(failures.join('\n'));
}

export async function format() {
  say('Formatting with Prettier and clang-format');
  await runPackage('prettier', ['--write', '--list-different', '.']);
  await runClangFormat('-i');
}

export async function typecheck() {
  say('Checking the types of web/');
  await runPackage('tsc', ['--project', 'tsconfig.json']);
}
