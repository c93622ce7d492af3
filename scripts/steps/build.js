// From the sources to dist/: the WebAssembly module, then the library and the site that are built on it.
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { run, say } from '../toolchain/commands.js';
import { configureWasm } from './cmake-builds.js';
import { inProject, ROOT, runPackage } from './project.js';
import { unlessCurrent } from './stamps.js';

const CORE_FILES = ['core.js', 'core.wasm', 'core.d.ts'];
const WEB_INPUTS = [
  'web',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'scripts/steps/build.js',
  'scripts/buffer-plugin.js',
];

export async function buildEngine() {
  const { folder, compile } = await configureWasm();
  say("Compiling the core to WebAssembly (the first time, Emscripten's own libraries take a few minutes)");
  await compile();
  const script = 'scripts/write-catalogue.js';
  const inputs = [
    script,
    ...[
      ...CORE_FILES,
      'core-without-meshes.wasm',
      'core-for-grids.wasm',
      'rungs.wasm',
      'rungs.js',
      'print_catalogue.cjs',
    ].map((file) => `${folder}/${file}`),
  ];
  await unlessCurrent('engine', { inputs, outputs: ['web/engine/generated'] }, () => {
    say('Writing web/engine/generated');
    return run(process.execPath, [script], { cwd: ROOT });
  });
}

export function buildLibrary() {
  const config = 'tsconfig.build.json';
  const bundler = 'scripts/bundle-library.js';
  const outputs = ['dist/lib', 'dist/standalone'];
  return unlessCurrent('library', { inputs: [...WEB_INPUTS, config, bundler], outputs }, async () => {
    say('Building the library into dist/lib and dist/standalone');
    for (const folder of outputs) rmSync(inProject(folder), { recursive: true, force: true });
    await runPackage('tsc', ['--project', config]);
    for (const file of CORE_FILES) {
      cpSync(inProject('web/engine/generated', file), inProject('dist/lib/engine/generated', file));
    }
    chmodSync(inProject('dist/lib/cli/main.js'), 0o755);
    await run(process.execPath, [bundler], { cwd: ROOT });
  });
}

export function buildSite() {
  const inputs = [...WEB_INPUTS, 'public', 'vite.config.ts', 'scripts/site-plugins.js'];
  return unlessCurrent('site', { inputs, outputs: ['dist/site'] }, () => {
    say('Building the site into dist/site');
    return runPackage('vite', ['build']);
  });
}
