import { html, nothing, type TemplateResult } from 'lit';
import type { Scene } from '../../scene/scene.ts';
import type { Layers } from '../../render/picture.ts';
import type { Heat } from '../../session/protocol.ts';
import { formatCost } from '../../words/figures.ts';
import { measureOf } from '../captions/survey-words.ts';
import { checkField, segments, type Option } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { layersOf, modeOf } from '../model/pictures.ts';
import type { Stage } from './stage.ts';
import { styled } from '../../ui/style-properties.ts';
import { surveyMenu } from './survey-menu.ts';
import type { Track } from '../../session/track.ts';

const HEATS: Record<Heat, string> = {
  g: 'g, the cost so far',
  h: 'h, the estimate of the cost left',
  f: 'f, the cost so far plus the weighted estimate',
  order: 'the order of expansion',
};

const LAYERS: [keyof Layers, string, string][] = [
  ['frontier', 'Frontier', 'Reached, and waiting their turn'],
  ['explored', 'Explored', 'Taken from the frontier'],
  ['parents', 'Parent arrows', 'The way back to the start, once zoomed in'],
  ['numbers', 'Numbers', 'What the search ranks by, once zoomed in'],
];

export function layersMenu(stage: Stage): TemplateResult {
  const { store } = stage;
  const { view } = store.scene;
  const [layers, defaults] = [layersOf(view), layersOf({})];
  const heats: Option<Heat | undefined>[] = [
    { value: undefined, label: 'None' },
    ...(Object.keys(HEATS) as Heat[]).map((value) => ({ value, label: value === 'order' ? 'Order' : value })),
  ];
  const searchLayers = html`${LAYERS.map(([name, label, hint]) =>
      checkField(html`${label} <small>${hint}</small>`, layers[name], (on) => {
        store.look({ [name]: on === defaults[name] ? undefined : on });
      }),
    )}
    <p>Heat <small>${view.heat ? `By ${HEATS[view.heat]}` : 'Colour what is explored by a value'}</small></p>
    ${segments('Heat', heats, view.heat, (heat) => store.look({ heat, ...(heat && { explored: undefined }) }))}`;
  const closeOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) stage.showLayers(false);
  };
  return html`<div class="layers" @focusout=${closeOnLeaving}>
    <button
      class="quiet worded"
      aria-expanded=${stage.layersShown}
      @click=${() => stage.showLayers(!stage.layersShown)}
    >
      ${icon('layers')}<span>Layers</span>
    </button>
    ${
      stage.layersShown
        ? html`<div class="popup">
            ${surveyMenu(stage)} ${modeOf(store.scene) === 'search' ? searchLayers : nothing}
          </div>`
        : nothing
    }
  </div>`;
}

/** What the heat's colours stand for, if any are on show. */
export function heatKeyOf(scene: Scene, track?: Track): { name: string; meaning: string; range: string[] } | undefined {
  const { heat, explored } = scene.view;
  const keyOf = (name: string, meaning: string, range?: number[]) =>
    range && { name, meaning, range: range.map(formatCost) };
  const mode = modeOf(scene);
  if (mode === 'field')
    return keyOf(measureOf(scene.view), `the ${measureOf(scene.view)} in the field`, track?.survey?.range);
  return mode === 'search' && heat && explored !== false ? keyOf(heat, HEATS[heat], track?.heatRange) : undefined;
}

export function heatScale({ store, player, palette }: Stage, search: number): TemplateResult | typeof nothing {
  const key = heatKeyOf(store.scene, player.tracks.at(search));
  if (!key) return nothing;
  return html`<div class="heat-scale" title="Heat by ${key.meaning}">
    <b>${key.name}</b> ${key.range[0]}
    <i ${styled({ background: `linear-gradient(90deg, ${palette.heat.join()})` })}></i> ${key.range[1]}
  </div>`;
}
