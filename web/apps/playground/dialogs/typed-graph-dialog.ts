// A graph as text, read at each keystroke: a new one, or the one on show.
import { html, nothing, type TemplateResult } from 'lit';
import { edgeListOf } from '../../../formats/edge-list-text.ts';
import { describeMap } from '../../../kinds/index.ts';
import { retyped } from '../../../library/maps/retyped.ts';
import type { OpenedFile } from '../../../library/maps/files.ts';
import { estimatesIn } from '../../../scene/estimates.ts';
import type { GraphMap } from '../../../scene/map-data.ts';
import type { Scene } from '../../../scene/scene.ts';
import { messageOf } from '../../../session/connection.ts';
import { adoptStyles } from '../../../ui/adopt-styles.ts';
import { Dialog } from './dialog.ts';
import type { PageParts } from './page-parts.ts';
import { blankThumbnail, drawThumbnail } from './thumbnails.ts';
import styles from './typed-graph-dialog.css?inline';

type Page = Pick<PageParts, 'viewer' | 'loader'>;

const NAME = 'Typed graph';
const EXAMPLE = `start: S
goal: G

S -> A 1
S -> B 4
A -- B 2
A -> G 12
B -> G 5

h(S) = 7
h(A) = 6
h(B) = 4
h(G) = 0
`;

/** By the text that it began as. A dialog that is closed by a slip loses nothing. */
const drafts = new Map<string, string>();

class TypedGraphDialog {
  readonly #page: Page;
  readonly #dialog: Dialog;
  readonly #preview = blankThumbnail();
  /** The scene that is being changed, if it is not a new one. */
  readonly #edited: Scene | undefined;
  readonly #original: string;
  #text: string;
  #reading: Promise<void> = Promise.resolve();
  #read: { text: string; file?: OpenedFile; fault?: string } | undefined;

  constructor(page: Page, edited?: Scene) {
    this.#page = page;
    this.#edited = edited;
    const [start, goal] = [edited?.stops[0], edited?.stops.at(-1)] as number[];
    this.#original = edited
      ? edgeListOf((edited.map as GraphMap).data, start, goal, estimatesIn(edited.searches[page.viewer.selected]))
      : EXAMPLE;
    this.#text = drafts.get(this.#original) ?? this.#original;
    this.#dialog = new Dialog('typed-graph', edited ? 'Edit the graph as text' : 'Type a graph', () => this.#content());
    adoptStyles(document.body, styles);
    this.#dialog.update();
    this.#box.value = this.#text;
    this.#box.focus();
    this.#box.setSelectionRange(0, 0);
    this.#type();
  }

  get #box(): HTMLTextAreaElement {
    return document.querySelector('.typed-graph textarea') as HTMLTextAreaElement;
  }

  readonly #type = (): void => {
    drafts.set(this.#original, (this.#text = this.#box.value));
    this.#reading = this.#reading.then(() => this.#readLatest());
  };

  #sceneIn({ scene, hasSearches }: OpenedFile): Scene {
    const { loader, viewer } = this.#page;
    if (this.#edited) return retyped(this.#edited, viewer.selected, scene);
    return hasSearches ? scene : loader.sceneFor(scene);
  }

  async #readLatest(): Promise<void> {
    const [text, { loader, viewer }] = [this.#text, this.#page];
    if (text === this.#read?.text || this.#dialog.signal.aborted) return;
    try {
      const { opened, problems, questions } = await loader.maps.call((maps) => maps.open([new File([text], NAME)]));
      const file = opened.find(({ scene }) => scene.map.kind === 'graph');
      const fault = problems.at(0) ?? questions.at(0)?.doubt ?? 'This is not a graph. Write its edges as A -> B 3.';
      this.#read = file
        ? { text, file }
        : { text, fault: fault.replace(`${NAME}, line`, 'Line').replace(`${NAME}: `, '') };
      if (file) await drawThumbnail(this.#preview, this.#sceneIn(file), viewer.palette);
    } catch (error) {
      this.#read = { text, fault: messageOf(error) };
    }
    this.#dialog.update();
  }

  readonly #use = async (): Promise<void> => {
    await this.#reading;
    const { file } = this.#read ?? {};
    if (this.#dialog.signal.aborted) return;
    if (!file) return this.#showFault();
    const { viewer, loader } = this.#page;
    const scene = this.#sceneIn(file);
    drafts.delete(this.#original);
    this.#dialog.close();
    viewer.display.focus();
    if (!this.#edited) return viewer.store.open(scene, loader.autosave.ownOpening());
    const { map, stops, query, searches } = scene;
    viewer.store.edit({ map, stops, query, searches, recipe: undefined });
    viewer.camera.fit();
  };

  /** Selects the line that is at fault. */
  #showFault(): void {
    const line = Number(/^Line (\d+)/.exec(this.#read?.fault ?? '')?.[1] ?? 0);
    const lines = this.#text.split('\n').slice(0, line);
    const end = lines.join('\n').length;
    this.#box.focus();
    if (line > 0) this.#box.setSelectionRange(end - lines[lines.length - 1].length, end);
  }

  #content(): TemplateResult {
    const { file, fault } = this.#read ?? {};
    return html`<label class="field">
        <span>Edges, estimates, start and goal</span>
        <textarea
          rows="14"
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid=${fault ? 'true' : nothing}
          @input=${this.#type}
        ></textarea>
      </label>
      <div class="stack">
        ${this.#preview}
        <p role="status" class=${fault ? 'flag' : 'hint'}>
          ${fault ?? (file && [`${describeMap(file.scene.map)}.`, ...file.origin.notes].join(' '))}
        </p>
        <p class="hint">
          <code>A -> B 3</code> is one way, and <code>A -- B 3</code> both ways. You can also paste DOT, GraphML, CSV or
          a scene file.
        </p>
        <button class="primary" @click=${this.#use}>${this.#edited ? 'Apply' : 'Open'}</button>
      </div>`;
  }
}

export function typeGraph(page: Page, edited?: Scene): void {
  if (!document.querySelector('dialog.typed-graph')) new TypedGraphDialog(page, edited);
}

export const open = (page: Page): void => typeGraph(page, page.viewer.store.scene);
