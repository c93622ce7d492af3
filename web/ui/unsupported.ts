import { html, render } from 'lit';
import { logo } from './logo.ts';

// prettier-ignore
const USES_SIMD = Uint8Array.of(
  0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // A module, of version 1,
  1, 5, 1, 0x60, 0, 1, 0x7b, // with the type () -> v128,
  3, 2, 1, 0, // and one function of that type,
  10, 8, 1, 6, 0, 0x41, 0, 0xfd, 15, 0x0b, // which is (i8x16.splat (i32.const 0)).
);

/** Of all that the engine uses, exceptions came last to Chrome and Firefox, and vector instructions to Safari. */
export const isSupported = (): boolean =>
  typeof WebAssembly === 'object' && 'Exception' in WebAssembly && WebAssembly.validate(USES_SIMD);

export function explainUnsupported(): void {
  render(
    html`<main class="unsupported">
      <h1 class="brand">${logo} Wayfront needs WebAssembly</h1>
      <p>Its searches run in WebAssembly, which this browser lacks, has switched off, or has only in an older form.</p>
      <p>
        A current Chrome, Edge, Firefox or Safari has it. If yours is current, a security setting such as Lockdown Mode
        may be the cause: allow this site there, and reload. Any scenes that you have saved are untouched.
      </p>
    </main>`,
    document.body,
  );
}
