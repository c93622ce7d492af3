// A scene's distance field or field of view, to be shown in place of a search.
import type { GraphField, Grid, GridField, NodeId, Point, UnitOptions } from '../../../engine/index.ts';
import { apart } from '../../../engine/plane.ts';
import { GraphGeometry } from '../../../kinds/graph/geometry.ts';
import { optionsOn } from '../../../scene/fitting.ts';
import type { Stop } from '../../../scene/map-data.ts';
import { queryIn } from '../../../scene/query.ts';
import type { SceneSearch } from '../../../scene/scene.ts';
import type { SceneView } from '../../../scene/view.ts';
import { GridGeometry } from '../../../kinds/grid/geometry.ts';
import type { Geometry } from '../../../render/geometry.ts';
import { HEAT_LEVELS, NodeState, type Survey } from '../../../render/trace.ts';
import { arrivalsOf, covers } from '../../../session/arrivals.ts';
import type { World } from '../../../session/recorded-search.ts';
import type { NodeReport } from '../../../session/protocol.ts';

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
  const states = new Uint8Array(distances.length);
  distances.forEach((distance, node) => {
    if (distance < Infinity) states[node] = NodeState.heat + Math.round((bandOf(distance) - first) * levels);
  });
  const next = distances.length <= MOST_ARROWS ? nextNodes : undefined;
  return { kind: 'field', states, count, next, step, range: count > 0 ? [least, most] : undefined };
}

/** A survey as it is drawn, and the means to ask about one node, whose numbers stay in the engine. */
export interface Surveyor {
  survey: Survey;
  report: (node: number) => NodeReport;
}

function fieldSurveyor(field: GridField | GraphField, geometry: Geometry): Surveyor {
  const { distances, nextNodes } = field;
  return {
    survey: surveyOf(field),
    report(node) {
      const way = [];
      for (let at = distances[node] < Infinity ? node : -1; at >= 0; at = nextNodes[at]) {
        const { x, y } = geometry.centre(at);
        way.push(x, y);
      }
      const surveyed = { distance: distances[node], next: nextNodes[node] };
      return { node, history: [], omitted: 0, surveyed, way: way.length > 0 ? Float64Array.from(way) : undefined };
    },
  };
}

function sightSurveyor(
  grid: Grid,
  geometry: GridGeometry,
  start: Point,
  goals: Point[],
  unit: UnitOptions,
  radius?: number,
): Surveyor {
  const states = new Uint8Array(geometry.nodeCount);
  const seen = grid.fieldOfView(start, { radius });
  for (const cell of seen) states[geometry.nodeOf(cell)] = NodeState.explored;
  const clear = goals.map((goal) => grid.lineOfSight(start, goal, unit));
  return {
    survey: { kind: 'sight', states, count: seen.length, clear },
    report(node) {
      const distance = apart(geometry.positionOf(start), geometry.centre(node));
      return {
        node,
        history: [],
        omitted: 0,
        surveyed: { distance, next: -1, isSeen: states[node] !== NodeState.none },
      };
    },
  };
}

export function surveyorOf(
  { map, geometry }: World,
  stops: readonly Stop[],
  options: SceneSearch['options'],
  { field, sight }: SceneView,
): Surveyor | undefined {
  const query = queryIn(optionsOn(map, options));
  const { goals = [], unitSize = 1, terrainCosts } = query;
  const [start, goal] = [stops[0], stops[stops.length - 1]];
  // As in a search, obstacles under the unit at its start are left out.
  const obstacles = query.obstacles?.filter((obstacle) =>
    typeof obstacle === 'number' ? obstacle !== start : !covers(start as Point, unitSize, obstacle),
  );
  if (map.kind === 'graph' && geometry instanceof GraphGeometry && field) {
    const idOf = (stop: Stop): NodeId => map.idOf(stop as number);
    const sources = field.outward ? [start] : arrivalsOf(geometry, goal, { ...query, obstacles });
    return fieldSurveyor(map.distanceField(sources.map(idOf), { ...field, obstacles: obstacles?.map(idOf) }), geometry);
  }
  if (map.kind !== 'grid' || !(geometry instanceof GridGeometry)) return undefined;
  const unit = { unitSize: query.unitSize, terrainCosts, obstacles: obstacles as Point[] | undefined };
  if (field) {
    const sources = field.outward
      ? [start as Point]
      : arrivalsOf(geometry, goal, { ...query, obstacles }).map((node) => geometry.stopOf(node));
    return fieldSurveyor(map.distanceField(sources, { ...field, ...unit }), geometry);
  }
  if (!sight || map.shape === 'triangle') return undefined;
  return sightSurveyor(map, geometry, start as Point, [goal, ...goals] as Point[], unit, sight.radius);
}
