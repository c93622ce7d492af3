// Zstandard, for one layer's data. The library allocates whatever a frame's header asks for, so that is checked first.
import { Decompress } from 'fzstd';
import { badFile, damaged } from '../../scene/faults.ts';
import { concatenate } from '../base/unpack.ts';

const MAGIC = 0xfd2fb528;
/** What the format advises every decoder to allow. */
const USUAL_WINDOW = 8 * 2 ** 20;
const RUN_LENGTH_BLOCK = 1;
/** Encoders fill blocks of up to 128 kB. The library moves its whole window for each, however small. */
const SMALLEST_USUAL_BLOCK = 1024;

/** The memory that the frame asks for, and how many blocks it has. There must be one frame and nothing after it. */
function measure(packed: Uint8Array): { window: number; blocks: number } {
  const integer = (offset: number, size: number): number =>
    packed.subarray(offset, offset + size).reduceRight((value, byte) => value * 256 + byte, 0);
  if (integer(0, 4) !== MAGIC) throw badFile('The data is not Zstandard.');
  const flags = packed[4];
  const [single, checksummed] = [(flags >> 5) & 1, (flags >> 2) & 1];
  const sizeAt = 6 - single + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [single, 2, 4, 8][flags >> 6];
  const window = single ? integer(sizeAt, sizeBytes) : 2 ** (10 + (packed[5] >> 3)) * (1 + (packed[5] & 7) / 8);
  let [offset, blocks] = [sizeAt + sizeBytes, 0];
  for (let last = false; !last && offset <= packed.length; blocks++) {
    const header = integer(offset, 3);
    last = (header & 1) === 1;
    offset += 3 + (((header >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : header >> 3);
  }
  if (offset + 4 * checksummed !== packed.length) throw badFile('The Zstandard data is damaged or cut short.');
  return { window, blocks };
}

/** The unpacked bytes, or `undefined` as soon as there would be more than `most`. */
export function unzstd(packed: Uint8Array, most: number): Uint8Array | undefined {
  const { window, blocks } = measure(packed);
  if (window > Math.max(2 * most, USUAL_WINDOW) || blocks > most / SMALLEST_USUAL_BLOCK + 2) return undefined;
  const parts: Uint8Array[] = [];
  let size = 0;
  try {
    new Decompress((part) => {
      size += part.length;
      if (size > most) throw new RangeError('too much data');
      parts.push(part);
    }).push(packed, true);
  } catch (error) {
    if (size > most) return undefined;
    throw damaged('The Zstandard data', error);
  }
  return concatenate(parts);
}
