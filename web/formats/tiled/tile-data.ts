// A tile layer's data, in any of its encodings, as the global id of the tile in each cell, with its flips.
import { show } from '../../engine/error.ts';
import { checkGridSize } from '../../engine/limits.ts';
import { badFile, counted, within } from '../../scene/faults.ts';
import { FILE_BYTES, inflate, tooLarge } from '../base/unpack.ts';
import type { Layer, TiledMap } from './document.ts';

const ID_BYTES = 4;
const GREATEST_ID = 2 ** 32 - 1;
/** The four highest bits say how the tile is flipped or turned. */
export const WITHOUT_FLIPS = 0x0fffffff;
export const FLIPPED = { horizontally: 0x80000000, vertically: 0x40000000, diagonally: 0x20000000 };

/** An empty cell may still have flips. */
const unlessEmpty = (gid: number): number => ((gid & WITHOUT_FLIPS) === 0 ? 0 : gid);

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A rectangle of tiles: a whole layer, or a chunk of an infinite one. 0 is no tile. */
export interface Patch extends Area {
  tiles: Uint32Array;
}

function fromBase64(text: string): Uint8Array {
  let letters: string;
  try {
    letters = atob(text);
  } catch (error) {
    throw badFile('The data is not base64.', error);
  }
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

async function unpack(
  packed: Uint8Array,
  compression: Layer['compression'],
  size: number,
): Promise<Uint8Array | undefined> {
  if (compression === '') return packed;
  if (compression === 'zstd') return (await import('./zstd.ts')).unzstd(packed, size);
  return inflate(packed, compression === 'gzip' ? 'gzip' : 'deflate', size);
}

function* fieldsOf(text: string): Generator<unknown> {
  for (let start = 0; start < text.length;) {
    const comma = text.indexOf(',', start);
    const field = text.slice(start, comma < 0 ? undefined : comma).trim();
    if (field || comma >= 0) yield /^\d+$/.test(field) ? Number(field) : field;
    start = comma < 0 ? text.length : comma + 1;
  }
}

async function decode(data: string | unknown[], { width, height }: Area, layer: Layer): Promise<Uint32Array> {
  const tiles = new Uint32Array(width * height);
  const wrongSize = (found: string) =>
    badFile(`The data holds ${found}, but ${width}×${height} cells need ${tiles.length}.`);
  if (typeof data === 'string' && layer.encoding === 'base64') {
    const bytes = await unpack(fromBase64(data), layer.compression, tiles.byteLength);
    if (!bytes) throw badFile(`The data unpacks to more than the ${width}×${height} cells that it is for.`);
    if (bytes.length !== tiles.byteLength) throw wrongSize(counted(bytes.length / ID_BYTES, 'tile'));
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return tiles.map((_, cell) => unlessEmpty(view.getUint32(cell * ID_BYTES, true)));
  }
  let count = 0;
  for (const id of typeof data === 'string' ? fieldsOf(data) : data) {
    if (typeof id !== 'number' || !Number.isInteger(id) || id < 0 || id > GREATEST_ID) {
      throw badFile(
        `${show(id)} in row ${Math.floor(count / width) + 1}, column ${(count % width) + 1} is not a tile's id.`,
      );
    }
    tiles[count++] = unlessEmpty(id);
  }
  if (count !== tiles.length) throw wrongSize(counted(count, 'tile'));
  return tiles;
}

function partsOf(
  { width, height, infinite }: TiledMap,
  { chunks, data }: Layer,
): (Area & { data: string | unknown[] })[] {
  if (chunks) return chunks;
  // An infinite map's empty layer has no chunks.
  return infinite && !(typeof data === 'string' ? data.trim() : data)?.length
    ? []
    : [{ x: 0, y: 0, width, height, data: data ?? [] }];
}

/** The patches of each tile layer. */
export async function decodeLayers(map: TiledMap): Promise<Map<Layer, Patch[]>> {
  const layers = map.layers.filter(({ type }) => type === 'tilelayer');
  const parts = layers.flatMap((layer) => partsOf(map, layer));
  if (!map.infinite) checkGridSize(map.width, map.height);
  const cells = parts.reduce((sum, { width, height }) => sum + width * height, 0);
  if (cells * ID_BYTES > FILE_BYTES) throw tooLarge("The layers' unpacked size");
  const decoded = new Map<Layer, Patch[]>();
  for (const layer of layers) {
    const patches: Patch[] = [];
    for (const { data, ...area } of partsOf(map, layer)) {
      try {
        patches.push({ ...area, tiles: await decode(data, area, layer) });
      } catch (error) {
        throw within(`Layer ${show(layer.name)}${layer.chunks ? `, chunk at (${area.x}, ${area.y})` : ''}`, error);
      }
    }
    decoded.set(layer, patches);
  }
  return decoded;
}

export function eachTile(patches: Iterable<Patch>, visit: (gid: number, x: number, y: number) => void): void {
  for (const { x: left, y: top, width, height, tiles } of patches) {
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) if (tiles[cell] !== 0) visit(tiles[cell], left + x, top + y);
    }
  }
}
