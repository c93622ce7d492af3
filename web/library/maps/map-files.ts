import { formats, writeMap, type FormatId, type WrittenFile } from '../../formats/index.ts';
import { buildMap } from '../../scene/engine-map.ts';
import { endpointsOf } from '../../scene/places.ts';
import type { Scene } from '../../scene/scene.ts';

/** The map, with its start and goal if the format can mark them. */
export async function mapFiles(scene: Scene, format: FormatId, name: string): Promise<WrittenFile[]> {
  const { start, goal } = endpointsOf(scene);
  const marks = formats.some(({ id, endpoints }) => id === format && endpoints);
  const map = buildMap(scene.map);
  try {
    return await writeMap(map, format, { name, yUp: scene.view.yUp, ...(marks && { start, goal }) });
  } finally {
    map.dispose();
  }
}
