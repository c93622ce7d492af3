// Work that is kept: through a reload, under a name, and when something goes wrong.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LIGHT } from '../../web/render/palette.ts';
import { inside, middle, useSite, type Visit } from './site.ts';
import { comeBack, expectStored, useStorage } from './storage.ts';

const visit = useSite();

const MAP = 'S...G/...../.....';

describe('saving', () => {
  it('keeps edits, searches and the view through a reload', async () => {
    const site = await visit();
    await site.openText(MAP);
    await site.click(middle(2, 0));
    await site.field('Algorithm').selectOption('dijkstra');
    await site.button('Layers').click();
    await site.button('g').click();
    await expectStored(site, '"heat"');
    for (const leave of [() => site.page.reload(), () => comeBack(site)]) {
      await leave();
      await site.expectMap('typed.txt');
      await site.finish();
      await site.expectColour(inside(2, 0), LIGHT.wall);
      await site.expectColour(inside(0, 0), LIGHT.heat[0]);
      expect(await site.field('Algorithm').inputValue()).toBe('dijkstra');
    }
  });

  it('keeps a scene under a name, apart from later edits, and can undo deleting it', async () => {
    const site = await visit();
    await site.openText(MAP);
    await site.page.keyboard.press('Control+s');
    await site.field('Save this scene as').fill('<i>Mine</i>');
    await site.button('Save').click();
    await site.button('Delete <i>Mine</i>').first().click();
    await site.page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
    await site.button('Replace').waitFor();
    await site.button('Close').click();
    await site.click(middle(2, 0));
    await site.expectColour(inside(2, 0), LIGHT.wall);

    await site.button('Scenes').click();
    await site.page.getByRole('list', { name: 'Saved' }).getByText('<i>Mine</i>').click();
    await site.finish();
    await site.expectCount('cost', 4);
  });

  it('opens what version 1 stored, and leaves alone what it cannot read', async () => {
    const site = await visit();
    const { entry, file } = JSON.parse(
      readFileSync(new URL('fixtures/library-version-1.json', import.meta.url), 'utf8'),
    );
    await site.page.evaluate(useStorage, [
      [`entry:${entry.id}`, entry],
      [`file:${entry.id}`, { blob: file }],
      ['entry:newer', { ...entry, version: 3, id: 'newer', name: 'From the future' }],
      ['entry:torn', { ...entry, id: 'torn', kind: 'draft', savedAt: 9e12 }],
      ['file:torn', { blob: file.slice(0, 90) }],
    ]);
    await comeBack(site);
    await site.expectText('[role=alert]', 'Your last scene could not be opened');
    await site.button('Scenes').click();
    await site.page.getByRole('list', { name: 'Saved' }).getByText('Old friend').click();
    await site.expectResult('Dijkstra: Path found, cost 4');
    await site.expectText('.head', 'weight 2');
    await site.expectText('.heat-scale', 'order');
    await expectStored(site, `${file.slice(0, 90)}`);
  });
});

describe('two tabs', () => {
  it('each keep their own changes', async () => {
    const first = await visit();
    await first.openText(MAP);
    await expectStored(first, 'typed.txt');
    const second = await visit({}, { beside: first });
    second.bounds = first.bounds;
    await second.expectText('.notice', 'open in another tab');
    await second.button('Dismiss').click();
    await second.click(middle(1, 2));
    await first.click(middle(3, 2));
    await expectStored(first, '.#...');
    await expectStored(first, '...#.');
    for (const [site, own, other] of [
      [first, 3, 1],
      [second, 1, 3],
    ] as const) {
      await comeBack(site);
      await site.expectMap('typed.txt');
      await site.expectColour(inside(own, 2), LIGHT.wall);
      expect(await site.colours([inside(other, 2)])).not.toEqual([LIGHT.wall]);
    }
  });
});

describe('storage that fails', () => {
  const block = () => {
    for (const name of ['indexedDB', 'sessionStorage', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  };
  const fill = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  };

  it.each([
    ['blocked', block, 'does not let the page store'],
    ['full', fill, 'storage is full'],
  ])('because it is %s gets a message, and the scene stays', async (_, sabotage, words) => {
    const site = await visit({}, { prepare: (page) => page.addInitScript(sabotage) });
    await site.openText(MAP);
    await site.expectText('[role=alert]', new RegExp(`not being saved: .*${words}`));
    await site.button('Dismiss').click();
    await site.click(middle(2, 0));
    await site.expectCount('cost', 4.83);
    await site.button('Scenes').click();
    await site.button('Save').click();
    await site.expectText('dialog [role=status]', words);
  });
});

describe('a worker that dies', () => {
  const deaths = {
    crashed: () => void setTimeout(() => Promise.prototype.missing()),
    'was stopped by the browser': () => void setTimeout(() => self.close()),
    'ran out of memory': () => {
      self.Int32Array = new Proxy(Int32Array, {
        construct() {
          throw new RangeError('Array buffer allocation failed');
        },
      });
    },
  };
  const searcher = ({ page }: Visit) => page.workers().findLast((worker) => worker.url().includes('search.worker'))!;

  it.each(Object.entries(deaths))('because it %s is restarted with a message', async (cause, kill) => {
    const site = await visit();
    await site.openText(MAP);
    await site.click(middle(2, 0));
    await site.expectCount('cost', 4.83);
    await searcher(site).evaluate(kill);
    await site.click(middle(2, 1));
    await site.expectText('[role=alert]', `${cause}, and has been restarted`);
    await site.expectCount('cost', 6.83);
    await site.button('Dismiss').click();
    await site.step(1);
    await site.expectColour(inside(0, 1), LIGHT.frontier);
  });

  it('every time is not restarted for ever, but can be tried again', async () => {
    const site = await visit(
      {},
      { prepare: (page) => page.context().route('**/search.worker*', (route) => route.abort()) },
    );
    await site.button('Try again').waitFor();
    await site.expectDrawn(LIGHT.wall, LIGHT.start);
    await site.page.context().unrouteAll();
    await site.button('Try again').click();
    await site.finish();
  });
});

it.each([
  ['WebAssembly', () => delete globalThis.WebAssembly],
  [
    'its vector instructions',
    () => {
      const { validate } = WebAssembly;
      WebAssembly.validate = (bytes) => !bytes.includes(0xfd) && validate(bytes);
    },
  ],
])('explains itself in a browser without %s', async (_, remove) => {
  const prepare = (page) => page.addInitScript(remove);
  const site = await visit({}, { prepare, ready: 'h1' });
  await site.expectText('main', /needs WebAssembly.*Lockdown Mode/);
  const embed = await visit({}, { beside: site, prepare, ready: '.embed', path: 'embed.html#w1' });
  await embed.expectText('.fault', 'needs WebAssembly');
});
