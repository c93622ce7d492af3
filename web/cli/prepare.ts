import { Option, type Command } from 'commander';
import { WayfrontError } from '../engine/error.ts';
import { algorithms } from '../engine/generated/catalogue.ts';
import type { AlgorithmId } from '../engine/index.ts';
import { expectWritable, identityOf, writeOutput } from './files.ts';
import { addMapFlags, openMap } from './open-map.ts';
import { report } from './output.ts';
import { addPreparingFlags, expectTables, makeReady } from './tables.ts';

interface Flags {
  algorithm: AlgorithmId;
  out: string;
  json?: boolean;
}

async function prepare(path: string, { algorithm, out, json }: Flags, command: Command): Promise<void> {
  const { map, sources } = await openMap(path, command);
  const target = await identityOf(out);
  if (target && (await Promise.all(sources.map(identityOf))).includes(target)) {
    throw new WayfrontError('invalid-argument', `${out} is the map itself. Choose another name for the table.`);
  }
  await expectWritable(out);
  const began = performance.now();
  await makeReady(expectTables(map), algorithm, command);
  const seconds = (performance.now() - began) / 1000;
  const table = expectTables(map).saveTable(algorithm);
  await writeOutput(out, table);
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
    .requiredOption('--out <file>', 'where to save it')
    .option('--json', 'print the size and the time as JSON')
    .action(prepare);
  addPreparingFlags(command);
  addMapFlags(command);
}
