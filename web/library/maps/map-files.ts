import { formats, writeMap, type FormatId, type WrittenFile } from '../../formats/index.ts';
import { buildMap, withMapAwaited } from '../../scene/engine-map.ts';
import { endpointsOf } from '../../scene/places.ts';
import type { Scene } from '../../scene/scene.ts';

/** The map, with its start and goal if the format can mark them. */
export async function mapFiles(scene: Scene, format: FormatId, name: string): Promise<WrittenFile[]> {
  const { start, goal } = endpointsOf(scene);
  const marks = formats.some(({ id, endpoints }) => id === format && endpoints);
  const options = { name, yUp: scene.view.yUp, ...(marks && { start, goal }) };
  return withMapAwaited(buildMap(scene.map), (map) => writeMap(map, format, options));
}
