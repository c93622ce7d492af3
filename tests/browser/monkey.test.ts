// Random clicks, drags and keys. The visit fails its test if the page throws.
import { expect, it } from 'vitest';
import { decodeLink } from '../../web/formats/link/index.ts';
import { seededRandom } from '../../web/generate/random.ts';
import { encodeScene, init } from '../../web/index.ts';
import { pick, SOAK } from '../web/engine/random-maps.ts';
import { useSite } from './site.ts';

await init();
const visit = useSite();

const RECIPES = [
  { generator: 'rooms', width: 24, height: 16 },
  { generator: 'terrain', shape: 'hex', width: 16, height: 12 },
  { generator: 'roads', nodeCount: 60 },
  { generator: 'mesh', polygonCount: 60 },
];
const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123.,<>+-[]?',
  ...['Space', 'Enter', 'Enter', 'Escape', 'Home', 'End', 'Control+z', 'Control+y'],
  ...['Left', 'Right', 'Up', 'Down'].flatMap((way) => [`Arrow${way}`, `Shift+Arrow${way}`]),
];
const TYPED = ['', '0', '-1', '2.5', '9', '30', '1e9', '<b>x'];

/** Runs in the page. Works a control that a person could reach, other than one that leaves the page or starts a race. */
function useControl([share, otherShare, text]) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [...scope.querySelectorAll('button, select, input, summary')].filter(
    (each) => each.checkVisibility() && !each.disabled && !/^(Open|Compare)$/.test(each.textContent.trim()),
  );
  const control = controls[Math.floor(share * controls.length)];
  if (control.type === 'file') return;
  if (control.matches('select')) control.selectedIndex = Math.floor(otherShare * control.length);
  else if (control.type === 'range') control.value = otherShare * control.max;
  else if (['text', 'number'].includes(control.type)) control.value = text;
  else return control.click();
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

async function act({ page, canvas }, random) {
  const roll = random.next();
  if (roll < 0.35) return page.evaluate(useControl, [random.next(), random.next(), pick(random, TYPED)]);
  if (await page.locator('dialog[open]').count()) return roll < 0.7 ? page.keyboard.press('Escape') : undefined;
  if (roll < 0.7) return canvas.press(pick(random, KEYS));
  const { x, y, width, height } = await canvas.boundingBox();
  const move = () => page.mouse.move(x + random.next() * width, y + random.next() * height);
  await move();
  if (roll < 0.73) return page.mouse.wheel(0, random.between(-300, 300));
  await page.mouse.down();
  if (random.chance(0.6)) await move();
  if (random.chance(0.1)) await page.keyboard.press(pick(random, KEYS));
  return page.mouse.up();
}

/** The view is not part of the history. */
async function sceneAt(address) {
  const { view, moment, ...scene } = await decodeLink(address);
  return scene;
}

it.each(Array.from({ length: RECIPES.length * SOAK }, (_, seed) => seed))(
  'survives random use, and undo then returns to the start (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const link = await encodeScene({ recipe: { ...RECIPES[seed % RECIPES.length], seed }, algorithm: 'astar' });
    const site = await visit({ viewport: { width: 1000, height: 640 } }, { path: `#${link}` });
    const { page } = site;
    page.on('dialog', (question) => question.accept());
    const undo = site.button('Undo');
    // Opening the link is a step that can be undone. Once its scene is stored, a reload begins with that scene.
    async function canUndoAfterReload() {
      await page.reload();
      await page.locator('body:not([data-opening]) .stage').waitFor();
      await site.finish();
      return undo.isEnabled();
    }
    await expect.poll(canUndoAfterReload).toBe(false);

    for (let turn = 0; turn < 150; turn++) await act(site, random);
    for (let i = 0; i < 3; i++) await page.keyboard.press('Escape');

    expect(await undo.isEnabled()).toBe(true);
    // A map that is still being generated may arrive after the first try.
    async function undoAll() {
      while (await undo.isEnabled()) await site.canvas.press('Control+z');
      return sceneAt(page.url());
    }
    await expect.poll(undoAll).toEqual(await sceneAt(link));
  },
);
