// Random changes to bytes and to JSON values, of the kinds that tend to upset a parser.

const NUMBERS = [
  0,
  1,
  -1,
  2,
  3,
  0.5,
  255,
  256,
  4097,
  32768,
  65536,
  2 ** 31,
  2 ** 32,
  2 ** 53,
  1e-7,
  1e99,
  -1e99,
  1e308,
];
const WORDS = ['', 'NaN', 'Infinity', 'null', 'true', '[]', '{}', '__proto__', 'constructor', 'toString', 'é', '\0'];
const PIECES = [...WORDS, ...'\n\r\t ,;|"\'[]{}<>#&/\\-+.:=*', '&#x110000;', '<!--', '<![CDATA[', '\ufeff', '\ud800'];

export const pick = (random, items) => items[random.below(items.length)];

const spliced = (bytes, start, length, piece) =>
  Buffer.concat([bytes.subarray(0, start), Buffer.from(piece), bytes.subarray(start + length)]);

function replaceMatch(random, bytes, pattern, replacement) {
  const matches = [...bytes.toString('latin1').matchAll(pattern)];
  if (matches.length === 0) return bytes;
  const { index, 0: found } = pick(random, matches);
  return spliced(bytes, index, found.length, replacement(found, matches));
}

const BYTE_CHANGES = [
  (random, bytes, at) => spliced(bytes, at, 1, [random.below(256)]),
  (random, bytes, at) => spliced(bytes, at, 1, [bytes[at] ^ (1 << random.below(8))]),
  (random, bytes, at) => spliced(bytes, at, 4, new Uint8Array(Uint32Array.of(pick(random, NUMBERS)).buffer).reverse()),
  (random, bytes, at) => spliced(bytes, at, random.below(6), pick(random, PIECES)),
  (random, bytes, at) => spliced(bytes, at, random.below(40), ''),
  (random, bytes, at) => bytes.subarray(0, at),
  (random, bytes, at, other) => spliced(bytes, at, 0, other.subarray(random.below(other.length)).subarray(0, 80)),
  // A long run shows a pattern that backtracks, or a recursion with no bound.
  (random, bytes, at) => {
    const piece = random.chance(0.5)
      ? bytes.subarray(at, at + 1 + random.below(12))
      : Buffer.from(pick(random, PIECES));
    return spliced(bytes, at, 0, Buffer.concat(Array(random.chance(0.05) ? 40_000 : 1 + random.below(8)).fill(piece)));
  },
  (random, bytes) => replaceMatch(random, bytes, /-?[\d.]+/g, () => String(pick(random, NUMBERS))),
  (random, bytes) => replaceMatch(random, bytes, /\d+/g, (found) => String(Number(found) + random.between(-2, 2))),
  (random, bytes) => replaceMatch(random, bytes, /[a-z_]+/gi, () => pick(random, WORDS)),
  (random, bytes) => replaceMatch(random, bytes, /\w+/g, (_, all) => pick(random, all)[0]),
  (random, bytes) =>
    replaceMatch(random, bytes, /.+\n?/g, (_, all) => (random.chance(0.3) ? '' : pick(random, all)[0])),
];

/** `other` is another input, to borrow from. */
export function changeBytes(random, bytes, other) {
  return pick(random, BYTE_CHANGES)(random, bytes, random.below(bytes.length + 1), other);
}

function slotsOf(holder, slots = []) {
  for (const key of Object.keys(holder).slice(0, 16)) {
    slots.push([holder, key]);
    if (typeof holder[key] === 'object' && holder[key] !== null) slotsOf(holder[key], slots);
  }
  return slots;
}

/** The same for text that is JSON, which stays JSON. Other text gets a change of bytes. */
export function changeJson(random, bytes, other) {
  let root, loans;
  try {
    root = [JSON.parse(bytes.toString())];
    loans = slotsOf([JSON.parse(other.toString())]);
  } catch {
    return changeBytes(random, bytes, other);
  }
  const [holder, key] = pick(random, slotsOf(root));
  const [lender, lentKey] = pick(random, loans);
  const old = holder[key];
  const values = [
    pick(random, NUMBERS),
    typeof old === 'number' ? old + random.between(-2, 2) : pick(random, WORDS),
    pick(random, [null, true, [], {}, [[]], undefined]),
    lender[lentKey],
    Array.isArray(old) ? [...old, ...old.slice(0, 1)].slice(random.below(3)) : [old],
    old?.constructor === Object ? { ...old, [lentKey]: lender[lentKey] } : JSON.stringify(old),
  ];
  holder[key] = pick(random, values);
  return Buffer.from(JSON.stringify(root[0]) ?? '');
}
