// The console that a user's code writes to.

const LONGEST_LINE = 1000;
const MOST_ITEMS = 30;
const DEEPEST = 3;

function listed<Item>(items: Iterable<Item>, count: number, textOf: (item: Item) => string): string {
  const texts: string[] = [];
  for (const item of items) if (texts.push(textOf(item)) === MOST_ITEMS) break;
  return [...texts, ...(count > texts.length ? [`… ${count - texts.length} more`] : [])].join(', ');
}

function inspect(value: unknown, depth: number): string {
  if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value.slice(0, LONGEST_LINE));
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (depth === DEEPEST) return '…';
  const inner = (item: unknown): string => inspect(item, depth + 1);
  if (value instanceof Map)
    return `Map {${listed<unknown[]>(value, value.size, (pair) => pair.map(inner).join(' → '))}}`;
  if (value instanceof Set) return `Set {${listed(value, value.size, inner)}}`;
  if (Symbol.iterator in value && 'length' in value)
    return `[${listed(value as unknown[], Number(value.length), inner)}]`;
  if ('size' in value && 'pop' in value) return `a queue of ${String(value.size)}`;
  const fields = Object.entries(value);
  return `{${listed(fields, fields.length, ([name, field]) => `${name}: ${inner(field)}`)}}`;
}

let listener: ((text: () => string) => void) | undefined;

/** With no listener, what is logged is dropped. */
export function hearConsole(heard?: typeof listener): void {
  listener = heard;
}

const log = (...values: unknown[]): void =>
  listener?.(() =>
    values
      .map((value) => inspect(value, 0))
      .join(' ')
      .slice(0, LONGEST_LINE),
  );

const WRITERS = ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table', 'trace'];

globalThis.console = Object.fromEntries(
  Object.keys(console).map((name) => [name, WRITERS.includes(name) ? log : () => undefined]),
) as unknown as Console;
