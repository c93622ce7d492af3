// The selected search, with its pseudocode and options, and the scene's query.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { heuristics, openLists, tieBreaks } from '../../../engine/generated/catalogue.ts';
import { entryOf } from '../../../scene/algorithms.ts';
import { standInNote, stepOf } from '../../../viewer/modes/search/caption.ts';
import { numberField, selectField } from '../../../ui/controls.ts';
import { modeOf } from '../../../viewer/model/pictures.ts';
import { FOLLOWABLE } from '../../../viewer/model/speeds.ts';
import type { Stage } from '../../../viewer/stage/stage.ts';
import { describeOptions, rankingOf } from '../../../words/catalogue.ts';
import { labelOf } from '../../../words/figures.ts';
import { pseudocodeOf } from '../../../viewer/captions/pseudocode.ts';
import { optionSetter, unitFields } from './unit-fields.ts';

function optionFields(stage: Stage): TemplateResult | typeof nothing {
  const { store, selected } = stage;
  const { searches } = store.scene;
  const { options } = searches[selected];
  const algorithm = stage.algorithmOf(selected);
  const set = optionSetter(stage);
  const menu = (label: string, name: 'heuristic' | 'openList' | 'tieBreak', ids: readonly string[]): TemplateResult => {
    const choices = [{ value: undefined, label: 'Default' }, ...ids.map((value) => ({ value, label: labelOf(value) }))];
    return selectField(label, choices, options[name], (value) => set({ [name]: value }));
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
const BOXES = 'Point at the map to see the boxes there.';
const LANDMARKS = 'The ringed dots are the landmarks.';
const TABLE_KEYS: Partial<Record<string, string>> = {
  'astar+gb': BOXES,
  'jps+gb': BOXES,
  alt: LANDMARKS,
  'jps+alt': LANDMARKS,
  hpa: 'The dots are doors, and faint lines join those of a cluster.',
};

function about(stage: Stage): TemplateResult {
  const { selected } = stage;
  const [running, ran, note] = [stage.algorithmOf(selected), stage.ranBy(selected), standInNote(stage, selected)];
  const { name, summary } = entryOf(running);
  return html`<h3>${name}</h3>
    <p class="hint">
      ${summary} ${TABLE_KEYS[ran]}
      ${ran === running || running !== 'auto' ? nothing : `Here it chose ${entryOf(ran).name}.`}
    </p>
    ${note ? html`<p class="flag">${note}</p>` : nothing}`;
}

function pseudocode(stage: Stage): TemplateResult {
  const { player, selected, geometry } = stage;
  // Faster than this, a mark would only flicker.
  const isMarked = !player.playing || player.speed <= FOLLOWABLE;
  const algorithm = stage.ranBy(selected);
  const ranking =
    player.tracks.at(selected)?.ranking ?? rankingOf(algorithm, stage.store.scene.searches[selected].options);
  const lines = pseudocodeOf(algorithm, ranking, stepOf(stage, selected), geometry);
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

/** How to read what is on show in place of the searches. */
const MODE_KEYS = {
  field:
    'A distance field is on show in place of the search. Point at the map to read it. Under Layers, Search goes back.',
  sight:
    'What S can see is on show in place of the search. Point at the map to read it. Under Layers, Search goes back.',
  chase:
    'Red seekers chase G, and start again elsewhere when they catch it. Blue ones wait, or patrol the stops. Press Chase again to go back to the search.',
};

/** `frontier` follows it while a search is on show. */
export function searchPanel(stage: Stage, frontier: TemplateResult): TemplateResult {
  const { store, selected, player } = stage;
  const { searches, query, map } = store.scene;
  const mode = modeOf(store.scene);
  return html`<section>
      ${
        mode === 'search'
          ? html`${about(stage)} ${pseudocode(stage)}
            ${guard([searches, selected, player.lineup], () => optionFields(stage))}`
          : html`<p class="hint">${MODE_KEYS[mode]}</p>`
      }
      ${guard([searches, query, selected, mode, store.isDrafting || map], () => unitFields(stage))}
    </section>
    ${mode === 'search' ? frontier : nothing}`;
}
