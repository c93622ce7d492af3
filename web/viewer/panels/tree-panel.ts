// The search tree. A node that is pointed at here is marked on the map, and the other way round.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { EventKind } from '../../engine/index.ts';
import type { Graphics } from '../../render/graphics.ts';
import { Elements, svgGraphics } from '../../render/svg.ts';
import { styled } from '../../ui/style-properties.ts';
import { counted } from '../../words/figures.ts';
import { valuesOf } from '../captions/values.ts';
import type { Viewer } from '../model/viewer.ts';
import { keepInView } from './scrolling.ts';
import { paneOf, type ShownRun } from './shown-run.ts';
import { drawTree, layOutTree, type TreeBox, type TreeFigure } from './tree-drawing.ts';

/** A tree is scaled to fit its panel within these bounds, and past the lower one it scrolls. */
const SCALES = { least: 0.78, most: 1.5 };

function drawn(draw: (graphics: Graphics) => void): unknown {
  const elements = new Elements();
  draw(svgGraphics(elements, { width: 0, height: 0, view: { x: 0, y: 0, scale: 1, sense: 1 } }));
  return unsafeSVG(String(elements));
}

function describe({ node, state }: TreeBox, { run }: ShownRun): string {
  const states = {
    frontier: 'in the frontier',
    expanded: `expanded at step ${node.leftAt}`,
    replaced: `replaced at step ${node.leftAt}`,
  };
  const values = valuesOf(node, run.of.ranking).map(({ name, text }) => `${name} ${text}`);
  return [run.labelOf(node), ...values, ...(node.kind === EventKind.reopened ? ['reopened'] : []), states[state]].join(
    ', ',
  );
}

export class TreePanel {
  readonly #viewer: Viewer;
  #last: { from: unknown[]; figure: TreeFigure } | undefined;
  /** The index in the run of the node that Tab stops at. */
  #stop = 0;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  render(shown: ShownRun): TemplateResult {
    const { palette, selected, probe } = this.#viewer;
    const figure = this.#figureOf(shown);
    const { boxes, width, height, moment } = figure;
    const stop = boxes.find(({ node }) => node.index === this.#stop) ?? boxes[0];
    const item = (box: TreeBox): TemplateResult => svg`<rect
      role="treeitem"
      class=${box.isCurrent ? 'current' : ''}
      tabindex=${box === stop ? 0 : -1}
      aria-level=${box.depth + 1}
      aria-label=${describe(box, shown)}
      aria-selected=${box.node.node === probe.target?.node}
      @pointerenter=${() => this.#point(box)}
      @pointerleave=${() => this.#point()}
      @focusout=${() => this.#point()}
      @click=${() => this.#pin(box)}
      @keydown=${(event: KeyboardEvent) => this.#press(event, box, boxes)}
      x=${box.x - 4}
      y=${box.y - 4}
      width=${box.width + 8}
      height=${box.height + 8}
      rx="10"
    />`;
    const round = boxes.at(0)?.node.round ?? 0;
    const note =
      moment < shown.track.expanded ? `Its first ${counted(moment, 'step')}` : round > 0 ? `Round ${round + 1}` : '';
    const sizes = { '--width': width, '--height': height, '--least': SCALES.least, '--most': SCALES.most };
    const pointed = probe.target?.node;
    return html`<div class="panel-head"><b>Search tree</b> ${note ? html`<small>${note}</small>` : nothing}</div>
      <div class="scroller tree" ${ref(keepInView([figure, pointed], "[aria-selected='true']", '.current'))}>
        <svg
          role="tree"
          ${ref(this.#letGoIfRemoved)}
          @pointerleave=${() => this.#point()}
          aria-label="Search tree"
          viewBox="0 0 ${width} ${height}"
          ${styled(sizes)}
          @focusin=${(event: Event) => this.#focus(event, boxes)}
        >
          <g aria-hidden="true">
            ${guard([figure, palette], () => drawn((graphics) => drawTree(graphics, figure, palette, selected)))}
          </g>
          ${boxes.map(item)}
        </svg>
      </div>`;
  }

  #figureOf(shown: ShownRun): TreeFigure {
    const from = [shown.run, shown.moment, shown.path];
    if (!this.#last?.from.every((part, i) => part === from[i])) this.#last = { from, figure: layOutTree(shown) };
    return this.#last.figure;
  }

  /** An element that is removed from under the pointer is not told that the pointer has left it. */
  readonly #letGoIfRemoved = (element?: Element): void => {
    if (!element && this.#viewer.probe.target?.isHighlight) this.#point();
  };

  #point(box?: TreeBox): void {
    const [{ probe }, pane] = [this.#viewer, paneOf(this.#viewer)];
    if (!box) probe.hoverNode(pane, -1);
    else if (!probe.target?.pinned) probe.highlight(pane, box.node.node);
  }

  #pin({ node: { node } }: TreeBox): void {
    const { camera, geometry, probe } = this.#viewer;
    camera.reveal(geometry.centre(node));
    if (probe.target?.pinned && probe.target.node === node) probe.clear();
    else probe.pinNode(paneOf(this.#viewer), node);
  }

  #focus({ target, currentTarget }: Event, boxes: readonly TreeBox[]): void {
    const box = boxes[
      [...(currentTarget as Element).querySelectorAll('[role=treeitem]')].indexOf(target as Element)
    ] as TreeBox | undefined;
    this.#stop = box?.node.index ?? this.#stop;
    this.#point(box);
  }

  /** The keys of any tree: up and down go through it in order, left goes to the parent and right to the first child. */
  #press(event: KeyboardEvent, box: TreeBox, boxes: readonly TreeBox[]): void {
    const at = boxes.indexOf(box);
    const moves: Record<string, TreeBox | undefined> = {
      ArrowUp: boxes[at - 1],
      ArrowDown: boxes[at + 1],
      ArrowLeft: box.above,
      ArrowRight: box.below[0],
    };
    if (event.key !== 'Enter' && !Object.hasOwn(moves, event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return this.#pin(box);
    const items = (event.currentTarget as Element).parentElement?.querySelectorAll<SVGElement>('[role=treeitem]');
    items?.[boxes.indexOf(moves[event.key] ?? box)].focus();
  }
}
