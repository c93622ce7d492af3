import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeSceneFile } from '../../../../../web/formats/wayfront.ts';
import { decodeScene, encodeScene, init, readScene } from '../../../../../web/index.ts';
import { linkIn } from '../../../../../web/apps/playground/share/pasted-link.ts';
import { typedScene } from '../../../scene/scenes.ts';

await init();
const text = await encodeScene({ ...(await readScene('S.#\n..G')), title: 'Wrapped' });

it('finds a link however it was wrapped, quoted or introduced', async () => {
  const start = fc.constantFrom('', '#', 'https://a.example/#', 'Look at this: https://a.example/b/#');
  const gap = fc.constantFrom('\n', '\r\n', ' ', '\n  ', '\n> ', '\r\n>> ');
  await fc.assert(
    fc.asyncProperty(start, gap, fc.integer({ min: 1, max: 72 }), async (start, gap, width) => {
      const wrapped = (start + text).replace(new RegExp(`.{${width}}`, 'g'), `$&${gap}`);
      expect((await decodeScene(linkIn(wrapped))).title).toBe('Wrapped');
    }),
    { seed: 1 },
  );
});

it('takes a wrapped address that is cut short for a link, so that its fault is told', async () => {
  await expect(decodeScene(linkIn(`https://a.example/#${text.slice(0, 9)}\n${text.slice(9, 20)}`))).rejects.toThrow(
    /cut short/,
  );
});

it.each([
  ['a typed map', 'S.#\n..G'],
  ['an edge list whose names begin as a link does', 'w1 w2 5\nw2 w3 4\nw3 w4 1'],
  ['a comment that does', '# w1 is the hall\na b 1'],
  ['a scene file with a link in its notes', writeSceneFile(typedScene('SG', { notes: `https://a.example/#${text}` }))],
])('leaves %s to the file readers', (_, pasted) => {
  expect(linkIn(pasted)).toBeUndefined();
});
