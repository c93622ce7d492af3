// The names that the columns of an edge list go by.

/** In lower case and without punctuation, as the patterns here expect. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');

export const FROM = /^(?:(?:from|source|src|origin|start|tail)(?:node|vertex)?(?:id)?|u|(?:node|vertex|id)[1a])$/;
export const TO = /^(?:(?:to|target|dst|dest|destination|end|head)(?:node|vertex)?(?:id)?|v|(?:node|vertex|id)[2b])$/;

/** In order of preference. */
export const COSTS = [
  /^(?:edge)?cost/,
  /^(?:(?:edge)?weight|w$)/,
  /^(?:length|dist(?!rict))/,
  /^(?:travel)?(?:time(?!stamp)|duration)/,
];

/** What is left of such a name is that of the column for the other direction. */
export const REVERSE = /^(?:reversed?|rev|backwards?|back|return|r(?=cost))|(?:reversed?|rev|backwards?|back|return)$/;

export const ONE_WAY = /^(?:is)?(?:oneway|1way|onedirection(?:al)?|directed|directional|unidirectional)$/;
export const TWO_WAY =
  /^(?:is)?(?:(?:two|2|both)(?:ways?|directions?|directional)|both|bidi(?:r|rected|rection|rectional)?|undirected|reversible|symmetric(?:al)?|mutual)$/;

/** These only say which way an edge goes if they do so in words, as Gephi's "Type" does. */
export const DIRECTION = /^(?:edge)?(?:type|dir|direction)$/;

export const LABEL = /^(?:edge|link)?(?:id|key|index)$|^(?:[fg]id|osmid|label|name|unnamed\d*)$/;

export const isCoordinate = (name: string): boolean => /^(?:[xyz]|lat|lon|lng|long|latitude|longitude)$/.test(name);

/** Words by which the names of an edge's two ends differ, as in city1 and city2, or from_stop and to_stop. */
const PAIRS = [
  'from to',
  'source target',
  'source destination',
  'src dst',
  'src dest',
  'origin destination',
  'origin dest',
  'start end',
  'parent child',
  'init term',
  '1 2',
  'a b',
  'i j',
  'u v',
].map((pair) => pair.split(' '));

const wordsOf = (name: string): string[] =>
  (name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\d+/gu) ?? []).map(plainName);

const isMeasure = (word: string): boolean => isCoordinate(word) || /^(?:time|date|cost|weight|col|column)$/.test(word);

/** The two columns that are named alike but for such a pair of words. */
export function pairedEnds(names: readonly string[]): [number, number] | undefined {
  const words = names.map(wordsOf);
  const indices = new Map(words.map((each, i) => [each.join(' '), i]));
  for (const [first, second] of PAIRS) {
    const swapped = (i: number, word: string): number | undefined =>
      indices.get(words[i].map((each) => (each === first ? word : each)).join(' '));
    for (const [from, own] of words.entries()) {
      if (!own.includes(first) || own.some(isMeasure) || (first.length === 1 && own.length === 1)) continue;
      const to = swapped(from, second);
      // Columns that go on to a third are only being counted.
      const isSeries = first.length === 1 && (swapped(from, '3') ?? swapped(from, 'c')) !== undefined;
      if (to !== undefined && !isSeries) return [from, to];
    }
  }
  return undefined;
}

/** The two columns with the usual names for an edge's ends. */
export function namedEnds(names: readonly string[]): [number, number] | undefined {
  const [from, to] = [FROM, TO].map((pattern) => names.findIndex((name) => pattern.test(plainName(name))));
  return from >= 0 && to >= 0 ? [from, to] : undefined;
}
