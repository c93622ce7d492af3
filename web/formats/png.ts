// PNG images. pngjs has no inflate but Node's, which it runs without a limit, so its stages are called one by one.
import buffers from 'buffer/index.js';
import bitmapper from 'pngjs/lib/bitmapper.js';
import filters from 'pngjs/lib/filter-parse-sync.js';
import normalise from 'pngjs/lib/format-normaliser.js';
import interlace from 'pngjs/lib/interlace.js';
import Parser, { type Header } from 'pngjs/lib/parser.js';
import { checkGridSize } from '../engine/limits.ts';
import { badFile, damaged } from '../scene/faults.ts';
import { FIRST_OF_SEVERAL, greysOf, gridOfPicture, WHITE, type Picture } from './picture.ts';
import type { Source } from './base/source.ts';
import type { Reading, ReadOptions, WritingOf, WrittenFile } from './base/types.ts';
import { concatenate, inflate } from './base/unpack.ts';

const INDEXED = 3;
const GAMMA_CHUNK = 0x67414d41;
/** Its length and its name. The parser passes over it without a word. */
const ANIMATION_CHUNK = '\0\0\0\bacTL';

type Buffer = buffers.Buffer;

const asBuffer = ({ buffer, byteOffset, length }: Uint8Array): Buffer =>
  buffers.Buffer.from(buffer as ArrayBuffer, byteOffset, length);
const ignore = (): void => undefined;

function parse(file: Buffer): { header: Header; packed: Uint8Array } {
  const header = {} as Header;
  const parts: Uint8Array[] = [];
  const requests: [number, (bytes: Uint8Array) => void][] = [];
  let offset = 0;
  const parser = new Parser(
    { checkCRC: true },
    {
      read: (length, take) => requests.push([Math.abs(length), take]),
      error(error) {
        throw damaged(`The PNG image, before byte ${offset},`, error);
      },
      metadata: (fields) => Object.assign(header, fields),
      palette: (colours) => (header.palette = colours),
      transColor: (samples) => (header.transColor = samples),
      inflateData: (part) => parts.push(part),
      gamma: ignore,
      simpleTransparency: ignore,
    },
  );
  // Gamma is not applied, so a fault in its chunk does no harm.
  parser._chunks[GAMMA_CHUNK] = undefined;
  parser.start();
  for (let request = requests.pop(); request; request = requests.pop()) {
    const [length, take] = request;
    if (offset + length > file.length) throw badFile(`The PNG image is cut short, at byte ${file.length}.`);
    take(file.subarray(offset, (offset += length)));
  }
  return { header, packed: concatenate(parts) };
}

async function scanLinesOf(packed: Uint8Array, header: Header): Promise<Uint8Array> {
  const { width, height, depth, bpp } = header;
  const passes = header.interlace ? interlace.getImagePasses(width, height) : [header];
  const expected = passes.reduce((sum, pass) => sum + pass.height * (1 + Math.ceil((pass.width * depth * bpp) / 8)), 0);
  const lines = await inflate(packed, 'deflate', expected);
  if (lines?.length === expected) return lines;
  throw badFile(`The PNG image's data unpacks to ${lines ? 'less' : 'more'} than its ${width}×${height} pixels.`);
}

async function decode(file: Buffer): Promise<Picture> {
  const { header, packed } = parse(file);
  const { width, height, depth } = header;
  if (width * height === 0) throw badFile(`A PNG image of ${width}×${height} has no pixels.`);
  checkGridSize(width, height);
  const unfiltered = filters.process(asBuffer(await scanLinesOf(packed, header)), header);
  // Scaling is left to here, where 16 bits keep their precision.
  const samples = normalise(bitmapper.dataToBitMap(unfiltered, header), header, true);
  const maximum = header.colorType === INDEXED ? WHITE : 2 ** depth - 1;
  function pixel(index: number, into: Float64Array): void {
    for (let channel = 0; channel < 4; channel++) into[channel] = (samples[4 * index + channel] * WHITE) / maximum;
  }
  const isAnimated = file.lastIndexOf(ANIMATION_CHUNK, file.indexOf('IDAT')) >= 0;
  return { width, height, pixel, notes: isAnimated ? [FIRST_OF_SEVERAL] : [] };
}

export const decodePng = ({ bytes }: Source): Promise<Picture> =>
  decode(asBuffer(bytes)).catch((error: unknown) => {
    throw damaged('The PNG image', error);
  });

export const read = async (source: Source, options: ReadOptions): Promise<Reading> =>
  gridOfPicture(await decodePng(source), options);

/** pngjs cannot write outside Node. */
export async function write({ name, data }: WritingOf<'grid'>): Promise<WrittenFile[]> {
  const image = { width: data.width, height: data.height, channels: 1, data: greysOf('A PNG image', data) };
  const { encode } = await import('fast-png');
  return [{ name, content: new Uint8Array(encode(image)) }];
}
