import { html, nothing, type TemplateResult } from 'lit';
import { entryOf } from '../../scene/algorithms.ts';
import { estimatesIn } from '../../scene/estimates.ts';
import { listed } from '../../scene/faults.ts';
import { ownIn } from '../../scene/own.ts';
import type { Viewer } from '../model/viewer.ts';

/** Names the nodes that the selected search's table of h leaves out. The goal's is 0 in any case. */
export function missingEstimates(viewer: Viewer): TemplateResult | typeof nothing {
  const { selected, store } = viewer;
  const { map, stops, searches } = store.scene;
  const table = estimatesIn(searches[selected]);
  const isUsed =
    ownIn(searches[selected]).length === 0 && entryOf(viewer.algorithmOf(selected)).options.includes('heuristic');
  if (!table || !isUsed || map.kind !== 'graph') return nothing;
  const missing = Array.from({ length: map.data.nodeCount }, (_, node) => String(map.data.ids?.[node] ?? node)).filter(
    (id, node) => node !== stops.at(-1) && !Object.hasOwn(table, id),
  );
  return missing.length > 0
    ? html`<p class="flag">No h is given for ${listed(missing)}, so it is 0 there.</p>`
    : nothing;
}
