// Tiled's XML maps.
import { joinLines } from '../base/lines.ts';
import type { Source } from '../base/source.ts';
import type { Reading, ReadOptions, WritingOf, WrittenFile } from '../base/types.ts';
import { drawingOf } from './drawing.ts';
import { gridOfTiled } from './grid.ts';
import { documentOfXml } from './xml.ts';

export const read = (source: Source, options: ReadOptions): Promise<Reading> =>
  gridOfTiled(documentOfXml(source.text), options);

/** The values are numbers and fixed words, so none needs escaping. */
const spell = (attributes: object): string =>
  Object.entries(attributes)
    .map(([key, value]) => `${key}="${String(value)}"`)
    .join(' ');

export function write({ name, data }: WritingOf<'grid'>): WrittenFile[] {
  const { attributes, tileset, properties, rows } = drawingOf(data);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map ${spell(attributes)} infinite="0">`,
    ` <tileset ${spell(tileset)}>`,
    ...properties.map(
      (property, id) => `  <tile id="${id}"><properties><property ${spell(property)}/></properties></tile>`,
    ),
    ' </tileset>',
    ` <layer id="1" name="Terrain" width="${data.width}" height="${data.height}">`,
    '  <data encoding="csv">',
    ...rows,
    '</data>',
    ' </layer>',
    '</map>',
  ];
  return [{ name, content: joinLines(lines) }];
}
