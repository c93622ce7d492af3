// Whether the selected search's heuristic is admissible and consistent, where it is not, and what follows.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Geometry } from '../../render/geometry.ts';
import type { HeuristicFindings } from '../../render/heuristic-marks.ts';
import { entryOf } from '../../scene/algorithms.ts';
import { ownIn } from '../../scene/own.ts';
import { MOST_CHECKED } from '../../session/protocol.ts';
import { endingNow } from '../../session/track.ts';
import { optionsFor, searchName } from '../../words/catalogue.ts';
import { formatCount } from '../../words/figures.ts';
import { plainNumber } from '../../words/priority.ts';
import type { Viewer } from '../model/viewer.ts';
import { explain } from './heuristic-words.ts';
import { missingEstimates } from './missing-estimates.ts';

/** Of each kind of fault, on a map that is not a small graph. The worst come first. */
const MOST_LISTED = 3;

const distanceText = (distance: number): string => (distance < Infinity ? plainNumber(distance) : '∞');

function more(count: number, listed: number): TemplateResult | typeof nothing {
  return count > listed ? html`<p class="hint">And ${formatCount(count - listed)} more.</p>` : nothing;
}

function nodeTable(
  { h, distance, overestimates }: HeuristicFindings,
  geometry: Geometry,
): TemplateResult | typeof nothing {
  const excess = (node: number): number => h[node] - distance[node];
  const nodes = geometry.isDiagram
    ? [...h.keys()]
    : overestimates.toSorted((a, b) => excess(b) - excess(a)).slice(0, MOST_LISTED);
  if (nodes.length === 0) return nothing;
  const row = (node: number): TemplateResult =>
    html`<tr>
      <th scope="row">${geometry.labelOf(node)}</th>
      <td>${plainNumber(h[node])}</td>
      <td>${distanceText(distance[node])}</td>
      <td>
        ${overestimates.includes(node) ? html`<span class="overestimate">too high by ${plainNumber(excess(node))}</span>` : nothing}
      </td>
    </tr>`;
  return html`<table aria-label="h beside the true distance">
      <thead>
        <tr>
          <th scope="col">Node</th>
          <th scope="col">h</th>
          <th scope="col">h* (true)</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${nodes.map(row)}
      </tbody>
    </table>
    ${more(overestimates.length, nodes.length)}`;
}

function moveList({ h, inconsistent }: HeuristicFindings, geometry: Geometry): TemplateResult | typeof nothing {
  const moves = Array.from({ length: inconsistent.length / 3 }, (_, i) => inconsistent.slice(3 * i, 3 * i + 3));
  if (moves.length === 0) return nothing;
  const excess = ([from, to, cost]: number[]): number => h[from] - h[to] - cost;
  const listed = geometry.isDiagram ? moves : moves.sort((a, b) => excess(b) - excess(a)).slice(0, MOST_LISTED);
  return html`<ul aria-label="Inconsistent moves">
      ${listed.map(
        ([from, to, cost]) =>
          html`<li class="inconsistent">
            <b>${geometry.labelOf(from)} to ${geometry.labelOf(to)}</b> is inconsistent: it costs ${plainNumber(cost)},
            and h falls from ${plainNumber(h[from])} to ${plainNumber(h[to])}.
          </li>`,
      )}
    </ul>
    ${more(moves.length, listed.length)}`;
}

function whyNone(viewer: Viewer): string {
  const { selected, geometry, store } = viewer;
  const [algorithm, search] = [viewer.ranBy(selected), store.scene.searches[selected]];
  if (ownIn(search).length > 0)
    return 'Your heuristic is checked once it has run in a built-in search, for a plain unit and one goal.';
  if (!entryOf(algorithm).options.includes('heuristic'))
    return `${searchName(algorithm, geometry)} has no heuristic to choose.`;
  if (geometry.kind === 'navmesh') return 'Heuristics are checked on grids and graphs.';
  if (geometry.nodeCount > MOST_CHECKED)
    return `Heuristics are checked on maps of up to ${formatCount(MOST_CHECKED)} nodes.`;
  return 'Here the estimate comes from landmarks or links, and is not a simple distance that could be listed.';
}

export function heuristicPanel(viewer: Viewer): TemplateResult | typeof nothing {
  const { selected, geometry, store, probe } = viewer;
  const track = viewer.trackOf(selected);
  if (!track) return nothing;
  const { heuristic: findings, algorithm } = track;
  if (!findings) return html`<p class="hint">${whyNone(viewer)}</p>`;
  const { weight = 1 } = optionsFor(algorithm, store.scene.searches[selected].options);
  const { headline, detail } = explain(findings, {
    algorithm,
    name: searchName(algorithm, geometry),
    weight,
    ending: endingNow(track),
  });
  const node = probe.target?.node;
  const pointed =
    node === undefined || node >= geometry.nodeCount
      ? 'Point at the map to see h beside the true distance.'
      : `At ${geometry.labelOf(node)}, h is ${plainNumber(findings.h[node])} and the true distance is ${distanceText(findings.distance[node])}.`;
  return html`<div class="heuristic" style="--mark: ${viewer.palette.link}">
    <p><b>${headline}.</b> ${detail}</p>
    ${guard([store.scene, selected], () => missingEstimates(viewer))}
    ${geometry.isDiagram ? nothing : html`<p class="hint">${pointed}</p>`}
    ${guard([findings, geometry], () => [moveList(findings, geometry), nodeTable(findings, geometry)])}
  </div>`;
}
