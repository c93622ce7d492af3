// A map's tilesets, from within it or from their own files.
import { show } from '../../engine/error.ts';
import { conform } from '../../scene/schema.ts';
import { baseName, readCompanion, type Source } from '../base/source.ts';
import type { Companions } from '../base/types.ts';
import { tilesetSchema, type Tileset } from './document.ts';

/** A tileset or a template may be XML or JSON, whichever the map is. */
export async function documentOf(source: Source): Promise<unknown> {
  return source.head.trimStart().startsWith('<') ? (await import('./xml.ts')).documentOfXml(source.text) : source.json;
}

/** In the order of their first ids. One whose file is missing has no tiles. */
export async function loadTilesets(
  entries: readonly Tileset[],
  companions: Companions | undefined,
  notes: string[],
): Promise<Tileset[]> {
  const read = async (file: Source): Promise<Tileset> => conform(tilesetSchema, await documentOf(file));
  const tilesets: Tileset[] = [];
  for (const entry of entries) {
    const { source, firstgid } = entry;
    const tileset = source ? await readCompanion(companions, source, read) : entry;
    if (!tileset) {
      notes.push(`The tileset ${show(baseName(source))} was not given, so its tiles' properties are not known.`);
    }
    tilesets.push({ ...(tileset ?? entry), source, firstgid });
  }
  return tilesets.sort((a, b) => a.firstgid - b.firstgid);
}
