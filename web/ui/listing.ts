// Code to be read, where there is no editor.
import { html, type TemplateResult } from 'lit';

/** Characters that could make code read otherwise than it runs. */
export const HIDDEN_CHARACTERS = /[\p{Cf}\u2028\u2029\r]/gu;

const shown = (line: string): string =>
  line.replace(HIDDEN_CHARACTERS, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

export const listing = (label: string, text: string, faultyLine?: number): TemplateResult =>
  html`<ol class="listing" aria-label=${label} tabindex="0">
    ${text
      .trimEnd()
      .split(/\r?\n/)
      .map((line, i) => html`<li class=${i + 1 === faultyLine ? 'faulty' : ''}><code>${shown(line)}</code></li>`)}
  </ol>`;
