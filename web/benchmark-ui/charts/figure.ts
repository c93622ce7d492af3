// A chart on the page, with its caption and its table. It is drawn again when its width or the colour scheme changes.
import { html, render, type TemplateResult } from 'lit';
import type { Table } from '../../benchmark/tables.ts';
import { DARK_COLOURS, LIGHT_COLOURS, type Chart, type Target } from './chart.ts';
import { drawChart, loadPlot } from './draw.ts';

type Opener = (target: Target) => void;

const dark = matchMedia('(prefers-color-scheme: dark)');

class ChartCanvas extends HTMLElement {
  open: Opener | undefined;
  #chart: Chart | undefined;
  #width = 0;
  readonly #resizes = new ResizeObserver(() => this.clientWidth !== this.#width && this.#draw());

  set chart(chart: Chart) {
    if (chart === this.#chart) return;
    this.#chart = chart;
    this.#draw();
  }

  connectedCallback(): void {
    this.#resizes.observe(this);
    dark.addEventListener('change', this.#draw);
    loadPlot().then(this.#draw, () => render('The chart could not be loaded. Its table has the figures.', this));
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    dark.removeEventListener('change', this.#draw);
  }

  readonly #draw = (): void => {
    this.#width = this.clientWidth;
    const chart = this.#width > 0 && this.#chart?.table.rows.length ? this.#chart : undefined;
    render(chart && drawChart(chart, this.#width, dark.matches ? DARK_COLOURS : LIGHT_COLOURS, this.open), this);
  };
}

customElements.define('wayfront-chart', ChartCanvas);

/** A closing remark in brackets goes on a line of its own, which keeps the columns narrow. */
function withAside(cell: string): TemplateResult | string {
  const [, main, aside] = /^(.+) \((.+)\)$/.exec(cell) ?? [];
  return main ? html`${main} <small>${aside}</small>` : cell;
}

/** A row that has a target is headed by a button that opens it. */
function tableOf(label: string, { columns, rows }: Table, targets: Chart['targets'] = [], open?: Opener) {
  const head = (text: string, target?: Target): TemplateResult | string =>
    open && target
      ? html`<button class="link" title="Open in the playground" @click=${() => open(target)}>${text}</button>`
      : text;
  return html`<div class="table" role="region" aria-label=${label} tabindex="0">
    <table>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([first, ...cells], row) =>
            html`<tr>
              <th scope="row">${head(first, targets[row])}</th>
              ${cells.map((cell) => html`<td>${withAside(cell)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export function figureOf(chart: Chart, open?: Opener, { tableShown = false } = {}): TemplateResult {
  return html`<figure class="chart stack">
    <figcaption><b>${chart.title}</b> <span class="hint">${chart.caption}</span></figcaption>
    <wayfront-chart role="img" aria-label=${chart.title} .open=${open} .chart=${chart}></wayfront-chart>
    <details ?open=${tableShown}>
      <summary>Table</summary>
      ${tableOf(`${chart.title}, as a table`, chart.table, chart.targets, open)}
    </details>
  </figure>`;
}
