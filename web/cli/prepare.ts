import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { Option, type Command } from 'commander';
import { WayfrontError } from '../engine/error.ts';
import { algorithms } from '../engine/generated/catalogue.ts';
import type { AlgorithmId } from '../engine/index.ts';
import { isAmongInputs, isFile, isStandardOutput } from './files.ts';
import { addMapFlags } from './map-flags.ts';
import { openMap } from './open-map.ts';
import { report } from './output.ts';
import { expectRoomForJson, expectWritable, isStream, save } from './save.ts';
import { addPreparingFlags, expectTables, makeReady } from './tables.ts';

interface Flags {
  algorithm: AlgorithmId;
  out: string;
  json?: boolean;
}

/** How every table begins. */
const SIGNATURE = 'WAYFRTAB';

/** An empty file, such as mktemp makes, has nothing to lose. */
async function expectReplaceable(out: string, inputs: string[]): Promise<void> {
  const refuse = (what: string): WayfrontError =>
    new WayfrontError('invalid-argument', `${out} ${what}. Choose another name for the table.`);
  if (isAmongInputs(out, inputs)) throw refuse('is the map itself');
  expectWritable(out);
  if (isStream(out) || !isFile(out)) return;
  const start = await text(createReadStream(out, { end: SIGNATURE.length - 1 })).catch(() => undefined);
  if (start !== '' && start !== SIGNATURE) throw refuse('already exists, and is not a table');
}

async function prepare(path: string, { algorithm, out, json }: Flags, command: Command): Promise<void> {
  expectRoomForJson(out, json);
  const { map, sources } = await openMap(path, command);
  await expectReplaceable(out, sources);
  const began = performance.now();
  await makeReady(expectTables(map), algorithm, command);
  const seconds = (performance.now() - began) / 1000;
  const table = expectTables(map).saveTable(algorithm);
  save([{ path: out, content: table }]);
  if (isStandardOutput(out)) return;
  report(json, { algorithm, file: out, bytes: table.length, seconds }, () => [
    `Prepared ${algorithm} in ${seconds.toFixed(2)} s, and wrote ${table.length} bytes to ${out}.`,
  ]);
}

export function addPrepare(program: Command): void {
  const ids = algorithms.filter(({ preparation }) => preparation !== 'none').map(({ id }) => id);
  const command = program
    .command('prepare')
    .summary("save an algorithm's table")
    .description('Prepare a table on every core, and save it for --prepared or for loadTable.')
    .argument('<map>', 'a grid or a graph in any known format, or a link')
    .addOption(new Option('--algorithm <id>', 'whose table to make').choices(ids).makeOptionMandatory())
    .requiredOption('--out <file>', 'where to save it: a new file or an old table')
    .option('--json', 'print the size and the time as JSON')
    .action(prepare);
  addPreparingFlags(command);
  addMapFlags(command);
}
