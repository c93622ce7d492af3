// Long names and large numbers, on a phone and on a small laptop.
import { describe, expect, it } from 'vitest';
import type { Scene } from '../../web/scene/scene.ts';
import { encodeLink } from '../../web/formats/link/index.ts';
import { LIGHT } from '../../web/render/palette.ts';
import { run, typedScene } from '../web/scene/scenes.ts';
import { misfits } from './misfits.ts';
import { inside, middle, PHONE, useSite, type Visit } from './site.ts';

const visit = useSite();
const STILL = { reducedMotion: 'reduce' } as const;

const NAME = 'Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch';
const MAP = ['.'.repeat(30), '.S'.padEnd(30, '.'), ...Array(17).fill('.'.repeat(30)), 'G'.padStart(30, '.')].join('/');
const FOUR = [run('astar', { weight: 2.5, heuristic: 'euclidean' }), run('greedy'), run('bidirectional'), run('dfs')];

/** Its paths cost hundreds of thousands. */
const dear = (more: Partial<Scene> = {}) =>
  typedScene(
    MAP,
    { title: `${NAME} ${NAME}`, notes: NAME.repeat(2), ...more },
    { costs: Array.from({ length: 600 }, (_, cell) => 4321.37 + (cell % 7) * 977) },
  );

async function expectFit({ page }: Visit, ...parts: string[]) {
  for (const part of parts) await expect.poll(() => misfits(page.locator(part)), { message: part }).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
}

const boxOf = async ({ page }: Visit, selector: string) => (await page.locator(selector).boundingBox())!;

describe.each([
  ['360 pixels', PHONE],
  ['1280 pixels', {}],
])('at %s', (_, device) => {
  it('the tools, the caption, the pseudocode and the frontier fit', async () => {
    const site = await visit({ ...device, ...STILL });
    await site.openScene(dear({ searches: FOUR.slice(0, 1) }));
    await site.button('Terrain').click();
    await site.type('Cost', '1234.5');
    expect(await site.field('Cost').evaluate((box) => box.scrollWidth - box.clientWidth)).toBeLessThan(2);
    await site.step(3);
    await site.expectText('.open-list', /\d{3},\d{3}/);
    await expectFit(site, '.stage', 'aside');
    expect(await site.page.locator('.waiting').evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    for (const tool of await site.page.locator('.rail button').all()) {
      await tool.click();
      await expect.poll(() => tool.getAttribute('aria-pressed')).toBe('true');
      await expectFit(site, '.settings');
      expect((await boxOf(site, '.settings')).height).toBeLessThan(52);
    }
  });

  it('four searches fit, and their inspector covers neither its cell nor Undo', async () => {
    const site = await visit({ ...device, ...STILL });
    await site.openScene(dear({ searches: FOUR }));
    await site.finish();
    await expectFit(site, '.stage');
    await site.button('Inspect').click();
    await site.click(middle(18, 12));
    await site.button('Close the inspector').waitFor();
    await expectFit(site, '.card');
    const { x, y } = await site.onPage(middle(18, 12));
    expect(await site.page.evaluate(([x, y]) => document.elementFromPoint(x, y)!.tagName, [x, y])).toBe('CANVAS');
    expect((await boxOf(site, '.card')).y).toBeGreaterThanOrEqual((await boxOf(site, '.panes')).y);
  });

  it('the Map panel and the dialogs fit', async () => {
    const site = await visit({ ...device, ...STILL });
    await site.openScene(dear());
    await site.button('Map').click();
    await site.field('Columns').waitFor();
    await expectFit(site, 'aside');
    for (const name of ['Scenes', 'New', 'Export', 'Share', 'Help']) {
      await site.button(name).click();
      await site.page.getByRole('dialog').waitFor();
      await expectFit(site, 'dialog');
      expect(await site.page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
      await site.button('Close').click();
    }
  });

  it('an embed fits', async () => {
    const path = `embed.html?controls=full&editable#${await encodeLink(dear({ searches: FOUR.slice(0, 2) }))}`;
    const site = await visit({ ...device, ...STILL }, { path });
    await site.expectResult('Path found');
    await site.button('Terrain').click();
    await expectFit(site, '.embed');
  });
});

describe('on a phone', () => {
  it('a finger draws two cells from the start, and drags it from on top', async () => {
    const site = await visit({ ...PHONE, ...STILL });
    await site.openScene(typedScene(MAP));
    await site.swipe(middle(3, 1), middle(3, 8));
    await site.expectColour(inside(3, 6), LIGHT.wall);
    await site.swipe(middle(1, 1), middle(20, 19));
    await site.expectCount('cost', 9);
  });

  it('the pinned inspector leaves the whole map in view, and the timeline', async () => {
    const site = await visit({ ...PHONE, ...STILL });
    await site.openScene(dear());
    await site.finish();
    await site.button('Inspect').tap();
    await site.swipe(middle(8, 6));
    await site.button('Run to when it is expanded').tap();
    const [map, card, timeline] = await Promise.all(['.map', '.card', '.timeline'].map((part) => boxOf(site, part)));
    expect(map.height).toBeGreaterThan(240);
    expect(card.y).toBeGreaterThanOrEqual(map.y + map.height - 1);
    expect(card.y + card.height).toBeLessThanOrEqual(timeline.y + 1);
  });
});

it('keeps the Layers menu over a notice, and the notes in line after Compare', async () => {
  const site = await visit();
  const notes = () => site.page.locator('aside .notes').evaluate((each) => getComputedStyle(each).padding);
  const before = await notes();
  await site.button('Compare').click();
  await site.button('Close').click();
  expect(await notes()).toBe(before);
  await site.drop({ 'a file with a long name, so that its message is a wide one.json': '{' });
  await site.page.locator('.notice').getByRole('button').last().waitFor();
  await site.expectText('.notice', /wide one.json.{20}/);
  await site.button('Layers').click();
  await site.button('Field').click({ timeout: 10_000 });
  await site.expectResult('can reach a goal');
});
