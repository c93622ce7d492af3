// The game's controls and its timings. They stand in place of the caption and the timeline.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MOST_UNITS } from '../../../scene/view.ts';
import { numberField, segments } from '../../../ui/controls.ts';
import { counted, formatCount } from '../../../words/figures.ts';
import type { Viewer } from '../../model/viewer.ts';
import { FRAME_MS, frameTimes, meanTime } from '../base/frame-chart.ts';
import type { GameView } from './game-view.ts';
import { USUAL_UNITS, type GameFrame } from './protocol.ts';

function timings({ times, framesASecond, playing }: GameView): TemplateResult | typeof nothing {
  if (times.length === 0) return nothing;
  const rate = playing && framesASecond ? `, at ${Math.round(framesASecond)} a second` : '';
  return html`<strong>${meanTime(times).toFixed(2)} ms a frame</strong>${rate}<br />Worst on the chart:
    ${Math.max(...times).toFixed(1)} ms`;
}

function orderWaits({ waits, units }: GameFrame): string {
  const waiting = units.filter(({ state }) => state === 'waiting').length;
  const after = (frames: number): string =>
    frames === 0 ? 'at once' : `after ${counted(frames, 'frame')} (${Math.round(frames * FRAME_MS)} ms)`;
  const [first, last] = [waits[0], waits[waits.length - 1]];
  if (waits.length === 0) return waiting > 0 ? `${formatCount(waiting)} waiting for a path.` : '';
  if (waiting > 0) return `The first path came ${after(first)}; ${formatCount(waiting)} waiting.`;
  if (first === last) return `${counted(waits.length, 'path')} came ${after(first)}.`;
  return `${counted(waits.length, 'path')}: the first ${after(first)}, the last ${after(last)}.`;
}

export function gamePanel(viewer: Viewer, game: GameView): TemplateResult {
  const { options, editor } = viewer;
  if (!options.timeline) return html``;
  const { frame, settings } = game;
  const { units = USUAL_UNITS } = settings;
  const tools = editor.tools.map((tool) => ({ value: tool, label: tool.label }));
  const cutOff = frame?.units.filter(({ isCutOff }) => isCutOff).length ?? 0;
  const notes = [
    `${formatCount(game.selected.size)} selected.`,
    frame && orderWaits(frame),
    cutOff > 0 && `${formatCount(cutOff)} can find no way through.`,
    frame && frame.units.length < units && `There is room for only ${counted(frame.units.length, 'unit')}.`,
  ];
  return html`<div class="switches inline-fields">
      ${segments('Tool', tools, editor.tool, (tool) => viewer.chooseTool(tool))}
      <button aria-label="Select all" title="Select all (A)" @click=${() => game.selectSize()}>All</button>
      ${guard([units], () =>
        numberField('Units', units, { min: 1, max: MOST_UNITS, step: 1 }, (count) => game.setUnitCount(count)),
      )}
      <p class="hint">${editor.tool.hint}</p>
      <p class="hint report">${notes.filter(Boolean).join(' ')}</p>
    </div>
    ${frameTimes(game, timings(game))}`;
}
