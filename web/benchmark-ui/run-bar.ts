import { html, nothing, type TemplateResult } from 'lit';
import type { Run } from './run.ts';

type Shown = Pick<Run<unknown>, 'state' | 'progress' | 'problem' | 'result' | 'isEarlier' | 'secondsLeft' | 'cancel'>;

const inWords = (seconds: number): string =>
  seconds < 90 ? `${Math.max(Math.round(seconds), 1)} s` : `${Math.round(seconds / 60)} min`;

function statusOf({ state, problem, result, isEarlier }: Shown): string {
  const kept = result ? ` The results ${isEarlier ? 'of the run before' : 'so far'} are kept.` : '';
  if (state === 'failed') return problem + kept;
  return { idle: '', running: 'Timing…', done: 'Finished.', cancelled: `Cancelled.${kept}` }[state];
}

/**
 * The buttons that start and cancel a run, and its progress. Without `start` there is nothing to measure. They are two
 * buttons in two places, so that a second or a late press of one is never a press of the other.
 */
export function runBar(run: Shown, seconds: number, start?: () => void): TemplateResult {
  const running = run.state === 'running';
  const left = run.secondsLeft === undefined ? '' : `About ${inWords(run.secondsLeft)} left`;
  return html`<div class="run-bar">
    <button
      class="primary"
      ?disabled=${!start}
      aria-disabled=${running || nothing}
      @click=${() => running || start?.()}
    >
      ${run.state === 'idle' || running ? 'Run' : 'Run again'}
    </button>
    <button class="cancel" aria-disabled=${!running || nothing} @click=${run.cancel}>Cancel</button>
    <span class=${run.state === 'failed' ? 'flag' : 'hint'} role="status">${statusOf(run)}</span>
    ${running ? html`<progress aria-label="Progress" .value=${run.progress}></progress>` : nothing}
    ${running && left ? html`<span class="hint">${left}</span>` : nothing}
    ${run.state === 'idle' ? html`<span class="hint">Takes ${inWords(seconds)}, or more if searches are slow</span>` : nothing}
  </div>`;
}
