// Bars with their names above them, which fits any width and any name.
import type { PlotOptions } from '@observablehq/plot';
import { LETTER, logAxis, shortened, type ChartColours, type Kit, type Target } from './chart.ts';

export interface Bar {
  name: string;
  /** Written at the right. */
  label: string;
  title: string;
  /** Absent where there is only a name to show. */
  value?: number;
  low?: number;
  high?: number;
  /** Marked with a diamond. */
  reference?: number;
  colour: keyof ChartColours & ('accent' | 'faint' | 'warning');
  target?: Target;
}

const ROW = 40;
/** How much wider bold letters are, in a wide font. */
const BOLD = 1.16;
/** Past this ratio of the longest to the shortest, a linear scale would hide the short bars. */
const WIDEST_LINEAR = 40;

/** Without a label there is no axis, and the scale is linear. */
export function barsPlot(bars: readonly Bar[], axis: string, format: (value: number) => string, kit: Kit): PlotOptions {
  const { Plot, width, colours, pointing } = kit;
  const rows = bars.map((bar, row) => ({ ...bar, row }));
  const valued = rows.filter(({ value }) => value !== undefined);
  const referenced = rows.filter(({ reference }) => reference !== undefined);
  const values = bars.flatMap(({ value, reference }) => [value ?? [], reference ?? []].flat());
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 1];
  const end = Math.min(Math.max(most, ...bars.map(({ high = 0 }) => high)), 1.5 * most) * 1.02 || 1;
  const x =
    axis && least > 0 && most > least * WIDEST_LINEAR
      ? logAxis([least / 2, end], axis, format, 1)
      : {
          domain: [0, end],
          ticks: width / 110,
          tickFormat: (at: number) => (at ? format(at) : '0'),
          label: axis || null,
        };
  const words = { y: 'row', dy: -15, fill: colours.text, fontSize: 13 } as const;
  return {
    height: bars.length * ROW + (axis && values.length > 0 ? 48 : 8),
    marginTop: 14,
    marginBottom: axis && values.length > 0 ? 40 : 0,
    marginLeft: 4,
    marginRight: 4,
    x: {
      ...x,
      ...((values.length === 0 || !axis) && { axis: null }),
      grid: false,
      clamp: true,
      labelAnchor: 'left',
      labelArrow: 'none',
      labelOffset: 36,
      insetRight: 14,
    },
    y: { type: 'band', domain: rows.map(({ row }) => row), axis: null, paddingInner: 0.68, paddingOuter: 0.25 },
    color: { type: 'identity' },
    marks: [
      Plot.barX(valued, {
        x1: x.domain[0],
        x2: 'value',
        y: 'row',
        rx: 3,
        fill: ({ colour }: Bar) => colours[colour],
        ...pointing(valued),
      }),
      Plot.ruleY(
        rows.filter(({ low }) => low !== undefined),
        {
          x1: 'low',
          x2: 'high',
          y: 'row',
          stroke: colours.text,
          strokeWidth: 1.3,
          marker: 'tick',
          pointerEvents: 'none',
        },
      ),
      Plot.dot(referenced, {
        x: 'reference',
        y: 'row',
        symbol: 'diamond',
        r: 4.5,
        fill: colours.warning,
        stroke: colours.paper,
      }),
      Plot.text(rows, {
        ...words,
        frameAnchor: 'left',
        fontWeight: 560,
        text: ({ name, label }: Bar) => shortened(name, (width - label.length * LETTER - 16) / BOLD),
        ...pointing(rows),
      }),
      Plot.text(rows, { ...words, frameAnchor: 'right', text: 'label', fontVariant: 'tabular-nums' }),
    ],
  };
}
