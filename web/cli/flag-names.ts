// The library's messages name its options. Here they are spelt as the flags that set them.
import type { Option } from 'commander';

/** `option "name"`, or else `name`, `` `name` `` or `name: value` on its own. Other quoted text is the user's. */
const MENTION =
  /(?:\b[Tt]he )?\boption "(\w+)"|"(?:[^"\\]|\\.)*"|(?<![\w./\\-])`?([a-z]\w*)(?:: (?:['"]([\w-]+)['"]|(true|false|-?\d+(?:\.\d+)?)\b))?`?(?![\w/\\-]|\.\w)/g;

/** A flag with a value, as it is typed. */
function spell(flag: Option, value: string): string {
  const long = flag.long ?? '';
  if (!flag.required) return value === 'false' ? long.replace('--', '--no-') : long;
  return `${long} ${{ true: 'yes', false: 'no' }[value] ?? value}`;
}

/** `flags` are by the names of their options. */
export function withFlagNames(message: string, flags: ReadonlyMap<string, Option>): string {
  return message.replace(MENTION, (whole: string, ...groups: (string | undefined)[]) => {
    const [named, bare = '', quotedValue, plainValue] = groups;
    const value = quotedValue ?? plainValue;
    const flag = flags.get(named ?? bare);
    if (!flag?.long) return whole;
    if (value !== undefined) return flag.argChoices?.includes(value) === false ? whole : spell(flag, value);
    if (named !== undefined || whole.startsWith('`')) return flag.long;
    // A plain word such as "table" is no option's name. One such as "unitSize" may have come from a scene, and so stays.
    return /[A-Z]/.test(bare) ? `${bare} (${flag.long})` : whole;
  });
}
