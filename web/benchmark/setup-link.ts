// A set-up as the text that follows '#' in a link to the lab:
//
//   lab  the set-up, sealed as a scene's link is  -  a scene's link, for each map that is not a recipe  -  ...
import * as v from 'valibot';
import { WayfrontError } from '../engine/error.ts';
import { damagedLink, newerLink, seal, unseal } from '../formats/link/envelope.ts';
import { decodeLink, encodeLink } from '../formats/link/index.ts';
import { Decoder, Encoder } from '../formats/link/range-coder.ts';
import { Values } from '../formats/link/values.ts';
import { conform } from '../scene/schema.ts';
import { spread } from './queries.ts';
import { setupMapFields, setupFields } from './setup-schema.ts';
import { racedPartOf, type SetupMap, type Setup } from './setup.ts';

const VERSION = 1;
const MARK = 'lab';
/** Browsers take addresses of a little more. */
export const LONGEST_LINK = 1_000_000;

const contents = v.strictObject(setupFields(v.strictObject(setupMapFields)));

/** Whether this is meant as a link to a set-up, whole or not. */
export const isSetupLink = (text: string): boolean => /(?:^|#|%23)labw\d/.test(text);

/** It holds only those listed queries that the set-up races on. */
export async function encodeSetup(setup: Setup): Promise<string> {
  const maps = setup.maps.map((setupMap) => ({
    name: setupMap.name,
    recipe: 'recipe' in setupMap ? setupMap.recipe : undefined,
    listed: setup.queries === 'listed' && setupMap.listed ? spread(setupMap.listed, setup.count) : undefined,
  }));
  const coder = new Encoder(LONGEST_LINK);
  new Values(coder).code({ ...setup, maps });
  let text = MARK + seal(VERSION, coder.finish());
  for (const setupMap of setup.maps) {
    if ('scene' in setupMap) text += `-${await encodeLink(racedPartOf(setupMap.scene), LONGEST_LINK - text.length)}`;
  }
  return text;
}

function readContents(payload: string): v.InferOutput<typeof contents> {
  try {
    return conform(contents, new Values(new Decoder(payload)).code());
  } catch (error) {
    // The checksum holds, so what is not known here was known to the writer.
    throw error instanceof WayfrontError && error.code === 'bad-file' ? newerLink(error.message) : error;
  }
}

/** Takes a whole address, or what follows its '#'. */
export async function decodeSetup(link: string): Promise<Setup> {
  if (!isSetupLink(link)) throw damagedLink();
  const [head, ...scenes] = link.slice(link.search(/(?<=^|#|%23)labw\d/) + MARK.length).split(/-|%2D/i);
  const { version, payload } = unseal(head);
  if (version !== VERSION) throw newerLink(`Its format is version ${version}, and this one reads ${VERSION}.`);
  const { maps: outlines, ...rest } = readContents(payload);
  const maps: SetupMap[] = [];
  for (const { recipe, ...setupMap } of outlines) {
    if (!recipe && !scenes[0]) {
      throw new WayfrontError('bad-link', 'This link was cut short: one of its maps is missing. Copy all of it.');
    }
    maps.push(recipe ? { ...setupMap, recipe } : { ...setupMap, scene: await decodeLink(scenes.shift() as string) });
  }
  return { ...rest, maps };
}
