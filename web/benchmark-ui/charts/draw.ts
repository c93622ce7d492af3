// Turns a chart into SVG. Observable Plot is large, and is loaded when first needed.
import type * as PlotModule from '@observablehq/plot';
import type * as Marks from './plot.ts';
import {
  LETTER,
  LIGHT_COLOURS,
  NOTHING_TO_CHART,
  shortened,
  type Chart,
  type ChartColours,
  type Kit,
  type Target,
} from './chart.ts';

const SVG = 'http://www.w3.org/2000/svg';
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'cross', 'star', 'wye'];
const LINE = 20;
const FILE_WIDTH = 760;
const FILE_MARGIN = 16;

let loaded: typeof Marks | undefined;

export const loadPlot = async (): Promise<typeof Marks> => (loaded ??= await import('./plot.ts'));

function scalesFor(series: readonly string[], colours: ChartColours): PlotModule.PlotOptions {
  const cycle = (values: readonly string[]): string[] => series.map((_, index) => values[index % values.length]);
  return { color: { domain: series, range: cycle(colours.series) }, symbol: { domain: series, range: cycle(SYMBOLS) } };
}

/** Marks placed in pixels. */
function inPixels(height: number, marks: PlotModule.Markish[]): PlotModule.PlotOptions {
  return { height, margin: 0, x: { type: 'identity', axis: null }, y: { type: 'identity', axis: null }, marks };
}

function legend(series: readonly string[], { Plot, width, colours }: Kit): PlotModule.PlotOptions {
  let [x, y] = [0, LINE / 2];
  const entries = series.map((name) => {
    const label = shortened(name, width - 2 * LINE);
    const room = label.length * LETTER + 1.5 * LINE;
    if (x > 0 && x + room > width) [x, y] = [0, y + LINE];
    x += room;
    return { name, label, x: x - room + 7, y };
  });
  return inPixels(y + LINE * 0.75, [
    Plot.dot(entries, { x: 'x', y: 'y', fill: 'name', symbol: 'name', r: 4.5 }),
    Plot.text(entries, { x: 'x', y: 'y', text: 'label', dx: 10, textAnchor: 'start', fill: colours.text }),
  ]);
}

function stack(parts: PlotModule.PlotOptions[], { series }: Chart, { Plot, width, colours }: Kit): SVGSVGElement {
  const whole = document.createElementNS(SVG, 'svg');
  let [widest, height] = [width, 0];
  for (const options of parts) {
    const part = Plot.plot({
      ...(series && scalesFor(series, colours)),
      width,
      ...options,
      style: { fontSize: '12px', fontFamily: 'Inter, system-ui, sans-serif' },
    });
    part.setAttribute('y', String(height));
    part.setAttribute('color', colours.muted);
    // Plot's own styles would resize a nested chart, and its labels on groups are not allowed without roles.
    part.querySelector('style')?.remove();
    part.setAttribute('overflow', 'visible');
    for (const group of part.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    height += Number(part.getAttribute('height'));
    widest = Math.max(widest, Number(part.getAttribute('width')));
    whole.append(part);
  }
  whole.setAttribute('width', String(widest));
  whole.setAttribute('height', String(height));
  return whole;
}

function kitFor(width: number, colours: ChartColours, open?: (target: Target) => void): Kit {
  const pointing: Kit['pointing'] = (data) => ({
    title: 'title',
    render(indices, scales, values, dimensions, context, next) {
      const group = next?.(indices, scales, values, dimensions, context) ?? null;
      indices.forEach((index, order) => {
        const { target } = data[index];
        if (!open || !target) return;
        group?.children[order].classList.add('opens');
        group?.children[order].addEventListener('click', () => open(target));
      });
      return group;
    },
  });
  return { Plot: loaded as typeof Marks, width, colours, pointing };
}

const bodyOf = (chart: Chart, kit: Kit): PlotModule.PlotOptions[] => [
  ...(chart.series ? [legend(chart.series, kit)] : []),
  chart.plot(kit),
];

/** Undefined until Plot has loaded. */
export function drawChart(chart: Chart, width: number, colours: ChartColours, open?: (target: Target) => void) {
  const kit = kitFor(width, colours, open);
  return loaded && stack(bodyOf(chart, kit), chart, kit);
}

/** A file that stands alone: with its title, its caption and these notes, on white. */
export async function chartFile(chart: Chart, notes: readonly string[]): Promise<string> {
  const Plot = await loadPlot();
  const kit = kitFor(FILE_WIDTH, LIGHT_COLOURS);
  const paragraph = (text: string, style: PlotModule.TextOptions): PlotModule.PlotOptions => {
    const lines =
      text.match(
        new RegExp(
          `\\S.{0,${Math.floor(FILE_WIDTH / LETTER)}}(?=\\s|$)|\\S{1,${Math.floor(FILE_WIDTH / LETTER)}}`,
          'gu',
        ),
      ) ?? [];
    const place = { x: () => 0, y: (_: string, line: number) => (line + 0.7) * LINE, textAnchor: 'start' } as const;
    return inPixels((lines.length + 0.4) * LINE, [Plot.text(lines, { ...place, text: Plot.identity, ...style })]);
  };
  const title = paragraph(chart.title, { fontWeight: 650, fontSize: 14, fill: LIGHT_COLOURS.text });
  const isEmpty = chart.table.rows.length === 0;
  const remarks = [isEmpty ? NOTHING_TO_CHART : chart.caption, ...notes]
    .filter(Boolean)
    .map((text) => paragraph(text, {}));
  const svg = stack([title, ...(isEmpty ? [] : bodyOf(chart, kit)), ...remarks], chart, kit);
  const [width, height] = ['width', 'height'].map((side) => Number(svg.getAttribute(side)) + 2 * FILE_MARGIN);
  const paper = document.createElementNS(SVG, 'rect');
  const frame = { x: -FILE_MARGIN, y: -FILE_MARGIN, width, height };
  for (const [name, value] of Object.entries({ ...frame, fill: LIGHT_COLOURS.paper }))
    paper.setAttribute(name, `${value}`);
  for (const [name, value] of Object.entries({ width, height })) svg.setAttribute(name, `${value}`);
  svg.setAttribute('viewBox', Object.values(frame).join(' '));
  svg.prepend(paper);
  // XML cannot hold control characters, which a name may have.
  return new XMLSerializer().serializeToString(svg).replace(/\p{Cc}/gu, ' ');
}
