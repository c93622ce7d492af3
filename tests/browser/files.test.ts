import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LIGHT } from '../../web/render/palette.ts';
import { hasRealData, realData } from '../web/real-data.ts';
import { inside, useSite } from './site.ts';

const visit = useSite();

const movingAi = (...rows: string[]) => `type octile\nheight 2\nwidth 5\nmap\n${rows.join('\n')}\n`;

describe('opening files', () => {
  it('opens a map from the picker, and keeps it when the next file is bad', async () => {
    const site = await visit();
    const picker = site.page.waitForEvent('filechooser');
    await site.button('Open').press('Enter');
    const buffer = Buffer.from(movingAi('..@..', '.....'));
    await (await picker).setFiles({ name: '<b>mine.map', mimeType: 'text/plain', buffer });
    await site.expectMap('<b>mine.map');
    site.bounds = { x: 0, y: 0, width: 5, height: 2 };
    await site.finish();
    await site.expectResult('Path found');

    await site.drop({ 'short.map': movingAi('.....', '...') });
    await site.expectText('[role=alert]', /short\.map.*line 6/i);
    await site.expectMap('<b>mine.map');
    await site.expectResult('Path found');
    await site.expectColour(inside(2, 0), LIGHT.wall);
    await site.button('Dismiss').click();
    await site.page.getByRole('alert').waitFor({ state: 'detached' });
  });

  it('opens an adjacency matrix as a graph, and says how it was read', async () => {
    const site = await visit();
    await site.drop({ 'towns.csv': '0,2,9\n2,0,3\n9,3,0\n' });
    await site.expectMap('towns.csv');
    await site.finish();
    await site.expectResult('cost 5. ');
    await site.page.getByLabel('The rows are').selectOption({ label: 'A grid' });
    await site.expectText('aside h3', '3 × 3 square grid');
  });

  it('asks which cells are walls where the file does not tell', async () => {
    const site = await visit();
    await site.drop({ 'layer.csv': '-1,-1,1,-1,-1\n-1,-1,-1,-1,-1\n' });
    await site.expectText('[role=alert]', /layer\.csv.*not clear which are the walls/);
    await site.button('Only -1 is open').click();
    await site.expectMap('layer.csv');
    site.bounds = { x: 0, y: 0, width: 5, height: 2 };
    await site.finish();
    await site.expectResult('Path found');
    await site.expectColour(inside(2, 0), LIGHT.wall);
  });

  it('opens several maps at once, gives each its companions, and reports the file that is bad', async () => {
    const site = await visit();
    await site.drop({
      'floor.pgm': 'P2 3 2 255 254 0 254 254 254 254',
      'floor.yaml':
        'image: maps/floor.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n',
      'town.gr': 'p sp 2 1\na 1 2 5\n',
      'town.co': 'p aux sp co 2\nv 1 0 0\nv 2 3 4\n',
      'empty.txt': '',
    });
    await site.expectText('[role=alert]', /^ ?empty\.txt.*empty\. ?$/);
    await site.expectMap('floor.yaml');
    await site.button('Map').click();
    await site.expectText('aside h3', '3 × 2 square grid');
    await site.button('Scenes').click();
    await site.page.getByRole('button', { name: /^town\.gr/ }).click();
    await site.expectMap('town.gr');
    await site.finish();
    await site.expectResult('cost 5. ');
    expect(await site.page.getByText('It has no coordinates').count()).toBe(0);
    // North is up, so node 2, which is further east and further north, is to the right of node 1 and above it.
    await site.expectDrawn(LIGHT.start, LIGHT.goal);
    const [start, goal] = [await site.patch(LIGHT.start), await site.patch(LIGHT.goal)];
    expect((goal.x - start.x) * (goal.y - start.y)).toBeLessThan(0);
  });

  it('keeps every one of many maps, and the draft from before them', async () => {
    const site = await visit();
    await site.drop({ 'mine.map': movingAi('..@..', '.....') });
    await site.expectMap('mine.map');
    await site.drop(
      Object.fromEntries(Array.from({ length: 15 }, (_, i) => [`m${i}.map`, movingAi('.....', '.....')])),
    );
    await site.expectMap('m0.map');
    async function listed() {
      await site.button('Scenes').click();
      await site.page
        .getByRole('button', { name: /^m\d+\.map/ })
        .first()
        .waitFor();
      const count = await site.page.getByRole('button', { name: /^(m\d+|mine)\.map/ }).count();
      await site.page.keyboard.press('Escape');
      return count;
    }
    await expect.poll(listed).toBe(16);
  });

  it('shows which number of a matrix is the wall, and reads it again when that changes', async () => {
    const site = await visit();
    await site.drop({ 'matrix.csv': '0,0,0,0\n0,1,1,0\n' });
    site.bounds = { x: 0, y: 0, width: 4, height: 2 };
    await site.expectColour(inside(1, 1), LIGHT.wall);
    const choice = site.page
      .locator('aside section', { hasText: 'How the file was read' })
      .getByRole('combobox', { name: /wall/i });
    expect(await choice.inputValue()).toMatch('1');
    await choice.selectOption({ label: (await choice.locator('option', { hasText: '0' }).first().textContent())! });
    await site.expectColour(inside(1, 0), LIGHT.wall);
    await site.finish();
    await site.expectResult('cost 1. ');
  });

  it("shows an image's threshold and a Tiled map's layers", async () => {
    const site = await visit();
    site.bounds = { x: 0, y: 0, width: 4, height: 1 };
    await site.drop({ 'grey.pgm': 'P2 4 1 255 255 255 150 0' });
    await site.expectColour(inside(3, 0), LIGHT.wall);
    expect(await site.colours([inside(2, 0)])).not.toEqual([LIGHT.wall]);
    const threshold = site.page.locator('aside section', { hasText: 'How the file was read' }).getByRole('spinbutton');
    await threshold.fill('200');
    await threshold.press('Enter');
    await site.expectColour(inside(2, 0), LIGHT.wall);

    const layer = (name: string, data: number[]) => ({ type: 'tilelayer', name, width: 4, height: 1, data });
    const layers = [layer('Ground', [1, 1, 1, 1]), layer('Walls', [2, 0, 0, 0]), layer('Trees', [0, 3, 0, 0])];
    const tiled = { type: 'map', orientation: 'orthogonal', width: 4, height: 1, tilewidth: 8, tileheight: 8 };
    await site.drop({ 'level.json': JSON.stringify({ ...tiled, layers, tilesets: [] }) });
    await site.expectColour(inside(0, 0), LIGHT.wall);
    expect(await site.colours([inside(1, 0)])).not.toEqual([LIGHT.wall]);
    await site.page.getByRole('checkbox', { name: 'Trees' }).click();
    await site.expectColour(inside(1, 0), LIGHT.wall);
  });

  it('lays out a graph that has no coordinates, and its nodes can be picked', async () => {
    const site = await visit();
    await site.drop({ 'line.csv': 'from,to,cost\na,b,1\nb,c,1\nc,d,1\nd,e,1\n' });
    await site.expectMap('line.csv');
    await site.button('Map').click();
    await site.expectText('aside', 'The layout is for drawing only');
    await site.finish();
    await site.expectResult('cost 4. ');
    await site.expectDrawn(LIGHT.paths[0]);
    const [start, goal] = [await site.patch(LIGHT.start), await site.patch(LIGHT.goal)];
    await site.page.mouse.move(goal.x, goal.y);
    await site.page.mouse.down();
    await site.page.mouse.move(start.x + (goal.x - start.x) * 0.55, start.y + (goal.y - start.y) * 0.55);
    await site.page.mouse.up();
    await site.expectResult('cost 2. ');
  });

  it.skipIf(!hasRealData)('finds a path on real files of each kind', async () => {
    // In a taller window the hexagons have numbers, under which a path is faint.
    const site = await visit({ viewport: { width: 1280, height: 640 } });
    const paths = ['movingai/den520d.map', 'tiled/hexagonal-mini.tmx', 'dimacs/rome99.gr', 'mesh/level.nav.obj'];
    for (const path of paths) {
      const name = path.split('/')[1];
      await site.drop({ [name]: readFileSync(realData(path)) });
      await site.expectMap(name);
      await site.finish();
      await site.expectResult('Path found');
      await site.expectDrawn(LIGHT.paths[0]);
    }
  });
});
