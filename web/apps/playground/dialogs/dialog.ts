import { html, render, type TemplateResult } from 'lit';
import { iconButton } from '../../../ui/icons.ts';

/** A modal dialog, which is taken out of the page when it closes. */
export class Dialog {
  readonly #element = document.createElement('dialog');
  readonly #closing = new AbortController();
  readonly #title: string;
  readonly #content: () => TemplateResult;

  /** `name` is its class. It opens with the first `update`. */
  constructor(name: string, title: string, content: () => TemplateResult) {
    this.#title = title;
    this.#content = content;
    const element = this.#element;
    element.className = name;
    element.ariaLabel = title;
    element.addEventListener('close', () => {
      this.#closing.abort();
      element.remove();
    });
    // The content covers the whole dialog, so a press on the dialog itself is on its backdrop.
    element.addEventListener('mousedown', ({ target }) => target === element && element.close());
  }

  /** Aborts when it closes. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  readonly update = (): void => {
    if (this.signal.aborted) return;
    render(
      html`<div class="dialog-head">
          <h2>${this.#title}</h2>
          ${iconButton('close', 'Close', this.close)}
        </div>
        <div class="dialog-body stack">${this.#content()}</div>`,
      this.#element,
    );
    if (this.#element.isConnected) return;
    document.body.append(this.#element);
    this.#element.showModal();
  };

  readonly close = (): void => {
    this.#element.close();
  };
}
