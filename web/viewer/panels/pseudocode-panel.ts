import { html, nothing, type TemplateResult } from 'lit';
import { replacementOf } from '../../scene/own.ts';
import { rankingOf } from '../../words/catalogue.ts';
import { pseudocodeOf } from '../captions/pseudocode.ts';
import { FOLLOWABLE } from '../model/speeds.ts';
import type { Viewer } from '../model/viewer.ts';
import { stepOf } from '../modes/search/caption.ts';

/** The selected search's, with the lines that its latest step ran. */
export function pseudocodePanel(viewer: Viewer): TemplateResult | typeof nothing {
  const { player, selected, geometry, store } = viewer;
  if (replacementOf(store.scene.searches[selected])) return nothing;
  // Faster than this, a mark would only flicker.
  const isMarked = !player.playing || player.speed <= FOLLOWABLE;
  const algorithm = viewer.ranBy(selected);
  const ranking =
    player.tracks.at(selected)?.ranking ?? rankingOf(algorithm, viewer.store.scene.searches[selected].options);
  const lines = pseudocodeOf(algorithm, ranking, stepOf(viewer, selected), geometry);
  return html`<ol class="code" aria-label="Pseudocode">
    ${lines.map(
      ({ text, depth, state, note }) =>
        html`<li
          data-depth=${depth}
          class=${isMarked ? state : 'idle'}
          aria-current=${isMarked && state === 'current' ? 'step' : nothing}
        >
          <span>${text}</span> <b>${isMarked ? note : nothing}</b>
        </li>`,
    )}
  </ol>`;
}
