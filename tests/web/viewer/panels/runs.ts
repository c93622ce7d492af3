import { geometryOf } from '../../../../web/kinds/index.ts';
import { buildMap } from '../../../../web/scene/engine-map.ts';
import type { MapWithStops, SceneSearch } from '../../../../web/scene/scene.ts';
import { engineSource } from '../../../../web/session/engine-source.ts';
import { firstEventsOf } from '../../../../web/session/reports.ts';
import { Run } from '../../../../web/viewer/panels/run.ts';

export function runOn(
  { map, stops }: MapWithStops,
  algorithm: SceneSearch['algorithm'],
  options: SceneSearch['options'],
) {
  const geometry = geometryOf(map);
  const source = engineSource({ map: buildMap(map), geometry }, stops, { algorithm, options });
  return new Run(firstEventsOf(source), { ...options, geometry, algorithm, ranking: source.ranking });
}
