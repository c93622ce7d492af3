// Labelled form controls. Each shows the value that it is given, so a refused change springs back.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { typed, type OnTyped } from './typing.ts';
import { labelOf } from '../words/figures.ts';

export interface Option<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

/** A menu's options for some ids, each spelt as a label. */
export const optionsOf = <Id extends string>(ids: readonly Id[]): Option<Id>[] =>
  ids.map((id) => ({ value: id, label: labelOf(id) }));

/** The same for ids that come with their labels. */
export const labelled = <Id extends string>(labels: Record<Id, string>): Option<Id>[] =>
  (Object.keys(labels) as Id[]).map((value) => ({ value, label: labels[value] }));

/** A row of buttons of which one is pressed. */
export function segments<Value>(
  label: string,
  options: readonly Option<Value>[],
  chosen: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${options.map(
      ({ value, label: text }) =>
        html`<button type="button" aria-pressed=${value === chosen} @click=${() => onChange(value)}>${text}</button>`,
    )}
  </div>`;
}

export function selectField<Value>(
  label: string,
  options: readonly Option<Value>[],
  chosen: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => onChange(options[(target as HTMLSelectElement).selectedIndex].value);
  return html`<label class="field">
    <span>${label}</span>
    <select aria-label=${label} @change=${change}>
      ${options.map(
        (option) =>
          html`<option .selected=${live(option.value === chosen)} ?disabled=${option.disabled}>
            ${option.label}
          </option>`,
      )}
    </select>
  </label>`;
}

/** While its text is not a number in range, the value from before the typing is used, and leaving the box shows that. */
export function numberField(
  label: string,
  value: number,
  { min, max, step }: { min?: number; max?: number; step?: number },
  onChange: OnTyped<number>,
): TemplateResult {
  const read = ({ value: text, validity }: { value: string; validity: ValidityState }): number | undefined => {
    // Any step but 1 only sets how far the arrows go.
    const isRefused = validity.rangeUnderflow || validity.rangeOverflow || (step === 1 && validity.stepMismatch);
    return text === '' || isRefused ? undefined : Number(text);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="number"
      required
      min=${min ?? nothing}
      max=${max ?? nothing}
      step=${step ?? 'any'}
      ${typed({ value, read, onChange })}
    />
  </label>`;
}

/** Its value has no space at either end. */
export function textField(
  label: string,
  value: string,
  { longest, rows = 1 }: { longest: number; rows?: number },
  onChange: OnTyped<string>,
): TemplateResult {
  const text = typed({ value, read: (box) => box.value.trim(), onChange });
  return html`<label class="field">
    <span>${label}</span>
    ${
      rows > 1
        ? html`<textarea rows=${rows} maxlength=${longest} ${text}></textarea>`
        : html`<input maxlength=${longest} ${text} />`
    }
  </label>`;
}

export function checkField(
  label: string | TemplateResult,
  checked: boolean,
  onChange: (checked: boolean) => void,
): TemplateResult {
  const change = (event: Event): void => {
    onChange((event.target as HTMLInputElement).checked);
  };
  return html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} @change=${change} /><span>${label}</span>
  </label>`;
}

/** It is hidden, and a click on it asks for files. */
export function fileInput(onPick: (files: File[]) => unknown): TemplateResult {
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // So that the same ones can be picked again.
    input.value = '';
    if (files.length > 0) onPick(files);
  };
  return html`<input type="file" multiple hidden @change=${take} />`;
}
