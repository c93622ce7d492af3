// The text in an element as its author typed it, before Markdown, a blog editor or a minifier changed it.

/** Highlighters and Markdown put these within a line. */
const INLINE = 'span, code, a, em, strong, b, i, del';
const GRID = /^[\s#.…1-9SG]*$/;

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return '';
  const text = [...node.childNodes].map(textOf).join('');
  if (node.matches(INLINE)) return text;
  // Markdown takes the row ### for an empty heading, and a first row such as 555. for an empty list.
  if (/^H\d$/.test(node.tagName)) return `\n${'#'.repeat(Number(node.tagName[1]))} ${text}\n`;
  if (node instanceof HTMLOListElement && !text.trim())
    return [...node.children].map((_, item) => `\n${node.start + item}.\n`).join('');
  return `\n${text}\n`;
}

/** Text that has a straight quote has not been through a typographic filter, so its curly ones are meant. */
export const withStraightQuotes = (text: string): string => (text.includes('"') ? text : text.replace(/[“”„]/g, '"'));

export function typedText(element: Element): string {
  // Generators put a language's name and a copy button beside a block of code.
  const block = element.querySelector('pre code') ?? element.querySelector('pre');
  const text = [...(block ?? element).childNodes].map(textOf).join('');
  if (!(GRID.test(text) && /[#.…]/.test(text)))
    return block ? text : withStraightQuotes(text).replace(/ [–—] /g, ' -- ');
  if ([...element.querySelectorAll('h1, h2, h3, h4, h5, h6')].some(({ textContent }) => textContent.trim()))
    throw new Error('Markdown has taken a row of this map for a heading. Put the map in a fenced code block.');
  // Minifiers join rows with spaces.
  return text.replace(/(\S)[^\S\n]+(?=\S)/g, '$1\n');
}

/** Without the curly quotes that a word processor puts in place of those around it. */
export const attributeOf = (element: Element, name: string): string | undefined =>
  element
    .getAttribute(name)
    ?.trim()
    .replace(/^[“”„‘’](.*)[“”‘’″′]$/s, '$1');
