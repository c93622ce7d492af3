export type ErrorCode =
  /** A value of the wrong type or out of its range. */
  | 'invalid-argument'
  /** A point or node that the map does not have. */
  | 'outside-map'
  /** An unknown search option, or a value that the option does not take. */
  | 'invalid-option'
  /** A cost that is negative, NaN or out of range, as 0 is for a cell. */
  | 'invalid-cost'
  /** Parts that do not make a map, such as a concave polygon. */
  | 'invalid-map'
  /** An algorithm or operation that does not fit this map. */
  | 'unsupported'
  /** Past one of the limits. */
  | 'too-large'
  /** A file that cannot be read. */
  | 'bad-file'
  /** A link to a scene that is damaged or cut short. */
  | 'bad-link'
  /** The map was edited while a stepped search or a preparation was under way. */
  | 'map-changed'
  /** An algorithm that needs `prepare` first. */
  | 'not-prepared'
  | 'disposed'
  | 'not-initialised'
  | 'load-failed'
  | 'out-of-memory';

/** What every misuse and every bad file throws. The module stays usable afterwards. */
export class WayfrontError extends Error {
  override readonly name = 'WayfrontError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const LONGEST_QUOTE = 60;

/** Any value as a message shows it: short, and with strings in quotes so that "1" is not taken for 1. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'an array';
  const { [Symbol.toStringTag]: kind = 'object' } = value as { [Symbol.toStringTag]?: string };
  return `${/^[AEIO]/i.test(kind) ? 'an' : 'a'} ${kind}`;
}
