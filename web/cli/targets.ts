// Where the files of a conversion go, and what they may replace.
import { dirname, join } from 'node:path';
import { show, WayfrontError } from '../engine/error.ts';
import { namesOfOther } from '../formats/dimacs.ts';
import type { Format, WrittenFile } from '../formats/index.ts';
import { baseName, Source, withExtension } from '../formats/base/source.ts';
import { namesakesIn, plainName } from './companions.ts';
import { isAmongInputs, isFile, readInput } from './files.ts';
import { isStream, type Output } from './save.ts';

export interface Targets {
  outputs: Output[];
  /** Companions of the file that is replaced, which would be read along with the new one. */
  stale: string[];
  notes: string[];
}

const refuse = (message: string): WayfrontError =>
  new WayfrontError('invalid-argument', `${message} Choose another name for the output.`);

/** A stream takes one file. A graph is whole without its coordinates, but a ROS map is nothing without its image. */
function streamTargets(output: string, [{ content }, ...others]: WrittenFile[], format: Format): Targets {
  if (others.length > 0 && format.id !== 'dimacs') {
    throw refuse(
      `The format "${format.id}" is two files, and ${output === '-' ? 'standard output' : output} takes one.`,
    );
  }
  const notes = others.map(() => 'The coordinates go in a second file, so they are left out.');
  return { outputs: [{ path: output, content }], stale: [], notes };
}

/** An old ROS map names its image, which need not be the file that is named after it. */
async function isCompanionOf(output: string, companion: string): Promise<boolean> {
  if (!isFile(output)) return false;
  const { head } = await Source.open(await readInput(output));
  const image = /^\s*image\s*:\s*["']?(.*?)["']?\s*(?:#.*)?$/m.exec(head)?.[1];
  return image === undefined || plainName(image) === plainName(companion) || head.includes(show(baseName(companion)));
}

/** The named file may be replaced, and its companions along with it. Nothing else may, least of all an input. */
export async function targetsOf(
  output: string,
  files: WrittenFile[],
  format: Format,
  inputs: string[],
): Promise<Targets> {
  if (isAmongInputs(output, inputs)) throw refuse(`${output} is an input.`);
  if (isStream(output)) return streamTargets(output, files, format);
  const folder = dirname(output);
  const outputs = files.map(({ name, content }, index) => ({
    path: index === 0 ? output : join(folder, name),
    content,
  }));
  const lacksCoordinates = format.id === 'dimacs' && files.length === 1;
  const paired = lacksCoordinates ? await namesakesIn(folder, withExtension(files[0].name, '.co')) : [];
  const stale = paired.filter((path) => isFile(path) && !isAmongInputs(path, [output]));
  for (const path of [...outputs.slice(1).map((each) => each.path), ...stale].filter(isFile)) {
    if (isAmongInputs(path, inputs)) throw refuse(`${path} is an input.`);
    if (format.id === 'ros' ? await isCompanionOf(output, path) : isFile(output)) continue;
    const role = stale.includes(path)
      ? `would be read as the coordinates of ${output}`
      : `is the companion that ${output} needs`;
    throw refuse(`${path} already exists, and ${role}.`);
  }
  const notes = stale.map((path) => `${path} was removed: it had the old graph's coordinates, and this one has none.`);
  // Coordinates that another graph shares are not this one's to remove.
  const others = lacksCoordinates
    ? await Promise.all(namesOfOther(files[0].name, '.co').map((name) => namesakesIn(folder, name)))
    : [];
  const shared = others.flat().find((path) => !paired.includes(path));
  if (shared) notes.push(`By its name, ${shared} will be read as the coordinates of ${output}.`);
  return { outputs, stale, notes };
}
