// Tiled's JSON maps.
import { joinLines } from '../base/lines.ts';
import type { Source } from '../base/source.ts';
import type { Reading, ReadOptions, WritingOf, WrittenFile } from '../base/types.ts';
import { drawingOf } from './drawing.ts';
import { gridOfTiled } from './grid.ts';

export const read = (source: Source, options: ReadOptions): Promise<Reading> => gridOfTiled(source.json, options);

export function write({ name, data }: WritingOf<'grid'>): WrittenFile[] {
  const { attributes, tileset, properties, rows } = drawingOf(data);
  const { width, height } = data;
  const tiles = properties.map((property, id) => ({ id, properties: [property] }));
  const layer = {
    id: 1,
    name: 'Terrain',
    type: 'tilelayer',
    x: 0,
    y: 0,
    width,
    height,
    opacity: 1,
    visible: true,
    data: [],
  };
  const map = { type: 'map', ...attributes, infinite: false, tilesets: [{ ...tileset, tiles }], layers: [layer] };
  // A line for each row, where JSON.stringify would give one to each cell.
  const [before, after] = JSON.stringify(map, undefined, 1).split('"data": []');
  return [{ name, content: joinLines([`${before}"data": [`, ...rows, `]${after}`]) }];
}
