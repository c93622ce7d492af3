// Whatever JSON can hold, so that the format need not know a scene's fields. Lists of like things are turned into
// columns of numbers, in which each number predicts the next.
import { WayfrontError } from '../../engine/error.ts';
import { damagedLink } from './envelope.ts';
import { Bits, isDecimal, Numbers, POWERS_OF_TEN, Recurring, Symbols, Wholes } from './models.ts';
import type { Coder } from './range-coder.ts';
import { Words } from './words.ts';

const Tag = { constant: 0, number: 1, text: 2, object: 3, list: 4, column: 5, records: 6, lists: 7 } as const;
const CONSTANTS = [false, true, null];
/** Below this, columns cost more than they save. */
const SHORTEST_COLUMN = 4;
const DEEPEST = 32;
/** The 256 MB that a file may unpack to, in doubles. */
const MOST_VALUES = 32 * 1024 * 1024;
/** About what an object or an array takes beyond its values, in doubles. */
const CONTAINER = 4;

type Fields = Record<string, unknown>;

/** Without a prototype, since a link may have a key such as "constructor". */
const NO_FIELDS = Object.create(null) as Fields;

const isList = (value: unknown): value is unknown[] => Array.isArray(value) || ArrayBuffer.isView(value);
const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null && !isList(value);
const keysOf = (fields: Fields): string[] => Object.keys(fields).filter((key) => fields[key] !== undefined);

function tagOf(value: unknown): number {
  if (typeof value === 'number') return Tag.number;
  if (typeof value === 'string') return Tag.text;
  if (!isList(value)) return isObject(value) ? Tag.object : Tag.constant;
  if (value.length < SHORTEST_COLUMN) return Tag.list;
  if (value.every((item) => typeof item === 'number')) return Tag.column;
  if (value.every(isList)) return Tag.lists;
  const keys = isObject(value[0]) && JSON.stringify(keysOf(value[0]));
  return value.every((item) => isObject(item) && JSON.stringify(keysOf(item)) === keys) ? Tag.records : Tag.list;
}

/** Whether the steps from each number to the next are smaller, on the whole, than the numbers. */
function isGradual(numbers: readonly number[], scale: number): boolean {
  const size = (value: number): number => Math.log2(1 + Math.abs(value) * scale);
  return numbers.reduce((saved, value, i) => saved + size(value) - size(value - (numbers[i - 1] ?? 0)), 0) > 0;
}

/** Writes the value that it is given. Reading, it is given none. Either way it returns a plain copy. */
export class Values {
  readonly #coder: Coder;
  readonly #tags = new Symbols(3, 2);
  readonly #constants = new Symbols(2);
  readonly #flags = new Bits(2);
  readonly #counts = new Wholes();
  readonly #numbers = new Numbers();
  readonly #words = new Words((count) => this.#charge(count));
  #left = MOST_VALUES;

  constructor(coder: Coder) {
    this.#coder = coder;
  }

  code(offered?: unknown, depth = 0, inList = false): unknown {
    if (depth > DEEPEST) throw damagedLink();
    const coder = this.#coder;
    const offeredTag = tagOf(offered);
    const tag = this.#tags.code(coder, offeredTag, Number(inList));
    // A reader offers an empty list where it expects one, and the link may hold something else.
    const given = tag === offeredTag ? offered : undefined;
    if (tag === Tag.constant) return CONSTANTS[this.#constants.code(coder, CONSTANTS.indexOf((given ?? null) as null))];
    if (tag === Tag.number) return this.#numbers.code(coder, (given ?? 0) as number);
    if (tag === Tag.text) return this.#words.code(coder, given as string | undefined);
    this.#charge(CONTAINER);
    if (tag === Tag.object) {
      const fields = (given ?? NO_FIELDS) as Fields;
      return Object.fromEntries(this.#keys(fields).map((key) => [key, this.code(fields[key], depth + 1)]));
    }
    const items = (given ?? []) as unknown[];
    const length = this.#count(items.length);
    if (tag === Tag.column) return this.#column(items as number[], length);
    if (tag === Tag.list) return Array.from({ length }, (_, i) => this.code(items[i], depth + 1, true));
    this.#charge(length * CONTAINER);
    return tag === Tag.records
      ? this.#records(items as Fields[], length, depth)
      : this.#lists(items as unknown[][], length, depth);
  }

  #charge(count: number): void {
    this.#left -= count;
    if (this.#left < 0)
      throw new WayfrontError('too-large', 'The scene takes more than the 256 MB that a link may hold.');
  }

  #count(given: number): number {
    const count = this.#counts.code(this.#coder, given);
    this.#charge(count);
    return count;
  }

  #keys(fields: Fields): string[] {
    const keys = keysOf(fields);
    return Array.from({ length: this.#count(keys.length) }, (_, i) => this.#words.code(this.#coder, keys[i]));
  }

  /** A list of the expected length, in whichever form. `given` is empty when reading. */
  #part(given: unknown[], length: number, depth: number): unknown[] {
    const part = this.code(given.length === length ? given : undefined, depth + 1);
    if (!Array.isArray(part) || part.length !== length) throw damagedLink();
    return part;
  }

  #column(given: readonly number[], length: number): number[] {
    const coder = this.#coder;
    const fitting = POWERS_OF_TEN.findIndex((_, places) => given.every((value) => isDecimal(value, places)));
    // Each column has models of its own, which take memory and time however short it is.
    this.#charge(4096);
    if (this.#flags.code(coder, 0, fitting < 0)) {
      const numbers = new Recurring(new Numbers());
      return Array.from({ length }, (_, i) => numbers.code(coder, given[i] ?? 0));
    }
    const scale = POWERS_OF_TEN[this.#counts.code(coder, fitting)];
    const gradual = this.#flags.code(coder, 1, isGradual(given, scale));
    const steps = new Wholes();
    let last = 0;
    return Array.from({ length }, (_, i) => {
      const from = gradual ? last : 0;
      last = from + steps.signed(coder, Math.round((given[i] ?? 0) * scale) - from);
      return last / scale;
    });
  }

  #records(given: readonly Fields[], length: number, depth: number): Fields[] {
    const column = (key: string): unknown[] => given.map((record) => record[key]);
    const columns = this.#keys(given[0] ?? NO_FIELDS).map(
      (key) => [key, this.#part(column(key), length, depth)] as const,
    );
    return Array.from({ length }, (_, i) => Object.fromEntries(columns.map(([key, values]) => [key, values[i]])));
  }

  #lists(given: readonly unknown[][], count: number, depth: number): unknown[][] {
    const lengths = this.#column(
      given.map(({ length }) => length),
      count,
    );
    const total = lengths.reduce((sum, length) => sum + length, 0);
    const joined = given.flatMap((list) => Array.from(list));
    const items = this.#part(joined, total, depth);
    if (!lengths.every((length) => Number.isInteger(length) && length >= 0)) throw damagedLink();
    let end = 0;
    return lengths.map((length) => items.slice(end, (end += length)));
  }
}
