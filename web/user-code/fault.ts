// What has gone wrong in a user's code, in words that say what to do about it.
import { show, WayfrontError } from '../engine/error.ts';

/** Thrown for a misuse of what the code is given, and to stop code that would not stop by itself. */
export class CodeError extends Error {
  override readonly name = 'CodeError';
  readonly kind: 'error' | 'endless';
  /** Where it is known without a stack trace. */
  readonly line: number | undefined;

  constructor(message: string, kind: 'error' | 'endless' = 'error', line?: number) {
    super(message);
    this.kind = kind;
    this.line = line;
  }
}

/** Plain data. */
export interface Fault {
  /** It threw, it had to be stopped, its path cannot be walked, it missed a path, or there is a cheaper one. */
  kind: 'error' | 'endless' | 'unwalkable' | 'missed' | 'dearer';
  message: string;
  /** Counted from 1. */
  line?: number;
  /** Whose line it is. */
  part?: Part;
}

export type Part = 'algorithm' | 'heuristic';

/** How stack traces name the file of each part. */
export type Files = Partial<Record<Part, string>>;

const LONGEST_MESSAGE = 400;

/** The innermost line of the user's own in a stack trace. */
export function placeIn(stack: unknown, files: Files): Pick<Fault, 'line' | 'part'> {
  for (const frame of typeof stack === 'string' ? stack.split('\n') : []) {
    for (const [part, file] of Object.entries(files) as [Part, string][]) {
      const line = /^:(\d+)/.exec(frame.split(file).at(1) ?? '');
      if (line) return { line: Number(line[1]), part };
    }
  }
  return {};
}

/** Browsers word their errors differently, and none says what is usually behind one. */
const ADVICE: [RegExp, string][] = [
  [/call stack|too much recursion/i, 'A function keeps calling itself. Does it skip the nodes that it has visited?'],
  [/Invalid (string|array) length|maximum size exceeded|allocation size overflow/, 'Does it grow without end?'],
  [/^neighbors is not/, 'It is spelt "neighbours" here.'],
  [
    /^(start|goal|neighbours|heuristic|position|PriorityQueue) is not defined/,
    'Add it between the braces of the function’s parameters.',
  ],
  [/is not defined$/, 'Check its spelling, and that it is declared with const or let.'],
  [/constant variable|assignment to const/, 'Declare it with let if it has to change.'],
  [
    /not iterable/,
    'Check what is unpacked or looped over: each neighbour is { to, cost }, in braces, and pop() gives only what was pushed, without its priority.',
  ],
  [/without 'new'|invoked with 'new'/, 'Write "new" before it.'],
  [
    /\.(isEmpty|empty|enqueue|dequeue|put|size) is not a function/,
    'A PriorityQueue has push(node, priority), pop() and size.',
  ],
];

function describe(thrown: unknown): string {
  if (thrown instanceof CodeError || thrown instanceof WayfrontError) return thrown.message;
  if (!(thrown instanceof Error)) return `It threw ${show(thrown)}.`;
  // The guard's own name would mean nothing to the reader.
  const said = thrown.message
    .replace(/\$guard\.made\(\.*\)/g, '(…)')
    .replace(/^\.for /, 'An item ')
    .replace(/\.$/, '');
  const advice = ADVICE.find(([pattern]) => pattern.test(said));
  return `${thrown.name}: ${said.slice(0, LONGEST_MESSAGE)}.${advice ? ` ${advice[1]}` : ''}`;
}

export function faultOf(thrown: unknown, files: Files = {}): Fault {
  const place = placeIn(thrown instanceof Error && thrown.stack, files);
  if (!(thrown instanceof CodeError)) return { kind: 'error', message: describe(thrown), ...place };
  return { kind: thrown.kind, message: thrown.message, ...place, ...(thrown.line && { line: thrown.line }) };
}

export const sentenceOf = ({ line, message }: Pick<Fault, 'line' | 'message'>): string =>
  line ? `Line ${line}: ${message}` : message;

/** For messages. More digits are shown only where two costs would otherwise look the same. */
export function figure(value: number, other = NaN): string {
  const round = (number: number, digits: number): string =>
    number.toLocaleString('en', { maximumFractionDigits: digits });
  return round(value, round(value, 2) === round(other, 2) ? 9 : 2);
}
