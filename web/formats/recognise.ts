// Tells a file's format by its content, and says what a file is when it is not a map.
import { show } from '../engine/error.ts';
import { badFile, badLine } from '../scene/faults.ts';
import { linesOf } from './base/lines.ts';
import type { Source } from './base/source.ts';
import { rows, type Row } from './table.ts';

/** Formats that end in this way, the likeliest first. */
export function rowsNamed(name: string): Row[] {
  const plain = name.toLowerCase().replace(/\.gz$/, '');
  return rows.filter(({ extensions }) => extensions.some((extension) => plain.endsWith(extension)));
}

async function firstToRecognise(source: Source): Promise<Row | undefined> {
  for (const row of rows) if (await row.recognises(source)) return row;
  return undefined;
}

export async function recognise(source: Source, name = ''): Promise<Row> {
  if (source.head.trim() === '' && source.text.trim() === '') throw badFile('The file is empty.');
  const row = await firstToRecognise(source);
  // Nothing else looks like a typed map, which spares an embed the download.
  if (row?.id !== 'text') (await import('./other-files.ts')).refuseOtherFiles(source, row?.id);
  if (row) return row;
  // The reader that the name suggests can say what is wrong with the file.
  const suggested = rowsNamed(name);
  if (suggested.length === 1) return suggested[0];
  const known = `Wayfront reads: ${rows.map((each) => each.name).join(', ')}.`;
  const first = linesOf(source.head).next().value;
  if (!first || source.head.includes('\0')) throw badFile(`This is not a map in a known format. ${known}`);
  throw badLine(first.number, `${show(first.text)} does not begin a map in a known format. ${known}`);
}
