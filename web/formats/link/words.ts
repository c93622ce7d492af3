// Text in a link. A word on the list costs little more than a character, and any other is spelled out. Words may be
// added at the end, up to 256 in all, and the rest are part of the format.
import { newerLink } from './envelope.ts';
import { Bits, Recurring, Symbols, Wholes } from './models.ts';
import type { Coder } from './range-coder.ts';

const WORDS = `
map kind grid graph navmesh stops x y z width height walls costs searches algorithm options view moment title notes
recipe generator seed generated stored edited shape square hex triangle layout odd-r even-r odd-q even-q diagonals
no-corner-cutting never one-corner always diagonalCost links from to cost oneWay thinWalls a b oneWayCells direction
east west south north south-east north-west south-west north-east nodeCount edges positions drawnAt ids vertices
polygons plan outline obstacles auto bfs dfs greedy dijkstra astar bucket-astar bidirectional idastar jps jps+
astar+gb jps+gb alt hpa theta polyanya heuristic manhattan octile chebyshev euclidean euclidean-squared zero weight
openList indexed-heap lazy-heap buckets tieBreak larger-g smaller-g first last maxExpansions closest unitSize goals
range random density maze-backtracker maze-prim maze-kruskal loops rooms roomSize doors caves smoothing terrain
featureSize water peaks mountains swamps city blockSize streetWidth parks roads streets mesh polygonCount
window yUp overlaid frontier explored numbers parents heat g h f order speed
dstar-lite terrainCosts wall fewestTurns pathForm corners smooth field maxCost outward flee sight radius chase seekers
strategy search keep mend patrol vision jps+alt
selected fences maxStep up
game units buildings places
`
  .trim()
  .split(/\s+/);

/** Teaches the letters' model what to expect, since most titles are too short for it to learn from. */
const SAMPLE = [
  ...WORDS.slice(0, 146),
  'The search finds the cheapest path, and this is why it looks at so few of the cells.',
].join(' ');
const ASCII = 128;

const unheard: Coder = { code: (_, bit) => bit };

class Spelling {
  readonly #charge: (count: number) => void;
  readonly #lengths = new Wholes();
  readonly #isAscii = new Bits(1);
  readonly #ascii = new Symbols(7);
  readonly #pages = new Symbols(8);
  readonly #others = new Symbols(8);

  constructor(charge: (count: number) => void) {
    this.#charge = charge;
    for (let i = 0; i < SAMPLE.length; i++) this.#ascii.code(unheard, SAMPLE.charCodeAt(i));
  }

  code(coder: Coder, given: string): string {
    const length = this.#lengths.code(coder, given.length);
    this.#charge(length);
    const letters = Array.from({ length }, (_, i) => {
      const unit = given.charCodeAt(i);
      if (this.#isAscii.code(coder, 0, unit < ASCII)) return String.fromCharCode(this.#ascii.code(coder, unit));
      return String.fromCharCode(256 * this.#pages.code(coder, unit >> 8) + this.#others.code(coder, unit & 255));
    });
    return letters.join('');
  }
}

export class Words {
  readonly #isListed = new Bits(1);
  readonly #listed = new Symbols(8);
  readonly #spelled: Recurring<string>;

  /** `charge` is told the length of a word before it is read. */
  constructor(charge: (count: number) => void) {
    this.#spelled = new Recurring(new Spelling(charge));
  }

  code(coder: Coder, given = ''): string {
    const place = WORDS.indexOf(given);
    if (!this.#isListed.code(coder, 0, place >= 0)) return this.#spelled.code(coder, given);
    const word = WORDS.at(this.#listed.code(coder, place));
    if (word === undefined) throw newerLink('It uses a word that is not known here.');
    return word;
  }
}
