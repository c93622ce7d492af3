import { html, type TemplateResult } from 'lit';
import { heuristics } from '../../../engine/generated/catalogue.ts';
import { estimatesIn, setEstimates } from '../../../scene/estimates.ts';
import { OWN_NAMES, ownIn, withOwn } from '../../../scene/own.ts';
import { optionsOf, selectField, type Option } from '../../../ui/controls.ts';
import type { Viewer } from '../../../viewer/model/viewer.ts';
import type { SceneSearch } from '../../../scene/scene.ts';

/** The selected search's heuristic: the default, one that is named or typed, or the scene's code. */
export function heuristicField(viewer: Viewer): TemplateResult {
  const { store, selected } = viewer;
  const search = store.scene.searches[selected];
  const [table, isOwn] = [estimatesIn(search), ownIn(search).includes('heuristic')];
  if (table && !isOwn) {
    // A menu would throw the table away at a touch.
    const remove = (): void => store.edit({ searches: setEstimates(store.scene.searches, selected) });
    return html`<div class="field"><span>Heuristic</span><button @click=${remove}>Remove typed h</button></div>`;
  }
  const choices: Option<SceneSearch['options']['heuristic'] | 'own'>[] = [
    ...(table
      ? [{ value: table, label: 'Typed h' }]
      : [{ value: undefined, label: 'Default' }, ...optionsOf(heuristics)]),
    { value: 'own', label: OWN_NAMES.algorithm, disabled: store.scene.map.kind === 'navmesh' },
  ];
  return selectField('Heuristic', choices, isOwn ? 'own' : search.options.heuristic, (value) => {
    if (value === 'own') return viewer.chooseOwn(selected, 'heuristic');
    const { searches } = store.scene;
    const { heuristic: _old, ...others } = searches[selected].options;
    const options = value ? { ...others, heuristic: value } : others;
    store.edit({ searches: searches.with(selected, withOwn({ ...searches[selected], options }, [], ['heuristic'])) });
  });
}
