// ROS occupancy maps: a YAML file that names an image and says how to read its shades.
import * as v from 'valibot';
import { parse } from 'yaml';
import { show, WayfrontError } from '../engine/error.ts';
import { badFile, damaged } from './faults.ts';
import { toNumber } from './lines.ts';
import { decodePgm, encodePgm } from './pgm.ts';
import { WHITE, type Picture } from './picture.ts';
import { conform } from './schema.ts';
import { baseName, readCompanion, withExtension, type Source } from './source.ts';
import type { Reading, ReadOptions, WritingOf, WrittenFile } from './types.ts';

/** Such a file is seven lines, and the parser is slow on long ones. */
const LONGEST_YAML = 65_536;
const COST_OF_NEARLY_OCCUPIED = 10;
const UNEXPLORED = 205;
const RAW_OCCUPIED = 100;

const share = v.pipe(
  v.string(),
  v.transform((text) => (Number.isNaN(toNumber(text)) ? text : toNumber(text))),
  v.number(),
  v.minValue(0),
  v.maxValue(1),
);
const word = <const Words extends string[]>(...words: Words) => v.pipe(v.string(), v.toLowerCase(), v.picklist(words));

const description = v.object({
  image: v.pipe(v.string(), v.nonEmpty()),
  mode: v.optional(word('trinary', 'scale', 'raw'), 'trinary'),
  negate: v.optional(word('0', '1', 'false', 'true'), '0'),
  occupied_thresh: share,
  free_thresh: share,
});

type Description = v.InferOutput<typeof description>;

function readDescription({ text }: Source): Description {
  if (text.length > LONGEST_YAML)
    throw new WayfrontError('too-large', "A ROS map's YAML file is past the limit of 64 kB.");
  let parsed: unknown;
  try {
    // Every value is left as text, so that a quoted number is the same as a bare one.
    parsed = parse(text, { schema: 'failsafe', logLevel: 'error' });
  } catch (error) {
    throw damaged('The YAML', error);
  }
  const checked = conform(description, parsed);
  const { free_thresh: free, occupied_thresh: occupied } = checked;
  if (free > occupied) throw badFile(`free_thresh (${free}) must not be above occupied_thresh (${occupied}).`);
  return checked;
}

async function decodeImage(source: Source): Promise<Picture> {
  return /^\s*P\d/.test(source.head) ? decodePgm(source) : (await import('./png.ts')).decodePng(source);
}

/** How occupied a pixel is: 0 for free, and 1 or more for occupied or unknown. */
function occupancyRule({
  mode,
  negate,
  occupied_thresh: occupied,
  free_thresh: free,
}: Description): (colour: Float64Array) => number {
  const negated = negate === '1' || negate === 'true';
  return (colour) => {
    const grey = (colour[0] + colour[1] + colour[2]) / 3;
    if (colour[3] < WHITE) return 1;
    if (mode === 'raw') return Math.round(grey) / RAW_OCCUPIED;
    const level = (negated ? grey : WHITE - grey) / WHITE;
    if (level < free) return 0;
    return mode === 'scale' && level < occupied ? (level - free) / (occupied - free) : 1;
  };
}

export async function read(source: Source, { companions }: ReadOptions): Promise<Reading> {
  const settings = readDescription(source);
  const picture = await readCompanion(companions, settings.image, decodeImage);
  if (!picture)
    throw badFile(`This ROS map needs its image, ${show(baseName(settings.image))}. Open the two together.`);
  const { width, height, pixel, notes } = picture;
  const occupancyOf = occupancyRule(settings);
  const walls = new Uint8Array(width * height);
  let costs: Float64Array | undefined;
  const colour = new Float64Array(4);
  let unexplored = 0;
  for (let cell = 0; cell < walls.length; cell++) {
    pixel(cell, colour);
    const occupancy = occupancyOf(colour);
    if (occupancy === 0 && colour[0] === UNEXPLORED && settings.mode === 'trinary') unexplored++;
    if (occupancy >= 1) walls[cell] = 1;
    else if (occupancy > 0)
      (costs ??= new Float64Array(walls.length).fill(1))[cell] += (COST_OF_NEARLY_OCCUPIED - 1) * occupancy;
  }
  const opened = `Grey ${UNEXPLORED}, which ROS saves for unexplored space, is under this map's free_thresh, and so is open. A free_thresh of 0.196 makes it a wall.`;
  return {
    kind: 'grid',
    data: { width, height, walls, costs },
    notes: [...(notes ?? []), ...(unexplored > 0 ? [opened] : [])],
  };
}

export function write({ name, data }: WritingOf<'grid'>): WrittenFile[] {
  const image = { name: withExtension(name, '.pgm'), content: encodePgm('A ROS map', data) };
  const settings =
    'mode: trinary\nresolution: 1.0\norigin: [0.0, 0.0, 0.0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n';
  return [{ name, content: `image: ${JSON.stringify(baseName(image.name))}\n${settings}` }, image];
}
