// Makes sure that the worker is isolated, and then takes away what a search has no use for.

/** The language's own, and the few that the engine and a race need. */
const KEPT = new Set(
  `globalThis Infinity NaN undefined isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI
  encodeURIComponent Object Function Boolean Symbol Number BigInt Math Date String RegExp Array Map Set WeakMap WeakSet
  WeakRef FinalizationRegistry ArrayBuffer DataView JSON Promise Proxy Reflect Intl Iterator WebAssembly
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array
  BigInt64Array BigUint64Array
  console performance structuredClone AbortController AbortSignal DOMException MessageChannel TextDecoder URL`.split(
    /\s+/,
  ),
);

/** The frame's policy forbids making code from text. Where that works, the policy is not in force. */
function hasPolicy(): boolean {
  try {
    Reflect.construct(Function, ['']);
    return false;
  } catch {
    return true;
  }
}

export function expectIsolation(): void {
  if (self.origin !== 'null' || !hasPolicy()) throw new Error('This worker is not isolated.');
}

/** The policy is what bars the network. This is a second bar, and also keeps the code from starting work that outlasts it. */
export function removeGlobals(): void {
  // Through its getter of `data`, the code could get hold of the port to the page.
  Object.freeze(MessageEvent.prototype);
  const last: object = EventTarget.prototype;
  for (let holder: object = globalThis; holder !== last; holder = Object.getPrototypeOf(holder) as object) {
    for (const name of Object.getOwnPropertyNames(holder)) if (!KEPT.has(name)) Reflect.deleteProperty(holder, name);
  }
}
