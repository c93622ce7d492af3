import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { diagonalRules, hexLayouts, shapes } from '../engine/generated/catalogue.ts';
import { init, WayfrontError } from '../engine/index.ts';
import { formats, type FileScene, type FormatId, type ReadOptions } from '../formats/index.ts';
import { buildReading, readWhole } from '../formats/read.ts';
import { dataOf } from '../formats/scene/engine-map.ts';
import { journeyOf, stopsOf } from '../formats/scene/journey.ts';
import { looksLikeLink } from '../formats/scene/link/envelope.ts';
import { decodeLink } from '../formats/scene/link/index.ts';
import { readSettings, type StoredScene } from '../formats/scene/scene.ts';
import { Source } from '../formats/source.ts';
import { CompanionFinder } from './companions.ts';
import { readInput } from './files.ts';
import { decimal, each, yesOrNo } from './flag-values.ts';
import { tell } from './output.ts';

type Flags<Names extends keyof ReadOptions> = Record<Names, Option>;
type Rule = 'shape' | 'layout' | 'diagonals' | 'diagonalCost';

const RULES: Flags<Rule> = {
  shape: new Option('--shape <shape>', "the cells' shape").choices(shapes),
  layout: new Option('--layout <layout>', 'which rows or columns of hexagons are pushed').choices(hexLayouts),
  diagonals: new Option('--diagonals <rule>', 'when a move may be diagonal').choices(diagonalRules),
  diagonalCost: new Option('--diagonal-cost <length>', "a diagonal move's length, from 1 to 2").argParser(decimal),
};

/** The type makes a reader's new option a compile error here until it has a flag. */
const READING: Flags<Exclude<keyof ReadOptions, Rule | 'name' | 'companions'>> = {
  format: new Option('--format <id>', "the map's format, where its content does not tell").choices(
    formats.map(({ id }) => id),
  ),
  table: new Option('--table <kind>', 'CSV: what the rows are').choices(['matrix', 'edges']),
  wallValue: new Option('--wall-value <number>', 'matrices: the number that is a wall').argParser(decimal),
  undirected: new Option('--undirected', 'DIMACS and edge lists: every edge works both ways'),
  threshold: new Option('--threshold <level>', 'images: darker pixels are walls, from 0 to 255').argParser(decimal),
  imageCosts: new Option('--image-costs', 'images: darker pixels cost more'),
  invert: new Option('--invert', 'images: swap dark and light'),
  wallLayers: new Option('--wall-layer <name>', 'Tiled: a layer that blocks; may be repeated').argParser(each(String)),
  wallTiles: new Option('--wall-tile <id>', 'Tiled: a tile that blocks; may be repeated').argParser(each(decimal)),
  wallObjects: new Option('--wall-objects <yes|no>', 'Tiled: whether objects marked as walls block').argParser(yesOrNo),
  emptyIsWall: new Option('--empty-is-wall <yes|no>', 'Tiled: whether a cell without tiles blocks').argParser(yesOrNo),
  costProperty: new Option('--cost-property <name>', 'Tiled: the tile property that gives costs'),
  up: new Option('--up <axis>', 'OBJ: the axis that is height').choices(['y', 'z']),
};

export function addMapFlags(command: Command): void {
  command.optionsGroup("Grid rules, which replace the file's own:");
  for (const option of Object.values(RULES)) command.addOption(option);
  command.optionsGroup('Reading the map:');
  command.option(
    '--companion <file>',
    'an image, tileset, template or .co file kept elsewhere; may be repeated',
    each(String),
  );
  for (const option of Object.values(READING)) command.addOption(option);
}

/** For input that holds its maps ready-made, where those flags would be ignored. */
export function refuseMapFlags(command: Command, input: string): void {
  const given = Object.values({ ...RULES, ...READING }).find((flag) => flag.attributeName() in command.opts());
  if (given) throw new WayfrontError('invalid-option', `${given.long} does not apply to ${input}.`);
}

export interface OpenedMap extends Omit<FileScene, 'format'> {
  format: FormatId | 'link';
  /** All the files that went into it. */
  sources: string[];
  /** All that a link or a scene file holds. Its map is from before the rule flags. */
  stored?: StoredScene;
}

async function openLink(link: string, options: ReadOptions): Promise<Omit<OpenedMap, 'sources'>> {
  const stored = await decodeLink(link);
  const { start, goal } = journeyOf(stored);
  return { map: buildReading(stored.map, options), start, goal, yUp: stored.view.yUp, format: 'link', stored };
}

/** A link that is too long for a command line can be given as a file. */
async function linkIn(content: Uint8Array): Promise<string | undefined> {
  const start = await Source.open(content.subarray(0, 4096)).catch(() => undefined);
  const head = start?.head.trim() ?? '';
  return !/\s/.test(head) && looksLikeLink(head) ? (await Source.open(content)).text : undefined;
}

/** Reads a map's file or link as the flags of `addMapFlags` say. */
export async function openMap(path: string, command: Command): Promise<OpenedMap> {
  const flags = command.opts<{ companion?: string[] } & Record<string, unknown>>();
  const given = Object.entries({ ...RULES, ...READING }).map(([name, flag]) => [name, flags[flag.attributeName()]]);
  const options = Object.fromEntries(given) as ReadOptions;
  await init();
  if (looksLikeLink(path) && !existsSync(path)) return { ...(await openLink(path, options)), sources: [] };

  const content = await readInput(path);
  const link = await linkIn(content);
  if (link) return { ...(await openLink(link, options)), sources: [path] };
  const finder = new CompanionFinder(path, flags.companion ?? []);
  const scene = await readWhole(content, {
    ...options,
    name: basename(path),
    companions: (wanted) => finder.read(wanted),
  });
  finder.expectAllUsed();
  for (const note of scene.notes ?? []) tell(`note: ${note}`);
  return { ...scene, sources: [path, ...finder.used] };
}

/** The whole scene, with the map as the flags have made it. */
export function sceneOf({ map, start, goal, yUp, stored }: OpenedMap): StoredScene {
  const data = { ...stored?.map, ...dataOf(map) };
  const scene = stored ?? { ...readSettings({ view: { yUp } }), stops: stopsOf(data, { start, goal }) };
  return { ...scene, map: data };
}
