// Rewrites DOT, line for line, into the part of the language that the parser takes.

const STRING = String.raw`"(?:[^"\\]|\\[^])*"`;
/** Strings, with any that + joins to them; labels in HTML; and comments. */
const VERBATIM = new RegExp(
  String.raw`${STRING}(?:\s*\+\s*${STRING})*|<(?:[^<>]|<[^<>]*>)*>|/\*[^]*?(?:\*/|(?![^]))|//.*|^#.*`,
  'gm',
);
const TYPOGRAPHY: Record<string, string> = { '“': '"', '”': '"', '„': '"', '–': '--', '—': '--', '→': '->' };

/** These stand for a part that has been set aside. They are noncharacters, which no text has. */
const [NAME, ATTRIBUTES] = ['\ufdd0', '\ufdd1'];
const LETTER = String.raw`[^\s,;{}[\]=>\-${ATTRIBUTES}]`;
const NODE_LIST = new RegExp(
  String.raw`(-[->]\s*)?(?<!${LETTER})(${LETTER}+(?:\s*,\s*${LETTER}+)+)(\s*-[->])?(\s*${ATTRIBUTES}\d+${ATTRIBUTES})?`,
  'g',
);
const SUBGRAPH = String.raw`\bsubgraph\b\s*(?:${LETTER}+\s*)?`;
const SUBGRAPH_AT_EDGE = new RegExp(String.raw`(-[->]\s*)${SUBGRAPH}(?=\{)|${SUBGRAPH}(?=\{[^{}]*\}\s*-[->])`, 'gi');

const retyped = (text: string): string => text.replace(/[–—]>|[“”„–—→]/g, (sign) => TYPOGRAPHY[sign] ?? '->');
const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** A word processor's quotes and dashes are put back as typed, too. */
export function plainDot(text: string): string {
  const parts: string[] = [];
  const setAside = (mark: string, part: string): string => `${mark}${parts.push(part) - 1}${mark}`;
  const restored = (mark: string, marked: string): string =>
    marked.replace(new RegExp(`${mark}(\\d+)${mark}`, 'g'), (found, index: string) => parts[Number(index)] ?? found);

  /** "a" + "b" becomes "ab", and any line break between the two goes after it. */
  function joined(strings: string): string {
    const pattern = new RegExp(STRING, 'g');
    const texts = [...strings.matchAll(pattern)].map(([each]) => each.slice(1, -1));
    return setAside(NAME, `"${texts.join('')}"`) + strings.replace(pattern, '').replace(/[^\n]/g, '');
  }

  function withoutList(found: string, before = '', list = '', after = '', attributes = ''): string {
    if (before || after) return `${before}{${list}}${after}${attributes}`;
    const copy = restored(ATTRIBUTES, attributes).replaceAll('\n', ' ');
    return found.replaceAll(',', () => `${copy};`);
  }

  const quoted = text.includes('"') ? text : text.replace(/[“”„]/g, retyped);
  // The parser takes comments only between statements.
  const bare = quoted.replace(VERBATIM, (part) =>
    /^[/#]/.test(part) ? blank(part) : part.startsWith('"') ? joined(part) : setAside(NAME, part),
  );
  const plain = retyped(bare)
    .replace(/\]\s*\[/g, blank)
    .replace(/\[[^[\]]*\]?/g, (list) => setAside(ATTRIBUTES, list))
    .replace(SUBGRAPH_AT_EDGE, (found, arrow: string = '') => arrow + blank(found.slice(arrow.length)))
    .replace(NODE_LIST, withoutList)
    .replace(/\};\s*$/, '}');
  return restored(NAME, restored(ATTRIBUTES, plain));
}
