// Pictures as grids, a cell for each pixel.
import { WayfrontError } from '../engine/error.ts';
import { expectOnlyWalls } from './base/plain-grid.ts';
import type { Choice, GridReading, PackedGridData, ReadOptions } from './base/types.ts';

export const WHITE = 255;

export interface Picture {
  width: number;
  height: number;
  /** Puts a pixel's red, green, blue and alpha into `into`, each from 0 to 255. */
  pixel: (index: number, into: Float64Array) => void;
  notes?: string[];
}

export const FIRST_OF_SEVERAL = 'The file holds several images, and only the first was read.';

const HALF_WAY = 128;
const COST_OF_BLACK = 10;

/** Rec. 601 luma, in thousandths so that a grey keeps its value exactly. */
const brightness = (colour: Float64Array): number => (299 * colour[0] + 587 * colour[1] + 114 * colour[2]) / 1000;

export function gridOfPicture({ width, height, pixel, notes }: Picture, options: ReadOptions): GridReading {
  const { imageCosts = false, invert = false, threshold = imageCosts ? 1 : HALF_WAY } = options;
  if (threshold < 0 || threshold > WHITE) {
    throw new WayfrontError('invalid-option', `threshold must be from 0 to ${WHITE}, not ${threshold}.`);
  }
  const walls = new Uint8Array(width * height);
  const costs = imageCosts ? new Float64Array(walls.length).fill(1) : undefined;
  const colour = new Float64Array(4);
  for (let cell = 0; cell < walls.length; cell++) {
    pixel(cell, colour);
    // Where nothing is drawn there is nothing in the way, whether the ink is dark or light.
    const ink = (invert ? brightness(colour) : WHITE - brightness(colour)) * (colour[3] / WHITE);
    if (WHITE - ink < threshold) walls[cell] = 1;
    else if (costs) costs[cell] = 1 + ((COST_OF_BLACK - 1) * ink) / WHITE;
  }
  const choices: Choice[] = [
    { option: 'threshold', label: 'Walls are darker than', kind: 'number', value: threshold, min: 0, max: WHITE },
    { option: 'imageCosts', label: 'Darker costs more', kind: 'flag', value: imageCosts },
    { option: 'invert', label: 'Swap dark and light', kind: 'flag', value: invert },
  ];
  return { kind: 'grid', data: { width, height, walls, costs }, choices, notes };
}

/** Black for a wall and white for an open cell. */
export function greysOf(format: string, data: PackedGridData): Uint8Array {
  expectOnlyWalls(format, data);
  return data.walls.map((wall) => (wall ? 0 : WHITE));
}
