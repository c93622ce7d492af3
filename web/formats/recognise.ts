// Tells a file's format by its content, and says what a file is when it is not a map.
import { show } from '../engine/error.ts';
import { badFile, badLine } from './faults.ts';
import { linesOf } from './lines.ts';
import { baseName, type Source } from './source.ts';
import { rows, type Row } from './table.ts';

function refuseOtherFiles(source: Source): void {
  const { head } = source;
  if (head.trim() === '' && source.text.trim() === '') throw badFile('The file is empty.');
  if (head.startsWith('PK\x03\x04')) {
    throw badFile('This is a zip archive or a spreadsheet. Unpack it, or save the sheet as CSV, and open that.');
  }
  if (/^\0?(?:[\t\n -~]\0){3}/.test(head)) {
    throw badFile('This looks like UTF-16 text without a byte-order mark. Save it with one, or as UTF-8.');
  }
  const scenario = /^\s*version[ \t]+[\d.]+[ \t]*(?:\n\s*\d+[ \t]+([^\t\n]*?\.(?:map|mesh))\b|\n|$)/i.exec(head);
  if (scenario) {
    const map = scenario[1] ? show(baseName(scenario[1])) : 'the map that it was made for';
    throw badFile(
      `This is a scenario file, a list of queries, not a map. Open ${map}, or run both with "wayfront scen".`,
    );
  }
}

/** Formats that end in this way, the likeliest first. */
export function rowsNamed(name: string): Row[] {
  const plain = name.toLowerCase().replace(/\.gz$/, '');
  return rows.filter(({ extensions }) => extensions.some((extension) => plain.endsWith(extension)));
}

export function recognise(source: Source, name = ''): Row {
  refuseOtherFiles(source);
  const row = rows.find(({ recognises }) => recognises(source));
  if (row) return row;
  // The reader that the name suggests can say what is wrong with the file.
  const suggested = rowsNamed(name);
  if (suggested.length === 1) return suggested[0];
  const known = `Wayfront reads: ${rows.map((each) => each.name).join(', ')}.`;
  const first = linesOf(source.head).next().value;
  if (!first || source.head.includes('\0')) throw badFile(`This is not a map in a known format. ${known}`);
  throw badLine(first.number, `${show(first.text)} does not begin a map in a known format. ${known}`);
}
