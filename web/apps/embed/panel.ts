// What is in an element's shadow root: room for the stage or a message, and the link to the playground.
import controls from '../../ui/controls.css?inline';
import stage from '../../viewer/stage/stage.css?inline';
import type { ViewerOptions } from '../../viewer/model/options.ts';
import type { Viewer } from '../../viewer/model/viewer.ts';
import embed from './embed.css?inline';

/** In CSS pixels. */
const TALLEST_MAP = 380;
const LARGEST_CELL = 64;

/** Adopted rather than in a <style>, which a content security policy would block. */
let styles: CSSStyleSheet | undefined;

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: ParentNode,
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), fields));
}

export class Panel {
  readonly room: HTMLElement;
  /** For a scene's code. */
  readonly code: HTMLElement;
  readonly #box: HTMLElement;
  readonly #fault: HTMLElement;
  readonly #title: HTMLElement;
  readonly #link: HTMLAnchorElement;

  constructor(root: ShadowRoot) {
    // A browser without these is too old for the engine as well, and has only that message to show.
    if ('adoptedStyleSheets' in root) {
      if (!styles) (styles = new CSSStyleSheet()).replaceSync(controls + stage + embed);
      root.adoptedStyleSheets = [styles];
    }
    this.#box = add(root, 'div', { className: 'embed' });
    this.#fault = add(this.#box, 'p', { className: 'fault', role: 'alert' });
    this.room = add(this.#box, 'div', { className: 'room' });
    this.code = add(this.#box, 'div', {});
    const foot = add(this.#box, 'div', { className: 'foot' });
    this.#title = add(foot, 'span', {});
    this.#link = add(foot, 'a', { target: '_blank', rel: 'noopener', textContent: 'Open in the playground' });
  }

  set address(address: string) {
    this.#link.href = address;
  }

  set fault(text: string) {
    this.#fault.textContent = text;
  }

  configure({ theme, heads, timeline, pickers }: ViewerOptions): void {
    this.#box.dataset.theme = theme;
    // In CSS pixels, what the controls add to the map's height.
    this.#box.style.setProperty('--head', heads ? '44px' : '0px');
    this.#box.style.setProperty('--controls', `${(timeline ? 112 : 0) + (pickers ? 48 : 0)}px`);
  }

  /** The element's own height follows from the map's shape, unless the page gives it one. */
  fit({ store, geometry, panes, panelNames, isPredicting, mode, options }: Viewer): void {
    const [{ title = '', map }, { width, height }] = [store.scene, geometry.bounds];
    this.#title.textContent = this.#title.title = title;
    this.#box.style.setProperty('--panes', String(panes.length));
    this.#box.style.setProperty('--panels', String(Math.min(panelNames.length, 2)));
    this.#box.style.setProperty('--questions', isPredicting ? '140px' : '0px');
    this.#box.toggleAttribute('data-simulation', mode.loadSimulation !== undefined && options.timeline);
    this.#box.style.setProperty('--tallness', String(height / width));
    const tallest = map.kind === 'grid' ? Math.min(TALLEST_MAP, (height + 0.5) * LARGEST_CELL) : TALLEST_MAP;
    this.#box.style.setProperty('--tallest', `${tallest}px`);
  }
}
