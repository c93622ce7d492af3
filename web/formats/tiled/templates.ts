// An object that is made from a template has only what differs from it. The rest is in the template's own file.
import { show } from '../../engine/error.ts';
import { conform } from '../../scene/schema.ts';
import { baseName, readCompanion, type Source } from '../base/source.ts';
import type { Companions } from '../base/types.ts';
import { templateSchema, type Layer, type TiledObject, type Tileset } from './document.ts';
import { documentOf } from './tilesets.ts';

async function readTemplate(source: Source, tilesets: readonly Tileset[]): Promise<TiledObject> {
  const { object, tileset } = conform(templateSchema, await documentOf(source));
  if (!object.gid || !tileset) return object;
  // A template numbers its tiles by itself. 0 stands for a tile of a set that the map does not list.
  const inMap = tilesets.find((each) => baseName(each.source) === baseName(tileset.source));
  return { ...object, gid: inMap ? object.gid - tileset.firstgid + inMap.firstgid : 0 };
}

function madeFrom(template: TiledObject, own: TiledObject): TiledObject {
  const { properties: templateProperties, ...fields } = template;
  const { ellipse, capsule, polygon, polyline, ...shapeless } = fields;
  const hasShape = own.ellipse ?? own.capsule ?? own.polygon ?? own.polyline;
  return { ...(hasShape ? shapeless : fields), ...own, templateProperties };
}

/** The layers, with each object whole. One whose template is missing stays as the map has it. */
export async function withTemplates(
  layers: readonly Layer[],
  tilesets: readonly Tileset[],
  companions: Companions | undefined,
  notes: string[],
): Promise<Layer[]> {
  const templates = new Map<string | undefined, TiledObject>();
  for (const path of new Set(layers.flatMap(({ objects }) => objects.map(({ template }) => template)))) {
    if (!path) continue;
    const template = await readCompanion(companions, path, (source) => readTemplate(source, tilesets));
    if (template) templates.set(path, template);
    else
      notes.push(`The template ${show(baseName(path))} was not given, so its objects' names and shapes are not known.`);
  }
  return layers.map((layer) => ({
    ...layer,
    objects: layer.objects.map((object) => madeFrom(templates.get(object.template) ?? {}, object)),
  }));
}
