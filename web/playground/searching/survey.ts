// A scene's distance field or field of view, to be shown in place of a search.
import type { AnyMap, GraphField, GridField, NodeId, Point } from '../../engine/index.ts';
import { optionsOn } from '../../formats/scene/fitting.ts';
import type { Stop } from '../../formats/scene/map-data.ts';
import type { SceneSearch } from '../../formats/scene/scene.ts';
import type { SceneView } from '../../formats/scene/view.ts';
import { HEAT_LEVELS, Ink, type Survey } from '../../render/trace.ts';

/** Past this many nodes, the arrows would take too long to send after each edit. */
const MOST_ARROWS = 1 << 21;
const BANDS = 14;

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`. */
function roundStep(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}

/** Each band between two contours is one colour. */
function surveyOf({ distances, nextNodes }: GridField | GraphField): Survey {
  let [least, most, count] = [Infinity, -Infinity, 0];
  for (const distance of distances) {
    if (distance === Infinity) continue;
    least = Math.min(least, distance);
    most = Math.max(most, distance);
    count++;
  }
  const step = most > least ? roundStep((most - least) / BANDS) : 1;
  const bandOf = (distance: number): number => Math.floor(distance / step + 1e-9);
  const [first, levels] = [bandOf(least), (HEAT_LEVELS - 1) / Math.max(bandOf(most) - bandOf(least), 1)];
  const inks = new Uint8Array(distances.length);
  distances.forEach((distance, node) => {
    if (distance < Infinity) inks[node] = Ink.heat + Math.round((bandOf(distance) - first) * levels);
  });
  const next = distances.length <= MOST_ARROWS ? nextNodes : undefined;
  return { kind: 'field', inks, count, next, step, range: count > 0 ? [least, most] : undefined };
}

export function survey(
  map: AnyMap,
  stops: readonly Stop[],
  options: SceneSearch['options'],
  { field, sight }: SceneView,
): Survey | undefined {
  const { goals = [], obstacles, unitSize, terrainCosts } = optionsOn(map, options);
  const [start, goal] = [stops[0], stops[stops.length - 1]];
  const sources = field?.outward ? [start] : [goal, ...goals];
  if (map.kind === 'graph' && field) {
    const idOf = (stop: Stop): NodeId => map.idOf(stop as number);
    return surveyOf(map.distanceField(sources.map(idOf), { ...field, obstacles: obstacles?.map(idOf) }));
  }
  if (map.kind !== 'grid') return undefined;
  const unit = { unitSize, terrainCosts, obstacles: obstacles as Point[] | undefined };
  if (field) return surveyOf(map.distanceField(sources as Point[], { ...field, ...unit }));
  if (!sight || map.shape === 'triangle') return undefined;
  const inks = new Uint8Array(map.width * map.height);
  const seen = map.fieldOfView(start as Point, sight);
  for (const { x, y } of seen) inks[y * map.width + x] = Ink.explored;
  return { kind: 'sight', inks, count: seen.length, isClear: map.lineOfSight(start as Point, goal as Point, unit) };
}
