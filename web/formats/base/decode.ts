// Bytes as text. The platform's own decoder will not do: Node 20 takes Windows-1252 for Latin-1.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';

/** UTF-8 or else, as the Encoding Standard has it, what a byte-order mark says or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  try {
    return utf8toString(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}
