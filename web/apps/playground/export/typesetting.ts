// Sets phrases in lines of a given width, and draws them.
import { blend, colourOf, pixelOf } from '../../../render/colours.ts';
import { addPolygon, type Graphics } from '../../../render/graphics.ts';
import { textWidth } from '../../../render/text-width.ts';
import type { Phrase } from '../../../viewer/model/mode.ts';
import { cornersBetween } from '../../../render/view.ts';

export const LINE_HEIGHT = 22;
const TEXT_SIZE = 13;
const SAMPLE_GAP = 7;
const PATCH = 12;
const SCALE_STEPS = 24;
const SEPARATOR = ' · ';

/** The width of some text, in CSS pixels. */
export type Measure = (text: string) => number;

/** Words at a place on a line. Phrases without samples run on, so that they cannot overlap in any font. */
export interface Run {
  x: number;
  text: string;
  sample?: Phrase['sample'];
}

export const measurer =
  (weight: number): Measure =>
  (text) =>
    textWidth(text, TEXT_SIZE, weight);

const widthOf = (sample: NonNullable<Phrase['sample']>): number =>
  'line' in sample ? 26 : sample.colours.length > 2 ? 72 : PATCH;

export function setInLines(phrases: readonly Phrase[], width: number, measure: Measure): Run[][] {
  const lines: Run[][] = [];
  let x = Infinity;
  const place = ({ text, sample, longest = text }: Phrase, joint: string): void => {
    const room = measure(longest) + (sample ? widthOf(sample) + SAMPLE_GAP : 0);
    const gap = measure(joint);
    const last = lines.at(-1)?.at(-1);
    if (!last || x + gap + room > width) {
      lines.push([{ x: 0, text, sample }]);
      x = room;
      return;
    }
    if (sample) lines[lines.length - 1].push({ x: x + gap, text, sample });
    else last.text += joint + text;
    x += gap + room;
  };
  for (const phrase of phrases) {
    const [first, ...rest] = phrase.longest || measure(phrase.text) <= width ? [phrase.text] : phrase.text.split(' ');
    place({ ...phrase, text: first }, SEPARATOR);
    for (const text of rest) place({ text }, ' ');
  }
  return lines;
}

function drawSample(graphics: Graphics, sample: NonNullable<Phrase['sample']>, left: number, y: number): void {
  const width = widthOf(sample);
  if ('line' in sample) {
    graphics.begin();
    graphics.moveTo(left + 2, y);
    graphics.lineTo(left + width - 2, y);
    return graphics.stroke(
      sample.line,
      3.5,
      sample.dashes.map((dash) => 3 * dash),
    );
  }
  const pixels = sample.colours.map(pixelOf);
  const steps = pixels.length > 2 ? SCALE_STEPS : pixels.length;
  for (let step = 0; step < steps; step++) {
    const along = (step * (pixels.length - 1)) / Math.max(steps - 1, 1);
    const [x, right] = [left + (width * step) / steps, left + width];
    const [top, bottom] = [y - PATCH / 2, y + PATCH / 2];
    graphics.begin();
    addPolygon(graphics, cornersBetween({ x, y: top }, { x: right, y: bottom }));
    graphics.fill(colourOf(blend(pixels[Math.floor(along)], pixels[Math.ceil(along)], along % 1)));
  }
}

export function drawLines(
  graphics: Graphics,
  lines: readonly Run[][],
  left: number,
  top: number,
  colour: string,
  weight: number,
): void {
  lines.forEach((line, row) => {
    const y = top + (row + 0.5) * LINE_HEIGHT;
    for (const { x, text, sample } of line) {
      if (sample) drawSample(graphics, sample, left + x, y);
      graphics.write(
        text,
        left + x + (sample ? widthOf(sample) + SAMPLE_GAP : 0),
        y,
        colour,
        TEXT_SIZE,
        weight,
        'start',
      );
    }
  });
}
