// The selected search, with its pseudocode and options, and the scene's query.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { heuristics, openLists, tieBreaks } from '../../../engine/generated/catalogue.ts';
import { entryOf, has, type Trait } from '../../../scene/algorithms.ts';
import { standInNote, stepOf } from '../../../viewer/modes/search/caption.ts';
import { numberField, optionsOf, selectField } from '../../../ui/controls.ts';
import { FOLLOWABLE } from '../../../viewer/model/speeds.ts';
import type { Viewer } from '../../../viewer/model/viewer.ts';
import { describeOptions, rankingOf } from '../../../words/catalogue.ts';
import { pseudocodeOf } from '../../../viewer/captions/pseudocode.ts';
import { optionSetter, unitFields } from './unit-fields.ts';

function optionFields(viewer: Viewer): TemplateResult | typeof nothing {
  const { store, selected } = viewer;
  const { searches } = store.scene;
  const { options } = searches[selected];
  const algorithm = viewer.algorithmOf(selected);
  const set = optionSetter(viewer);
  const menu = (label: string, name: 'heuristic' | 'openList' | 'tieBreak', ids: readonly string[]): TemplateResult => {
    const choices = [{ value: undefined, label: 'Default' }, ...optionsOf(ids)];
    return selectField(label, choices, options[name] as string | undefined, (value) => set({ [name]: value }));
  };
  const fields: Partial<Record<string, TemplateResult>> = {
    heuristic: menu('Heuristic', 'heuristic', heuristics),
    weight: numberField('Weight', options.weight ?? 1, { min: 0, max: 1e9, step: 0.1 }, (weight, typing) => {
      set({ weight: weight === 1 ? undefined : weight }, typing);
    }),
    openList: menu('Open list', 'openList', openLists),
    tieBreak: menu('Ties', 'tieBreak', tieBreaks),
  };
  const taken: readonly string[] = entryOf(algorithm).options;
  if (taken.length === 0) return nothing;
  return html`<details class="options">
    <summary>Options <span class="hint">${describeOptions(algorithm, searches[selected])}</span></summary>
    <div class="fields">${taken.map((name) => fields[name])}</div>
  </details>`;
}

/** How to read what is drawn of an algorithm's table. */
const TABLE_KEYS: [Trait, string][] = [
  ['goal-bounds', 'Point at the map to see the boxes there.'],
  ['landmarks', 'The ringed dots are the landmarks.'],
  ['clusters', 'The dots are entrances, and faint lines join those of a cluster.'],
];

function about(viewer: Viewer): TemplateResult {
  const { selected } = viewer;
  const [running, ran, note] = [viewer.algorithmOf(selected), viewer.ranBy(selected), standInNote(viewer, selected)];
  const { name, summary } = entryOf(running);
  return html`<h3>${name}</h3>
    <p class="hint">
      ${summary} ${TABLE_KEYS.find(([trait]) => has(ran, trait))?.[1]}
      ${ran === running || running !== 'auto' ? nothing : `Here it chose ${entryOf(ran).name}.`}
    </p>
    ${note ? html`<p class="flag">${note}</p>` : nothing}`;
}

function pseudocode(viewer: Viewer): TemplateResult {
  const { player, selected, geometry } = viewer;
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

/** `frontier` follows it while a search is on show. */
export function searchPanel(viewer: Viewer, frontier: TemplateResult): TemplateResult {
  const { store, selected, player, mode } = viewer;
  const { searches, query, map } = store.scene;
  return html`<section>
      ${
        mode.showsSearches
          ? html`${about(viewer)} ${pseudocode(viewer)}
            ${guard([searches, selected, player.inUse], () => optionFields(viewer))}`
          : html`<p class="hint">${mode.help}</p>`
      }
      ${guard([searches, query, selected, mode, store.isDrafting || map], () => unitFields(viewer))}
    </section>
    ${mode.showsSearches ? frontier : nothing}`;
}
