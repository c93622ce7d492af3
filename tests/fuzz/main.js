import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { fuzz } from './fuzz.js';
import { targets } from './targets.js';

program
  .name('npm run fuzz --')
  .description('Feeds changed files to the readers, the link decoders and the table loader.')
  .addArgument(new Argument('[targets...]', 'by default all').choices(Object.keys(targets)))
  .option('--seconds <number>', 'of processor time for each', Number, 600)
  .option('--patience <number>', 'seconds for one input', Number, 20)
  .option('--seed <number>', 'the same seed gives the same inputs', Number, 1)
  .option('--out <folder>', 'where an input that fails is saved', 'build/fuzz')
  .parse();

for (const name of program.args.length > 0 ? program.args : Object.keys(targets)) {
  const { runs, accepted, slowest, megabytes, fault, files } = await fuzz(name, program.opts());
  if (fault) {
    const folder = join(program.opts().out, name);
    mkdirSync(folder, { recursive: true });
    for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
    console.log(`${name}: input ${runs + 1}, saved in ${folder}, failed. ${fault}`);
    process.exitCode = 1;
  } else {
    console.log(`${name}: ${runs} inputs, ${accepted} accepted, slowest ${slowest.toFixed(1)} s, ${megabytes | 0} MB`);
  }
}
