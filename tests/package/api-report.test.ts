// Holds the package's types to the reports in ./api. After a change that is meant, run this file with --update.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, it, onTestFinished } from 'vitest';

const PROJECT = resolve(import.meta.dirname, '../..');

function reportOf(entry) {
  const folder = mkdtempSync(join(tmpdir(), 'wayfront-api-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = { module: 'nodenext', lib: ['es2023', 'dom'], types: [], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(PROJECT, 'package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: PROJECT,
      mainEntryPointFilePath: join(PROJECT, entry),
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [join(PROJECT, entry)] } },
      // What an export refers to is as much a promise as the export.
      apiReport: { enabled: true, reportFolder: folder, reportTempFolder: folder, includeForgottenExports: true },
    },
  });
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
  // Comments and summaries would make the report change with the wording of the docs.
  const lines = readFileSync(join(folder, 'wayfront.api.md'), 'utf8').split('\n');
  return `${lines.filter((line) => line.trim() !== '' && !/^\s*(\/[/*]|```|#|>|readonly summary:)/.test(line)).join('\n')}\n`;
}

it.each([
  ['wayfront', 'dist/lib/index.d.ts'],
  ['grid', 'dist/lib/grid.d.ts'],
  ['pathfinding', 'dist/lib/compat/index.d.ts'],
])('the API of %s is as reported', (name, entry) => expect(reportOf(entry)).toMatchFileSnapshot(`api/${name}.txt`));
