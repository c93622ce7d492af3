// What a reader decided, as lines for a person, each with the flag that changes it.
import type { Option } from 'commander';
import { show } from '../engine/error.ts';
import type { Choice } from '../formats/index.ts';
import { listed } from '../scene/faults.ts';

const MOST_LISTED = 20;

function valueOf({ value, values }: Choice): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return values?.find((each) => each.value === value)?.label ?? String(value);
  return listed(value.map(show), MOST_LISTED) || 'none';
}

function otherWay({ value }: Choice, flag: Option): string {
  const long = flag.long ?? '';
  if (typeof value === 'boolean') {
    if (flag.required) return `${long} ${value ? 'no' : 'yes'}`;
    return value ? long.replace('--', '--no-') : long;
  }
  const others = flag.argChoices?.filter((each) => each !== value);
  return others ? `${long} ${others.join('|')}` : flag.flags;
}

export const describeChoice = (choice: Choice, flag: Option): string =>
  `${choice.label}: ${valueOf(choice)} (change with ${otherWay(choice, flag)})`;
