import { html, nothing, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { messageOf } from '../../../session/connection.ts';
import { labelled, segments } from '../../../ui/controls.ts';
import type { SceneLoader } from '../scenes/loader.ts';
import { searchPanel } from './search-panel.ts';

const TABS = labelled({ search: 'Search', map: 'Map' });

type Tab = (typeof TABS)[number]['value'];

/** The scene's words, and the panels for its search and its map. */
export class Sidebar {
  readonly #element: HTMLElement;
  readonly #loader: SceneLoader;
  readonly #editAsText: () => unknown;
  #tab: Tab = 'search';
  #mapPanel: typeof import('./map-panel.ts').mapPanel | undefined;
  /** The scene as of its last finished change, so that the map's fields are left alone while a stroke or a search runs. */
  #settled: unknown;

  constructor(element: HTMLElement, loader: SceneLoader, editAsText: () => unknown) {
    this.#editAsText = editAsText;
    this.#element = element;
    this.#loader = loader;
    const { viewer } = loader;
    viewer.display.subscribe(() => this.#render());
    viewer.store.subscribe(({ kind }) => {
      if (kind === 'open' || kind === 'edit') this.#settled = viewer.store.scene;
      // What the reader had to decide is the next thing that may need changing.
      if (kind === 'open' && loader.origin) void this.show('map');
    });
    viewer.configure({ openList: true });
  }

  async show(tab: Tab): Promise<void> {
    try {
      if (tab === 'map') this.#mapPanel ??= (await import('./map-panel.ts')).mapPanel;
      this.#tab = tab;
      this.#loader.viewer.configure({ openList: tab === 'search' });
    } catch (error) {
      this.#loader.report(`Part of the page could not be loaded. ${messageOf(error)}`);
    }
  }

  #render(): void {
    const { viewer } = this.#loader;
    const { title, notes } = viewer.store.scene;
    render(
      html`<section class="about">
          <h2>${title || 'Untitled'}</h2>
          ${notes ? html`<p class="notes">${notes}</p>` : nothing}
          ${segments('Panel', TABS, this.#tab, (tab) => void this.show(tab))}
        </section>
        ${
          this.#tab === 'search'
            ? searchPanel(viewer)
            : guard([this.#settled, this.#loader.asked], () => this.#mapPanel?.(this.#loader, this.#editAsText))
        }`,
      this.#element,
    );
  }
}
