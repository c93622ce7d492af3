// The page's ways to get another scene: files, generators, the gallery and the library.
import type { ReadOptions } from '../../formats/index.ts';
import type { Scene } from '../../formats/scene/scene.ts';
import type { GenerateOptions } from '../../generate/index.ts';
import { entryOf } from '../catalogue.ts';
import { connectMaps } from '../maps/connect.ts';
import type { FileOrigin, OpenedFile, Question } from '../maps/files.ts';
import { isCancellation, messageOf } from '../searching/connection.ts';
import type { Stage } from '../stage/stage.ts';
import { counted } from '../words/figures.ts';
import type { Autosave } from './autosave.ts';

type Course = Pick<Scene, 'map' | 'stops'>;

export class Desk {
  readonly maps = connectMaps();
  readonly stage: Stage;
  readonly autosave: Autosave;
  readonly #origins = new WeakMap<object, FileOrigin>();
  #latestRequest = 0;
  #withdrawProblem: (() => void) | undefined;

  constructor(stage: Stage, autosave: Autosave) {
    this.stage = stage;
    this.autosave = autosave;
  }

  /** The file that the scene in view was read from, in this visit. */
  get origin(): FileOrigin | undefined {
    return this.#origins.get(this.stage.store.opening);
  }

  /** Runs slow work, and then `use` unless something newer has been asked for. If it fails, the scene stays as it was. */
  async request<Value>(label: string, work: () => Promise<Value>, use: (value: Value) => void): Promise<void> {
    const request = ++this.#latestRequest;
    this.#withdrawProblem?.();
    const actions = [{ label: 'Stop', run: () => this.maps.stop() }];
    const done = this.stage.notices.show({ text: `${label}…`, kind: 'busy', actions });
    try {
      const value = await work();
      if (request === this.#latestRequest) use(value);
    } catch (error) {
      if (!isCancellation(error)) this.report(messageOf(error));
    } finally {
      done();
    }
  }

  report(text: string): void {
    this.#withdrawProblem?.();
    this.#withdrawProblem = this.stage.notices.show({ text, kind: 'problem' });
  }

  /**
   * A scene for a map that came with no searches. A `variant` of the map in view keeps the searches on show. Any other keeps
   * a lone algorithm, but not the options or the line-up that were there to make another scene's point.
   */
  sceneFor(course: Course & Partial<Scene>, { variant = false } = {}): Scene {
    const { map, query, searches, view } = this.stage.store.scene;
    const space = course.map.kind === 'grid' ? (course.map.data.shape ?? 'square') : course.map.kind;
    const isMesh = course.map.kind === 'navmesh';
    const fits =
      isMesh === (map.kind === 'navmesh') &&
      searches.every(({ algorithm }) => (entryOf(algorithm).spaces as readonly string[]).includes(space));
    if (fits && variant)
      return { ...course, query, searches, view: { ...view, window: undefined, yUp: course.view?.yUp } };
    const { algorithm } = searches[0];
    const keeps = fits && searches.length === 1 && entryOf(algorithm).preparation === 'none';
    return {
      view: {},
      ...course,
      searches: [{ algorithm: keeps ? algorithm : isMesh ? 'polyanya' : 'astar', options: {} }],
    };
  }

  openFiles(files: File[], options?: ReadOptions): Promise<void> {
    const sceneIn = ({ scene, hasSearches }: OpenedFile): Scene => (hasSearches ? scene : this.sceneFor(scene));
    return this.request(
      files.length === 1 ? `Reading ${files[0].name}` : `Reading ${files.length} files`,
      () => this.maps.call((maps) => maps.open(files, options)),
      ({ opened: [first, ...others], problems, questions }) => {
        for (const question of questions) this.#ask(question);
        if (problems.length > 0) this.report(problems.join('\n'));
        if (!first) return;
        for (const other of others) this.autosave.keep(sceneIn(other));
        if (others.length > 0)
          this.stage.notices.show({ text: `${counted(others.length, 'more map')} went to Scenes.`, kind: 'hint' });
        this.#openOwn(sceneIn(first), first.origin);
      },
    );
  }

  #ask({ file, options, doubt, alternatives }: Question): void {
    const actions = alternatives.map((each) => ({
      label: each.label[0].toUpperCase() + each.label.slice(1),
      run: () => void this.openFiles([file], { ...options, ...each.options }),
    }));
    this.stage.notices.show({ text: `${file.name}: ${doubt}`, kind: 'problem', actions });
  }

  /** Reads the file again with other choices. The stops stay, if it is still a map of the same size. */
  reread(origin: FileOrigin, options: ReadOptions): Promise<void> {
    const { map, stops, title } = this.stage.store.scene;
    const changed = { ...origin, options: { ...origin.options, ...options } };
    return this.request(
      `Reading ${origin.file.name}`,
      () => this.maps.call((maps) => maps.reread(changed, { map, stops })),
      (read) => this.#openOwn(this.sceneFor({ ...read.scene, title }, { variant: true }), read.origin),
    );
  }

  readonly generate = (recipe: GenerateOptions): Promise<Course> => this.maps.call((maps) => maps.generate(recipe));

  /** Makes a map from a recipe, as a new scene. */
  openGenerated(recipe: GenerateOptions, title: string, options?: { variant: boolean }): Promise<void> {
    return this.request(
      'Generating',
      () => this.generate(recipe),
      (course) => this.stage.store.open(this.sceneFor({ ...course, recipe, title }, options)),
    );
  }

  turnIntoMesh(): Promise<void> {
    const { map, stops, title = 'Grid' } = this.stage.store.scene;
    return this.request(
      'Building the mesh',
      () => this.maps.call((maps) => maps.toMesh({ map, stops })),
      (course) => this.#openOwn(this.sceneFor({ ...course, title: `${title.slice(0, 100)} as a mesh` })),
    );
  }

  #openOwn(scene: Scene, origin?: FileOrigin): void {
    const opening = this.autosave.ownOpening();
    if (origin) this.#origins.set(opening, origin);
    this.stage.store.open(scene, opening);
  }
}
