import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formats } from '../../web/formats/index.ts';
import { init, readMap } from '../../web/index.ts';
import { LIGHT } from '../../web/render/palette.ts';
import { generatedScene, run, typedScene } from '../web/scene/scenes.ts';
import { useSite, type Visit } from './site.ts';

await init();
const visit = useSite();

const scene = typedScene('S.#..G/..#.../......', { title: 'A <b>wall</b> & "more"', view: { numbers: false } });

async function save(site: Visit, button: string) {
  const download = site.page.waitForEvent('download');
  await site.button(button).click();
  return { name: (await download).suggestedFilename(), bytes: readFileSync(await (await download).path()) };
}

/** For each frame of a picture, as the browser decodes it: the share of its pixels that are near to each colour. */
function sharesIn({ page }: Visit, bytes: Buffer, type: string, colours: string[]) {
  return page.evaluate(
    async ([base64, type, colours]) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const frames = [];
      if (type === 'image/gif') {
        const decoder = new ImageDecoder({ data, type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack!.frameCount; frameIndex++) {
          frames.push((await decoder.decode({ frameIndex })).image);
        }
      } else {
        const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([data], { type })) });
        await image.decode();
        frames.push(image);
      }
      return frames.map((frame) => {
        const context = new OffscreenCanvas(600, 300).getContext('2d')!;
        context.drawImage(frame, 0, 0, 600, 300);
        const pixels = context.getImageData(0, 0, 600, 300).data;
        return colours.map((colour) => {
          const rgb = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
          let near = 0;
          for (let at = 0; at < pixels.length; at += 4)
            near += Number(rgb.every((value, i) => Math.abs(value - pixels[at + i]) < 9));
          return near / (600 * 300);
        });
      });
    },
    [bytes.toString('base64'), type, colours] as const,
  );
}

describe('pictures', () => {
  const colours = [LIGHT.wall, LIGHT.explored, LIGHT.paths[0]];

  it.each([
    ['squares', scene],
    [
      'hexagons in two panes',
      generatedScene(
        { generator: 'caves', seed: 1, shape: 'hex', width: 20, height: 16 },
        { searches: [run('astar'), run('bfs')] },
      ),
    ],
    ['a mesh', generatedScene({ generator: 'mesh', seed: 1, polygonCount: 80 })],
  ])('of %s are alike as PNG and as SVG', async (_, shown) => {
    const site = await visit();
    await site.openScene(shown);
    await site.finish();
    await site.button('Export').click();
    const [png] = await sharesIn(site, (await save(site, 'PNG')).bytes, 'image/png', colours);
    const svg = await save(site, 'SVG');
    const [drawn] = await sharesIn(site, svg.bytes, 'image/svg+xml', colours);
    expect(Math.min(...png, ...drawn)).toBeGreaterThan(0.0003);
    png.forEach((share, i) => expect(Math.abs(drawn[i] - share)).toBeLessThan(0.02));
    expect(svg.bytes.toString()).not.toContain('<b>');
  });

  it('include a GIF in which the search spreads, and ends with its path', async () => {
    const site = await visit();
    await site.openScene(scene);
    await site.finish();
    const steps = await site.count('explored');
    await site.button('Export').click();
    const { name, bytes } = await save(site, 'GIF');
    const frames = await sharesIn(site, bytes, 'image/gif', colours);
    expect([name, frames.length]).toEqual(['a-b-wall-b-more.gif', steps + 1]);
    expect(frames.map(([wall]) => wall > 0.08)).not.toContain(false);
    expect(frames.slice(1).map(([, explored], i) => explored > frames[i][1])).not.toContain(false);
    expect(frames.at(-1)![2]).toBeGreaterThan(10 * frames[0][2]);
  });

  it('of a chase show the seekers, who move in the GIF', async () => {
    const site = await visit({ viewport: { width: 700, height: 600 } });
    await site.openScene({ ...scene, view: { chase: { seekers: 30, patrol: true } } });
    await site.expectDrawn(LIGHT.frontier);
    await site.button('Export').click();
    const seekersIn = async (button: string, type: string) =>
      (await sharesIn(site, (await save(site, button)).bytes, type, [LIGHT.frontier])).flat();
    const stills = [...(await seekersIn('PNG', 'image/png')), ...(await seekersIn('SVG', 'image/svg+xml'))];
    const frames = await seekersIn('GIF', 'image/gif');
    // The legend's patch alone is under a tenth of this.
    expect(Math.min(...stills, ...frames)).toBeGreaterThan(0.006);
    expect([frames.length, new Set(frames).size > 10]).toEqual([100, true]);
  });

  it('of four panes keep long headings apart, and give heat its scale', async () => {
    const site = await visit({ reducedMotion: 'reduce' });
    const options = { heuristic: 'euclidean-squared', weight: 1.5, tieBreak: 'smaller-g', openList: 'indexed-heap' };
    const searches = ['astar', 'bidirectional', 'jps', 'greedy'].map((id) => run(id, options));
    await site.openScene({ ...scene, searches, query: { range: 1 }, view: { heat: 'g', numbers: false } });
    await site.finish();
    await site.button('Export').click();
    const { size, texts } = await site.page.evaluate(
      (text) => {
        const svg = document.body.appendChild(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement);
        const texts = [...svg.querySelectorAll(':scope > text')];
        return {
          size: svg.getBoundingClientRect().toJSON(),
          texts: texts.map((each) => ({ text: each.textContent, ...each.getBoundingClientRect().toJSON() })),
        };
      },
      (await save(site, 'SVG')).bytes.toString(),
    );
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(texts.filter((a) => a.right > size.right || texts.some((b) => meet(a, b)))).toEqual([]);
    for (const words of [/Euclidean squared/, /explored · cost \d/, /^g from 0 to \d/, /^range 1$/]) {
      expect(
        texts.filter(({ text }) => words.test(text)),
        String(words),
      ).toHaveLength(4);
    }
  });
});

describe('data', () => {
  it('includes the path, the trace, the code and the scene', async () => {
    const site = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
    await site.openScene({ ...scene, searches: [run('astar'), run('dijkstra')] });
    await site.finish();
    site.pane = 1;
    const explored = await site.count('explored');
    await site.button('Export').click();
    await site.field('Which search').selectOption('2. Dijkstra');
    expect((await save(site, 'CSV')).bytes.toString()).toMatch(/^x,y\n0,0\n(\d,\d\n)+5,0\n$/);
    expect(JSON.parse((await save(site, 'JSON')).bytes.toString())).toMatchObject({
      algorithm: 'dijkstra',
      stats: { expanded: explored },
    });

    const trace = await save(site, 'Posthoc trace');
    expect(trace.name).toMatch(/\.trace\.json$/);
    expect(JSON.parse(trace.bytes.toString()).events.filter(({ type }) => type === 'expanding')).toHaveLength(explored);

    await site.button('Copy as code').click();
    await site.expectText('dialog [role=status]', 'Copied');
    expect(await site.page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /"\.\.#\.\.\.",[^]*algorithm: "dijkstra"/,
    );

    const file = await save(site, 'Scene file');
    await site.button('Close').click();
    await site.choose('Find the way');
    site.pane = 0;
    await site.drop({ [file.name]: file.bytes });
    await site.expectMap(scene.title!);
    await expect.poll(() => site.field('Algorithm 2').inputValue()).toBe('dijkstra');
  });

  it('includes the map in each format that can hold it, and a reason where one cannot', async () => {
    const site = await visit();
    await site.openScene(scene);
    await site.button('Export').click();
    const writable = formats.filter(({ writes }) => writes.includes('grid'));
    await expect.poll(() => site.field('Format').locator('option').count()).toBe(writable.length);
    // Chromium drops downloads that come faster than ten a second, so this takes a few of them.
    for (const id of ['moving-ai', 'png', 'tiled']) {
      await site.field('Format').selectOption({ index: writable.findIndex((format) => format.id === id) });
      const { name, bytes } = await save(site, 'Map file');
      expect((await readMap(bytes, { name })).toData().walls).toEqual(scene.map.data.walls);
    }
    await site.openScene(typedScene('S5G'));
    await site.button('Export').click();
    await site.field('Format').selectOption({ index: writable.findIndex(({ id }) => id === 'moving-ai') });
    await site.button('Map file').click();
    await site.expectText('dialog [role=status]', /cannot hold/);
  });
});
