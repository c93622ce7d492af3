import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { encodeScene, Grid, init, writeMap } from '../../web/index.ts';
import { BUILT_SITE, hostPages, hostSite, useBrowser } from './hosted.ts';
import { Visit } from './site.ts';

await init();
const newPage = useBrowser();
/** A generated map is the dearest kind to load, since it needs the generators. */
const LINK = await encodeScene({ recipe: { generator: 'caves', seed: 1 }, algorithm: 'astar', title: 'Caves' });

function expectWeight(site, most) {
  const weights = site.weights();
  const total = weights.reduce((sum, [, size]) => sum + size, 0);
  if (process.env.WAYFRONT_SIZES) console.log(total, weights);
  expect(total, weights.join('; ')).toBeLessThanOrEqual(most);
}

it.each([
  ['bare', ''],
  ['with a link', `#${LINK}`],
])('needs at most 300 kB for the first view, %s, and asks for nothing outside its folder', async (_, hash) => {
  const [site, page] = await Promise.all([hostSite(), newPage({ reducedMotion: 'reduce' })]);
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.goto(site.address + hash);
  if (hash) await new Visit(page).expectMap('Caves');
  await new Visit(page).expectResult(/Path found/);
  await page.waitForURL(/#w/);
  expect(asked.filter((url) => !url.startsWith(site.address))).toEqual([]);
  expectWeight(site, 300_000);
});

it.each([
  ['a link', `scene="${LINK}">`],
  ['a typed map', '>S.G'],
])('needs at most 250 kB for an embed of %s', async (_, rest) => {
  const [site, page] = await Promise.all([hostSite(), newPage()]);
  const html = `<script type="module" src="${site.address}embed.js"></script><wayfront-playground ${rest}</wayfront-playground>`;
  await page.goto(await hostPages({ 'index.html': html }));
  await page.locator('a[href*="#w"]').waitFor();
  await page.locator('.cost').waitFor();
  expectWeight(site, 250_000);
});

const MESH_LINK = await encodeScene({ recipe: { generator: 'mesh', seed: 3, polygonCount: 60 }, title: 'Mesh' });
const modulesFrom = (site) => site.requests.flatMap((path) => /(core.*)-.{8}\.wasm/.exec(path)?.[1] ?? []);

it('gets the whole module when a mesh is opened, and goes back to a grid', async () => {
  const [site, page] = await Promise.all([hostSite(), newPage({ reducedMotion: 'reduce' })]);
  const visit = new Visit(page);
  await page.goto(`${site.address}#${LINK}`);
  await visit.expectResult(/Path found/);
  const cost = await visit.count('cost');
  expect(modulesFrom(site)).toEqual(['core-without-meshes']);
  await page.goto(`${site.address}#${MESH_LINK}`);
  await visit.expectMap('Mesh');
  await visit.expectResult('Path found, cost 11.32');
  expect(modulesFrom(site)).toEqual(['core-without-meshes', 'core']);
  await page.goBack();
  await visit.expectCount('cost', cost);
});

it('gets only the whole module for a link to a mesh, or an embed of a mesh file', async () => {
  const [site, page] = await Promise.all([hostSite(), newPage({ reducedMotion: 'reduce' })]);
  await page.goto(`${site.address}#${MESH_LINK}`);
  await new Visit(page).expectResult(/Path found/);
  const html = `<script type="module" src="${site.address}embed.js"></script><wayfront-playground src="floor.obj">`;
  await page.goto(await hostPages({ 'index.html': html, 'floor.obj': 'v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3\n' }));
  await page.locator('.cost').waitFor();
  expect(new Set(modulesFrom(site))).toEqual(new Set(['core']));
});

it('works offline after one visit, and takes a new version at the next visit online', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wayfront-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(BUILT_SITE, folder, { recursive: true });
  const change = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  const [site, page] = await Promise.all([
    hostSite(folder),
    newPage({ serviceWorkers: 'allow', reducedMotion: 'reduce' }),
  ]);
  const copies = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)));
  const newestWorker = () =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return (installing ?? waiting ?? active)!.state;
    });
  const edition = () => page.locator('html').getAttribute('data-edition');
  await page.goto(site.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => caches.open('neighbour'));

  let [version] = await copies();
  for (const next of ['second', 'third']) {
    change('index.html', /<html[^>]*>/, `<html lang="en" data-edition="${next}">`);
    await page.reload();
    expect(await edition()).toBe(next);
    // While the old worker has requests to answer, Chromium may keep the new one waiting for minutes.
    await new Visit(page).expectResult(/Path found/);
    await page.waitForLoadState('networkidle');
    change('service-worker.js', version, (version = next));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(copies).toContain(next);
    await expect.poll(newestWorker).toBe('activated');
  }
  await expect.poll(copies).toEqual(['neighbour', 'second', 'third']);

  site.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(`${site.address}?from=chat#${LINK}`);
  const visit = new Visit(page);
  await visit.expectMap('Caves');
  await visit.expectResult(/Path found/);
  expect(await edition()).toBe('third');
  await visit.drop({ 'rare.png': (await writeMap(new Grid({ width: 9, height: 4 }), 'png'))[0].content });
  await visit.expectMap('rare.png');
  await page.goto(`${site.address}#${MESH_LINK}`);
  await visit.expectMap('Mesh');
  await visit.expectResult(/Path found/);
  await page.goto(`${site.address}tutorial.html`);
  await expect.poll(() => page.locator('#frontier .explored b').textContent()).toBe('1');
});
