// Ties a box that is typed in to a value. Each keystroke is used at once, so nothing waits for Enter or a click elsewhere.
import { noChange, type ElementPart } from 'lit';
import { Directive, directive, type DirectiveResult } from 'lit/directive.js';
import { isUndoKey } from './undo-key.ts';

type Box = HTMLInputElement | HTMLTextAreaElement;

/** `typing` is the same object from the first keystroke until Enter or leaving the box. `SceneStore.revise` takes it. */
export type OnTyped<Value> = (value: Value, typing: object) => void;

interface Binding<Value> {
  value: Value;
  /** Undefined if the text stands for no value. */
  read: (box: Box) => Value | undefined;
  onChange: OnTyped<Value>;
}

class Typed<Value> extends Directive {
  #binding!: Binding<Value>;
  #box!: Box;
  /** The value from before the typing, and then each that it has given. */
  #typing: Value[] | undefined;
  /** The value in use, as far as is known here. The next one that is bound may come a frame later. */
  #used!: Value;

  render(_binding: Binding<Value>): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [binding]: [Binding<Value>]): unknown {
    if (element !== this.#box) this.#listen((this.#box = element as Box));
    this.#binding = binding;
    this.#used = binding.value;
    // Any other value is news from elsewhere, such as another scene.
    if (!this.#typing?.includes(binding.value)) this.#endTyping();
    return noChange;
  }

  #endTyping(): void {
    this.#typing = undefined;
    if (this.#binding.read(this.#box) !== this.#used) this.#box.value = String(this.#used);
  }

  #listen(box: Box): void {
    box.addEventListener('input', () => {
      const { read, onChange } = this.#binding;
      const typing = (this.#typing ??= [this.#used]);
      // Someone who types 150 where 99 is the most never meant the 15 on the way.
      const meant = read(box) ?? typing[0];
      if (box.validity.rangeOverflow) box.reportValidity();
      if (meant === typing.at(-1)) return;
      typing.push((this.#used = meant));
      onChange(meant, typing);
    });
    box.addEventListener('change', () => this.#binding.read(box) === undefined || this.#endTyping());
    box.addEventListener('blur', () => this.#endTyping());
    (box as HTMLElement).addEventListener('keydown', (event) => {
      if (!this.#typing) return;
      // Until the typing is over, Undo is the box's own.
      if (isUndoKey(event)) event.stopPropagation();
      if (event.key === 'Enter' && this.#binding.read(box) === undefined) box.reportValidity();
    });
  }
}

export const typed = directive(Typed) as <Value>(binding: Binding<Value>) => DirectiveResult;
