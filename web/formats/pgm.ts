// Netpbm grey maps, plain (P2) and raw (P5).
import { show } from '../engine/error.ts';
import { checkGridSize } from '../engine/limits.ts';
import { badFile } from '../scene/faults.ts';
import { cellName } from './base/plain-grid.ts';
import { FIRST_OF_SEVERAL, greysOf, gridOfPicture, WHITE, type Picture } from './picture.ts';
import type { Source } from './base/source.ts';
import type { PackedGridData, Reading, ReadOptions, WritingOf, WrittenFile } from './base/types.ts';
import { concatenate } from './base/unpack.ts';

const GREATEST_MAXIMUM = 65_535;
/** Only so much of a word is kept. No number that fits is this long, however it is padded. */
const LONGEST_WORD = 100;
const [SPACE, HASH, TAB, LINE_FEED, RETURN] = Array.from(' #\t\n\r', (letter) => letter.charCodeAt(0));

const isSpace = (byte: number): boolean => byte === SPACE || (byte >= TAB && byte <= RETURN);

/** Words between white space and comments. */
class Scanner {
  offset = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  skipComment(): void {
    const bytes = this.#bytes;
    if (bytes[this.offset] !== HASH) return;
    while (this.offset < bytes.length && bytes[this.offset] !== LINE_FEED && bytes[this.offset] !== RETURN)
      this.offset++;
  }

  /** Empty at the end of the file. */
  word(): string {
    const bytes = this.#bytes;
    for (this.skipComment(); isSpace(bytes[this.offset]); this.skipComment()) this.offset++;
    let word = '';
    while (this.offset < bytes.length && !isSpace(bytes[this.offset]) && bytes[this.offset] !== HASH) {
      if (word.length === LONGEST_WORD) return `${word}…`;
      word += String.fromCharCode(bytes[this.offset++]);
    }
    return word;
  }

  integer(what: () => string, least: number): number {
    const word = this.word();
    if (!word) throw badFile(`The file ends before ${what()}.`);
    if (/^\d+$/.test(word) && Number(word) >= least) return Number(word);
    throw badFile(`Expected a whole number from ${least} up for ${what()}, not ${show(word)}.`);
  }
}

export function decodePgm(source: Source): Picture {
  // The plain kind is text, and may have been saved as any other text is.
  const bytes = /^\s*P2/.test(source.head) ? new TextEncoder().encode(source.text) : source.bytes;
  const scanner = new Scanner(bytes);
  const magic = scanner.word();
  if (magic !== 'P2' && magic !== 'P5') {
    throw badFile(`A PGM image starts with P2 or P5, not ${show(magic)}. Save the picture as PGM or PNG.`);
  }
  const [width, height, maximum] = ['width', 'height', 'value of white'].map((what) =>
    scanner.integer(() => `the ${what}`, 1),
  );
  checkGridSize(width, height);
  if (maximum > GREATEST_MAXIMUM)
    throw badFile(`The value of white must be ${GREATEST_MAXIMUM} at most, not ${maximum}.`);
  const greys = new Uint16Array(width * height);
  let next = (cell: number): number => scanner.integer(() => `the pixel ${cellName(cell, width)}`, 0);
  if (magic === 'P5') {
    const size = maximum > WHITE ? 2 : 1;
    const needed = greys.length * size;
    scanner.skipComment();
    // One character ends the header, though a program that writes in text mode on Windows makes it two.
    const { offset } = scanner;
    const isTwo = bytes[offset] === RETURN && bytes[offset + 1] === LINE_FEED && bytes.length >= offset + 2 + needed;
    const raster = bytes.subarray(offset + (isTwo ? 2 : 1));
    if (raster.length < needed) {
      throw badFile(
        `The file is cut short: ${width}×${height} pixels take ${needed} bytes, and there are ${raster.length}.`,
      );
    }
    next = size === 1 ? (cell) => raster[cell] : (cell) => raster[2 * cell] * 256 + raster[2 * cell + 1];
    scanner.offset = raster.byteOffset - bytes.byteOffset + needed;
  }
  for (let cell = 0; cell < greys.length; cell++) {
    const grey = next(cell);
    if (grey > maximum) throw badFile(`The pixel ${cellName(cell, width)} is ${grey}, above the header's ${maximum}.`);
    greys[cell] = grey;
  }
  const rest = scanner.word();
  if (rest && rest !== 'P5') throw badFile(`There are more pixels than the header's ${width}×${height}.`);
  function pixel(index: number, into: Float64Array): void {
    into[0] = into[1] = into[2] = (greys[index] * WHITE) / maximum;
    into[3] = WHITE;
  }
  return { width, height, pixel, notes: rest ? [FIRST_OF_SEVERAL] : [] };
}

export function encodePgm(format: string, data: PackedGridData): Uint8Array<ArrayBuffer> {
  return concatenate([new TextEncoder().encode(`P5\n${data.width} ${data.height}\n${WHITE}\n`), greysOf(format, data)]);
}

export const read = (source: Source, options: ReadOptions): Reading => gridOfPicture(decodePgm(source), options);

export const write = ({ name, data }: WritingOf<'grid'>): WrittenFile[] => [
  { name, content: encodePgm('A PGM image', data) },
];
