// Two things in a row, of which the second must not undo the first.
import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { readSceneFile, writeSceneFile } from '../../web/formats/wayfront.ts';
import { init } from '../../web/index.ts';
import { completeScene } from '../../web/session/complete-scene.ts';
import { LIGHT } from '../../web/render/palette.ts';
import { generatedScene, run, typedScene } from '../web/scene/scenes.ts';
import { inside, middle, useSite, type Visit } from './site.ts';
import { comeBack, expectStored, useStorage } from './storage.ts';

await init();
const arrive = useSite();
const visit = (arrival = {}) => arrive({ reducedMotion: 'reduce' }, arrival);

const MAP = 'S...G/...../.....';
/** Its bottom row is white, light grey, dark grey, black and white. */
const GREYS = encode({
  width: 5,
  height: 3,
  channels: 1,
  data: Uint8Array.of(...Array(11).fill(255), 200, 150, 0, 255),
});

const stored = (site: Visit, list: string) => site.page.getByRole('list', { name: list }).locator('span');
const threshold = (site: Visit) =>
  site.page.locator('aside section', { hasText: 'How the file was read' }).getByRole('spinbutton');

async function openGreys(site: Visit) {
  await site.drop({ 'greys.png': GREYS });
  await site.expectMap('greys.png');
  site.bounds = { x: 0, y: 0, width: 5, height: 3 };
}

async function expectWalls(site: Visit, picture: string) {
  const cells = picture.split('/').flatMap((row, y) => [...row].map((_, x) => inside(x, y)));
  const drawn = async () => (await site.colours(cells)).map((colour) => (colour === LIGHT.wall ? '#' : '.')).join('');
  await expect.poll(drawn).toBe(picture.replaceAll('/', ''));
}

describe('making room', () => {
  it('drops only files that were not edited, however many scenes were', async () => {
    const site = await visit();
    const edited = Array.from({ length: 13 }, (_, i) => `edited ${i}`);
    for (const title of edited) {
      await site.openScene(typedScene(MAP, { title }));
      await site.click(middle(2, 1));
    }
    for (let i = 0; i < 13; i++) await site.openScene(typedScene(MAP, { title: `opened ${i}` }));
    await site.button('Scenes').click();
    const names = () => stored(site, 'Recent work').allTextContents();
    await expect.poll(names).toEqual(expect.arrayContaining(edited));
    expect((await names()).filter((name) => name.startsWith('opened'))).toHaveLength(12);
  });

  it('keeps one scene for a file, however often it is read again', async () => {
    const site = await visit();
    await openGreys(site);
    for (const [value, walls] of Array(7)
      .fill([
        ['220', '.###.'],
        ['100', '...#.'],
      ])
      .flat()) {
      await threshold(site).fill(value);
      await threshold(site).press('Enter');
      await expectWalls(site, `...../...../${walls}`);
    }
    await site.button('Scenes').click();
    await expect.poll(() => stored(site, 'Recent work').allTextContents()).toEqual(['greys.png']);
  });

  it('keeps a file that was read as another kind of map, as one scene', async () => {
    const site = await visit();
    await site.drop({ 'towns.csv': '0,2,9\n2,0,3\n9,3,0\n' });
    const rows = site.page.getByLabel('The rows are');
    const graph = await rows.inputValue();
    for (const asGrid of [true, false, true]) {
      await rows.selectOption(asGrid ? { label: 'A grid' } : graph);
      await site.expectText('aside h3', asGrid ? 'square grid' : 'nodes');
    }
    for (let i = 0; i < 13; i++) await site.openScene(typedScene(MAP));
    await site.button('Scenes').click();
    await stored(site, 'Recent work').getByText('scene 13').waitFor();
    expect(await stored(site, 'Recent work').getByText('towns.csv').count()).toBe(1);
  });
});

describe('typing', () => {
  it('and then changing a generator’s settings keeps the words', async () => {
    const site = await visit();
    const recipe = { generator: 'caves', seed: 1, width: 30, height: 20 } as const;
    await site.openScene(generatedScene(recipe, { recipe }));
    await site.button('Map').click();
    await site.type('Title', 'My title');
    await site.type('Notes', 'My notes');
    for (const width of [31, 32]) {
      await site.type('Width', `${width}`);
      await site.expectText('aside h3', `${width} × 20`);
      await site.field('Width').blur();
    }
    await site.expectMap('My title');
    await site.expectText('.notes', 'My notes');
  });

  /** The page can then store nothing before it goes, as if it were reloaded within the same millisecond. */
  const stallWrites = ({ page }: Visit) =>
    page.evaluate(() => {
      IDBDatabase.prototype.transaction = () => ({ objectStore: () => new Proxy({}, { get: () => () => ({}) }) });
    });

  it.each([
    ['small', typedScene(MAP)],
    ['large', typedScene(['S...G', ...Array(299).fill('.....')].map((row) => row.padEnd(300, '.')).join('/'))],
  ])('and then reloading keeps the words of a %s scene', async (_, scene) => {
    const site = await visit();
    await site.openScene(scene);
    await site.button('Map').click();
    await site.type('Title', 'My title');
    await stallWrites(site);
    await site.type('Notes', 'My notes');
    await site.page.reload();
    await site.expectMap('My title');
    await site.expectText('.notes', 'My notes');
  });

  it('and then pressing Ctrl+S saves the words', async () => {
    const site = await visit();
    await site.button('Map').click();
    await site.type('Notes', 'My notes');
    await site.type('Title', 'My title');
    await site.page.keyboard.press('Control+s');
    await site.expectValue('Save this scene as', 'My title');
    await site.button('Save').click();
    await stored(site, 'Saved').waitFor();
    await site.button('Close').click();
    await site.openText(MAP);
    await site.button('Scenes').click();
    await stored(site, 'Saved').click();
    await site.expectText('.notes', 'My notes');
  });
});

describe('a scene file', () => {
  it('comes back with Automatic and a second goal, from Export and from Share, and after a reload', async () => {
    const site = await visit();
    await site.openText(MAP);
    await site.field('Algorithm').selectOption('auto');
    await site.button('Goal').click();
    await site.click(middle(0, 2));
    await site.expectCount('cost', 2);
    // As Chrome does by itself when a reload and a change of address cross.
    await site.page.addInitScript(() => history.replaceState(null, ''));
    await site.page.reload();
    await site.expectValue('Algorithm', 'auto');
    for (const [dialog, button] of [
      ['Export', /^Scene/],
      ['Share', 'Save the file'],
    ]) {
      await site.button(dialog).click();
      const saving = site.page.waitForEvent('download');
      await site.page.getByRole('dialog').getByRole('button', { name: button }).click();
      const file = readFileSync(await (await saving).path());
      await site.button('Close').click();
      await site.openScene(typedScene(MAP, { searches: [run('dijkstra')] }));
      await site.drop({ 'mine.json': file });
      await site.expectValue('Algorithm', 'auto');
      await site.expectCount('cost', 2);
    }
  });

  it('with nothing but Automatic comes back as that', async () => {
    const site = await visit();
    await site.drop({ 'mine.json': writeSceneFile(typedScene(MAP, { searches: [run('auto')] })) });
    await site.expectValue('Algorithm', 'auto');
  });
});

describe('a file that is read again', () => {
  it('keeps what was drawn and typed, also after a reload, and Undo goes back one reading', async () => {
    const site = await visit();
    await openGreys(site);
    await site.click(middle(2, 1));
    await site.type('Notes', 'My notes');
    await threshold(site).selectText();
    await site.page.keyboard.type('180');
    await site.click(middle(1, 1));
    await expectWalls(site, '...../.##../..##.');
    await site.expectText('.notes', 'My notes');

    await site.page.reload();
    await site.button('Map').click();
    expect(await threshold(site).inputValue()).toBe('180');
    await threshold(site).selectText();
    await site.page.keyboard.type('220');
    await expectWalls(site, '...../.##../.###.');
    await site.button('Undo').click();
    await expectWalls(site, '...../.##../..##.');
    await expect.poll(() => threshold(site).inputValue()).toBe('180');
  });

  it('says that an end is now in a wall, for as long as that holds', async () => {
    const site = await visit();
    await site.drop({ 'greys.pgm': 'P2 4 1 255 255 255 255 150' });
    await threshold(site).fill('200');
    await site.expectText('.notice', 'The goal is in a wall when the file is read this way');
    await threshold(site).fill('100');
    await site.expectCount('cost', 3);
    expect(await site.page.getByText('is in a wall').count()).toBe(0);
  });

  it('as another kind of map says that the edits are left behind, and keeps them', async () => {
    const site = await visit();
    await site.drop({ 'towns.csv': '0,2,9\n2,0,3\n9,3,0\n' });
    const rows = site.page.getByLabel('The rows are');
    await rows.selectOption({ label: 'A grid' });
    await site.expectText('aside h3', '3 × 3 square grid');
    await site.type('Columns', '7');
    await rows.selectOption({ index: 1 - (await rows.evaluate((menu) => Math.min(menu.selectedIndex, 1))) });
    await site.expectText('.notice', 'no place for your edits');
    await expectStored(site, '"width": 7');
    await site.button('Undo').click();
    await site.expectText('aside h3', '7 × 3 square grid');
  });
});

describe('a double click', () => {
  it('opens a dialog, picks a scene without drawing on it, and deletes one scene', async () => {
    const site = await visit();
    for (const title of ['first', 'second', 'third']) await site.openScene(typedScene(MAP, { title }));
    await site.button('Scenes').click();
    await site.button('Delete third').waitFor();
    await site.button('Close').click();
    await site.button('Scenes').dblclick({ delay: 100 });
    await site.button('Delete third').dblclick({ delay: 100 });
    await site.expectText('dialog [role=status]', 'Deleted “third”');
    expect(await stored(site, 'Recent work').allTextContents()).toEqual(['second', 'first']);
    await site.button('Close').click();

    await site.button('New').click();
    await site.button('Triangles').dblclick({ delay: 100 });
    await site.expectText('aside h3', 'triangle grid');
    await site.button('Undo').click();
    await site.expectMap('third');
  });

  it('removes one search', async () => {
    const site = await visit();
    await site.openScene(typedScene(MAP, { searches: ['astar', 'bfs', 'dfs', 'greedy'].map((id) => run(id)) }));
    await site.button('Remove search 1').dblclick({ delay: 100 });
    await site.button('Undo').click();
    await site.expectValue('Algorithm 1', 'astar');
  });

  it('on Replace can still be undone', async () => {
    const site = await visit();
    for (const [text, button] of [
      ['S.G', 'Save'],
      ['S....G', 'Replace'],
    ]) {
      await site.openScene(typedScene(text, { title: text }));
      await site.button('Scenes').click();
      await site.type('Save this scene as', 'Mine');
      await site.button(button).dblclick();
      await site.expectText('dialog [role=status]', `${button}d “Mine”`);
      if (button === 'Save') await site.button('Close').click();
    }
    await site.page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
    await expect.poll(() => site.page.locator('dialog [role=status]').innerText()).toBe('');
    await stored(site, 'Saved').click();
    await site.expectCount('cost', 2);
  });
});

it('going back to where a draft was first opened keeps its later edits', async () => {
  const site = await visit();
  await site.openText(MAP);
  await site.openText(MAP);
  await site.button('Scenes').click();
  await stored(site, 'Recent work').getByText('typed.txt').click();
  await site.expectMap('typed.txt');
  await site.click(middle(2, 1));
  for (const title of ['typed-2.txt', 'typed.txt']) {
    await site.page.goBack();
    await site.expectMap(title);
  }
  await expectWalls(site, '...../..#../.....');
});

describe('storage', () => {
  const likeSafari = (isGranted) => {
    const { put } = IDBObjectStore.prototype;
    const holdsBlob = (value) =>
      value instanceof Blob || (value && typeof value === 'object' && Object.values(value).some(holdsBlob));
    IDBObjectStore.prototype.put = function (value, key) {
      if (holdsBlob(value)) throw new DOMException('Error preparing Blob/File data.', 'UnknownError');
      return put.call(this, value, key);
    };
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return isGranted;
    };
  };

  it.each([true, false])(
    'that refuses blobs keeps a file and its edits, and is asked to persist (%s)',
    async (isGranted) => {
      const site = await visit({ prepare: (page) => page.addInitScript(likeSafari, isGranted) });
      await openGreys(site);
      await site.click(middle(2, 1));
      await site.page.waitForFunction(() => window.wasAsked);
      if (!isGranted) await site.expectText('.notice', 'may clear the scenes');
      await comeBack(site);
      await expectWalls(site, '...../..#../...#.');
      await site.button('Map').click();
      await threshold(site).waitFor();
      await site.button('Scenes').click();
      await stored(site, 'Recent work').waitFor();
      await expect.poll(() => site.page.getByText('has not agreed to keep').count()).toBe(isGranted ? 0 : 1);
    },
  );

  it.each(['grid', 'graph', 'navmesh'])('of version 1 opens a %s draft whole, and goes on with it', async (kind) => {
    const site = await visit();
    const file = readFileSync(new URL(`../web/formats/fixtures/version-1-${kind}.json`, import.meta.url), 'utf8');
    await site.page.evaluate(useStorage, [
      ['entry:draft-old', { version: 1, id: 'draft-old', kind: 'draft', name: 'Old', savedAt: 1798156800000 }],
      ['file:draft-old', { blob: file }],
    ]);
    await site.button('Scenes').click();
    await stored(site, 'Recent work').click();
    await expect.poll(() => site.page.locator('aside h2').textContent()).not.toBe('Find the way');
    await site.button('Map').click();
    await site.type('Title', 'Renamed');
    const renamed = { ...(await completeScene(await readSceneFile(file))), title: 'Renamed' };
    await expectStored(site, writeSceneFile(renamed));
    await site.button('Scenes').click();
    await expect.poll(() => stored(site, 'Recent work').allTextContents()).toEqual(['Renamed']);
  });

  it('of version 2 opens, with the file that it was read from', async () => {
    const site = await visit();
    const sample = JSON.parse(readFileSync(new URL('fixtures/library-version-2.json', import.meta.url), 'utf8'));
    await site.page.evaluate(useStorage, Object.entries(sample));
    await site.button('Scenes').click();
    await stored(site, 'Recent work').click();
    await site.expectMap('greys.pgm');
    site.bounds = { x: 0, y: 0, width: 5, height: 3 };
    await expectWalls(site, '...../..#../..##.');
    expect(await threshold(site).inputValue()).toBe('180');
    await threshold(site).fill('100');
    await expectWalls(site, '...../..#../...#.');
  });
});
