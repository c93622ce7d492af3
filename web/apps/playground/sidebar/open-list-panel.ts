// What waits in the selected search's frontier: the first few in order, or all of it in buckets.
import { html, nothing, type TemplateResult } from 'lit';
import { kindOf } from '../../../kinds/index.ts';
import type { OpenListReport, Visit } from '../../../session/protocol.ts';
import { labelled, segments } from '../../../ui/controls.ts';
import type { Viewer } from '../../../viewer/model/viewer.ts';
import { styled } from '../../../ui/style-properties.ts';
import { endingNow, type Track } from '../../../session/track.ts';
import { capitalised, formatCost, formatCount } from '../../../words/figures.ts';
import { valuesOf } from '../../../viewer/captions/values.ts';

export type OpenListForm = 'order' | 'buckets';

function inOrder(viewer: Viewer, { key, first }: OpenListReport, track: Track): TemplateResult {
  const { geometry } = viewer;
  const { waiting, ranking } = track;
  const show = ({ node }: Visit): void => {
    viewer.camera.reveal(geometry.centre(node));
    viewer.probe.pinNode(viewer.isOverlaid ? 0 : viewer.selected, node);
  };
  const isOver = endingNow(track) !== undefined;
  const row = (visit: Visit, index: number): TemplateResult =>
    html`<tr>
      <th scope="row">
        <button class="quiet" title="Show it on the map" @click=${() => show(visit)}>
          ${geometry.nameOf(visit.node).replace(/^\w+ /, '')}
        </button>
        ${index === 0 && !isOver ? html`<span class="tag">next</span>` : nothing}
        ${visit.side ? html`<small>back</small>` : nothing}
      </th>
      ${valuesOf(visit, ranking).map(({ name, text }) => html`<td class=${name === key ? 'key' : ''}>${text}</td>`)}
    </tr>`;
  return html`<table class="open-list" aria-label="Open list, in order">
      <thead>
        <tr>
          <th scope="col">${capitalised(kindOf(geometry).words.node)}</th>
          ${valuesOf(first[0], ranking).map(({ name, meaning }) => html`<th scope="col" title=${meaning} class=${name === key ? 'key' : ''}>${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${first.map(row)}
      </tbody>
    </table>
    ${waiting > first.length ? html`<p class="hint">and ${formatCount(waiting - first.length)} more</p>` : nothing}`;
}

function inBuckets({ key = 'f', buckets: { from, width, counts } }: OpenListReport): TemplateResult {
  const most = Math.max(...counts);
  const edge = (index: number): string => formatCost(from + index * width);
  return html`<ol class="buckets" aria-label="Open list, in buckets">
      ${counts.map((count, i) => {
        const words = `${key} from ${edge(i)} to ${edge(i + 1)}: ${formatCount(count)}`;
        return html`<li title=${words} ${styled({ '--share': count / most })}>
          <span class="unseen">${words}</span><small aria-hidden="true">${count > 0 && most < 1000 ? count : ''}</small
          ><i></i>
        </li>`;
      })}
    </ol>
    <p class="hint axis">
      <span>${edge(0)}</span><span>${key}, in steps of ${formatCost(width)}</span><span>${edge(counts.length)}</span>
    </p>`;
}

export function openListPanel(
  viewer: Viewer,
  form: OpenListForm,
  setForm: (form: OpenListForm) => void,
): TemplateResult {
  const track = viewer.trackOf(viewer.selected);
  const list = track?.openList;
  const forms = labelled({ order: 'In order', buckets: 'Buckets' });
  const body = (): unknown => {
    if (!track || !list) return nothing;
    if (list.first.length === 0) return html`<p class="hint">Nothing is waiting.</p>`;
    return form === 'order' ? inOrder(viewer, list, track) : inBuckets(list);
  };
  return html`<section class="waiting">
    <div class="row">
      <h3 title="Also called the open list">Frontier</h3>
      ${segments('Show the open list', forms, form, setForm)}
    </div>
    ${body()}
  </section>`;
}
