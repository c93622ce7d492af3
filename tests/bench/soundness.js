// Whether the lab's method can be trusted, in Chromium without cross-origin isolation.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { median } from '../../dist/lib/benchmark/statistics.js';
import { inChromium } from './lab/chromium.js';
import { figure, printTable } from './report.js';

const TRIALS = 100;
/** A little under what each map of the default comparison has. */
const SECONDS = 1;
const MOST_FALSE_ALARMS = 10;
const FEWEST_FOUND = 90;

async function bundleInto(folder) {
  const input = join(import.meta.dirname, 'lab/trials.worker.ts');
  await build({
    configFile: false,
    logLevel: 'warn',
    base: './',
    publicDir: false,
    build: {
      outDir: folder,
      emptyOutDir: false,
      modulePreload: false,
      rolldownOptions: { input, output: { entryFileNames: 'trials.js' } },
    },
  });
  writeFileSync(join(folder, 'index.html'), '<title>Trials</title>');
}

function runTrials(settings) {
  return new Promise((resolve, reject) => {
    const worker = new globalThis.Worker('trials.js', { type: 'module' });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(settings);
  });
}

async function judge(page, address) {
  await page.goto(address);
  const rows = [];
  for (const coarse of [false, true]) {
    const { Twin, Burdened, tick, isolated } = await page.evaluate(runTrials, {
      trials: TRIALS,
      coarse,
      seconds: SECONDS,
    });
    const alarms = Twin.filter(({ verdict }) => verdict === 'faster' || verdict === 'slower').length;
    const found = Burdened.filter(({ verdict }) => verdict === 'slower').length;
    if (isolated || alarms > MOST_FALSE_ALARMS || found < FEWEST_FOUND) process.exitCode = 1;
    rows.push({
      'Clock tick, ms': tick,
      'Itself, called different': alarms,
      '10% more work, called slower': found,
      'Its median ratio': figure(median(Burdened.map(({ value }) => value))),
      'Load average': figure(loadavg()[0]),
    });
  }
  printTable(`The lab's verdicts in ${TRIALS} trials`, rows);
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'wayfront-soundness-'));
  try {
    await bundleInto(folder);
    await inChromium(folder, judge);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
