// An arithmetic coder whose digits are a link's characters. A bit that is well predicted costs almost nothing. It uses
// only operations whose rounding the language fixes, so every JavaScript engine reads a link alike.
import { WayfrontError } from '../../engine/error.ts';
import { BASE, damagedLink, DIGITS } from './envelope.ts';

/** One function serves both ways: writing, it is given the bit, and reading, it ignores that and finds it. */
export interface Coder {
  code(chanceOfZero: number, bit: number): number;
}

/** The digits in play. They fit a double exactly. */
const WINDOW = 8;
/** The worth of the first of them: 62⁷. */
const TOP = 3_521_614_606_208;

/** Leaves room for either bit, however unlikely. */
const split = (range: number, chanceOfZero: number): number => Math.floor((range - 2) * chanceOfZero) + 1;

export class Encoder implements Coder {
  readonly #longest: number;
  #digits = new Uint8Array(1024);
  #length = 0;
  #low = 0;
  #range = TOP * BASE;

  constructor(longest: number) {
    this.#longest = longest;
  }

  code(chanceOfZero: number, bit: number): number {
    const zeros = split(this.#range, chanceOfZero);
    if (bit) this.#low += zeros;
    for (this.#range = bit ? this.#range - zeros : zeros; this.#range < TOP; this.#range *= BASE) {
      const digit = Math.floor(this.#low / TOP);
      this.#put(digit);
      this.#low = (this.#low - digit * TOP) * BASE;
    }
    return bit;
  }

  finish(): string {
    this.#put(Math.ceil(this.#low / TOP));
    return new TextDecoder().decode(this.#digits.subarray(0, this.#length).map((digit) => DIGITS.charCodeAt(digit)));
  }

  #put(digit: number): void {
    if (this.#length === this.#longest) {
      const longest = this.#longest.toLocaleString('en');
      throw new WayfrontError('too-large', `This scene's link would pass ${longest} characters. Use a scene file.`);
    }
    if (this.#length === this.#digits.length) {
      const grown = new Uint8Array(2 * this.#length);
      grown.set(this.#digits);
      this.#digits = grown;
    }
    const digits = this.#digits;
    digits[this.#length] = digit;
    for (let at = this.#length++; digits[at] >= BASE; at--) {
      digits[at] -= BASE;
      digits[at - 1]++;
    }
  }
}

export class Decoder implements Coder {
  readonly #text: string;
  #at = 0;
  #offset = 0;
  #range = TOP * BASE;

  constructor(text: string) {
    this.#text = text;
    while (this.#at < WINDOW) this.#take();
  }

  code(chanceOfZero: number): number {
    const zeros = split(this.#range, chanceOfZero);
    const bit = this.#offset >= zeros ? 1 : 0;
    if (bit) this.#offset -= zeros;
    for (this.#range = bit ? this.#range - zeros : zeros; this.#range < TOP; this.#range *= BASE) this.#take();
    return bit;
  }

  /** The encoder writes only the first digit of its last window. The rest count as zeros, and nothing follows them. */
  #take(): void {
    const at = this.#at++;
    if (at >= this.#text.length + WINDOW - 1) throw damagedLink();
    this.#offset = this.#offset * BASE + (at < this.#text.length ? DIGITS.indexOf(this.#text[at]) : 0);
  }
}
