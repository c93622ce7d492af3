// The chart of each frame's time, with the button that pauses a simulation.
import { html, type TemplateResult } from 'lit';
import { iconButton } from '../../../ui/icons.ts';
import type { Simulation } from '../../model/mode.ts';

export const CHARTED_FRAMES = 180;
export const FRAME_MS = 1000 / 60;
/** The chart's scale is logarithmic, between these times. */
const [LEAST_MS, MOST_MS] = [0.03, 150];
/** A browser's clock is coarse, so the figure is the mean of so many frames. */
const AVERAGED_FRAMES = 30;

/** From 0 at the top to 100 at the bottom. */
function heightOf(milliseconds: number): number {
  const share = Math.log(Math.max(milliseconds, LEAST_MS) / LEAST_MS) / Math.log(MOST_MS / LEAST_MS);
  return Math.round(100 * (1 - Math.min(share, 1)));
}

function chart(times: readonly number[]): TemplateResult {
  const bars = (isOver: boolean): string =>
    times
      .map((time, i) =>
        time > FRAME_MS === isOver ? `M${CHARTED_FRAMES - times.length + i} 100V${heightOf(time) - 2}h1V100` : '',
      )
      .join('');
  const lineAt = (time: number): string => `M0 ${heightOf(time)}H${CHARTED_FRAMES}`;
  return html`<div class="frame-chart">
    <svg
      viewBox="0 0 ${CHARTED_FRAMES} 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="Search time in each of the last frames, against 16.7 ms, on a log scale"
    >
      <path class="within" d=${bars(false)} />
      <path class="over" d=${bars(true)} />
      <path class="rule" d=${lineAt(1)} />
      <path class="rule budget" d=${lineAt(FRAME_MS)} />
    </svg>
    <span class="budget">16.7 ms</span><span>1 ms</span>
  </div>`;
}

export function meanTime(times: readonly number[]): number {
  const recent = times.slice(-AVERAGED_FRAMES);
  return recent.reduce((sum, time) => sum + time, 0) / recent.length;
}

export function frameTimes(simulation: Simulation & { times: readonly number[] }, words: unknown): TemplateResult {
  const { playing, times } = simulation;
  return html`<div class="timeline frame-times">
    ${iconButton(playing ? 'pause' : 'play', playing ? 'Pause' : 'Play', () => simulation.toggle())} ${chart(times)}
    <p class="hint">${words}</p>
  </div>`;
}
