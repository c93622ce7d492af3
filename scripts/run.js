// The entry point behind package.json's scripts: node scripts/run.js TASK [ARGUMENTS]
import { findCMake } from './toolchain/cmake.js';
import { SetupError } from './toolchain/commands.js';
import { checkPlatform } from './toolchain/platform.js';
import { buildEngine, buildLibrary, buildSite } from './steps/build.js';
import { format, lint, typecheck } from './steps/lint.js';
import { installPackages } from './steps/packages.js';
import { runScript } from './steps/project.js';
import { testCore, testWeb } from './steps/test.js';

async function build() {
  await buildEngine();
  await buildLibrary();
  await buildSite();
}

/** Installing and linking use one core, so other work runs beside them. A failure waits for the rest to end. */
async function together(tasks) {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}

const onLibrary = (script) => async (args) => {
  await buildEngine();
  await buildLibrary();
  await runScript(script, args);
};

const TASKS = {
  build,
  format,
  lint: () => buildEngine().then(lint),
  typecheck: () => buildEngine().then(typecheck),
  async start(args) {
    await build();
    await runScript('dist/lib/cli/main.js', ['serve', ...args]);
  },
  async test(args) {
    // Both builds need CMake, and must not install it twice.
    await findCMake();
    await together([build(), ...(args.length === 0 ? [testCore()] : [])]);
    await testWeb(args);
  },
  bench: onLibrary('tests/bench/main.js'),
  fuzz: onLibrary('tests/fuzz/main.js'),
};

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(TASKS, name)) throw new SetupError(`Choose a task: ${Object.keys(TASKS).join(', ')}.`);
  checkPlatform();
  await installPackages();
  await TASKS[name](args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = error.status;
}
