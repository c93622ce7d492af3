// Puts back the dots of a text map that has been through a typographic filter, as in Markdown or a word processor.
//
// Most filters turn each three dots into "…". Some turn a whole run into one, and its length is then lost: markdown-it does so
// from two dots up, and remark-smartypants from three.
import { checkGridSize } from '../engine/limits.ts';
import { at, badLine } from '../scene/faults.ts';
import type { Line } from './base/lines.ts';

/** Refuses the rows unless just one map could have become them. */
export function restoreDots(lines: Iterable<Line>): Line[] {
  const rows: Line[] = [];
  for (const line of lines) {
    // Before any row is made longer.
    at(`Line ${line.number}`, () => checkGridSize(line.text.length, rows.push(line)));
  }
  if (!rows.some(({ text }) => text.includes('…'))) return rows;
  const countIn = (text: string): number => text.split('…').length - 1;
  const replaced = (dots: (text: string) => number): Line[] =>
    rows.map(({ number, text }) => ({
      number,
      text: text.includes('…') ? text.replaceAll('…', '.'.repeat(dots(text))) : text,
    }));

  // A filter that takes whole runs leaves nothing like this.
  if (rows.some(({ text }) => /…[….]|\.…/.test(text))) return replaced(() => 3);

  const width = rows.find(({ text }) => countIn(text) === 0)?.text.length ?? NaN;
  // In a map two cells wide, remark-smartypants makes one "…" of several rows.
  const shortest = width <= 2 || rows.some(({ text }) => text.includes('..')) ? 3 : 2;
  const lengthOfRuns = (text: string): number => (width - text.length) / countIn(text) + 1;
  const lost = rows.find(({ text }) =>
    countIn(text) === 1 ? !(lengthOfRuns(text) >= shortest) : countIn(text) > 1 && lengthOfRuns(text) !== shortest,
  );
  if (!lost) return replaced(lengthOfRuns);
  throw badLine(
    lost.number,
    'A typographic filter has turned runs of dots into "…", and their lengths are lost. In Markdown, put the map in a fenced code block.',
  );
}
