import { basename, extname } from 'node:path';
import { Option, type Command } from 'commander';
import { WayfrontError } from '../engine/error.ts';
import { NavMesh, type AnyMap } from '../engine/index.ts';
import { formatForName, formats, writeMap, type Format, type FormatId, type WrittenFile } from '../formats/index.ts';
import { writeSceneFile } from '../formats/wayfront.ts';
import { notesOnPlacement } from '../formats/write.ts';
import { isStandardOutput } from './files.ts';
import { leftOutOf } from './losses.ts';
import { addMapFlags } from './map-flags.ts';
import { openMap, sceneOf, type OpenedMap } from './open-map.ts';
import { report, tell } from './output.ts';
import { expectRoomForJson, isStream, save } from './save.ts';
import { targetsOf } from './targets.ts';

/** A grid that is to be written in a mesh format becomes the mesh of its open cells. */
function fitted(map: AnyMap, { writes }: Format): AnyMap {
  return map.kind === 'grid' && writes.includes('navmesh') && !writes.includes('grid') ? NavMesh.fromGrid(map) : map;
}

function formatFor(output: string, outFormat?: FormatId): Format {
  const named = formats.find(({ id }) => id === outFormat);
  if (named) return named;
  if (extname(output) !== '' || !isStream(output)) return formatForName(basename(output));
  throw new WayfrontError('invalid-argument', `${output} has no extension to tell the format. Give --out-format.`);
}

async function filesFor(opened: OpenedMap, map: AnyMap, format: Format, name: string): Promise<WrittenFile[]> {
  const { start, goal, yUp, resolution, origin, stored } = opened;
  const title = `The format "${format.id}"`;
  if (format.id === 'wayfront') {
    return [{ name, content: writeSceneFile(sceneOf(opened)), notes: notesOnPlacement(title, opened) }];
  }
  const files = await writeMap(map, format.id, {
    name,
    yUp,
    resolution,
    origin,
    ...(format.endpoints && { start, goal }),
  });
  const notes = [...(files[0].notes ?? [])];
  if (!format.endpoints && (start ?? goal) !== undefined)
    notes.push(`${title} marks no start or goal, so they are left out.`);
  const lost = stored ? leftOutOf(stored) : opened.heuristic ? ['the h of each node'] : [];
  if (lost.length > 0)
    notes.push(`${title} holds only the map. Left out: ${lost.join(', ')}. A .json file keeps the whole scene.`);
  return files.with(0, { ...files[0], notes });
}

async function convert(
  input: string,
  output: string,
  { outFormat, json }: { outFormat?: FormatId; json?: boolean },
  command: Command,
): Promise<void> {
  expectRoomForJson(output, json);
  const format = formatFor(output, outFormat);
  const opened = await openMap(input, command);
  const map = fitted(opened.map, format);
  const files = await filesFor(opened, map, format, basename(output));
  const { outputs, stale, notes } = await targetsOf(output, files, format, opened.sources);
  save(outputs, stale);
  for (const note of [...(files[0].notes ?? []), ...notes]) tell(`note: ${note}`);
  if (isStandardOutput(output)) return;
  const paths = outputs.map(({ path }) => path);
  report(json, { from: opened.format, to: format.id, kind: map.kind, files: paths }, () =>
    paths.map((path) => `Wrote ${path}`),
  );
}

export function addConvert(program: Command): void {
  const writable = formats.filter(({ writes }) => writes.length > 0);
  const rows = writable.map(
    ({ id, extensions, writes }) => `  ${id.padEnd(13)}${extensions[0].padEnd(7)}${writes.join(', ')}`,
  );
  const command = program
    .command('convert')
    .summary('write a map in another format')
    .description('Write a map in another format. A square grid that is written in a mesh format becomes a navmesh.')
    .argument('<in>', 'a map in any known format, or a link')
    .argument('<out>', 'the file to write, whose extension chooses the format, or - for standard output')
    .addOption(
      new Option('--out-format <id>', 'the format to write, whatever the extension').choices(
        writable.map(({ id }) => id),
      ),
    )
    .option('--json', 'print the formats and the files written as JSON')
    .addHelpText('after', ['', 'Formats that can be written, and the maps that they hold:', ...rows].join('\n'))
    .action(convert);
  addMapFlags(command);
}
