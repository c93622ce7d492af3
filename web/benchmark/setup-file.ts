// A set-up as a file: JSON, with every query of its scenario files, and each map as a recipe or as a whole scene file.
// Files of every version ever written must go on being read.
import * as v from 'valibot';
import { badFile, within } from '../scene/faults.ts';
import { conform, expectVersion, whole } from '../scene/schema.ts';
import { Source } from '../formats/base/source.ts';
import type { FileContent } from '../formats/base/types.ts';
import { readSceneFile, writeSceneFile } from '../formats/wayfront.ts';
import { setupMapFields, setupFields } from './setup-schema.ts';
import { racedPartOf, type SetupMap, type Setup } from './setup.ts';

const FORMAT = 'wayfront-lab';
const VERSION = 1;

const header = v.object({ format: v.literal(FORMAT), version: whole(1) });
const setupMap = v.strictObject({ ...setupMapFields, scene: v.optional(v.looseObject({})) });
const file = v.strictObject({ ...header.entries, ...setupFields(setupMap) });

function mapText(written: SetupMap): string {
  const { name, listed } = written;
  const map =
    'scene' in written
      ? `"scene": ${writeSceneFile(racedPartOf(written.scene)).trim().replaceAll('\n', '\n      ')}`
      : `"recipe": ${JSON.stringify(written.recipe)}`;
  const fields = [`"name": ${JSON.stringify(name)}`, map, ...(listed ? [`"listed": ${JSON.stringify(listed)}`] : [])];
  return `    {\n      ${fields.join(',\n      ')}\n    }`;
}

export function writeSetupFile({ maps, contenders, queries, count, seed, seconds, patience }: Setup): string {
  const head = { format: FORMAT, version: VERSION, queries, count, seed, seconds, patience };
  const list = (items: string[]): string => (items.length > 0 ? `[\n${items.join(',\n')}\n  ]` : '[]');
  const fields = [
    ...Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`),
    `"contenders": ${list(contenders.map((contender) => `    ${JSON.stringify(contender)}`))}`,
    `"maps": ${list(maps.map(mapText))}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

async function readSetupMap({ recipe, scene, ...rest }: v.InferOutput<typeof setupMap>): Promise<SetupMap> {
  if (recipe && !scene) return { ...rest, recipe };
  if (recipe || !scene) throw badFile('It needs either a "recipe" or a "scene".');
  return { ...rest, scene: await readSceneFile(JSON.stringify(scene)) };
}

async function setupIn({ json }: Source): Promise<Setup> {
  expectVersion('set-up', conform(header, json).version, VERSION);
  const { format: _format, version: _version, maps: stored, ...rest } = conform(file, json);
  const maps: SetupMap[] = [];
  for (const each of stored) {
    maps.push(
      await readSetupMap(each).catch((error: unknown) => Promise.reject(within(`Map ${maps.length + 1}`, error))),
    );
  }
  return { ...rest, maps };
}

/** Undefined if the file is not meant as a set-up, whole or not. */
export async function readSetupFile(content: FileContent, name: string): Promise<Setup | undefined> {
  try {
    const source = await Source.open(content);
    return new RegExp(`format["']?\\s*:\\s*["']${FORMAT}["']`).test(source.text) ? await setupIn(source) : undefined;
  } catch (error) {
    throw within(name, error);
  }
}
