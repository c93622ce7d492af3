// The browsers that the tests drive.
import { existsSync, readFileSync } from 'node:fs';
import { findProgram, run, say, SetupError } from './commands.js';

const { CHROME_BIN } = process.env;
const NAMES = CHROME_BIN ? [CHROME_BIN] : ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Undefined leaves the choice to Playwright. */
export const systemBrowser = () => findProgram(...NAMES);

/** Undefined where there is none, and its tests are then skipped. */
export const systemFirefox = () => findProgram('firefox-esr', 'firefox');

// Ubuntu has apt too, but its chromium package only points to a snap.
const isDebian = () => existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** `playwright` is the path of Playwright's command. */
export async function installBrowser(playwright) {
  if (systemBrowser()) return;
  if (CHROME_BIN) throw new SetupError(`CHROME_BIN is ${CHROME_BIN}, which is not a program.`);
  say('Installing Chromium. To use a browser of your own, put it on PATH, or set CHROME_BIN to its path');
  if (process.getuid() !== 0 || !isDebian()) return run(playwright, ['install', '--only-shell', 'chromium']);
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  await run('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], {
    env,
    stdio: ['ignore', 'ignore', 2],
  });
}
