// One of a scene's searches: its recording, how it ends, and its part of each frame.
import type { AlgorithmId, AnyMap, Point, Search, StepEvents } from '../engine/index.ts';
import { kindOf } from '../kinds/index.ts';
import type { Stop } from '../scene/map-data.ts';
import { queryIn, type SceneQuery } from '../scene/query.ts';
import type { SceneSearch } from '../scene/scene.ts';
import { estimateOf, type Ranking } from '../render/ranking.ts';
import type { Geometry } from '../render/geometry.ts';
import { optionsFor, rankingOf } from '../words/catalogue.ts';
import { blockedStopOf } from './blocked-stop.ts';
import { queryOf, stopOf, type Place } from './engine-map.ts';
import type { EventLog } from './event-log.ts';
import { StateTracker } from './state-tracker.ts';
import { segmentTest } from './segments.ts';
import type { Repair } from './repair.ts';
import { reportOpenList } from './open-list.ts';
import type { Ending, FrameRequest, NodeReport, SearchFrame } from './protocol.ts';
import { Recording } from './recording.ts';
import { reportBranches, reportNode, reportStep, wayTo } from './reports.ts';
import { DryRun } from './dry-run.ts';
import type { Surveyor } from '../viewer/modes/field/host.ts';
import { goalBoxesOf, outlineOf } from './table-outlines.ts';

/** A search that leaps does so from its first few steps. */
const EVENTS_WATCHED_FOR_LEAPS = 2000;

export interface World {
  map: AnyMap;
  geometry: Geometry;
}

export interface Extras {
  /** One that an earlier lane has finished with. */
  log?: EventLog;
  surveyor?: Surveyor;
  /** Takes the place of a search from scratch. */
  repair?: Repair;
}

export class RecordedSearch {
  readonly recording: Recording;
  readonly start: () => Search<Place>;
  readonly #world: World;
  readonly #stops: readonly Stop[];
  readonly #algorithm: AlgorithmId;
  readonly #tracker: StateTracker;
  readonly #repair: Repair | undefined;
  readonly #query: SceneQuery;
  readonly #ranking: Ranking;
  readonly #surveyor: Surveyor | undefined;
  /** Finds the end of a search that is too long for the log. */
  #dryRun: DryRun | undefined;
  /** Finds the cheapest path, for a search that does not promise it. */
  #judge: DryRun | undefined;
  #leaps = false;
  #eventsWatched = 0;
  #endingTaken = false;
  #isFirstFrame = true;

  constructor(
    world: World,
    stops: readonly Stop[],
    { algorithm, options }: SceneSearch,
    { log, surveyor, repair }: Extras = {},
  ) {
    const { map, geometry } = world;
    this.#world = world;
    this.#stops = stops;
    this.#algorithm = algorithm;
    this.#tracker = new StateTracker(geometry.nodeCount, kindOf(map).drawing.showsTree ?? false);
    this.#ranking = rankingOf(algorithm, options);
    this.#surveyor = surveyor;
    this.#repair = repair;
    this.#query = queryIn(options);
    this.start = repair
      ? () => repair.start()
      : queryOf(map, stops, { algorithm, ...optionsFor(algorithm, options) }).search;
    this.recording = new Recording(
      this.start,
      geometry.nodeCount,
      segmentTest(algorithm, stops, geometry),
      (events) => this.#watch(events),
      { log },
    );
  }

  get result() {
    return this.recording.result ?? this.#dryRun?.search.result;
  }

  /** How many expansions it is known to make. */
  get length(): number {
    return this.result?.stats.expanded ?? Math.max(this.recording.head, this.#dryRun?.expanded ?? 0);
  }

  get isJudged(): boolean {
    const { result } = this;
    return result !== undefined && (result.optimal || result.status !== 'found' || this.#judge?.isDone === true);
  }

  /** Whether `work` has nothing left to do. */
  get isSettled(): boolean {
    return this.isJudged && (this.recording.isComplete || this.recording.isFull);
  }

  /** Does a short piece of what can be done ahead of being asked. */
  work(): void {
    const { recording } = this;
    if (!recording.isComplete && !recording.isFull) recording.extend();
    else if (!this.result) (this.#dryRun ??= new DryRun(this.start())).advance();
    else (this.#judge ??= new DryRun(queryOf(this.#world.map, this.#stops, this.#query).search())).advance();
  }

  /** Gives the ending once, when it is known. */
  takeEnding(): Ending | undefined {
    const { result } = this;
    if (!result || !this.isJudged || this.#endingTaken) return undefined;
    this.#endingTaken = true;
    const { map, geometry } = this.#world;
    const { path, ...summary } = result;
    const stops = path.map((place) => stopOf(map, place));
    const points = new Float64Array(2 * stops.length);
    stops.forEach((stop, i) => {
      ({ x: points[2 * i], y: points[2 * i + 1] } = geometry.positionOf(stop));
    });
    const nodeOf = (stop: Stop): number => geometry.nodeOf(stop);
    const judged = this.#judge?.search.result;
    const { goals = [], range } = this.#query;
    const isGoal = (stop: Stop): boolean => nodeOf(stop) === nodeOf(stops[stops.length - 1]);
    return {
      result: summary,
      path: geometry.hasAreas && !geometry.isTiled ? (stops as Point[]) : Int32Array.from(stops, nodeOf),
      points,
      ...(result.status === 'found'
        ? range &&
          kindOf(map).takes(map).range && { endsInRange: ![this.#stops[this.#stops.length - 1], ...goals].some(isGoal) }
        : { blocked: blockedStopOf(map, this.#stops, this.#query) }),
      ...(this.#repair && { repairedFrom: this.#repair.firstExpanded }),
      ...(judged && (judged.optimal ? { cheapest: judged.cost } : { isUnproven: true })),
    };
  }

  frame(moment: number, request: FrameRequest, index: number): SearchFrame {
    const { recording, length } = this;
    const { geometry } = this.#world;
    const { heat, window, probe } = request;
    recording.seek(moment);
    const step = reportStep(recording);
    const bends = this.#algorithm.startsWith('jps');
    const table = this.#isFirstFrame ? outlineOf(this.#world, this.#algorithm) : undefined;
    const survey = this.#isFirstFrame ? this.#surveyor?.survey : undefined;
    this.#isFirstFrame = false;
    const isOver = recording.isComplete && recording.moment === recording.head;
    const changes = this.#tracker.update(recording, heat, length);
    const ranking = this.#ranking;
    const heatRange = heat && this.#tracker.rangeOf(heat, length);
    return {
      algorithm: this.#algorithm,
      ranking,
      changes,
      step,
      expanded: recording.moment,
      // A repair takes over a frontier that the log has not seen.
      waiting: Math.max(recording.waiting, 0),
      twoSided: recording.twoSided,
      leaps: this.#leaps,
      bends,
      table,
      survey,
      heatRange: heat === 'h' ? (heatRange?.map((h) => estimateOf(h, ranking)) as [number, number]) : heatRange,
      trail: request.trail && step && !isOver ? wayTo(recording, geometry, step.expanded, bends) : undefined,
      branches:
        window && (request.near || this.#leaps)
          ? { ...reportBranches(recording, geometry, window, this.#leaps), ranking }
          : undefined,
      intervals: recording.intervals?.shapesAt(recording.moment, !isOver),
      openList: request.listed === index ? reportOpenList(recording, this.#tracker.states, this.#algorithm) : undefined,
      probe: probe?.search === index ? this.#inspect(probe.node, bends) : undefined,
    };
  }

  dispose(): void {
    this.recording.dispose();
    this.#dryRun?.search.dispose();
    this.#judge?.search.dispose();
    this.#repair?.dispose();
  }

  #inspect(node: number, bends: boolean): NodeReport {
    const { geometry } = this.#world;
    if (this.#surveyor && node < geometry.nodeCount) return this.#surveyor.report(node);
    const boxes = goalBoxesOf(this.#world, this.#algorithm, node);
    return { ...reportNode(this.recording, geometry, node, bends), boxes };
  }

  #watch(events: StepEvents): void {
    this.#tracker.measure(events);
    const { geometry } = this.#world;
    for (let i = 0; i < events.count && !this.#leaps && this.#eventsWatched++ < EVENTS_WATCHED_FOR_LEAPS; i++) {
      this.#leaps = events.parent[i] >= 0 && geometry.isLeap(events.parent[i], events.node[i]);
    }
  }
}
