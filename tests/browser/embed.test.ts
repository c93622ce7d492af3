import { describe, expect, it } from 'vitest';
import { decodeScene, encodeScene, generate, Grid, init, readScene, writeMap } from '../../web/index.ts';
import { hostPages, hostSite, useBrowser } from './hosted.ts';

await init();
const newPage = useBrowser();

const TYPED = '\n  S..#....\n  ...#..G.\n  ........\n';
const typed = await readScene(TYPED);
const solve = (algorithm, { map, start, goal } = typed, options = {}) =>
  map.findPath(start, goal, { algorithm, ...options });
const tag = (attributes = '', text = TYPED) => `<wayfront-playground ${attributes}>${text}</wayfront-playground>`;
const recipe = { generator: 'rooms', seed: 3, width: 40, height: 24 };
const LINK = await encodeScene({ recipe, algorithm: 'dijkstra', title: '<b>Rooms</b>' });
const linked = await decodeScene(LINK);

const strict = (site) => `default-src 'none'; script-src ${site} 'wasm-unsafe-eval'; connect-src ${site}`;
const POLICIES = { 'no worker': strict, 'a worker': (site) => `${strict(site)}; worker-src blob:` };

/** A tutorial on another origin. `events` lists what has bubbled up to its document. */
async function guest(body, { policy = (_) => undefined, files = {}, ...options } = {}) {
  const [site, page] = await Promise.all([hostSite(), newPage(options)]);
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of [
      'wayfront-done',
      'wayfront-step',
      'wayfront-change',
      'wayfront-error',
      'securitypolicyviolation',
    ]) {
      document.addEventListener(type, (event) => {
        window.heard.push({ type, id: event.target.id, detail: event.detail ?? event.effectiveDirective });
      });
    }
  });
  const html = `<!doctype html><script type="module" src="${site.address}embed.js"></script>${body.replaceAll('SITE/', site.address)}`;
  await page.goto(await hostPages({ 'index.html': html, ...files }, policy(site.address)));
  const heard = (type) => page.evaluate((type) => window.heard.filter((event) => event.type.endsWith(type)), type);
  const details = async (type) => (await heard(type)).map(({ detail }) => detail);
  const element = page.locator('wayfront-playground').first();
  return { site, page, element, heard, details, run: (action, value?) => element.evaluate(action, value) };
}

describe.each(Object.keys(POLICIES))('under a strict policy that allows %s', (name) => {
  const policy = POLICIES[name];
  const workerCount = name === 'a worker' ? 1 : 0;

  it('searches a link and a typed map, styled, with the results that Node gives', async () => {
    const body =
      tag(`id="a" scene="SITE/#${LINK}." algorithm="astar" view='{"speed":2000}' autoplay`, '') +
      tag('id="b" algorithm="bfs"');
    const { page, heard, details, element } = await guest(body, { policy, viewport: { width: 800, height: 1200 } });
    const byId = async () => Object.fromEntries((await heard('done')).map(({ id, detail }) => [id, detail]));
    await expect.poll(byId).toEqual({ a: solve('astar', linked), b: solve('bfs') });
    expect(await details('done')).toHaveLength(2);
    expect((await element.locator('canvas').boundingBox()).height).toBeGreaterThan(300);
    expect(await element.locator('.foot span').textContent()).toBe('<b>Rooms</b>');
    expect(await details('violation')).toEqual(workerCount ? [] : ['worker-src']);
    await expect.poll(() => page.workers().length).toBe(workerCount);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  });

  it('prepares the table that an algorithm needs', async () => {
    const { details } = await guest(tag(`scene="${LINK}" algorithm="jps+gb"`, ''), { policy });
    const inNode = await decodeScene(LINK);
    await inNode.map.prepare('jps+gb');
    await expect.poll(() => details('done')).toEqual([solve('jps+gb', inNode)]);
  });

  it('shares one download and one engine among twenty, which sleep until seen and are freed when removed', async () => {
    const body = Array.from({ length: 20 }, (_, i) => tag(`id="${i}"`)).join('');
    const { site, page, heard } = await guest(body, { policy, viewport: { width: 700, height: 300 } });
    const finished = async () => (await heard('done')).map(({ id }) => id);
    const all = page.locator('wayfront-playground');
    await all.evaluateAll((elements) => Promise.all(elements.map((element) => element.ready)));
    await expect.poll(finished).toEqual(['0']);
    await page.evaluate(() => scrollTo(0, 1e6));
    await expect.poll(finished).toEqual(['0', '19']);
    expect(site.requests).toEqual([...new Set(site.requests)]);
    await expect.poll(() => page.workers().length).toBe(workerCount);

    await page.evaluate(() => {
      const elements = [...document.querySelectorAll('wayfront-playground')];
      window.gone = elements
        .flatMap((each) => [each, each.shadowRoot.querySelector('canvas')])
        .map((each) => new WeakRef(each));
      document.body.replaceChildren();
    });
    await expect.poll(() => page.workers().length).toBe(0);
    const survivors = () =>
      page.requestGC().then(() => page.evaluate(() => window.gone.filter((ref) => ref.deref()).length));
    await expect.poll(survivors).toBe(0);
    await page.evaluate((html) => (document.body.innerHTML = html), tag('id="again"'));
    await expect.poll(finished).toContain('again');
  });
});

it('shows a mesh from a link or from text, beside a grid or in its place', async () => {
  const mesh = { recipe: { generator: 'mesh', seed: 3, polygonCount: 60 } };
  const { map, start, goal } = await decodeScene(await encodeScene(mesh));
  const stored = await encodeScene({ map, start, goal });
  const { page, run, details } = await guest(tag() + tag(`scene="${await encodeScene(mesh)}"`, ''));
  const costs = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('wayfront-playground')].map((element) => element.results[0]?.cost),
    );
  const { cost } = map.findPath(start, goal);
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll('wayfront-playground')].map((each) => each.seek(Infinity))),
  );
  expect(await costs()).toEqual([solve('astar').cost, cost]);
  await run((element, link) => (element.setAttribute('scene', link), element.seek(Infinity)), stored);
  expect(await costs()).toEqual([cost, cost]);
  expect(await details('error')).toEqual([]);
});

it('leaves no worker behind when it is removed in a chase', async () => {
  const { page, run } = await guest(tag(`view='{"chase":{}}'`));
  await run((element) => element.play());
  await expect.poll(() => page.workers().length).toBe(1);
  await run(async (element) => {
    for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
    // Just before a frame, when the chase is waiting for it.
    await new Promise((soon) => setTimeout(soon, 12));
    element.remove();
    for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
  });
  await expect.poll(() => page.workers().length).toBe(0);
});

it("keeps the page's changes out of the reader's undo, and shows nothing once its map is taken away", async () => {
  const { page, element, run } = await guest(tag(`editable algorithm="bfs" scene="${LINK}"`, ''));
  const running = () => run((each) => each.seek(Infinity).then(() => each.results[0].algorithm));
  expect(await running()).toBe('bfs');
  await run((each) => Object.assign(each, { algorithm: 'dfs' }).ready);
  await element.locator('canvas').press('Control+z');
  expect(await running()).toBe('dfs');
  await expect(run((each) => (each.removeAttribute('scene'), each.ready))).rejects.toThrow('has no map');
  expect(await page.locator('canvas').count()).toBe(0);
});

it('holds no more memory after 500 embeds have come and gone, beside one that stays', async () => {
  const { page, details } = await guest(tag());
  await expect.poll(() => details('done')).toHaveLength(1);
  const churn = (count) =>
    page.evaluate(
      async ([count, html]) => {
        for (let added = 0; added < count; added += 10) {
          const box = Object.assign(document.createElement('div'), { innerHTML: html.repeat(10) });
          document.body.prepend(box);
          await Promise.all([...box.children].map((each) => each.seek(Infinity)));
          box.remove();
        }
        window.heard = [];
      },
      [count, tag('controls="none"', `S${'.'.repeat(63)} ${`${'.'.repeat(64)} `.repeat(30)}${'.'.repeat(63)}G`)],
    );
  const devtools = await page.context().newCDPSession(page);
  async function weigh() {
    for (let i = 0; i < 2; i++) await page.requestGC();
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return { bytes: usedSize + backingStorageSize, nodes, jsEventListeners };
  }
  await churn(30);
  const before = await weigh();
  await churn(500);
  const after = await weigh();
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  // One embed's picture alone is over a megabyte.
  expect(after.bytes - before.bytes).toBeLessThan(2e6);
});

it("slices a long search on the page's own thread", async () => {
  const big = await encodeScene({
    recipe: { generator: 'random', seed: 1, width: 700, height: 700 },
    algorithm: 'dijkstra',
  });
  const { run } = await guest(tag(`scene="${big}" moment="0"`, ''), { policy: strict });
  const turns = await run(async (element) => {
    await element.ready;
    let count = 0;
    const timer = setInterval(() => count++);
    await element.seek(Infinity);
    clearInterval(timer);
    return count;
  });
  expect(turns).toBeGreaterThan(3);
  expect(await run((element) => element.results[0].stats)).toEqual(solve('dijkstra', await decodeScene(big)).stats);
});

it('is driven by its methods and properties, even off screen', async () => {
  const { run, details, element, page } = await guest(`<div style="height: 300vh"></div>${tag('algorithm="bfs"')}`);
  const position = (call) =>
    run((element, call) => new Function('element', call)(element).then(() => element.position), call);
  const { expanded } = solve('bfs').stats;
  expect(await position('return element.step(-2)')).toBe(expanded - 2);
  expect(await position('return element.seek(3)')).toBe(3);
  expect(await position('element.step(); element.step(); return element.step(2)')).toBe(7);
  expect((await details('step')).at(-1)).toMatchObject({ position: 7 });
  await expect(run((element) => element.seek('3'))).rejects.toThrow('Give a number of expansions');
  await run((element) => {
    Object.assign(element, {
      algorithm: ['greedy', 'astar'],
      options: [{}, { weight: 0 }],
      view: { speed: 500 },
      diagonals: 'never',
    });
    return element.seek(Infinity);
  });
  const fourWay = await readScene(TYPED, { diagonals: 'never' });
  const results = [solve('greedy', fourWay), solve('astar', fourWay, { weight: 0 })];
  expect(await run((element) => element.results)).toEqual(results);

  const before = (await details('done')).length;
  await run((element) => element.play());
  expect(await run((element) => element.playing)).toBe(true);
  await element.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await details('done')).slice(before)).toEqual(results);

  await run((element) => document.body.prepend(element));
  expect(await run((element) => element.results)).toEqual(results);
  await run((element) => (element.innerHTML = 'S.<br>#G'));
  expect(await run((element) => element.seek(Infinity).then(() => element.results[0].cost))).toBe(2);
  expect(page.workers()).toHaveLength(1);
});

it('starts and stops a chase with play and pause', async () => {
  const { element, run } = await guest(tag(`view='{"chase":{"seekers":3}}'`));
  expect(await run((each) => each.play().then(() => each.playing))).toBe(true);
  await expect.poll(() => element.locator('.frame-times').textContent()).toMatch(/caught [1-9]/);
  // Its styles load with it, and have to reach the shadow root.
  expect((await element.locator('.frame-chart').boundingBox()).height).toBe(64);
  expect(await run((each) => each.pause().then(() => each.playing))).toBe(false);
});

it('can be edited only if it says so, and opens in the playground as it then is', async () => {
  const { page, element, run, details } = await guest(tag('controls="none"', 'S...G ..... .....'));
  await expect.poll(() => details('done')).toHaveLength(1);
  expect(await element.locator('button, input, select, .head').count()).toBe(0);
  const { x, y, width, height } = await element.locator('canvas').boundingBox();
  const clickTopMiddle = () => page.mouse.click(x + width / 2, y + height / 4);
  await clickTopMiddle();
  await page.keyboard.press('Escape');
  await run((element) => (element.editable = true));
  await clickTopMiddle();
  await expect.poll(async () => (await details('done')).at(-1).cost).toBeCloseTo(2 + 2 * Math.SQRT2);
  expect(await details('change')).toHaveLength(1);

  await run((element) => Object.assign(element, { algorithm: 'dijkstra', controls: 'full', theme: 'dark' }).ready);
  await element.getByRole('button', { name: 'Brush' }).waitFor();
  expect(await element.locator('.embed').evaluate((box) => getComputedStyle(box).backgroundColor)).toMatch(
    /^rgb\(\d\d?, \d\d?, \d\d?\)/,
  );
  const link = element.getByRole('link', { name: 'Open in the playground' });
  const address = await run((element) => element.link());
  await expect.poll(() => link.getAttribute('href')).toBe(address);
  const [tab] = await Promise.all([page.waitForEvent('popup'), link.click()]);
  await expect.poll(() => tab.locator('select.algorithm').inputValue()).toBe('dijkstra');
  expect((await decodeScene(tab.url())).map.isWall(2, 0)).toBe(true);
  await page.bringToFront();
  expect((await decodeScene(await run((element) => element.reset().then(() => element.link())))).map.isWall(2, 0)).toBe(
    false,
  );
});

it('reads a file and its companion from an address', async () => {
  const made = generate({ generator: 'caves', seed: 2, width: 20, height: 12 });
  const map = new Grid(made.data);
  const files = [
    ...(await writeMap(map, 'ros', { name: 'cave.yaml' })),
    ...(await writeMap(map, 'wayfront', { start: made.start, goal: made.goal })),
  ];
  const { page } = await guest(tag('src="maps/cave.yaml"', '') + tag('src="maps/map.json" algorithm="jps"', ''), {
    files: Object.fromEntries(files.map(({ name, content }) => [`maps/${name}`, content])),
  });
  const links = await page
    .locator('wayfront-playground')
    .evaluateAll((all) => Promise.all(all.map((each) => each.link())));
  const [ros, json] = await Promise.all(links.map(decodeScene));
  expect(ros.map.getWalls()).toEqual(map.getWalls());
  expect(json).toMatchObject({ start: made.start, goal: made.goal, searches: [{ algorithm: 'jps' }] });
});

it('says what is wrong, in its place and in an event, and recovers', async () => {
  const faults = [
    [tag(`scene="${LINK.slice(0, -4)}"`), /cut short/],
    [tag('', 'S..\n.G'), /Line 2: This row has 2 cells/],
    [tag('src="missing.map"'), /missing\.map could not be loaded: it answered 404/],
    [tag('algorithm="a-star"'), /attribute is wrong.*"a-star"/],
    [tag('options="weight: 2"'), /options attribute must be a JSON object/],
    [tag('moment="soon"'), /"moment" is "soon"/],
    [tag('diagonals="yes"'), /diagonals rule "yes"/],
  ];
  const { page, details, run } = await guest(faults.map(([html]) => html).join(''));
  const expected = faults.map(([, message]) => expect.stringMatching(message));
  await expect.poll(() => page.locator('.fault').allTextContents()).toEqual(expected);
  expect(await details('error')).toHaveLength(faults.length);
  await expect(run((element) => element.play())).rejects.toThrow('cut short');
  await run((element, scene) => Object.assign(element, { scene }).ready, LINK);
  expect(await page.locator('.fault').first().textContent()).toBe('');
  await run((element) => Object.assign(element, { options: { weight: -2 } }).seek(1));
  expect((await details('error')).at(-1).message).toMatch('weight must be from 0');
  await expect(run((element) => Object.assign(element, { options: { wieght: 2 } }).seek(1))).rejects.toThrow('wieght');
  expect((await details('error')).at(-1).message).toMatch(/wieght" is not known/);
});

it('lets no styles in or out, and takes no scrolling or keys until it is used', async () => {
  const hostile = `* { color: red !important; font: 40px serif !important; letter-spacing: 9px !important; --text: red; --panel: red }
    body { direction: rtl; margin: 0; text-transform: uppercase } canvas, button, p, a { display: none !important }`;
  const { page, element, run, details } = await guest(
    `<style media="not all">${hostile}</style>${tag('editable')}<div style="height: 900vh"></div>`,
  );
  await expect.poll(() => details('done')).toHaveLength(1);
  await run((element) => Object.assign(element.style, { position: 'fixed', top: 0, left: 0, width: '600px' }));
  const looks = () =>
    run((element) =>
      [...element.shadowRoot.querySelectorAll('.embed, .caption, .foot a, .play, .counts b')].map((each) => {
        const { color, font, letterSpacing, backgroundColor, direction, textTransform, display } =
          getComputedStyle(each);
        return [color, font, letterSpacing, backgroundColor, direction, textTransform, display];
      }),
    );
  const before = await looks();
  expect(
    await page.evaluate(() => [
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
      document.head.children.length,
    ]),
  ).toEqual([1, 0, 2]);
  await page.evaluate(() => (document.querySelector('style').media = 'all'));
  expect(await looks()).toEqual(before);

  const scrolled = () => page.evaluate(() => scrollY);
  const canvas = element.locator('canvas');
  await canvas.hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(scrolled).toBe(100);
  expect(await canvas.evaluate((each) => getComputedStyle(each).touchAction)).not.toBe('none');
  await page.keyboard.press('Home');
  await expect.poll(scrolled).toBe(0);
  expect(await run((element) => element.position)).toBeGreaterThan(0);

  await canvas.focus();
  await page.keyboard.press('Home');
  await expect.poll(() => run((element) => element.position)).toBe(0);
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await decodeScene(await run((element) => element.link()))).view.window).toBeDefined();
  expect(await scrolled()).toBe(0);
});

it('works as an iframe on a page that allows no scripts', async () => {
  const frame = `<iframe width="700" height="480" src="SITE/embed.html?algorithm=greedy&controls=counts#${LINK}"></iframe>`;
  const { page } = await guest(frame, { policy: (site) => `default-src 'none'; frame-src ${site}` });
  const inside = page.frameLocator('iframe');
  await expect
    .poll(() => inside.locator('.explored b').textContent())
    .toBe(String(solve('greedy', linked).stats.expanded));
  expect((await inside.locator('.embed').boundingBox()).height).toBe(480);
  expect(await inside.locator('.timeline').count()).toBe(0);
});
