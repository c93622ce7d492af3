// Models that learn, as they go, which bits and numbers to expect. Like a `Coder`, each serves both ways.
import { damagedLink } from './envelope.ts';
import type { Coder } from './range-coder.ts';

/** What each outcome counts before it has been seen. */
const PRIOR = 0.375;

/** The logarithm of the gamma function, but for a constant, by Stirling's series three steps further on. */
const logGamma = (x: number): number =>
  (x + 2.5) * Math.log(x + 3) - x + 1 / (12 * (x + 3)) - Math.log(x * (x + 1) * (x + 2));

/** The logarithm of `first` × (`first` + 1) × …, with `count` factors. */
const logRising = (first: number, count: number): number => count && logGamma(first + count) - logGamma(first);

/** Bits, each in one of several contexts that are learnt apart. */
export class Bits {
  readonly #counts: Uint32Array;

  constructor(contexts: number) {
    this.#counts = new Uint32Array(2 * contexts);
  }

  /** How many bits it takes to write so many zeros and ones in one context, in any order. */
  static cost(zeros: number, ones: number): number {
    return (logRising(2 * PRIOR, zeros + ones) - logRising(PRIOR, zeros) - logRising(PRIOR, ones)) / Math.LN2;
  }

  code(coder: Coder, context: number, given: number | boolean): number {
    const counts = this.#counts;
    const zeros = counts[2 * context] + PRIOR;
    const bit = coder.code(zeros / (zeros + counts[2 * context + 1] + PRIOR), given ? 1 : 0);
    counts[2 * context + bit]++;
    return bit;
  }
}

/** Numbers of a fixed width in bits, each with a chance of its own. */
export class Symbols {
  readonly #width: number;
  readonly #bits: Bits;

  constructor(width: number, contexts = 1) {
    this.#width = width;
    this.#bits = new Bits(contexts << width);
  }

  code(coder: Coder, given: number, context = 0): number {
    let path = 1;
    for (let place = this.#width - 1; place >= 0; place--) {
      path = 2 * path + this.#bits.code(coder, (context << this.#width) + path, (given >> place) & 1);
    }
    return path - (1 << this.#width);
  }
}

const WIDEST = 52;
/** How many leading bits of a whole number are learnt. The rest are taken for noise. */
const LEARNT = 5;

/** Whole numbers under 2⁵²: their width, then their bits. */
export class Wholes {
  readonly #widths = new Bits(WIDEST + 1);
  readonly #leading = new Bits((WIDEST + 1) << LEARNT);

  code(coder: Coder, given: number): number {
    let [width, unit] = [0, 1];
    for (; this.#widths.code(coder, width, given + 1 >= 2 * unit); unit *= 2) {
      if (++width > WIDEST) throw damagedLink();
    }
    let value = 1;
    while ((unit /= 2) >= 1) {
      const bit = Math.floor((given + 1) / unit) % 2;
      const isLearnt = value < 1 << LEARNT;
      value = 2 * value + (isLearnt ? this.#leading.code(coder, (width << LEARNT) + value, bit) : coder.code(0.5, bit));
    }
    return value - 1;
  }

  signed(coder: Coder, given: number): number {
    const folded = this.code(coder, given < 0 ? -2 * given - 1 : 2 * given);
    return folded % 2 ? -(folded + 1) / 2 : folded / 2;
  }
}

export const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13];
/** Leaves room in a `Wholes` for the sign of a difference between two. */
const LARGEST_DIGITS = 1e14;

export function isDecimal(value: number, places: number): boolean {
  const digits = Math.round(value * POWERS_OF_TEN[places]);
  return Math.abs(digits) < LARGEST_DIGITS && digits / POWERS_OF_TEN[places] === value && !Object.is(value, -0);
}

/** The forms of a number that follow those with so many decimal places. */
const SINGLE = POWERS_OF_TEN.length;
const DOUBLE = SINGLE + 1;

/** Any doubles, exactly. Those that people type are the cheapest. */
export class Numbers {
  readonly #forms = new Wholes();
  readonly #digits = new Wholes();
  readonly #bytes = new Symbols(8, 2);
  readonly #float = new DataView(new ArrayBuffer(8));

  code(coder: Coder, given: number): number {
    const places = POWERS_OF_TEN.findIndex((_, each) => isDecimal(given, each));
    const form = this.#forms.code(coder, places >= 0 ? places : Math.fround(given) === given ? SINGLE : DOUBLE);
    if (form < SINGLE) return this.#digits.signed(coder, Math.round(given * POWERS_OF_TEN[form])) / POWERS_OF_TEN[form];
    const float = this.#float;
    if (form === SINGLE) float.setFloat32(0, given);
    else float.setFloat64(0, given);
    // The first byte, with the sign and the exponent's top, is much the same throughout.
    float.setUint8(0, this.#bytes.code(coder, float.getUint8(0), form === SINGLE ? 0 : 1));
    for (let at = 1; at < (form === SINGLE ? 4 : 8); at++) {
      let byte = 0;
      for (let place = 7; place >= 0; place--) byte = 2 * byte + coder.code(0.5, (float.getUint8(at) >> place) & 1);
      float.setUint8(at, byte);
    }
    return form === SINGLE ? float.getFloat32(0) : float.getFloat64(0);
  }
}

const MOST_REMEMBERED = 65_536;

/** Values of which some come again, and are then named by their place among those seen. */
export class Recurring<Value> {
  readonly #fresh: { code(coder: Coder, given: Value): Value };
  readonly #isSeen = new Bits(1);
  readonly #places = new Wholes();
  readonly #seen: Value[] = [];
  readonly #placeOf = new Map<Value, number>();

  constructor(fresh: { code(coder: Coder, given: Value): Value }) {
    this.#fresh = fresh;
  }

  code(coder: Coder, given: Value): Value {
    const known = this.#placeOf.get(given) ?? -1;
    // A Map takes -0 for 0.
    if (this.#isSeen.code(coder, 0, known >= 0 && Object.is(this.#seen[known], given))) {
      const place = this.#places.code(coder, known);
      if (place >= this.#seen.length) throw damagedLink();
      return this.#seen[place];
    }
    const value = this.#fresh.code(coder, given);
    if (this.#seen.length < MOST_REMEMBERED) this.#placeOf.set(value, this.#seen.push(value) - 1);
    return value;
  }
}
