import { expectFinite, expectOptions } from './arguments.ts';
import { show, WayfrontError } from './error.ts';
import { FieldInSlices } from './field-in-slices.ts';
import type { FieldSource, GraphField, GridField } from './field.ts';
import type { NodeId } from './graph-data.ts';
import type { Graph } from './graph.ts';
import type { Grid } from './grid.ts';
import { ownOptions } from './options.ts';
import { Space } from './space.ts';
import type { FieldOptions, Point, SearchOptions, SearchResult, UnitOptions } from './types.ts';

/** With both, the first to run out ends the frame. */
export interface FrameBudget {
  milliseconds?: number;
  expansions?: number;
}

export interface Prioritised {
  /** Higher goes first. By default 0. */
  priority?: number;
}

export interface ScheduledSearch<Place = unknown, Result = SearchResult<Place>> {
  /** Whether it has finished, failed or been cancelled. */
  readonly done: boolean;
  readonly result: Result | undefined;
  /** Why it failed, as when its map was disposed. */
  readonly error: WayfrontError | undefined;
  /** How many nodes it has been given so far. */
  readonly expanded: number;
  cancel: () => void;
}

export type ScheduledField<Field = GridField> = ScheduledSearch<never, Field>;

/** @internal A search or a field. */
export interface Task<Result> {
  /** Returns how many nodes it expanded. */
  advance: (expansions: number) => number;
  readonly result: Result | undefined;
  readonly bytes: number;
  dispose: () => void;
}

/** The most expansions between two looks at the clock: some microseconds, which is how far a frame may run over. */
const LONGEST_TURN = 256;
const USUAL_MAX_BYTES = 128e6;

class Job<Result> implements ScheduledSearch<never, Result> {
  done = false;
  result: Result | undefined;
  error: WayfrontError | undefined;
  expanded = 0;
  readonly priority: number;
  readonly #task: Task<Result>;

  constructor(task: Task<Result>, priority: number) {
    this.#task = task;
    this.priority = priority;
  }

  get bytes(): number {
    return this.#task.bytes;
  }

  cancel(): void {
    this.#task.dispose();
    this.done = true;
  }

  takeTurn(expansions: number): void {
    try {
      this.expanded += this.#task.advance(expansions);
      this.result = this.#task.result;
      if (this.result) this.cancel();
    } catch (error) {
      this.cancel();
      if (!(error instanceof WayfrontError)) throw error;
      this.error = error;
    }
  }
}

function expectBudget(value: unknown, what: string): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new WayfrontError('invalid-argument', `${what} must be a number from 0 up, not ${show(value)}.`);
}

/** @internal */
export function expectMap(map: unknown): void {
  if (!(map instanceof Space)) throw new WayfrontError('invalid-argument', `Expected a map, not ${show(map)}.`);
}

/** @internal */
export function fieldsOf(map: unknown): FieldSource<unknown> {
  expectMap(map);
  const { fields } = map as { fields?: FieldSource<unknown> };
  if (!fields) throw new WayfrontError('unsupported', 'A field needs a grid or a graph.');
  return fields;
}

/** @internal */
export function splitPriority<Options extends object>(options: Options & Prioritised): [Options, number] {
  const rest: Options & Prioritised = { ...ownOptions(options) };
  delete rest.priority;
  return [rest, expectFinite(options.priority ?? 0, 'priority')];
}

/**
 * Spends each frame's budget on searches and fields, on any maps: by priority, and otherwise first come, first served.
 * `Found` is what the paths from `run` are made of: for graphs, say `new Scheduler<NodeId>()`. `Other` is what else `run`
 * returns: with fields, say `new Scheduler<Point, ScheduledField>()`.
 */
export class Scheduler<Found = Point, Other = never> {
  readonly #maxBytes: number;
  /** In the order in which they are served. */
  #jobs: Job<unknown>[] = [];
  /** Those that have begun, oldest first. */
  #underWay: Job<unknown>[] = [];

  /** While those under way hold more than `maxBytes`, a higher priority does not interrupt them. */
  constructor(options: { maxBytes?: number } = {}) {
    expectOptions(options, ['maxBytes'], "A scheduler's options");
    this.#maxBytes = expectBudget(options.maxBytes ?? USUAL_MAX_BYTES, 'maxBytes');
  }

  /** How many are under way or waiting. */
  get size(): number {
    return this.#jobs.filter((job) => !job.done).length;
  }

  /** Takes what `map.findPath` takes. However the map is edited meanwhile, the result holds when it is done. */
  add<Place, Options extends SearchOptions<Place>>(
    map: Space<Place, Options>,
    from: NoInfer<Place>,
    to: NoInfer<Place | readonly Place[]>,
    options: NoInfer<Options> & Prioritised = {} as Options,
  ): ScheduledSearch<Place> {
    expectMap(map);
    const [rest, priority] = splitPriority<Options>(options);
    return this.addTask(map.open(from, to, rest, true), priority);
  }

  /** Takes what `map.distanceField` takes. The field is of the map as it is when it is done. */
  addField(
    map: Grid,
    goals: Point | readonly Point[],
    options?: FieldOptions & UnitOptions & Prioritised,
  ): ScheduledField;
  addField(
    map: Graph,
    goals: NodeId | readonly NodeId[],
    options?: FieldOptions<NodeId> & Prioritised,
  ): ScheduledField<GraphField>;
  addField(map: unknown, goals: unknown, options: FieldOptions<unknown> & Prioritised = {}): ScheduledField<unknown> {
    const [rest, priority] = splitPriority(options);
    return this.addTask(new FieldInSlices(fieldsOf(map), goals, rest), priority);
  }

  /** @internal */
  addTask<Result>(task: Task<Result>, priority: number): ScheduledSearch<never, Result> {
    const job = new Job(task, priority);
    this.#jobs.splice(this.#jobs.findLastIndex((other) => other.priority >= priority) + 1, 0, job);
    return job;
  }

  /** Spends one frame's budget, and returns those that finished or failed in it. */
  run(budget: FrameBudget): (ScheduledSearch<Found> | Other)[] {
    expectOptions(budget, ['milliseconds', 'expansions'], 'The budget');
    if (budget.milliseconds === undefined && budget.expansions === undefined) {
      throw new WayfrontError('invalid-argument', 'The budget needs milliseconds or expansions.');
    }
    const deadline = performance.now() + expectBudget(budget.milliseconds ?? Infinity, 'milliseconds');
    let left = Math.floor(expectBudget(budget.expansions ?? Infinity, 'expansions'));
    const finished: unknown[] = [];
    for (let job = this.#next(); job && left > 0 && performance.now() < deadline;) {
      const { expanded } = job;
      job.takeTurn(Math.min(LONGEST_TURN, left));
      left -= job.expanded - expanded;
      if (!job.done) continue;
      finished.push(job);
      job = this.#next();
    }
    return finished as ScheduledSearch<Found>[];
  }

  /** Cancels them all. */
  clear(): void {
    for (const job of this.#jobs) job.cancel();
    this.#jobs = [];
  }

  #next(): Job<unknown> | undefined {
    while (this.#jobs[0]?.done) this.#jobs.shift();
    const underWay = (this.#underWay = this.#underWay.filter((job) => !job.done));
    const first = this.#jobs.at(0);
    if (!first || underWay.includes(first)) return first;
    if (underWay.reduce((sum, job) => sum + job.bytes, 0) > this.#maxBytes) return underWay[0];
    underWay.push(first);
    return first;
  }
}
