// The samples stand for links and files that people have sent. Never change one: add new ones for a new version.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { unseal } from '../../../../web/formats/scene/link/envelope.ts';
import { decodeLink, encodeLink } from '../../../../web/formats/scene/link/index.ts';
import { Decoder } from '../../../../web/formats/scene/link/range-coder.ts';
import { Values } from '../../../../web/formats/scene/link/values.ts';
import { readSceneFile, writeSceneFile } from '../../../../web/formats/wayfront.ts';
import { generators } from '../../../../web/generate/index.ts';

const { scenes, words, hashed } = JSON.parse(readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8'));

const numbers = (_, value) => (ArrayBuffer.isView(value) ? [...value] : value);
const hashOf = ({ map, stops }) =>
  createHash('sha256')
    .update(JSON.stringify([map, stops], numbers))
    .digest('hex')
    .slice(0, 16);

it.each(scenes)(
  'the link and the file of $file.title are one scene, which is written back whole',
  async ({ link, file }) => {
    const scene = await decodeLink(link);
    expect(scene).toEqual(await readSceneFile(JSON.stringify(file)));
    expect(JSON.parse(writeSceneFile(scene))).toEqual({ ...file, version: 2 });
    expect(await decodeLink(await encodeLink(scene))).toEqual(scene);
  },
);

it.each(hashed)('the link of $name gives the map that it always has', async ({ link, hash }) => {
  expect(hashOf(await decodeLink(link))).toBe(hash);
});

it('has a sample for every generator', async () => {
  const sampled = await Promise.all(hashed.map(async ({ link }) => (await decodeLink(link)).recipe?.generator));
  expect(sampled).toEqual(expect.arrayContaining(generators.map(({ id }) => id)));
});

it('keeps each listed word in its place', () => {
  expect(new Values(new Decoder(unseal(words.link).payload)).code()).toEqual(words.list.split(' '));
});
