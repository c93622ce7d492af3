// <wayfront-node>: words in a sentence that highlight a node of a figure while they are pointed at or have the focus.
import type { PlaygroundElement } from './element.ts';
import { attributeOf } from './typed-text.ts';

const FIGURE = 'wayfront-playground';
const LOOK = ':host { text-decoration: underline dotted 2px; text-underline-offset: 3px; cursor: pointer }';

export class NodeElement extends HTMLElement {
  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.append(document.createElement('slot'));
    const styles = new CSSStyleSheet();
    styles.replaceSync(LOOK);
    root.adoptedStyleSheets = [styles];
    for (const type of ['pointerenter', 'focus']) this.addEventListener(type, () => this.#highlight());
    // A finger leaves as it is lifted, and the focus that it gave stays.
    this.addEventListener('pointerleave', () => this.matches(':focus') || this.#clear());
    this.addEventListener('blur', () => this.#clear());
    this.addEventListener('click', () => this.#reveal());
    this.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      this.#reveal();
    });
  }

  connectedCallback(): void {
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    this.role ??= 'button';
  }

  /** The one that `for` names, or else the last one before these words, or else the first. */
  get #figure(): PlaygroundElement | undefined {
    const id = attributeOf(this, 'for');
    const figures = [...(this.getRootNode() as ParentNode).querySelectorAll<PlaygroundElement>(FIGURE)];
    if (id) return figures.find((figure) => figure.id === id);
    const isBefore = (figure: Node): boolean =>
      (this.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_PRECEDING) !== 0;
    return figures.findLast(isBefore) ?? figures.at(0);
  }

  #highlight(): void {
    const figure = this.#figure;
    if (!figure) throw new Error(`There is no <${FIGURE}> for the <wayfront-node> "${this.textContent}".`);
    figure.highlight(attributeOf(this, 'node') ?? this.textContent).catch(reportError);
  }

  #clear(): void {
    this.#figure?.highlight().catch(() => undefined);
  }

  #reveal(): void {
    this.#highlight();
    this.#figure?.scrollIntoView({ block: 'nearest' });
  }
}
