// What a user's code has logged, as far as the timeline has got.
import { html, nothing, type TemplateResult } from 'lit';
import { counted, formatCount } from '../../words/figures.ts';
import type { Viewer } from '../model/viewer.ts';
import type { Run } from '../own/own-searches.ts';

const MOST_SHOWN = 40;

/** The run of the selected search, or else the first that there is. */
export const runOnShow = ({ own, selected }: Viewer): Run | undefined => own?.runs[selected] ?? own?.runs.find(Boolean);

/** The latest lines come last, and the list keeps to its end. */
export function consoleOutput({ player }: Viewer, { logged, unlogged }: Run): TemplateResult | typeof nothing {
  if (logged.length === 0) return nothing;
  const end = logged.findLastIndex(({ moment }) => moment <= player.moment) + 1;
  const next = logged.at(end);
  const goTo = (moment: number, label: string): TemplateResult =>
    html`<button class="quiet" title="Go to this step" @click=${() => player.seek(moment)}>${label}</button>`;
  return html`<div class="console" role="group" aria-label="Console" tabindex="0">
      <ol>
        ${logged
          .slice(Math.max(end - MOST_SHOWN, 0), end)
          .map(
            ({ moment, text }) =>
              html`<li aria-current=${moment === player.moment ? 'step' : nothing}>
                ${goTo(moment, `Step ${formatCount(moment)}`)} <span>${text}</span>
              </li>`,
          )}
      </ol>
    </div>
    <p class="hint later">
      ${next ? goTo(next.moment, `${counted(logged.length - end, 'more line')}, from step ${formatCount(next.moment)}`) : nothing}
      ${!next && unlogged > 0 ? `${counted(unlogged, 'later line')} did not fit.` : nothing}
    </p>`;
}
