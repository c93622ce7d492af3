// Who races, as `compare` is told it: built-in algorithms by id, and the user's own by path.
import { InvalidArgumentError } from 'commander';
import {
  CONTENDER_IDS,
  type Contender,
  type ContenderId,
  type RunnerFactory,
} from '../benchmark/contenders/contender.ts';
import { ownRunner } from '../benchmark/own-runner.ts';
import { createRunner } from '../benchmark/runners.ts';
import { expectChoice, expectOptions } from '../engine/arguments.ts';
import { show } from '../engine/error.ts';
import { heuristics } from '../engine/generated/catalogue.ts';
import { firstWith } from '../scene/algorithms.ts';
import { isDecimal } from './flag-values.ts';
import { isModulePath, loadModule, type OwnModule } from './own-module.ts';

export const IDS = CONTENDER_IDS.filter((id) => id !== 'rungs');

/** Only a flag can give a `module`: the schema of set-ups has no such field. */
export type Entrant = Contender & { module?: string };

function parseOption(setting: string): [string, string | number | boolean] {
  const [, name, value] = /^(\w+)=(.+)$/.exec(setting) ?? [];
  if (!name) throw new InvalidArgumentError(`An option is written NAME=VALUE, not ${show(setting)}.`);
  if (value === 'true' || value === 'false') return [name, value === 'true'];
  return [name, isDecimal(value) ? Number(value) : value];
}

export function parseContenders(text: string): Entrant[] {
  return text.split(',').map((item) => {
    // A drive's letter has a colon too.
    const [algorithm, ...settings] = item.split(/:(?![\\/])/).map((part) => part.trim());
    const options = Object.fromEntries(settings.map(parseOption));
    if (isModulePath(algorithm)) {
      const name = [algorithm.replace(/^\.\//, ''), ...settings].join(' ');
      return { algorithm: firstWith('f'), options, name, module: algorithm };
    }
    if ((IDS as string[]).includes(algorithm)) return { algorithm: algorithm as ContenderId, options };
    const choices = `There are: ${IDS.join(', ')}. A module of your own goes by its path, such as ./mine.js.`;
    throw new InvalidArgumentError(`There is no algorithm ${show(algorithm)}. ${choices}`);
  });
}

/** Loads the modules among them, so that a bad one is known before the race. */
export async function runnersFor(entrants: readonly Entrant[]): Promise<RunnerFactory> {
  const modules = new Map<Contender, OwnModule>();
  for (const entrant of entrants) {
    if (entrant.module === undefined) continue;
    const { heuristic } = entrant.options as { heuristic?: unknown };
    expectOptions(entrant.options, ['heuristic'], `The options of ${entrant.module}`);
    if (heuristic !== undefined) expectChoice(heuristic, heuristics, 'heuristic', 'invalid-option');
    modules.set(entrant, await loadModule(entrant.module));
  }
  return (contender, map, constraints) => {
    const own = modules.get(contender);
    if (!own) return createRunner(contender, map, constraints);
    const heuristic = heuristics.find((name) => name === contender.options.heuristic);
    return ownRunner({ algorithm: own.algorithm, attempt: own.attempt, heuristic }, map, constraints);
  };
}
