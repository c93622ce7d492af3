import { chromium } from 'playwright-core';
import { systemBrowser } from '../../scripts/toolchain/browser.js';

/** Starts a headless Chromium that makes no connections of its own accord. The caller closes it. */
export function launchChromium() {
  return chromium.launch({
    executablePath: systemBrowser(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
