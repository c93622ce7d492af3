import { expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../web/formats/link/index.ts';
import { LIGHT } from '../../web/render/palette.ts';
import { typedScene } from '../web/scene/scenes.ts';
import { middle, PHONE, useSite, type Visit } from './site.ts';

const visit = useSite();
const SELECTED = LIGHT.paths[0];
const ROW = '.'.repeat(24);
/** Units of sizes 1, 2 and 1. */
const places = [
  { x: 2, y: 2 },
  { x: 2, y: 5 },
  { x: 2, y: 9 },
];
const scene = typedScene([`S${ROW.slice(2)}G`, ...Array(11).fill(ROW)].join('/'), {
  view: { game: { units: 3, places } },
});
const kept = async ({ page }: Visit) => (await decodeLink(page.url())).view?.game;

async function play(options = {}) {
  const it = await visit(options, { path: `#${await encodeLink(scene)}` });
  it.bounds = { x: 0, y: 0, width: 24, height: 12 };
  await it.expectText('.report', '3 selected');
  return it;
}

test("the gallery's game sets out by itself, and tells its timings", async () => {
  const it = await visit();
  await it.choose('A strategy game in 2 ms a frame');
  await it.expectText('.report', /60 selected\. 60 paths/);
  await it.expectText('.frame-times', /ms a frame, at \d+ a second/);
});

test('the mouse selects, orders and builds, and a reload keeps it all', async () => {
  const it = await play({ reducedMotion: 'reduce' });
  await it.drag(middle(0, 0), middle(6, 7));
  await it.expectText('.report', '2 selected');
  await it.click(middle(2, 9));
  await it.expectText('.report', '1 selected');
  await it.click(middle(20, 9));
  await it.expectColour(middle(20, 9), SELECTED);
  const { x, y } = await it.onPage(middle(20, 3));
  await it.page.mouse.click(x, y, { button: 'right' });
  await it.expectColour(middle(20, 3), SELECTED);
  await it.button('Build').click();
  for (const x of [8, 14, 8]) await it.click({ x, y: 6 });
  await expect
    .poll(() => kept(it))
    .toEqual({ units: 3, places: places.with(2, { x: 20, y: 3 }), buildings: [{ x: 12, y: 4 }] });
  await it.page.reload();
  await it.expectColour(middle(20, 3), SELECTED);
  await it.expectColour(middle(13, 5), LIGHT.backFrontier);
  await it.expectColour(middle(7, 5), LIGHT.open);
});

test('a finger plays it', async () => {
  const it = await play(PHONE);
  await it.swipe(middle(0, 8), middle(3, 10), middle(6, 11));
  await it.expectText('.report', '1 selected');
  await it.swipe(middle(18, 2));
  await it.expectColour(middle(18, 2), SELECTED);
  await it.button('Build').tap();
  await it.swipe({ x: 10, y: 8 });
  await it.expectColour(middle(10, 8), LIGHT.backFrontier);
});

test('the keyboard plays it, and a screen reader is told', async () => {
  const it = await play();
  const press = async (...keys: string[]) => {
    for (const key of keys) await it.canvas.press(key);
  };
  await press('2');
  await it.expectText('.announcer', '1 unit selected.');
  await press('Control+ArrowRight', 'Control+ArrowDown', 'Enter');
  await it.expectText('.announcer', 'All units have stopped.');
  await it.expectColour(middle(10, 10), SELECTED);
  await press('Control+ArrowRight', 'b', 'Enter');
  await it.expectText('.announcer', 'Building placed at (19, 8).');
  await press('c', 'Control+ArrowLeft', 'ArrowLeft', 'Shift+Control+ArrowLeft');
  await it.expectText('.report', '1 selected');
  await press('a');
  await it.expectText('.report', '3 selected');
});

test('an embed plays it, though it is not editable', async () => {
  const it = await visit({}, { path: `embed.html#${await encodeLink(scene)}` });
  it.bounds = { x: 0, y: 0, width: 24, height: 12 };
  await it.expectText('.report', '3 selected');
  await it.click(middle(2, 2));
  await it.click(middle(12, 2));
  await it.expectColour(middle(12, 2), SELECTED);
});
