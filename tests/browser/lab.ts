// The lab in Chromium, with a small set-up.
import { readFileSync } from 'node:fs';
import { encodeSetup } from '../../web/benchmark/setup-link.ts';
import { CAVES, contender } from '../web/benchmark/simulated-race.ts';
import { useSite } from './site.ts';

const LARGER = { name: 'Larger <caves>', recipe: { ...CAVES.recipe, width: 48 } };

export const SETUP = {
  contenders: [
    contender('astar'),
    contender('greedy'),
    contender('rungs', { frontier: 'scanned-list' }, 'Scan'),
    contender('polyanya'),
  ],
  maps: [CAVES, LARGER],
  ...{ queries: 'random', count: 3, seed: 4, seconds: 0.1, patience: 100 },
};

export function useLab() {
  const visit = useSite();
  const openLab = async (changes = {}, arrival = {}) =>
    visit({}, { path: `lab.html#${await encodeSetup({ ...SETUP, ...changes })}`, ready: '.lab', ...arrival });
  return { visit, openLab };
}

export const finished = (site) => site.expectText('.run-bar [role=status]', 'Finished');

/** The text of the file that this button saves. */
export async function saved(site, button) {
  const [file] = await Promise.all([site.page.waitForEvent('download'), site.button(button).click()]);
  return readFileSync(await file.path(), 'utf8');
}

export const openFiles = ({ page }, files) =>
  page
    .locator('[type=file]')
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
    );
