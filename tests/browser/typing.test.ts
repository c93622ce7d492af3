// What a box shows is what is used, with no Enter and no click elsewhere.
import { describe, expect, it } from 'vitest';
import { LIGHT } from '../../web/render/palette.ts';
import { generatedScene, typedScene } from '../web/scene/scenes.ts';
import { inside, middle, PHONE, useSite } from './site.ts';

const visit = useSite();
const STILL = { reducedMotion: 'reduce' } as const;

describe.each([
  ['the mouse', {}, (site, at) => site.click(at)],
  ['a finger', PHONE, (site, at) => site.swipe(at)],
])('typing and then drawing with %s', (_, device, press) => {
  it('uses the cost and the size in the boxes', async () => {
    const site = await visit({ ...device, ...STILL });
    await site.openText('S.......G');
    await site.button('Terrain').click();
    await site.type('Cost', '3');
    await press(site, middle(2, 0));
    await site.expectCount('cost', 10);
    await site.type('Size', '3');
    await press(site, middle(5, 0));
    await site.expectCount('cost', 16);

    // Too large, so neither it nor the 15 on the way to it is used, and the box says which is.
    await site.button('Undo').click();
    await site.expectCount('cost', 10);
    await site.type('Size', '150');
    await press(site, middle(6, 0));
    await site.expectValue('Size', '3');
    await site.expectCount('cost', 16);
  });
});

it('resizes a grid as its columns are typed, crops nothing on the way, and undoes it in one step', async () => {
  const site = await visit(STILL);
  await site.openScene(typedScene('S........#.G/............'));
  await site.button('Map').click();
  await site.type('Columns', '20');
  await site.expectText('aside h3', '20 × 2');
  site.bounds = { x: 0, y: 0, width: 20, height: 2 };
  await site.expectColour(inside(9, 0), LIGHT.wall);
  await site.expectCount('cost', 11.83);
  await site.page.keyboard.press('Enter');
  await site.page.keyboard.press('Control+z');
  await site.expectText('aside h3', '12 × 2');
  await site.expectValue('Columns', '12');
});

it('makes one scene of each typing in a generator’s boxes, and keeps one box’s value while the next is typed', async () => {
  const site = await visit(STILL);
  const recipe = { generator: 'caves', seed: 1, width: 30, height: 20 };
  await site.openScene(generatedScene(recipe, { recipe, title: 'A heuristic hardly helps in a maze' }));
  await site.button('Map').click();
  const entries = await site.page.evaluate(() => history.length);
  await site.type('Seed', '4');
  await site.expectText('aside h2', 'seed 4');
  await site.page.keyboard.type('56');
  await site.expectText('aside h2', 'seed 456');
  expect(await site.page.evaluate(() => history.length)).toBe(entries + 1);
  await site.button('Undo').click();
  await site.expectMap('A heuristic hardly helps in a maze');

  await site.type('Width', '120');
  await site.type('Height', '110');
  await site.expectText('aside h3', '120 × 110');

  await site.type('Notes', 'My notes');
  await site.type('Seed', '7');
  await site.expectText('.notice', 'The one that you edited is in Scenes');
});

it('shows another scene’s title in a box that was being typed in', async () => {
  const site = await visit(STILL);
  await site.button('Map').click();
  await site.type('Title', 'Two words ');
  await site.expectMap('Two words');
  await site.expectValue('Title', 'Two words ');
  await site.drop({ 'other.txt': 'S.G' });
  await site.expectValue('Title', 'other.txt');
});

it('undoes with a menu focused', async () => {
  const site = await visit(STILL);
  await site.openText('S.G');
  await site.field('Algorithm').selectOption('dijkstra');
  await site.expectText('aside h3', 'Dijkstra');
  await site.field('Algorithm').press('Control+z');
  await site.expectValue('Algorithm', 'astar');
  await site.field('Algorithm').press('Control+Shift+Z');
  await site.expectValue('Algorithm', 'dijkstra');
});
