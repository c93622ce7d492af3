// The page, a link and an embed in a stock Firefox, driven over WebDriver BiDi. Skipped where there is none.
// Playwright drives only its own build of Firefox, so this file uses Puppeteer.
import puppeteer from 'puppeteer-core';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { systemFirefox } from '../../scripts/toolchain/browser.js';
import { algorithms, decodeScene, encodeScene, init } from '../../web/index.ts';
import { hostPages, hostSite } from './hosted.ts';
import { FRAME, FRAME_FLAGS } from '../../web/sandbox/frame.ts';
import { STARTERS } from '../../web/user-code/starters.ts';
import { linkWith, ROUTES_HOME, routesTo, RUNAWAYS, searchWith, startSpy, throughFrame, trying } from './code.ts';

await init();

async function solved(link) {
  const { map, start, goal, searches } = await decodeScene(link);
  const [{ algorithm }] = searches;
  await map.prepare?.(algorithm);
  return map.findPath(start, goal, { algorithm });
}

const linkTo = (algorithm, recipe) => encodeScene({ recipe: { seed: 3, ...recipe }, algorithm });
const ROOMS = { generator: 'rooms', width: 40, height: 24 };

describe.skipIf(!systemFirefox())('in Firefox', () => {
  let browser;
  beforeAll(async () => {
    browser = await puppeteer.launch({ browser: 'firefox', executablePath: systemFirefox() });
    return () => browser.close();
  });

  /** Firefox tells of each request that it refuses as an error. `refused` is an address that is meant to be. */
  async function open(address, refused = 'Content-Security-Policy') {
    const page = await browser.newPage();
    await page.setViewport({ width: 1200, height: 760 });
    const errors = [];
    page.on(
      'pageerror',
      (error) =>
        ['Content-Security-Policy', refused].some((text) => error.message.includes(text)) || errors.push(error),
    );
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(address);
    return page;
  }

  it('the page opens a link, gives the counts that Node does, and puts an edit in its address', async () => {
    const link = await linkTo('astar', ROOMS);
    const page = await open(`${(await hostSite()).address}#${link}`);
    const explored = () => page.$eval('.head .explored b', (count) => Number(count.textContent.replaceAll(',', '')));
    const address = () => page.evaluate(() => location.href);
    await (await page.waitForSelector('body:not([data-opening]) .stage canvas', { visible: true })).press('End');
    await expect.poll(explored).toBe((await solved(link)).stats.expanded);

    for (const key of ['ArrowRight', 'g']) await page.keyboard.press(key);
    await expect.poll(async () => (await solved(await address())).path.length).toBe(2);
    await expect.poll(explored).toBe((await solved(await address())).stats.expanded);
  });

  it('code in a link waits, runs, reaches nothing, and is stopped if it runs away', async () => {
    const [{ address }, spy] = [await hostSite(), await startSpy()];
    const page = await open(address, spy.address.replace('http:', ''));
    const textOf = (selector) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent).join());
    const routes = { ...routesTo(spy.address), ...ROUTES_HOME, arithmetic: '1 + 1' };
    for (const [code, selector, text] of [
      [searchWith(trying(routes)), '.console', /open: \["arithmetic"\]/],
      [searchWith('\n\nneighbours(start).a.b;'), '.caption', /Line 4: TypeError/],
      ...RUNAWAYS.map(([body, message]) => [searchWith(body), '.caption', message]),
      [STARTERS.aStar.text, '.caption', /Path found, cost 6/],
    ]) {
      await page.evaluate((link) => (location.hash = link), await linkWith(code));
      await expect.poll(() => textOf('.caption')).toMatch(/This code has not been run/);
      await (await page.waitForSelector('.own-code .primary')).click();
      await expect.poll(() => textOf(selector)).toMatch(text);
    }
    expect(await page.evaluate(...throughFrame(spy.address, FRAME, FRAME_FLAGS))).toEqual([]);
    expect(spy.heard).toEqual([]);
  });

  it.each(['a strict policy', 'no policy'])('embeds under %s give the paths and counts of Node', async (kind) => {
    const links = await Promise.all([
      ...algorithms.filter(({ spaces }) => spaces.includes('square')).map(({ id }) => linkTo(id, ROOMS)),
      linkTo('astar', { generator: 'terrain', shape: 'hex', width: 30, height: 20 }),
      linkTo('alt', { generator: 'roads', nodeCount: 200 }),
      linkTo('polyanya', { generator: 'mesh', polygonCount: 200 }),
    ]);
    const { address } = await hostSite();
    const tags = links.map((link) => `<wayfront-playground scene="${link}"></wayfront-playground>`);
    const html = `<!doctype html><script type="module" src="${address}embed.js"></script>${tags.join('')}`;
    const policy = `default-src 'none'; script-src ${address} 'wasm-unsafe-eval'; connect-src ${address}; worker-src blob:`;
    const page = await open(await hostPages({ 'index.html': html }, kind === 'no policy' ? undefined : policy));
    const results = await page.evaluate(async () => {
      await customElements.whenDefined('wayfront-playground');
      const found = [];
      for (const element of document.querySelectorAll('wayfront-playground')) {
        await element.seek(Infinity);
        found.push(element.results[0]);
      }
      return found;
    });
    expect(results).toEqual(await Promise.all(links.map(solved)));
  });
});
