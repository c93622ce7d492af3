import { FONT } from './graphics.ts';

/** An SVG file may be shown in another font. */
const FONT_SLACK = 1.06;
const MEASURED_AT = 100;
const MOST_KEPT = 5000;

const widths = new Map<string, number>();
let context: CanvasRenderingContext2D | undefined;

/** In CSS pixels. */
export function textWidth(text: string, size: number, weight: number): number {
  const key = `${weight} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    context ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    context.font = `${weight} ${MEASURED_AT}px ${FONT}`;
    if (widths.size >= MOST_KEPT) widths.clear();
    widths.set(key, (width = context.measureText(text).width));
  }
  return (width * size * FONT_SLACK) / MEASURED_AT;
}

/** At most so many characters, and an ellipsis. */
export function shortened(text: string, longest: number): string {
  const letters = [...text];
  return letters.length > longest ? `${letters.slice(0, longest).join('')}…` : text;
}

/** Broken at the space nearest to its middle, if it has one. */
export function inTwoLines(text: string): string[] {
  const away = (at: number): number => Math.abs(at - text.length / 2);
  const at = Array.from(text.matchAll(/ /g), ({ index }) => index)
    .sort((a, b) => away(a) - away(b))
    .at(0);
  return at === undefined ? [text] : [text.slice(0, at), text.slice(at + 1)];
}
