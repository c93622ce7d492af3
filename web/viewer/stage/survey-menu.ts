// The part of the layers menu that shows a distance field or a field of view in place of the search.
import { html, nothing, type TemplateResult } from 'lit';
import { kindOf } from '../../kinds/index.ts';
import type { SceneView } from '../../scene/view.ts';
import { surveyName } from '../captions/survey-words.ts';
import { numberField, segments } from '../../ui/controls.ts';
import { modeOf } from '../model/pictures.ts';
import type { Stage } from './stage.ts';

const VIEWS = {
  Search: {},
  Field: { field: {} },
  Reach: { field: { outward: true, maxCost: 12 } },
  Flee: { field: { flee: true } },
  Sight: { sight: {} },
} satisfies Record<string, SceneView>;

type Name = keyof typeof VIEWS;

export function surveyMenu({ store, geometry }: Stage): TemplateResult | typeof nothing {
  const modes = kindOf(geometry).modesOf(store.scene.map);
  if (!modes.includes('field')) return nothing;
  const { field, sight } = store.scene.view;

  const names = (Object.keys(VIEWS) as Name[]).filter((name) => modes.includes('sight') || name !== 'Sight');
  const shown = modeOf(store.scene) === 'search' ? 'Search' : surveyName(store.scene.view);
  const choose = (name: Name): void =>
    store.look({ field: undefined, sight: undefined, explored: undefined, ...VIEWS[name] });
  const limit = (value: number): void =>
    store.look(
      field ? { field: { ...field, maxCost: value || undefined } } : { sight: { radius: value || undefined } },
    );
  const options = names.map((value) => ({ value, label: value }));
  return html`<p>Show <small>The search, a Dijkstra map, or what S can see</small></p>
    ${segments('Show', options, shown, choose)}
    ${
      shown === 'Search'
        ? nothing
        : numberField(
            `${field ? 'Cost limit' : 'Radius'} (0 for none)`,
            field?.maxCost ?? sight?.radius ?? 0,
            { min: 0 },
            limit,
          )
    }`;
}
