// What a visitor has changed in a lesson. It is all in the address, so that a link shares it.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { labelled, selectField } from '../../../ui/controls.ts';

export interface Setting<Value> {
  value: Value;
  field: TemplateResult;
}

export class Settings {
  readonly values: URLSearchParams;
  readonly #onChange: () => void;

  constructor(query: string, onChange: () => void) {
    this.values = new URLSearchParams(query);
    this.#onChange = onChange;
  }

  /** Undefined puts a setting back to its default. */
  set(changes: Record<string, string | number | boolean | undefined>): void {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) this.values.delete(name);
      else this.values.set(name, String(value));
    }
    this.#onChange();
  }

  /** The first is the default, and stands in for a value that is not known. */
  choice<Value extends string>(name: string, label: string, labels: Record<Value, string>): Setting<Value> {
    const options = labelled(labels);
    const { value } = options.find((option) => option.value === this.values.get(name)) ?? options[0];
    const set = (chosen: Value): void => this.set({ [name]: chosen === options[0].value ? undefined : chosen });
    return { value, field: selectField(label, options, value, set) };
  }

  slider(
    name: string,
    label: string,
    usual: number,
    { min, max, step }: Record<'min' | 'max' | 'step', number>,
  ): Setting<number> {
    const given = Number(this.values.get(name) ?? usual);
    const value = given >= min && given <= max ? Number((Math.round(given / step) * step).toFixed(2)) : usual;
    const read = ({ target }: Event): number => (target as HTMLInputElement).valueAsNumber;
    const preview = (event: Event): void => {
      ((event.target as Element).nextElementSibling as HTMLElement).textContent = String(read(event));
    };
    const field = html`<label class="field slider">
      <span>${label}</span>
      <input
        type="range"
        aria-label=${label}
        min=${min}
        max=${max}
        step=${step}
        .value=${String(value)}
        @input=${preview}
        @change=${(event: Event) => this.set({ [name]: read(event) === usual ? undefined : read(event) })}
      />
      <b aria-hidden="true" .textContent=${live(String(value))}></b>
    </label>`;
    return { value, field };
  }
}

export const settingsRow = (...settings: (Setting<unknown> | false)[]): TemplateResult =>
  html`<div class="lesson-settings">${settings.map((setting) => (setting ? setting.field : ''))}</div>`;
