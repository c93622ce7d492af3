// One stage's map and searches, inside the engine.
import { algorithms, type AlgorithmId, type Grid } from '../engine/index.ts';
import { GridGeometry } from '../kinds/grid/geometry.ts';
import { geometryOf } from '../kinds/index.ts';
import type { MapData, Stop } from '../scene/map-data.ts';
import { searchesInFull } from '../scene/query.ts';
import type { Crowd } from '../viewer/modes/chase/crowd.ts';
import type { ChaseFrame, ChaseRequest } from '../viewer/modes/chase/protocol.ts';
import { optionsFor } from '../words/catalogue.ts';
import { buildMap, queryOf } from './engine-map.ts';
import { RecordedSearch, type World } from './recorded-search.ts';
import { Preparer } from './preparer.ts';
import type { Frame, FrameRequest, GridPatch, Lineup, Preparing, Progress, Question } from './protocol.ts';
import { DryRun } from './dry-run.ts';

/** Runs in place of an algorithm that does not fit the map. */
const FITS_EVERY_MAP: AlgorithmId = 'astar';

/** How often the progress of a table is told. */
const PREPARING_MS = 200;

/** Long enough to show a blown budget, and short enough that edits get through. */
const LONGEST_CHASE_FRAME_MS = 100;

/** How long one call may work, in milliseconds. */
export interface Slices {
  /** For a frame of a playing search, or for work that nobody is waiting on. */
  brief: number;
  /** To reach a moment that is being waited for. */
  long: number;
  /** Whether tables may be built on other cores. */
  mayStartWorkers?: boolean;
}

export class Session {
  readonly #world: World;
  readonly #slices: Slices;
  readonly #preparer: Preparer;
  #lanes: RecordedSearch[] = [];
  #hunt: { search: number; node: number; dryRun: DryRun } | undefined;

  #stops: readonly Stop[] | undefined;
  #crowd: Crowd | undefined;

  /** `earlier` is the session that this one replaces. A chase goes on from where it was in it. */
  constructor(map: MapData, slices: Slices, earlier?: Session) {
    if (earlier) this.#crowd = earlier.#crowd;
    this.#world = { map: buildMap(map), geometry: geometryOf(map) };
    this.#slices = slices;
    this.#preparer = new Preparer(this.#world.map, slices.mayStartWorkers ?? false);
  }

  patch({ cells, walls, costs, links, thinWalls, oneWayCells }: GridPatch): void {
    this.#preparer.reset();
    const grid = this.#world.map as Grid;
    cells.forEach((cell, i) => {
      const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
      grid.setWall(x, y, walls[i] !== 0);
      if (costs) grid.setCost(x, y, costs[i]);
    });
    if (thinWalls) grid.setThinWalls(thinWalls);
    if (oneWayCells) grid.setOneWayCells(oneWayCells);
    const { geometry } = this.#world;
    if (!links || !(geometry instanceof GridGeometry)) return;
    grid.setLinks(links);
    this.#world.geometry = geometryOf({ kind: 'grid', data: { ...geometry.data, links } });
  }

  /** Ask again for as long as the answer is that a table is being prepared. */
  async begin(question: Question): Promise<Lineup | Preparing> {
    const { stops, view = {}, beforeEdit } = question;
    const searches = searchesInFull(question);
    const { map } = this.#world;
    // Most scenes need neither, and an embed should stay small.
    const repairs = beforeEdit && (await import('./repair.ts'));
    const isChase = view.chase && map.kind !== 'graph';
    const surveys = (view.field ?? view.sight) && !isChase ? await import('../viewer/modes/field/host.ts') : undefined;
    const logs = this.#lanes.map(({ recording }) => recording.log);
    this.#stop();
    this.#stops = stops;
    const wanted = searches.map(({ algorithm }) => algorithm);
    const preparing = await this.#preparer.ready(wanted, PREPARING_MS);
    if (preparing) return preparing;
    const supported = algorithms.map(({ id }) => id).filter((id) => map.supports(id));
    const running = wanted.map((id) =>
      supported.includes(id) && !this.#preparer.refused.has(id) ? id : FITS_EVERY_MAP,
    );
    // `auto` changes its mind as a map gets used, and a search that is run again must be the same search. A* stands in
    // for algorithms that cannot take some option.
    const chosen = running.map((algorithm, i) =>
      algorithm === 'auto' || Object.keys(searches[i].options).length > 0
        ? queryOf(map, stops, { ...searches[i].options, algorithm, maxExpansions: 0 }).findPath().algorithm
        : algorithm,
    );
    running.forEach((algorithm, i) => {
      // A stand-in is not given options that the page hides for the algorithm that it replaces.
      const options = optionsFor(algorithm, searches[i].options);
      const canRepair = beforeEdit && map.kind === 'grid' && chosen[i] === 'dstar-lite';
      const repair = canRepair ? repairs?.Repair.after(beforeEdit, map, stops, options) : undefined;
      const extras = { log: logs[i], repair, surveyor: surveys?.surveyorOf(this.#world, stops, options, view) };
      this.#lanes.push(new RecordedSearch(this.#world, stops, { algorithm: chosen[i], options }, extras));
    });
    return { supported, running, chosen };
  }

  frame(request: FrameRequest): Frame {
    const lanes = this.#lanes;
    const began = performance.now();
    const slice = request.waits ? this.#slices.long : this.#slices.brief;

    // The search that is furthest behind goes next, so that none has to cut its log past the moment that all can show.
    for (const { recording } of lanes) recording.reachBackTo(request.moment);
    const hindmost = () =>
      lanes
        .map(({ recording }) => recording)
        .filter(({ isComplete, head }) => !isComplete && head < request.moment)
        .sort((a, b) => a.head - b.head)
        .at(0);
    for (let next = hindmost(); next && performance.now() < began + slice; next = hindmost()) next.extend();
    const behind = hindmost();

    // Work ahead gets a little of the time, unless it is the ending that is waited for.
    const spare = behind ? 0 : request.moment === Infinity ? slice : this.#slices.brief / 3;
    const { length, settled } = this.#workUntil(began + spare);
    const moment = Math.max(
      behind?.head ?? Math.min(request.moment, length),
      ...lanes.map((lane) => lane.recording.base),
    );
    const arrived = !behind && (settled || request.moment !== Infinity);
    if (request.waits && !arrived) return { moment, arrived, length, settled, endings: [] };
    const searches = lanes.map((lane, index) => lane.frame(moment, request, index));
    return { moment, arrived, length, settled, searches, endings: lanes.map((lane) => lane.takeEnding()) };
  }

  /** Moves the chase on. There is none until the searches have begun, nor on a graph. */
  chase(Seekers: typeof Crowd, { settings, query, afresh, frames }: ChaseRequest): ChaseFrame | undefined {
    const [{ map, geometry }, stops] = [this.#world, this.#stops];
    if (!stops || map.kind === 'graph') return undefined;
    let crowd = this.#crowd;
    if (afresh || crowd?.map !== map) {
      crowd?.dispose();
      crowd = this.#crowd = new Seekers(map, geometry, stops, settings, afresh ? undefined : crowd);
    }
    crowd.settings = settings;
    crowd.aim(stops, query);
    if (frames === 0) crowd.rest();
    for (let frame = 0; frame < frames; frame++) crowd.tick(LONGEST_CHASE_FRAME_MS);
    return crowd.picture();
  }

  /** Records ahead, and finds out how the searches end. */
  work(): Progress {
    return this.#workUntil(performance.now() + this.#slices.brief);
  }

  /** When a search first expands a node. Ask again while the answer is `'unknown'`. */
  momentOf(search: number, node: number): number | 'never' | 'unknown' {
    if (this.#hunt?.search !== search || this.#hunt.node !== node) {
      this.#hunt?.dryRun.search.dispose();
      this.#hunt = { search, node, dryRun: new DryRun(this.#lanes[search].start(), node) };
    }
    const { dryRun } = this.#hunt;
    const deadline = performance.now() + this.#slices.long;
    while (!dryRun.isDone && performance.now() < deadline) dryRun.advance();
    if (!dryRun.isDone) return 'unknown';
    dryRun.search.dispose();
    return dryRun.foundAt ?? 'never';
  }

  dispose(): void {
    this.#stop();
    this.#preparer.reset();
    this.#crowd?.dispose();
    this.#world.map.dispose();
  }

  #workUntil(deadline: number): Progress {
    const unsettled = (): RecordedSearch[] => this.#lanes.filter(({ isSettled }) => !isSettled);
    while (unsettled().length > 0 && performance.now() < deadline) for (const lane of unsettled()) lane.work();
    return { length: Math.max(...this.#lanes.map(({ length }) => length)), settled: unsettled().length === 0 };
  }

  #stop(): void {
    for (const lane of this.#lanes) lane.dispose();
    this.#hunt?.dryRun.search.dispose();
    this.#hunt = undefined;
    this.#lanes = [];
  }
}
