// A search's heading: its algorithm, and its counts, which are also the map's legend.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { algorithms } from '../../../engine/generated/catalogue.ts';
import type { AlgorithmId } from '../../../engine/index.ts';
import { entryOf } from '../../../scene/algorithms.ts';
import { queryIn, searchesInFull, shareQuery } from '../../../scene/query.ts';
import { MOST_SEARCHES } from '../../../scene/scene.ts';
import { PATH_DASHES } from '../../../render/route.ts';
import { describeOptions } from '../../../words/catalogue.ts';
import { formatCost, formatCount, formatShare } from '../../../words/figures.ts';
import { describeOwnQuery } from '../../../words/query-words.ts';
import { excessOf, outcomeOf } from '../../captions/verdict.ts';
import { iconButton } from '../../../ui/controls.ts';
import { icon } from '../../../ui/icons.ts';
import { isOverlaid } from '../../model/pictures.ts';
import type { Stage } from '../../stage/stage.ts';
import { styled } from '../../../ui/style-properties.ts';
import { endingNow } from '../../../session/track.ts';

/** What a search that is added runs: the first of these that fits the map and is not on show. */
const CONTRASTS: readonly AlgorithmId[] = ['polyanya', 'astar', 'dijkstra', 'greedy', 'jps', 'bidirectional', 'bfs'];

function picker(stage: Stage, search: number): TemplateResult {
  const { store, player } = stage;
  const running = stage.algorithmOf(search);
  const change = (event: Event): void => {
    const { searches } = store.scene;
    const algorithm = (event.target as HTMLSelectElement).value as AlgorithmId;
    store.edit({ searches: searches.with(search, { ...searches[search], algorithm }) });
  };
  const label = store.scene.searches.length > 1 ? `Algorithm ${search + 1}` : 'Algorithm';
  return html`<select class="algorithm" aria-label=${label} @change=${change}>
    ${algorithms.map(
      ({ id, name }) =>
        html`<option
          value=${id}
          .selected=${live(id === running)}
          ?disabled=${player.lineup?.supported.includes(id) === false}
        >
          ${name}
        </option>`,
    )}
  </select>`;
}

function pathSample({ palette, store }: Stage, search: number): TemplateResult {
  const dashes = isOverlaid(store.scene) ? PATH_DASHES[search].map((dash) => 3 * dash).join() : '';
  return html`<svg class="path-sample" viewBox="0 0 24 6" aria-hidden="true">
    <path d="M2 3h20" stroke=${palette.paths[search]} stroke-dasharray=${dashes || nothing} />
  </svg>`;
}

function counts(stage: Stage, search: number): TemplateResult {
  const { palette, player } = stage;
  const track = player.tracks[search];
  const ending = endingNow(track);
  const swatch = (colour: string, back: string): TemplateResult =>
    html`<i
      ${styled({ background: track?.twoSided ? `linear-gradient(135deg, ${colour} 50%, ${back} 50%)` : colour })}
    ></i>`;
  const excess = ending ? excessOf(ending) : 0;
  const outcome = (): unknown => {
    if (ending?.result.status !== 'found') return ending && outcomeOf(ending);
    return html`<span class="word">cost</span>
      <b>${formatCost(ending.result.cost)}</b>
      ${excess > 0 && excess < Infinity ? html`<em title="Over the cheapest path">+${formatShare(excess)}</em>` : nothing}`;
  };
  return html`<div class="counts">
    <span class="explored">
      ${swatch(palette.explored, palette.backExplored)}<b>${formatCount(track?.expanded ?? 0)}</b>
      <span class="word">explored</span>
    </span>
    <span class="frontier">
      ${swatch(palette.frontier, palette.backFrontier)}<b>${formatCount(track?.waiting ?? 0)}</b>
      <span class="word">in the frontier</span>
    </span>
    ${ending ? html`<span class="cost">${outcome()}</span>` : nothing}
  </div>`;
}

/** What sets a search apart, besides the algorithm that was asked for. */
export function particularsOf(stage: Stage, search: number): string[] {
  const { scene } = stage.store;
  const [algorithm, ran] = [stage.algorithmOf(search), stage.ranBy(search)];
  const parts = [
    ran !== algorithm && `run as ${entryOf(ran).name}`,
    describeOptions(algorithm, scene.searches[search]),
    describeOwnQuery(scene, search),
  ];
  return parts.filter((part) => typeof part === 'string' && part !== '') as string[];
}

export function searchHead(stage: Stage, search: number): TemplateResult {
  const { store, player, options } = stage;
  const { searches } = store.scene;
  const algorithm = stage.algorithmOf(search);
  const remove = (): void => {
    store.edit(shareQuery(searchesInFull(store.scene).toSpliced(search, 1)));
    stage.select(stage.selected);
    stage.focus();
  };
  const several = searches.length > 1;
  const select = (): void => stage.select(search);
  const particulars = particularsOf(stage, search).join(', ');
  // The search that takes this one's place gets a new button, so a double click removes only one.
  const removeButton = keyed(searches.length, iconButton('close', `Remove search ${search + 1}`, remove));
  // The guard keeps a search's frames from touching a menu that is open.
  return html`<div
    class="head ${several && search === stage.selected ? 'selected' : ''}"
    @pointerdown=${select}
    @focusin=${select}
  >
    <div class="name">
      ${pathSample(stage, search)}
      ${
        options.pickers
          ? guard([searches, player.lineup], () => picker(stage, search))
          : html`<strong>${entryOf(algorithm).name}</strong>`
      }
      <span class="hint" title=${particulars}>${particulars}</span>
    </div>
    ${counts(stage, search)} ${options.pickers && several ? removeButton : nothing}
  </div>`;
}

export function addSearchButton(stage: Stage): TemplateResult | typeof nothing {
  const { store, player, options } = stage;
  const { searches } = store.scene;
  if (!options.pickers || searches.length >= MOST_SEARCHES) return nothing;
  const add = (): void => {
    const shown = searches.map((_, search) => stage.algorithmOf(search));
    const algorithm = CONTRASTS.find((id) => player.lineup?.supported.includes(id) && !shown.includes(id)) ?? 'astar';
    store.edit({ searches: [...searches, { algorithm, options: queryIn(searches[stage.selected].options) }] });
    stage.select(searches.length);
    if (searches.length + 1 === MOST_SEARCHES) stage.focus();
  };
  return html`<button class="quiet add-search" title="Run another algorithm beside this one" @click=${add}>
    ${icon('plus')}<span>Add a search</span>
  </button>`;
}
