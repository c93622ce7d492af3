// A program's own functions, as the core calls them. cpp/bindings/callbacks.cpp is the other half.
import { expectFlag } from './arguments.ts';
import { show, WayfrontError } from './error.ts';
import { limits } from './generated/catalogue.ts';
import type { SteppedSearch } from './core-search.ts';
import { Owned } from './owned.ts';
import type { Request } from './request.ts';
import { callWith, keepStack, type Core, type CoreCallbacks } from './runtime.ts';

/** In the core's order. Nodes are numbers here. */
const NAMES = ['estimate', 'price', 'rank', 'isGoal', 'countMoves', 'moveTarget', 'moveCost'] as const;
type Name = (typeof NAMES)[number];
export type NodeFunctions = Partial<Record<Name, (a: number, b: number, c: number) => number>>;

/** The core's stack is small, and a heuristic that searches with itself would never end. */
const DEEPEST_NESTING = 16;
let nesting = 0;

/** Tells the open query which functions there will be. */
export function announce(
  core: Core,
  request: Request,
  given: Partial<Record<Name, unknown>>,
  options: { minCostFactor?: number; admissible?: boolean; earlyGoalTest?: boolean },
): void {
  const { minCostFactor = 0, admissible = false, earlyGoalTest = false } = options;
  if (!Number.isFinite(minCostFactor) || minCostFactor < 0) {
    throw new WayfrontError('invalid-option', `minCostFactor must be a number from 0 up, not ${show(minCostFactor)}.`);
  }
  const bits = NAMES.reduce((sum, name, index) => (given[name] ? sum + 2 ** index : sum), 0);
  const flags = [expectFlag(admissible, 'admissible'), expectFlag(earlyGoalTest, 'earlyGoalTest')] as const;
  core.useCallbacks(request, bits, minCostFactor, ...flags);
}

export function expectFunction(value: unknown, what: string, example: string): void {
  if (typeof value === 'function') return;
  throw new WayfrontError('invalid-option', `${what} must be a function such as ${example}, not ${show(value)}.`);
}

/** The likely mistake behind something that a function returned. */
export function hintAt(value: unknown): string {
  if (value === undefined) return ' Is a `return` missing?';
  if (value instanceof Promise) return ' It cannot be `async`.';
  return Number.isNaN(value) ? ' NaN comes of arithmetic on something that is not a number, such as undefined.' : '';
}

export const isCost = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && (value <= limits.maxEdgeCost || value === Infinity);

/** `source` and `move` are words for the message. */
export function badCost(source: string, value: unknown, move: string): WayfrontError {
  const rule = 'A cost is a number from 0 to 1e15, or Infinity to forbid the move.';
  const why = (value as number) < 0 ? ' With a negative cost, a search cannot know when to stop.' : hintAt(value);
  return new WayfrontError('invalid-cost', `${source} gave ${show(value)} as the cost ${move}. ${rule}${why}`);
}

/** The functions of one query. */
export class Callbacks {
  readonly #functions: CoreCallbacks;
  readonly #watch: (() => () => void) | undefined;
  #afterEach: (() => void) | undefined;

  /** `watch` begins each run. What it returns throws if a function has done something after which the search cannot go on. */
  constructor(functions: NodeFunctions, watch?: () => () => void) {
    this.#watch = watch;
    this.#functions = NAMES.map((name) => {
      const own = functions[name];
      return (
        own &&
        ((a, b, c, stack) => {
          keepStack(stack);
          const value = own(a, b, c);
          this.#afterEach?.();
          return value;
        })
      );
    });
  }

  run<Value>(action: () => Value): Value {
    if (nesting === DEEPEST_NESTING) {
      const fault = `Searches are nested ${DEEPEST_NESTING} deep. Does a function of yours search with itself?`;
      throw new WayfrontError('too-large', fault);
    }
    this.#afterEach = this.#watch?.();
    nesting++;
    try {
      return callWith(this.#functions, action);
    } finally {
      nesting--;
    }
  }

  /** Starts a stepped search, for a `Search` to hold. An exception leaves it in mid-step, so later steps throw it again. */
  hold(start: () => SteppedSearch): Pick<Owned<SteppedSearch>, 'get' | 'release'> {
    const search = new Owned(this.run(start), 'search');
    let isRunning = false;
    const thrown: unknown[] = [];
    const idle = (): Owned<SteppedSearch> => {
      if (isRunning) throw new WayfrontError('unsupported', 'A search cannot be used from inside its own callback.');
      return search;
    };
    const advance = <Value>(action: (handle: SteppedSearch) => Value): Value => {
      isRunning = true;
      try {
        return this.run(() => action(search.get()));
      } catch (error) {
        thrown.push(error);
        search.release();
        throw error;
      } finally {
        isRunning = false;
      }
    };
    const handle = {
      step: (expansions: number) => advance((own) => own.step(expansions)),
      run: (expansions: number) => advance((own) => own.run(expansions)),
      bytes: () => search.get().bytes(),
      answer: () => search.get().answer(),
    } as SteppedSearch;
    return {
      get() {
        if (thrown.length > 0) throw thrown[0];
        idle().get();
        return handle;
      },
      release: () => idle().release(),
    };
  }
}
