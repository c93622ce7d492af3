// The errors of readers and writers.
import { WayfrontError, type ErrorCode } from '../engine/error.ts';

export const badFile = (message: string, cause?: unknown): WayfrontError =>
  new WayfrontError('bad-file', message, cause === undefined ? undefined : { cause });

export const badLine = (line: number, message: string, code: ErrorCode = 'bad-file'): WayfrontError =>
  new WayfrontError(code, `Line ${line}: ${message}`);

const LONGEST_DETAIL = 200;

/** For what a library threw, whose message may quote any amount of the file. */
export function damaged(what: string, cause: unknown): WayfrontError {
  if (cause instanceof WayfrontError) return cause;
  const detail = (cause instanceof Error ? cause.message : String(cause)).split('\n')[0].slice(0, LONGEST_DETAIL);
  return badFile(`${what} is damaged or cut short (${detail.replace(/[.:]$/, '')}).`, cause);
}

/** The same error, with the file or the part of it in which it arose put in front. */
export function within(place: string | undefined, error: unknown): unknown {
  if (!place || !(error instanceof WayfrontError)) return error;
  const { code, message, cause } = error;
  const placed = /^Line \d/.test(message) ? `${place}, l${message.slice(1)}` : `${place}: ${message}`;
  return new WayfrontError(code, placed, cause === undefined ? undefined : { cause });
}

/** Runs a check that knows nothing of files, such as a limit's, and gives its error a place. */
export function at<Value>(place: string | undefined, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw within(place, error);
  }
}

export const cannotHold = (format: string, what: string): WayfrontError =>
  new WayfrontError('unsupported', `${format} cannot hold ${what}. The format "wayfront" (.json) holds any map.`);

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const listed = (items: readonly string[], most = 8): string =>
  items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
