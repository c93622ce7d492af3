// The inspector: what a search knows about the node that is pointed at.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { EventKind } from '../../engine/index.ts';
import { queryFor } from '../../scene/query.ts';
import { toScreen } from '../../render/view.ts';
import type { NodeReport, Visit } from '../../session/protocol.ts';
import { capitalised, formatCost, formatCount } from '../../words/figures.ts';
import { describeSurveyed } from '../captions/survey-words.ts';
import { updateOf, valuesOf, type Value } from '../captions/values.ts';
import { iconButton } from '../../ui/controls.ts';
import type { Stage } from './stage.ts';
import { styled } from '../../ui/style-properties.ts';

/** What the inspector says of a node, whether a search or a survey is on show. */
interface Findings {
  state: string;
  values: Value[];
  facts: string[];
}

const probedSearch = (stage: Stage): number => stage.searchIn(stage.probe.target?.pane ?? 0);

function findingsOf({ node, history, surveyed }: NodeReport, stage: Stage): Findings {
  const { geometry, store } = stage;
  const cost = geometry.costOf(node);
  const own = queryFor(store.scene, probedSearch(stage)).terrainCosts?.[cost];
  const forUnit =
    own === undefined ? '' : `, ${typeof own === 'number' ? `×${formatCost(own)}` : 'impassable'} for this unit`;
  const terrain = cost === 1 && !forUnit ? '' : `, terrain ×${formatCost(cost)}${forUnit}`;
  const stateOr = (state: string): string => (geometry.isWall(node) ? 'wall' : state + terrain);
  if (surveyed) {
    const { state, facts } = describeSurveyed(surveyed, store.scene.view, geometry);
    return { state: stateOr(state), values: [], facts };
  }
  const [latest, track] = [history.at(-1), stage.probedTrack];
  if (!latest || !track) return { state: stateOr('not reached'), values: [], facts: [] };
  const state = latest.kind === EventKind.expanded ? 'explored' : 'in the frontier';
  return {
    state: stateOr(`${state}${latest.side ? ' from the goal' : ''}`),
    values: valuesOf(latest, track.ranking),
    facts: latest.parent >= 0 ? [`Parent: ${geometry.nameOf(latest.parent)}`] : [],
  };
}

const UPDATES = { cheaper: 'cheaper', tied: 'as cheap', changed: 'updated' };

function eventText(visit: Visit, stage: Stage): string {
  const { kind, parent, g } = visit;
  if (kind === EventKind.expanded) return 'expanded';
  if (parent < 0) return g === 0 ? 'set out from here' : 'lost its way to the goal';
  const updated = UPDATES[updateOf(visit, stage.ranBy(probedSearch(stage)))];
  const verb = kind === EventKind.generated ? 'reached' : kind === EventKind.improved ? updated : 'reopened';
  return `${verb} from ${stage.geometry.nameOf(parent)}, g\u00a0${formatCost(g)}`;
}

/** The same in one sentence, for a screen reader. */
export function describeNode(report: NodeReport, stage: Stage): string {
  const { state, values, facts } = findingsOf(report, stage);
  const parts = [state, ...values.map(({ name, text }) => `${name} ${text}`)];
  return [`${capitalised(stage.geometry.nameOf(report.node))}: ${parts.join(', ')}`, ...facts].join('. ') + '.';
}

function valueList(values: readonly Value[]): TemplateResult | typeof nothing {
  const item = ({ name, meaning, text }: Value): TemplateResult =>
    html`<div>
      <dt>${name} <small>${meaning}</small></dt>
      <dd>${text}</dd>
    </div>`;
  return values.length > 0 ? html`<dl>${values.map(item)}</dl>` : nothing;
}

/** Where a node is, measured from the corner of all the panes, and whether it is past their middle. */
function placeOf({ geometry, camera }: Stage, node: number, canvas: HTMLCanvasElement) {
  const [pane, panes] = [canvas, canvas.closest('.panes') ?? canvas].map((each) => each.getBoundingClientRect());
  const at = toScreen(camera.view, geometry.centre(node));
  const [x, y] = [at.x + pane.x - panes.x, at.y + pane.y - panes.y].map(Math.round);
  return { x, y, isRight: x > panes.width / 2, isLow: y > panes.height / 2 };
}

export function inspector(stage: Stage, canvases: readonly HTMLCanvasElement[]): unknown {
  const { probe, player, geometry, camera } = stage;
  const { target } = probe;
  const report = stage.probeReport;
  if (!report || !target || target.pane >= canvases.length) return nothing;
  const isPlain = geometry.costOf(report.node) === 1;
  const { state, values, facts } = findingsOf(report, stage);
  // Over untouched ground it would only be in the way of drawing.
  if (!target.pinned && values.length + facts.length === 0 && isPlain) return nothing;
  const { x, y, isRight, isLow } = placeOf(stage, report.node, canvases[target.pane]);
  const gap = Math.min(Math.round((geometry.spacing * camera.view.scale) / 2), 40) + 14;
  const moment = (visit: Visit): TemplateResult =>
    target.pinned
      ? html`<button class="quiet" title="Go to this step" @click=${() => player.seek(visit.moment)}>
          Step ${formatCount(visit.moment)}
        </button>`
      : html`<span>Step ${formatCount(visit.moment)}</span>`;
  const card = html`<div
    class="card ${target.pinned ? 'pinned' : 'passing'}"
    role="group"
    aria-label="Inspector"
    ?data-left=${isRight}
    ?data-above=${isLow}
    ${styled({ '--x': `${x}px`, '--y': `${y}px`, '--gap': `${gap}px` })}
  >
    <p class="title"><b>${capitalised(geometry.nameOf(report.node))}</b> ${state}</p>
    ${target.pinned ? iconButton('close', 'Close the inspector', () => stage.dismiss()) : nothing} ${valueList(values)}
    ${facts.map((fact) => html`<p class="parent">${fact}</p>`)}
    <ol aria-label="History, by step">
      ${report.omitted > 0 ? html`<li>${formatCount(report.omitted)} earlier</li>` : nothing}
      ${report.history.map((visit) => html`<li>${moment(visit)} ${eventText(visit, stage)}</li>`)}
    </ol>
    ${
      target.pinned && !report.surveyed
        ? html`<button class="run-to" @click=${() => stage.runToTarget()}>Run to when it is expanded</button>`
        : nothing
    }
  </div>`;
  // A new element waits a moment to appear, so the card keeps out of the way of a pointer that is drawing.
  return keyed(stage.editor.tool.begin && !target.pinned ? report.node : -1, card);
}
