// Checks the shape of parsed JSON, XML or YAML, and says where it is wrong.
import * as v from 'valibot';
import { show, WayfrontError } from '../engine/error.ts';
import { badFile } from './faults.ts';

export const whole = (least = -Infinity) => v.pipe(v.number(), v.safeInteger(), v.minValue(least));

export const finite = v.pipe(v.number(), v.finite());

export function conform<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const { input, expected, type } = issue;
  const path = show(v.getDotPath(issue) ?? 'the top level');
  if (expected === 'never') throw badFile(`${path} is not known.`);
  if (input === undefined) throw badFile(`${path} is missing.`);
  const ownWording = issue.message.startsWith('Invalid ') ? undefined : issue.message;
  const wanted = ownWording ?? (type === 'safe_integer' ? 'a whole number' : (expected ?? `a ${type} value`));
  throw badFile(`${path} is ${show(input)}. Expected: ${wanted}.`);
}

/** The engine checks the items, and there may be millions. */
export const list = <Item>() =>
  v.custom<Item[]>((value) => Array.isArray(value) || ArrayBuffer.isView(value), 'an array');

export const point = v.strictObject({ x: finite, y: finite, z: v.optional(finite) });

export const isIndex = (value: unknown, count: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < count;

/** Refuses a file from a newer Wayfront. `what` is its name in the message. */
export function expectVersion(what: string, version: number, newest: number): void {
  if (version <= newest) return;
  const message = `This ${what} is of version ${version}, and this Wayfront reads up to ${newest}. Update it.`;
  throw new WayfrontError('unsupported', message);
}
