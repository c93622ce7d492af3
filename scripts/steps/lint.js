// The formatters, the linters and the type checker.
import { run, say, together } from '../toolchain/commands.js';
import { findClangTool } from '../toolchain/compilers.js';
import { runClangTidy } from './clang-tidy.js';
import { filesIn, ROOT, runPackage } from './project.js';

async function runClangFormat(...options) {
  const files = filesIn('cpp', 'tests/cpp').filter((file) => /\.(cpp|hpp|h)$/.test(file));
  await run(await findClangTool('clang-format'), [...options, ...files], { cwd: ROOT });
}

export async function lint() {
  say('Checking the layers, and with Prettier, ESLint, clang-format and clang-tidy');
  // Both C++ linters come in one package, which is then installed once.
  await findClangTool('clang-format');
  await together([
    run(process.execPath, ['scripts/check-layers.js'], { cwd: ROOT }),
    runPackage('prettier', ['--check', '.']),
    runPackage('eslint', ['--max-warnings', '0', '.']),
    runClangFormat('--dry-run', '--Werror'),
    runClangTidy(),
  ]);
}

export async function format() {
  await runPackage('prettier', ['--write', '--list-different', '.']);
  await runClangFormat('-i');
}

export const typecheck = () => runPackage('tsc', ['--project', 'tsconfig.json']);
