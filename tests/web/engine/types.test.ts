import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const fileAt = (path) => fileURLToPath(new URL(path, import.meta.url));

test("the manual's kinds of unit, rows, named edges and a scheduler's paths compile under strict TypeScript", () => {
  const { config } = ts.readConfigFile(fileAt('../../../tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, fileAt('../../..'));
  const file = fileAt('fixtures/strict-program.ts');
  const program = ts.createProgram([file], options);
  const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
  expect(options.strict).toBe(true);
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
