// Puts what the WebAssembly build made, and the catalogue that it prints, where the TypeScript imports them.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const built = join(import.meta.dirname, '../build/wasm');
const generated = join(import.meta.dirname, '../web/engine/generated');

mkdirSync(generated, { recursive: true });
const modules = ['core', 'rungs'].flatMap((module) => ['.js', '.wasm', '.d.ts'].map((end) => module + end));
for (const name of [...modules, 'core-without-meshes.wasm', 'core-for-grids.js', 'core-for-grids.wasm']) {
  copyFileSync(join(built, name), join(generated, name));
}
writeFileSync(join(generated, 'catalogue.ts'), execFileSync(process.execPath, [join(built, 'print_catalogue.cjs')]));
