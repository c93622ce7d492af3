// Figures as an author writes them, and the ways in which a page's text can use them.
import { describe, expect, it } from 'vitest';
import { decodeScene, init, readScene } from '../../web/index.ts';
import { seededRandom } from '../../web/generate/index.ts';
import { GENERATORS } from './generators.ts';
import { hostPages, hostSite, useBrowser } from './hosted.ts';

await init();
const newPage = useBrowser();

async function publish(body: string, options = {}) {
  const [site, page] = await Promise.all([hostSite(), newPage(options)]);
  const html = `<!doctype html><script type="module" src="${site.address}embed.js"></script>${body}`;
  await page.goto(await hostPages({ 'index.html': html }));
  return { page, figures: page.locator('wayfront-playground') };
}

/** Each figure's map, or the message that it shows instead. */
async function mapsIn(body: string) {
  const { figures } = await publish(body);
  const links = await figures.evaluateAll((all) =>
    Promise.all(all.map((figure) => figure.link().catch((error) => error.message))),
  );
  return Promise.all(
    links.map(async (link) => (link.startsWith('http') ? (await decodeScene(link)).map.toData() : link)),
  );
}

const dataOf = async (text: string) => (await readScene(text)).map.toData();
const figure = (text: string, attributes = '') =>
  `<wayfront-playground ${attributes}>\n${text}\n</wayfront-playground>`;
const fenced = (text: string) => figure(`\n\`\`\`\n${text}\n\`\`\`\n`);

const OPEN = 'S..#....\n...#55G.\n........';
const WALLED = '#######\n#S...G#\n#.....#\n#######';
const NARROW = '###\n#S#\n#G#\n###';
const NUMBERED = '55.\nS#G';
const EDGES = 'A -> B 1\nB -- "New York" 2.5';
const DOT = 'graph {\n  a -- b [label="2"]\n}';

describe.each(Object.entries(GENERATORS))('through %s', (name, generate) => {
  it('reads any map in a fenced block', async () => {
    const maps = [OPEN, WALLED, NARROW, EDGES, DOT];
    expect(await mapsIn(await generate(maps.map(fenced).join('\n\n')))).toEqual(await Promise.all(maps.map(dataOf)));
  });

  it('reads a bare map, and says what to do where the generator has lost a part of it', async () => {
    const maps = [OPEN, WALLED, NARROW, NUMBERED, EDGES];
    const forms = [figure, (text: string) => figure(`\n${text}\n`)];
    const source = forms.flatMap((form) => maps.map((map) => form(map))).join('\n\n');
    const expected: unknown[] = await Promise.all([...maps, ...maps].map(dataOf));
    // These turn a run of dots of any length into one ellipsis.
    const lost = { 'markdown-it': [maps.length], 'MDX with smartypants': [0, maps.length] }[name] ?? [];
    for (const index of lost) expected[index] = expect.stringContaining('put the map in a fenced code block');
    expect(await mapsIn(await generate(source))).toEqual(expected);
  });

  it('never shows another map than the one that was typed', async () => {
    const random = seededRandom(1);
    const drawn = Array.from({ length: 12 }, () => {
      const row = () => Array.from({ length: 7 }, () => (random.below(4) === 0 ? '#' : '.')).join('');
      return `S${row()}\n.${row()}\n${row()}G`;
    });
    const maps = ['S.......\n.......G', 'S...#\n.#.#.\n#...G', ...drawn];
    const read = await mapsIn(await generate(maps.map((map) => figure(`\n${map}\n`)).join('\n\n')));
    for (const [i, map] of maps.entries()) {
      if (typeof read[i] === 'string') expect(read[i]).toMatch(/put the map in a fenced code block/i);
      else expect(read[i]).toEqual(await dataOf(map));
    }
    expect(read[1]).toEqual(await dataOf(maps[1]));
  });
});

it('reads a block of code that has been highlighted and given a button', async () => {
  const rows = OPEN.split('\n').map((row) => `<span class="line"><span>${row[0]}</span>${row.slice(1)}</span>`);
  const block = `<div><button>Copy</button><span>text</span><pre><code>${rows.join('\n')}</code></pre></div>`;
  expect(await mapsIn(figure(block))).toEqual([await dataOf(OPEN)]);
});

it('takes attributes with typographic quotes', async () => {
  const { figures } = await publish(figure(OPEN, `algorithm=“bfs” controls=“counts” view='{“heat”: “g”}'`));
  await figures.locator('.heat-scale').waitFor();
  expect(await figures.locator('.head strong').textContent()).toBe('Breadth-first');
  expect(await figures.locator('.timeline').count()).toBe(0);
});

const GRAPH = 'S -> A 1; S -> B 4; A -> B 2; B -> G 3\nh: S = 5, A = 4, B = 3, G = 0\nstart S; goal G';

it('tells the node, g, h and f of each step', async () => {
  const { figures } = await publish(
    figure(GRAPH, `algorithm="astar dijkstra" options='[{"weight": 2}, {}]' moment="0"`) + figure('S2G', 'moment="0"'),
  );
  const [graph, grid] = await figures.evaluateAll((all) =>
    Promise.all(
      all.map(async (element) => {
        await element.seek(0);
        const steps = [];
        element.addEventListener('wayfront-step', ({ detail }) => steps.push(detail));
        for (const count of [1, 1, -2]) await element.step(count);
        return steps;
      }),
    ),
  );
  const [byAStar, byDijkstra] = [
    { node: 'A', g: 1, h: 4, f: 9 },
    { node: 'A', g: 1, h: 0, f: 1 },
  ];
  expect(graph[0]).toMatchObject({ position: 1, node: 'S', g: 0, h: 5 });
  expect(graph[1]).toEqual({ position: 2, ...byAStar, searches: [byAStar, byDijkstra] });
  expect(graph[2]).toEqual({ position: 0, searches: [undefined, undefined] });
  expect(grid[1]).toMatchObject({ node: { x: 1, y: 0 }, g: 2, h: 1, f: 3 });
});

const highlighted = (figures) => figures.locator('.highlight').evaluateAll((all) => all.map((each) => each.ariaLabel));

describe('a sentence', () => {
  const PAGE = `${figure(OPEN, 'id="grid"')} ${figure(GRAPH)}
    <p><wayfront-node>B</wayfront-node> <wayfront-node for="grid" node="4, 1">the bog</wayfront-node></p>`;

  it('highlights a node while its words are pointed at or have the focus', async () => {
    const { page, figures } = await publish(PAGE, { viewport: { width: 900, height: 1200 } });
    await figures.evaluateAll((all) => Promise.all(all.map((each) => each.seek(Infinity))));
    const titles = () => highlighted(figures);
    await page.getByRole('button', { name: 'B', exact: true }).hover();
    await expect.poll(titles).toEqual(['B is highlighted']);
    await page.mouse.move(0, 0);
    await expect.poll(titles).toEqual([]);
    await page.getByRole('button', { name: 'the bog' }).focus();
    await expect.poll(titles).toEqual(['(4, 1) is highlighted']);
    await page.keyboard.press('Shift+Tab');
    await expect.poll(titles).toEqual(['B is highlighted']);
  });

  it('highlights one at a tap', async () => {
    const { page, figures } = await publish(PAGE, { hasTouch: true });
    await page.getByRole('button', { name: 'the bog' }).tap();
    await expect.poll(() => highlighted(figures)).toEqual(['(4, 1) is highlighted']);
  });

  it('is told of a node that the map lacks', async () => {
    const { figures } = await publish(PAGE);
    const faults = await figures.evaluateAll((all) =>
      Promise.all(
        [{ x: 8, y: 0 }, 'Z'].map((node, i) => all[i].highlight(node).catch((error: Error) => error.message)),
      ),
    );
    expect(faults).toEqual(['This map has no node "8,0".', 'This map has no node "Z".']);
  });
});

it('shows the panels that are asked for, and keeps them in its link', async () => {
  const { figures } = await publish(figure(GRAPH, 'panels="tree, pseudocode" predict'));
  await figures.getByText('Search tree').waitFor();
  await figures.getByRole('list', { name: 'Pseudocode' }).waitFor();
  await figures.getByText(/which node/).waitFor();
  await figures.evaluate((element) => Object.assign(element, { panels: ['frontier'], predict: false }).ready);
  await expect.poll(() => figures.getByText(/Search tree|which node/).count()).toBe(0);
  const { view } = await decodeScene(await figures.evaluate((element) => element.link()));
  expect(view).toEqual({ panels: ['frontier'] });
  const fault = figures.evaluate((element) => Object.assign(element, { panels: 'forest' }).ready);
  await expect(fault).rejects.toThrow(/forest.*tree/);
});

it('makes a tutorial whose text drives its figures, and whose figures bear out its claims', async () => {
  const [site, page] = await Promise.all([
    hostSite(),
    newPage({ reducedMotion: 'reduce', viewport: { width: 1200, height: 7000 } }),
  ]);
  await page.goto(`${site.address}tutorial.html`);
  const told = (id: string) => page.locator(`[data-for=${id}] output`).allTextContents();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const resultOf = (id: string) =>
    page.locator(`#${id}`).evaluate((element) => element.seek(Infinity).then(() => element.results[0]));
  await expect.poll(() => page.locator('output').allTextContents()).not.toContain('…');

  expect(await told('uniform')).toEqual(['Sibiu', '140']);
  expect(await resultOf('uniform')).toMatchObject({ cost: 418, stats: { expanded: 13 } });
  expect(await told('greedy')).toEqual(['4', '450']);
  for (let step = 0; step < 4; step++) await press('Take the next');
  await expect.poll(() => told('astar')).toEqual(['Pitesti', '317', '100', '417']);
  expect(await told('inadmissible')).toEqual(['7']);
  const [, byDijkstra, byAStar] = (await told('both')).map(Number);
  expect(byDijkstra).toBeGreaterThan(byAStar);

  const [explored, cost] = (await told('weighted')).map(Number);
  await press('10');
  await expect.poll(async () => Number((await told('weighted'))[1])).toBeGreaterThan(cost);
  expect(Number((await told('weighted'))[0])).toBeLessThan(explored);
  await page.locator('#quiz').getByRole('button', { name: 'A', exact: true }).click();
  await page
    .locator('#quiz')
    .getByText(/at step 3/)
    .waitFor();
  // A name that its figure lacks would throw.
  for (const words of await page.locator('wayfront-node').all()) {
    await words.focus();
    await expect.poll(() => highlighted(page)).toHaveLength(1);
  }
});
