// What a scene's `panels` and `predict` put around the map. All of them speak of the selected search.
import { html, nothing, type TemplateResult } from 'lit';
import type { PanelName } from '../../scene/view.ts';
import { adoptStyles } from '../../ui/adopt-styles.ts';
import type { Viewer } from '../model/viewer.ts';
import { heuristicPanel } from './heuristic-panel.ts';
import heuristic from './heuristic.css?inline';
import { listsPanel } from './lists-panel.ts';
import lists from './lists.css?inline';
import panels from './panels.css?inline';
import { PredictBar } from './predict-bar.ts';
import { pseudocodePanel } from './pseudocode-panel.ts';
import { shownRun, type ShownRun } from './shown-run.ts';
import { TablePanel } from './table-panel.ts';
import { TreePanel } from './tree-panel.ts';

const LABELS: Record<PanelName, string> = {
  heuristic: 'Heuristic',
  tree: 'Search tree',
  table: 'Steps',
  frontier: 'Frontier and explored',
  pseudocode: 'Pseudocode',
};

const NO_INTERVALS = 'This search expands intervals, and not the polygons of the map. Choose another to use this.';

const states = new WeakMap<Viewer, { tree: TreePanel; table: TablePanel; predict: PredictBar }>();

export function panelsAround(viewer: Viewer): TemplateResult {
  const state = states.get(viewer) ?? {
    tree: new TreePanel(viewer),
    table: new TablePanel(viewer),
    predict: new PredictBar(viewer),
  };
  states.set(viewer, state);
  for (const styles of [heuristic, lists, panels]) adoptStyles(viewer.display.root, styles);
  const shown = shownRun(viewer);
  const lacking = viewer.trackOf(viewer.selected)?.intervals ? html`<p class="hint">${NO_INTERVALS}</p>` : nothing;
  const ofRun = (render: (run: ShownRun) => TemplateResult) => () => (shown ? render(shown) : lacking);
  const scrolling = (name: PanelName, content: unknown): TemplateResult =>
    html`<div class="scroller padded" tabindex="0" role="group" aria-label="${LABELS[name]} panel">${content}</div>`;
  const contents: Record<PanelName, () => unknown> = {
    tree: ofRun((run) => state.tree.render(run)),
    table: ofRun((run) => state.table.render(run)),
    heuristic: () => scrolling('heuristic', heuristicPanel(viewer)),
    frontier: () => scrolling('frontier', listsPanel(viewer)),
    pseudocode: () => scrolling('pseudocode', pseudocodePanel(viewer)),
  };
  const names = [...new Set(viewer.panelNames)];
  return html`${
    names.length > 0
      ? html`<div class="panels" data-count=${names.length}>
          ${names.map((name) => html`<div class="panel" data-panel=${name}>${contents[name]()}</div>`)}
        </div>`
      : nothing
  }
  ${viewer.isPredicting ? (shown ? state.predict.render(shown) : html`<div class="predict">${lacking}</div>`) : nothing}`;
}
