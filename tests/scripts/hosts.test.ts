import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ cwd: join(import.meta.dirname, '../..') });

async function brokenRules(file: string, source: string) {
  const [{ messages }] = await eslint.lintText(source, { filePath: `web/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['generate/a.ts', "import 'node:fs';"],
  ['viewer/a.ts', "import 'fs/promises';"],
])('%s may not say %s', async (file, source) => {
  expect(await brokenRules(file, source)).toEqual(['no-restricted-syntax']);
});

test.each([
  ['engine/a.ts', 'document'],
  ['engine/runtime.ts', 'window'],
  ['formats/a.ts', 'DOMParser'],
  ['cli/a.ts', 'document'],
  ['formats/a.ts', 'Buffer'],
  ['viewer/a.ts', 'process'],
])('%s may not use %s', async (file, name) => {
  expect(await brokenRules(file, `export const a = ${name};`)).toEqual(['no-restricted-globals']);
});

test.each([
  ['cli/a.ts', "import 'node:fs'; import '../formats/index.ts'; process.exitCode = 2;"],
  ['viewer/a.ts', "import '../render/view.ts'; document.title = '';"],
  ['benchmark/a.ts', "import '../engine/index.ts'; performance.now();"],
])('%s may say %s', async (file, source) => {
  expect(await brokenRules(file, source)).toEqual([]);
});
