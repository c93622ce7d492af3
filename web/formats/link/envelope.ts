// What surrounds a link's payload. It is the same in every version, so that any Wayfront can tell a link that is newer
// from one that is damaged. A link has only letters and digits, which no chat tool or Markdown renderer alters.
//
//   w  version  length of the payload  check of the head  payload  checksum
//   1     1            1 to 6                  1                       5      characters
import { WayfrontError } from '../../engine/error.ts';

export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
export const BASE = DIGITS.length;

const MARK = 'w';
/** A digit of the length from the upper half says that another follows. */
const HALF = BASE / 2;
const LONGEST_LENGTH = 6;
const CHECKSUM_LENGTH = 5;
/** The largest prime that five digits can hold. A remainder by it changes with any four neighbouring characters. */
const PRIME = 916_132_829;

export const damagedLink = (cause?: unknown): WayfrontError =>
  new WayfrontError('bad-link', 'This link is damaged: some of its characters have changed. Ask for it again.', {
    cause,
  });

export const newerLink = (detail: string): WayfrontError =>
  new WayfrontError('unsupported', `This link comes from a newer version of Wayfront. Update this one. (${detail})`);

function cutShort(detail: string): WayfrontError {
  return new WayfrontError('bad-link', `This link was cut short: ${detail}. Copy all of it, or ask for a scene file.`);
}

function checksum(text: string, length: number): string {
  let rest = 1;
  for (let i = 0; i < text.length; i++) rest = (rest * 131 + text.charCodeAt(i)) % PRIME;
  let digits = '';
  for (; digits.length < length; rest = Math.floor(rest / BASE)) digits += DIGITS[rest % BASE];
  return digits;
}

export function seal(version: number, payload: string): string {
  let head = MARK + DIGITS[version];
  let rest = payload.length;
  for (; rest >= HALF; rest = Math.floor(rest / HALF)) head += DIGITS[HALF + (rest % HALF)];
  head += DIGITS[rest];
  const body = head + checksum(head, 1) + payload;
  return body + checksum(body, CHECKSUM_LENGTH);
}

/** The text from the mark on, without the address before it and what mail and redirects add on the way. */
function unwrapped(given: string): string {
  const text = given
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[\s\u00ad\u200b]|%C2%A[0D]|%E2%80%8B/gi, '');
  const marked = text.search(/#w\d/);
  return text.slice(1 + (marked < 0 ? text.indexOf('#') : marked)).replace(/^[("'<[]+/, '');
}

/** Whether this is meant as a link, whole or not, rather than as a file's name or a heading's anchor. */
export const looksLikeLink = (text: string): boolean =>
  /(?:#|%(?:25)*23)w\d|^\s*w\d[\dA-Za-z]{9,}[^\w/\\]*$/.test(text);

/** Since the length is known, whatever is stuck to the end is ignored. */
export function unseal(given: string): { version: number; payload: string } {
  const text = unwrapped(given);
  if (!text.startsWith(MARK)) {
    const why = text === '' || /^https?:/.test(text) ? 'nothing follows a "#"' : 'its start is damaged or missing';
    throw new WayfrontError('bad-link', `This is not a link to a scene: ${why}.`);
  }
  const sound = text.slice(0, `${text}.`.search(/[^\dA-Za-z]/));
  let [at, length] = [2, 0];
  for (let unit = 1, digit = HALF; digit >= HALF; unit *= HALF) {
    if (at === 2 + LONGEST_LENGTH) throw damagedLink();
    digit = at < sound.length ? DIGITS.indexOf(sound[at]) : 0;
    length += (digit % HALF) * unit;
    at++;
  }
  if (at >= sound.length) {
    throw /\w/.test(text.slice(sound.length)) ? damagedLink() : cutShort('only its first few characters are left');
  }
  if (sound[at] !== checksum(sound.slice(0, at), 1)) throw damagedLink();
  const end = at + 1 + length;
  const whole = end + CHECKSUM_LENGTH;
  if (sound.length < whole) {
    const goesOn = text.length >= whole && /\w/.test(text.slice(sound.length).replace(/%../g, ''));
    throw goesOn ? damagedLink() : cutShort(`it has ${sound.length} of its ${whole} characters`);
  }
  if (sound.slice(end, whole) !== checksum(sound.slice(0, end), CHECKSUM_LENGTH)) throw damagedLink();
  return { version: DIGITS.indexOf(sound[1]), payload: sound.slice(at + 1, end) };
}
