import { html, nothing, type TemplateResult } from 'lit';
import { captionOf } from '../modes/search/caption.ts';
import { heatScale } from './layers-menu.ts';
import { inspector } from './inspector.ts';
import { isOverlaid, modeOf } from '../model/pictures.ts';
import { addSearchButton, searchHead } from '../modes/search/heading.ts';
import type { Stage } from './stage.ts';
import { styled } from '../../ui/style-properties.ts';
import { timeline } from '../modes/search/timeline.ts';
import { toolRail, toolSettings, viewControls } from './toolbar.ts';

function pane(stage: Stage, canvas: HTMLCanvasElement, index: number): TemplateResult {
  const { scene } = stage.store;
  const searches = isOverlaid(scene) ? scene.searches.map((_, search) => search) : [index];
  return html`<div class="pane">
    ${stage.options.heads && modeOf(scene) === 'search' ? html`<div class="heads">${searches.map((search) => html`<div>${searchHead(stage, search)}</div>`)}</div>` : nothing}
    <div class="map">${canvas} ${heatScale(stage, stage.searchIn(index))}</div>
  </div>`;
}

export function stageTemplate(stage: Stage, canvases: readonly HTMLCanvasElement[], columns: number): TemplateResult {
  const { options, editor } = stage;
  const { headline, detail } = captionOf(stage, stage.selected);
  const isSearch = modeOf(stage.store.scene) === 'search';
  const tools = options.tools && options.editable;
  return html`<div class="frame" data-tool=${editor.tool.id} ?data-passive=${stage.isPassive}>
    ${tools ? html`${toolRail(stage)} ${toolSettings(stage)}` : nothing}
    ${
      options.viewControls || options.pickers
        ? html`<div class="bar">
            ${isSearch ? addSearchButton(stage) : nothing} ${options.viewControls ? viewControls(stage) : nothing}
          </div>`
        : nothing
    }
    <div class="panes" ${styled({ '--columns': columns })}>
      ${canvases.map((canvas, index) => pane(stage, canvas, index))} ${stage.notices.render()}
    </div>
    <div class="inspector">${stage.chase ? nothing : inspector(stage, canvases)}</div>
    ${
      options.caption && !stage.chase
        ? html`<div class="caption">
            <p><strong>${headline}</strong> ${detail}</p>
          </div>`
        : nothing
    }
    ${stage.chase?.render() ?? (options.timeline && isSearch ? timeline(stage) : nothing)}
    <p class="unseen announcer" role="status">${stage.announcement}</p>
  </div>`;
}
