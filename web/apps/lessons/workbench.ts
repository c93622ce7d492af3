// An experiment in which the visitor puts a search together from any rungs.
import { html, type TemplateResult } from 'lit';
import type { Contender } from '../../benchmark/contender.ts';
import type { Setup } from '../../benchmark/setup.ts';
import { contenderFields, optionNames } from '../../benchmark-ui/contender-fields.ts';
import type { Bench } from './bench.ts';
import type { Ground } from './grounds.ts';
import { climbers, ladderOf, optionsOf, type Rung } from './ladder.ts';

const PREFIX = 'rung.';

/** It starts as the foot of this ladder, and is raced against that. */
export function workbench(
  bench: Bench,
  [foot]: readonly Rung[],
  ground: Ground,
  course: () => Omit<Setup, 'seconds' | 'contenders'>,
): TemplateResult {
  const start: Contender['options'] = optionsOf([foot], foot);
  const names = optionNames({ algorithm: 'rungs', options: {} });
  const options = { ...start };
  for (const name of names) {
    const text = bench.knobs.values.get(PREFIX + name);
    if (text === '') delete options[name];
    else if (text !== null) options[name] = Number.isNaN(Number(text)) ? text : Number(text);
  }
  const store = ({ options: changed }: Contender): void =>
    bench.knobs.set(
      Object.fromEntries(
        names.map((name) => [PREFIX + name, changed[name] === start[name] ? undefined : (changed[name] ?? '')]),
      ),
    );
  const rungs: Rung[] = [foot, { name: 'Your search', change: options }];
  const contenders = (): Contender[] => [...climbers([foot]), { algorithm: 'rungs', options, name: rungs[1].name }];
  return html`<h2>Build your own</h2>
    <p>
      Each choice here is real C++ in the one loop, and they combine freely. Your search races the foot of the ladder.
    </p>
    ${bench.race(
      {
        name: 'Your search',
        ground,
        inputs: [options, start],
        controls: contenderFields({ algorithm: 'rungs', options }, store),
        ...ladderOf(rungs),
      },
      2,
      () => ({ ...course(), contenders: contenders() }),
    )}`;
}
