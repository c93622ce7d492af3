// Apart from the installer, which handles signals, so that the tests can import it.
import { findPrograms } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** CHROME_BIN, else Chromium or Chrome on PATH. Undefined leaves the choice to Playwright. */
export function systemBrowser() {
  return findPrograms(...(process.env.CHROME_BIN ? [process.env.CHROME_BIN] : NAMES))[0];
}

/** Undefined where there is none, and its tests are then skipped. */
export const systemFirefox = () => findPrograms('firefox-esr', 'firefox')[0];
