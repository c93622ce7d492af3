// What a field or a view shows, as a whole and at one node.
import { kindOf } from '../../kinds/index.ts';
import { queryFor } from '../../scene/query.ts';
import type { Scene } from '../../scene/scene.ts';
import type { SceneView } from '../../scene/view.ts';
import type { Geometry } from '../../render/geometry.ts';
import type { Survey } from '../../render/trace.ts';
import type { SurveyedNode } from '../../session/protocol.ts';
import { counted, formatCost, formatCount } from '../../words/figures.ts';
import type { Verdict } from './verdict.ts';

export const surveyName = ({ field }: SceneView): 'Field' | 'Reach' | 'Flee' | 'Sight' =>
  !field ? 'Sight' : field.flee ? 'Flee' : field.outward ? 'Reach' : 'Field';

/** What a field's numbers are. Fleeing makes them negative, so there they are no costs. */
export const measureOf = ({ field }: SceneView): string => (field?.flee ? 'danger' : 'cost');

function describeSight({ count, clear = [] }: Survey, scene: Scene): Verdict {
  const { obstacles, range } = queryFor(scene);
  const radius = scene.view.sight?.radius;
  const walkable = clear.filter(Boolean).length;
  const sentences = [
    'Each open one sees S too.',
    clear.length > 1
      ? `The straight line can be walked to ${formatCount(walkable)} of the ${counted(clear.length, 'goal')}.`
      : `The straight line to G ${walkable ? 'can' : 'cannot'} be walked.`,
    obstacles?.length && 'Other units can block a line, but not the view.',
    (Boolean(range) || scene.stops.length > 2) && 'Sight takes no account of range or waypoints.',
  ];
  return {
    headline: `S sees ${counted(count, 'cell')}${radius === undefined ? '' : ` within ${formatCost(radius)}`}.`,
    detail: sentences.filter(Boolean).join(' '),
  };
}

export function describeSurvey(survey: Survey, scene: Scene): Verdict {
  if (survey.kind === 'sight') return describeSight(survey, scene);
  const { map, view, stops } = scene;
  const { maxCost, outward, flee } = view.field ?? {};
  const { range, closest } = queryFor(scene);
  const nodes = counted(survey.count, kindOf(map).words.node);
  const limit = maxCost === undefined ? '' : ` for a cost of at most ${formatCost(maxCost)}`;
  const goal = range ? `get within ${formatCost(range)} of a goal` : 'reach a goal';
  const [headline, arrows] = flee
    ? [`${nodes} flee from ${outward ? 'S' : 'G'}.`, 'Arrows lead to the best refuge.']
    : outward
      ? [`S can reach ${nodes}${limit}.`, 'Arrows lead back to it.']
      : [`${nodes} can ${goal}${limit}.`, 'One search found the next step from all of them.'];
  const sentences = [
    arrows,
    `Each band of colour spans a ${measureOf(view)} of ${formatCost(survey.step ?? 1)}.`,
    stops.length > 2 && 'A field takes no account of waypoints.',
    closest && !outward && !flee && 'A field cannot lead as near as it can to a goal that is out of reach.',
  ];
  return { headline, detail: sentences.filter(Boolean).join(' ') };
}

/** A node's state in a few words, and then its values. */
export function describeSurveyed(
  { distance, next, isSeen }: SurveyedNode,
  view: SceneView,
  geometry: Geometry,
): { state: string; facts: string[] } {
  if (!view.field) {
    return { state: isSeen ? 'in view of S' : 'not in view of S', facts: [`Distance from S: ${formatCost(distance)}`] };
  }
  if (distance === Infinity) return { state: 'out of reach', facts: [] };
  const { flee, outward } = view.field;
  const [value, onward, end] = flee
    ? ['Danger', 'Next step', 'A refuge: no step leads further away']
    : outward
      ? ['Cost from S', 'Step back to S', 'This is S']
      : ['Cost to a goal', 'Next step', 'No step is needed'];
  return {
    state: 'in reach',
    facts: [`${value}: ${formatCost(distance)}`, next < 0 ? end : `${onward}: ${geometry.nameOf(next)}`],
  };
}
