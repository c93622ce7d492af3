// The selected search: its options, its pseudocode and its open list.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { heuristics, openLists, tieBreaks } from '../../engine/generated/catalogue.ts';
import type { SceneSearch } from '../../formats/scene/scene.ts';
import { describeOptions, entryOf } from '../catalogue.ts';
import { standInNote, stepOf } from '../stage/caption.ts';
import { numberField, selectField } from '../stage/controls.ts';
import { FOLLOWABLE } from '../stage/speeds.ts';
import type { Stage } from '../stage/stage.ts';
import { labelOf } from '../words/figures.ts';
import { pseudocodeOf } from '../words/pseudocode.ts';
import { unitFields } from './unit-fields.ts';

function optionFields(stage: Stage): TemplateResult | typeof nothing {
  const { store, selected } = stage;
  const { searches } = store.scene;
  const { options } = searches[selected];
  const algorithm = stage.algorithmOf(selected);
  const set = (change: SceneSearch['options']): void => {
    store.edit({ searches: searches.with(selected, { ...searches[selected], options: { ...options, ...change } }) });
  };
  const menu = (label: string, name: 'heuristic' | 'openList' | 'tieBreak', ids: readonly string[]): TemplateResult => {
    const choices = [{ value: undefined, label: 'Default' }, ...ids.map((value) => ({ value, label: labelOf(value) }))];
    return selectField(label, choices, options[name], (value) => set({ [name]: value }));
  };
  const fields: Partial<Record<string, TemplateResult>> = {
    heuristic: menu('Heuristic', 'heuristic', heuristics),
    weight: numberField('Weight', options.weight ?? 1, { min: 0, max: 1e9, step: 0.1 }, (weight) => {
      set({ weight: weight === 1 ? undefined : weight });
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
  const { player, selected, sheet } = stage;
  // Faster than this, a mark would only flicker.
  const isMarked = !player.playing || player.speed <= FOLLOWABLE;
  const lines = pseudocodeOf(stage.ranBy(selected), stepOf(stage, selected), sheet);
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

export function searchPanel(stage: Stage): TemplateResult {
  const { store, selected, player } = stage;
  return html`<section>
    ${about(stage)} ${pseudocode(stage)}
    ${guard([store.scene.searches, selected, player.lineup], () => optionFields(stage))}
    ${guard([store.scene.searches, store.scene.query, selected, store.isDrafting || store.scene.map], () => unitFields(stage))}
  </section>`;
}
