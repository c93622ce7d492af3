import { InvalidArgumentError, Option, type Command } from 'commander';
import { algorithms } from '../engine/generated/catalogue.ts';
import { isModulePath } from './own-module.ts';

/** Adds `--algorithm`, and lists the catalogue at the end of the command's help. */
export function addAlgorithmFlag(command: Command): void {
  const ids = algorithms.map(({ id }) => id);
  const parse = (text: string): string => {
    if ((ids as string[]).includes(text) || isModulePath(text)) return text;
    throw new InvalidArgumentError(
      `Allowed choices are ${ids.join(', ')}, or a module of your own, such as ./mine.js.`,
    );
  };
  const about = 'the search to run, or the path of a module of your own';
  command.addOption(new Option('--algorithm <id>', about).argParser(parse).default('auto'));
  command.addHelpText('after', ({ error }) => {
    const help = command.createHelp();
    help.prepareContext({ error, helpWidth: process.stdout.columns });
    const width = Math.max(...ids.map((id) => id.length));
    const rows = algorithms.map(({ id, summary, spaces }) =>
      help.formatItem(id, width, `${summary} Maps: ${spaces.join(', ')}.`, help),
    );
    return ['', 'Algorithms:', ...rows].join('\n');
  });
}
