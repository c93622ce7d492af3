// Checks of JavaScript types. Ranges that depend on the map are checked by the core.
import { show, WayfrontError, type ErrorCode } from './error.ts';

export function expectNumber(value: unknown, what: string, code: ErrorCode = 'invalid-argument'): number {
  if (typeof value !== 'number') throw new WayfrontError(code, `${what} must be a number, not ${show(value)}.`);
  return value;
}

export function expectFinite(value: unknown, what: string): number {
  if (!Number.isFinite(value)) {
    throw new WayfrontError('invalid-argument', `${what} must be a finite number, not ${show(value)}.`);
  }
  return value as number;
}

export function expectCount(value: unknown, what: string, least: number): number {
  if (!Number.isInteger(value) || (value as number) < least) {
    throw new WayfrontError('invalid-argument', `${what} must be a whole number from ${least} up, not ${show(value)}.`);
  }
  return value as number;
}

/** A yes or no. 0 and 1 count, since maps are often matrices of them. */
export function expectFlag(value: unknown, what: string): boolean {
  if (typeof value !== 'boolean' && typeof value !== 'number') {
    throw new WayfrontError('invalid-argument', `${what} must be true or false, not ${show(value)}.`);
  }
  return Boolean(value);
}

/** The position of `value` among `choices`, which is how the core numbers them. */
export function expectChoice(
  value: unknown,
  choices: readonly string[],
  what: string,
  code: ErrorCode = 'invalid-argument',
): number {
  const index = choices.indexOf(value as string);
  if (index < 0) throw new WayfrontError(code, `Unknown ${what} ${show(value)}. Choose from: ${choices.join(', ')}.`);
  return index;
}

export const isArray = <Item>(value: readonly Item[] | object): value is readonly Item[] => Array.isArray(value);

/** Whether it holds what it says in its keys. A Map or a promise does not, and would pass for an empty object. */
export const isRecord = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !(Symbol.iterator in value) && !('then' in value);

export function expectObject(value: unknown, what: string, code: ErrorCode = 'invalid-argument'): void {
  if (!isRecord(value)) throw new WayfrontError(code, `${what} must be an object, not ${show(value)}.`);
}

/** For a call that takes no options where similar ones do. The index that `Array.map` passes there is let through. */
export function expectNoOptions(extra: unknown, fault: string): void {
  if (typeof extra === 'object' && extra !== null) throw new WayfrontError('invalid-option', fault);
}

/** Refuses misspelt options, which would otherwise be ignored in silence. */
export function expectOptions(options: object, known: readonly string[], what: string): void {
  expectObject(options, what, 'invalid-option');
  for (const key in options) {
    if (known.includes(key)) continue;
    const fault = `Unknown option ${show(key)} in ${what[0].toLowerCase()}${what.slice(1)}.`;
    throw new WayfrontError('invalid-option', `${fault} Choose from: ${known.join(', ')}.`);
  }
}

/** `items` says what it should hold. */
export function expectArray<Item>(value: readonly Item[], what: string, items?: string): readonly Item[] {
  const unknown: unknown = value;
  if (!Array.isArray(unknown)) {
    const wanted = items ? `an array of ${items}` : 'an array';
    throw new WayfrontError('invalid-argument', `${what} must be ${wanted}, not ${show(value)}.`);
  }
  return value;
}

export function expectList<Item>(values: ArrayLike<Item>, what: string): ArrayLike<Item> {
  if (Array.isArray(values) || ArrayBuffer.isView(values)) return values;
  throw new WayfrontError('invalid-argument', `${what} must be an array or a typed array, not ${show(values)}.`);
}

export function expectLength(values: ArrayLike<unknown>, length: number, what: string): void {
  if (expectList(values, what).length !== length) {
    throw new WayfrontError('invalid-argument', `${what} must have ${length} entries, not ${values.length}.`);
  }
}

export function expectNumbers(values: ArrayLike<number>, length: number, what: string, code?: ErrorCode): Float64Array {
  expectLength(values, length, what);
  if (values instanceof Float64Array) return values;
  const numbers = new Float64Array(length);
  for (let i = 0; i < length; i++) {
    numbers[i] = typeof values[i] === 'number' ? values[i] : expectNumber(values[i], `${what}[${i}]`, code);
  }
  return numbers;
}

export function expectFlags(values: ArrayLike<number | boolean>, length: number, what: string): Uint8Array {
  expectLength(values, length, what);
  if (values instanceof Uint8Array) return values;
  const flags = new Uint8Array(length);
  for (let i = 0; i < length; i++) {
    const value = values[i];
    const plain = typeof value === 'number' || typeof value === 'boolean';
    flags[i] = (plain ? value : expectFlag(value, `${what}[${i}]`)) ? 1 : 0;
  }
  return flags;
}

export function expectSignal(signal: unknown): void {
  if (signal === undefined || signal instanceof AbortSignal) return;
  throw new WayfrontError('invalid-option', `signal must be an AbortSignal, not ${show(signal)}.`);
}

/** With a `step` of 1 it must be whole. */
export function expectInRange(
  value: unknown,
  { name, min, max, step }: { name: string; min: number; max: number; step: number },
): number {
  const whole = step === 1;
  if (typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  throw new WayfrontError(
    'invalid-option',
    `${name} must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not ${show(value)}.`,
  );
}
