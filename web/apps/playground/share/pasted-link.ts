import { looksLikeLink, unseal } from '../../../formats/link/envelope.ts';

function isWhole(link: string): boolean {
  try {
    unseal(link);
    return true;
  } catch {
    return false;
  }
}

/** The link in pasted text, which mail may have wrapped and quoted. Undefined if the text is more likely a map. */
export function linkIn(pasted: string): string | undefined {
  const text = pasted.replace(/^[ \t>]+/gm, '').trim();
  const joined = text.replace(/\s/g, '');
  // One word or an address is no map, so even a damaged link is told as such.
  if (text === joined || /^\W*https?:/.test(text)) return looksLikeLink(joined) ? joined : undefined;
  // Joined up, an edge list such as "w1 w2 5" looks like a link too. A scene file may have a link in its notes.
  return !text.startsWith('{') && isWhole(joined) ? joined : undefined;
}
