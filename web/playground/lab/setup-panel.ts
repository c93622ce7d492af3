// The form that edits a set-up.
import { html, nothing, type TemplateResult } from 'lit';
import { algorithms, shapes } from '../../engine/generated/catalogue.ts';
import type { Shape } from '../../engine/index.ts';
import { generators } from '../../generate/index.ts';
import { distinct, GUESTS, nameOf, type Contender, type ContenderId } from '../../measure/contender.ts';
import { MOST_CONTENDERS, MOST_MAPS, RANGES, type Course, type Setup } from '../../measure/setup.ts';
import { messageOf } from '../searching/connection.ts';
import { checkField, iconButton, numberField, selectField } from '../stage/controls.ts';
import { counted, describeMap, labelOf } from '../words/figures.ts';
import { addMenu } from './add-menu.ts';
import { clerk } from './connect.ts';
import { contenderFields, optionNames } from './contender-fields.ts';
import { familyMember, SIDES } from './families.ts';
import { galleryMaps, openMapFiles, storedMaps, takeFiles, type Shelved } from './map-shelf.ts';

const QUERIES = [
  { value: 'random', label: 'Seeded random pairs' },
  { value: 'own', label: 'Each map’s own start and goal' },
  { value: 'listed', label: 'From scenario files' },
] as const;

const isScenario = ({ name }: File): boolean => /\.scen(?:\.|$)/i.test(name);

export class SetupPanel {
  setup: Setup;
  problems: string[] = [];
  readonly #onChange: () => void;
  #stored: Shelved[] = [];
  #family = { generator: 'rooms', shape: 'square' as Shape, sides: [64, 128, 256] };

  constructor(setup: Setup, onChange: () => void) {
    this.setup = setup;
    this.#onChange = onChange;
    void storedMaps().then((stored) => {
      this.#stored = stored;
      onChange();
    });
  }

  /** A scenario file goes with the map whose name it begins with, or else with the last map. */
  async open(files: File[]): Promise<void> {
    await this.#attempt(async () => {
      const { scenes, problems } = await openMapFiles(files.filter((file) => !isScenario(file)));
      this.#addMaps(scenes.map((scene) => ({ name: scene.title ?? 'Untitled', scene })));
      for (const file of files.filter(isScenario)) {
        const { maps } = this.setup;
        const course = maps.findLast(({ name }) => file.name.startsWith(name)) ?? maps.at(-1);
        try {
          if (!course) throw new Error(`${file.name} needs its map. Open the two together.`);
          const listed = await clerk.call((lab) => lab.readScenario(file, course));
          this.#edit({
            queries: 'listed',
            maps: this.setup.maps.map((map) => (map === course ? { ...map, listed } : map)),
          });
        } catch (error) {
          problems.push(messageOf(error));
        }
      }
      this.problems.push(...problems);
    });
  }

  template(): TemplateResult {
    return html`${this.#contenders()} ${this.#maps()} ${this.#method()}`;
  }

  #edit(change: Partial<Setup>): void {
    this.setup = { ...this.setup, ...change };
    this.#onChange();
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.problems = [];
    await work().catch((error: unknown) => this.problems.push(messageOf(error)));
    this.#onChange();
  }

  #addMaps(courses: Course[]): void {
    if (courses.length === 0) return;
    const maps = [...this.setup.maps, ...courses];
    if (maps.length > MOST_MAPS) this.problems.push(`A set-up holds ${MOST_MAPS} maps, so the rest were left out.`);
    this.#edit({ maps: maps.slice(0, MOST_MAPS) });
  }

  #contenders(): TemplateResult {
    const { contenders } = this.setup;
    const names = distinct(contenders.map(nameOf));
    const item = ([algorithm, label]: string[]) => ({
      label,
      choose: () => this.#edit({ contenders: [...contenders, { algorithm: algorithm as ContenderId, options: {} }] }),
    });
    const groups = [
      { label: 'The engine', items: algorithms.map(({ id, name }) => item([id, name])) },
      { label: 'For comparison', items: Object.entries(GUESTS).map(item) },
    ];
    const row = (contender: Contender, index: number): TemplateResult => {
      const change = (changed: Contender): void => this.#edit({ contenders: contenders.with(index, changed) });
      const remove = (): void => this.#edit({ contenders: contenders.toSpliced(index, 1) });
      return html`<li>
        ${
          optionNames(contender).length > 0
            ? html`<details>
                <summary>${names[index]}</summary>
                ${contenderFields(contender, change)}
              </details>`
            : html`<span class="plain">${names[index]}</span>`
        }
        ${iconButton('close', `Remove ${names[index]}`, remove)}
      </li>`;
    };
    return html`<section aria-label="Contenders">
      <h2>Contenders</h2>
      <ul class="entries">
        ${contenders.map(row)}
      </ul>
      ${addMenu('Add a contender', groups, contenders.length >= MOST_CONTENDERS)}
    </section>`;
  }

  #maps(): TemplateResult {
    const { maps } = this.setup;
    const item = ({ name, load }: Shelved) => ({
      label: name,
      choose: () => void this.#attempt(async () => this.#addMaps([{ name, scene: await load() }])),
    });
    const groups = [
      { label: 'From the playground', items: this.#stored.map(item) },
      { label: 'Gallery', items: galleryMaps.map(item) },
    ];
    const row = (course: Course, index: number): TemplateResult => {
      const facts = [
        'scene' in course && describeMap(course.scene.map),
        course.listed && counted(course.listed.length, 'pair'),
      ];
      return html`<li>
        <span>${course.name} <small>${facts.filter(Boolean).join(', ')}</small></span>
        ${iconButton('close', `Remove ${course.name}`, () => this.#edit({ maps: maps.toSpliced(index, 1) }))}
      </li>`;
    };
    const pick = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
    return html`<section aria-label="Maps">
      <h2>Maps</h2>
      <ul class="entries">
        ${maps.map(row)}
      </ul>
      <div class="fields">
        ${addMenu('Add a map', groups)}
        <button title="Maps in any known format, and their .scen files" @click=${pick}>Open files</button>
        <input type="file" multiple hidden @change=${(event: Event) => this.open(takeFiles(event))} />
      </div>
      ${this.#familyForm()}
    </section>`;
  }

  #familyForm(): TemplateResult {
    const { generator, shape, sides } = this.#family;
    const set = (change: object): void => {
      this.#family = { ...this.#family, ...change };
      this.#onChange();
    };
    const kinds = generators.map(({ id, name }) => ({ value: id, label: name }));
    const cells = shapes.map((value) => ({ value, label: labelOf(value) }));
    const isGrid = generators.some(({ id, makes }) => id === generator && makes.includes(shape));
    const tick = (side: number) => (on: boolean) => {
      set({ sides: SIDES.filter((each) => (each === side ? on : sides.includes(each))) });
    };
    const add = (): void => this.#addMaps(sides.map((side) => familyMember(generator, shape, side)));
    return html`<details class="family">
      <summary>Generate a family at several sizes</summary>
      <div class="fields">
        ${selectField('Generator', kinds, generator, (id) => set({ generator: id }))}
        ${isGrid ? selectField('Shape', cells, shape, (chosen) => set({ shape: chosen })) : nothing}
      </div>
      <div class="sides" role="group" aria-label="Sizes">
        ${SIDES.map((side) => {
          const size = familyMember(generator, 'square', side).name.split(' ').at(-1) as string;
          return checkField(size, sides.includes(side), tick(side));
        })}
      </div>
      <button ?disabled=${sides.length === 0} @click=${add}>Add ${counted(sides.length, 'map')}</button>
    </details>`;
  }

  #method(): TemplateResult {
    const { queries, maps } = this.setup;
    const number = (label: string, name: keyof typeof RANGES): TemplateResult =>
      numberField(label, this.setup[name], RANGES[name], (value) => this.#edit({ [name]: value }));
    const lacksFiles = queries === 'listed' && maps.some(({ listed }) => !listed);
    return html`<section aria-label="Queries and time">
      <h2>Queries and time</h2>
      ${selectField('Queries', QUERIES, queries, (chosen) => this.#edit({ queries: chosen }))}
      ${lacksFiles ? html`<p class="hint">Each map needs its <code>.scen</code> file: use Open files.</p>` : nothing}
      <div class="fields">
        ${queries === 'own' ? nothing : number('Queries for each map', 'count')} ${number('Seed', 'seed')}
        ${number('Seconds in all', 'seconds')} ${number('Patience, in seconds', 'patience')}
      </div>
      <p class="hint">
        A contender is stopped if it needs more than the patience to prepare, or to answer a map’s queries once.
      </p>
    </section>`;
  }
}
