// Works out what a user's algorithm did, from its calls alone. A call to `neighbours` is an expansion, and a push puts a
// node in the frontier. Code that keeps a list of its own is taken to reach each neighbour that it has not reached before.
import type { StepEvents } from '../engine/index.ts';
import { EventWriter, type Reach } from '../scene/event-writer.ts';
import { orderOf, packEvents, type Order } from './events.ts';
import { CodeError } from './fault.ts';
import type { Network } from './network.ts';
import type { Listener } from './run.ts';

export interface Logged {
  /** In expansions. */
  moment: number;
  text: string;
  line?: number;
}

export interface Recorded {
  events: StepEvents;
  /** Undefined where it keeps to none that is known. */
  order?: Order;
}

const Call = { setOut: 0, expand: 1, push: 2 } as const;
const MOST_CALLS = 5_000_000;
const MOST_LOGGED = 5000;
const ROUNDING = 1e-9;

export class Recorder implements Listener {
  readonly logged: Logged[] = [];
  /** How many lines there was no room for. */
  unlogged = 0;
  readonly #network: Network;
  readonly #lineNow: () => number | undefined;
  /** For each call, what it was, its node, and its priority. Setting out has the goal in place of a priority. */
  readonly #calls: number[] = [];
  /** For each segment, by node. */
  readonly #estimates: Map<number, number>[] = [];
  #moment = 0;
  #goal = -1;
  #lastExpanded = -1;
  /** What has been taken from the queue, and not expanded yet. */
  #popped: unknown;
  #usesQueue = false;
  #queuesOtherThings = false;
  #neighboursLine: number | undefined;
  /** The first of the lines that have been logged since the last expansion. */
  #loggedSince = 0;

  /** `lineNow` gives the line of the user's code that is running. */
  constructor(network: Network, lineNow: () => number | undefined = () => undefined) {
    this.#network = network;
    this.#lineNow = lineNow;
  }

  setOut(start: number, goal: number): void {
    [this.#goal, this.#lastExpanded, this.#popped] = [goal, -1, undefined];
    this.#estimates.push(new Map());
    this.#note(Call.setOut, start, goal);
  }

  expand(node: number): void {
    // A loop may ask for one node's neighbours in each of its turns.
    if (node === this.#lastExpanded && this.#popped === undefined) return;
    if (this.#moment === 0) this.#neighboursLine = this.#lineNow();
    this.#moment++;
    // With no pop to go by, a step begins at the top of the loop, and so with whatever is logged above the call.
    for (const entry of this.#usesQueue || this.#moment === 1 ? [] : this.logged.slice(this.#loggedSince))
      if ((entry.line ?? Infinity) < (this.#neighboursLine ?? 0)) entry.moment = this.#moment;
    [this.#lastExpanded, this.#popped, this.#loggedSince] = [node, undefined, this.logged.length];
    this.#note(Call.expand, node, 0);
  }

  estimate(node: number, value: number): void {
    this.#estimates[this.#estimates.length - 1].set(node, value);
  }

  push(item: unknown, priority: number): void {
    this.#usesQueue = true;
    if (this.#network.has(item)) this.#note(Call.push, item, priority);
    else this.#queuesOtherThings = true;
  }

  pop(item: unknown): void {
    this.#popped = item;
  }

  /** Taking the goal from the frontier counts as an expansion, as it does in the engine. */
  arrive(): void {
    if (!this.#isQueueKnown || this.#popped === this.#goal) this.expand(this.#goal);
  }

  /** `text` is asked for only if there is room for it. */
  log(text: () => string, moment = this.#moment + Number(this.#popped !== undefined)): void {
    if (this.logged.length >= MOST_LOGGED) this.unlogged++;
    else this.logged.push({ moment, text: text(), line: this.#lineNow() });
  }

  finish(): Recorded {
    for (const entry of this.logged) entry.moment = Math.min(entry.moment, this.#moment);
    if (this.#isQueueKnown) {
      const events = this.#events('pushes');
      return { events, order: orderOf(events, ['f', 'h', 'g']) };
    }
    const firstWays = this.#events('first ways');
    const order = orderOf(firstWays, ['oldest', 'newest']);
    if (order && !this.#usesQueue) return { events: firstWays, order };
    const events = this.#events('cheaper ways');
    return { events, order: orderOf(events, ['f', 'h', 'g']) };
  }

  get #isQueueKnown(): boolean {
    return this.#usesQueue && !this.#queuesOtherThings;
  }

  #note(call: number, node: number, value: number): void {
    if (this.#calls.push(call, node, value) <= 3 * MOST_CALLS) return;
    throw new CodeError(
      'It was stopped after 5 million pushes and calls to neighbours(), which is all that can be shown.',
      'endless',
    );
  }

  /** `reaches` is what puts a node in the frontier. */
  #events(reaches: 'pushes' | 'first ways' | 'cheaper ways'): StepEvents {
    const [calls, network, writer] = [this.#calls, this.#network, new EventWriter()];
    const { columns } = writer;
    /** For each event, the priority that its node was pushed with. */
    const priorities: number[] = [];
    const pushed = new Map<number, number>();
    /** The last way to each node that did not put it in the frontier again. */
    const refused = new Map<number, Reach>();
    let [segment, start, goal, current, soFar] = [-1, -1, -1, -1, 0];
    const estimateOf = (node: number): number => this.#estimates[segment].get(node) ?? 0;
    const wayTo = (node: number): Reach => {
      const cost = current < 0 ? 0 : network.costOf(current, node);
      // A node that nothing leads to is another place to set out from, as the goal is in a search from both ends.
      const parent = current < 0 ? -1 : cost < Infinity ? current : start;
      return { parent, g: cost < Infinity ? soFar + cost : 0, h: estimateOf(node) };
    };

    for (let at = 0; at < calls.length; at += 3) {
      const [call, node, value] = [calls[at], calls[at + 1], calls[at + 2]];
      const state = writer.stateOf(node);
      if (call === Call.setOut) {
        [segment, start, goal, current, soFar] = [segment + 1, node, value, -1, 0];
        for (const map of [pushed, refused]) map.clear();
        writer.startAgain();
        writer.reach(node, wayTo(node));
      } else if (call === Call.expand) {
        const isAgain = state && !state.isWaiting && node !== start;
        const way = isAgain ? (refused.get(node) ?? state) : (state ?? wayTo(node));
        writer.expand(node, way);
        [current, soFar] = [node, way.g];
        for (const { to, cost } of reaches === 'pushes' || node === goal ? [] : network.neighbours(node)) {
          const [known, next] = [writer.stateOf(to), { parent: node, g: soFar + cost, h: estimateOf(to) }];
          if (!known || (reaches === 'cheaper ways' && known.isWaiting && next.g < known.g * (1 - ROUNDING)))
            writer.reach(to, next);
        }
      } else if (reaches === 'pushes') {
        const way = wayTo(node);
        if (state && current < 0) priorities[priorities.length - 1] = value;
        else if (
          !state ||
          way.g < state.g * (1 - ROUNDING) ||
          (state.isWaiting && value < (pushed.get(node) ?? 0) * (1 - ROUNDING))
        )
          writer.reach(node, way);
        else {
          refused.set(node, way);
          continue;
        }
        pushed.set(node, value);
      }
      while (priorities.length < columns.kind.length)
        priorities.push(pushed.get(columns.node[priorities.length]) ?? NaN);
    }
    return packEvents({ ...columns, h: estimatesIn(columns, priorities) });
  }
}

/** What a priority adds to the cost so far is the estimate, however the code came by it. Other priorities tell nothing. */
function estimatesIn({ g, h, parent }: EventWriter['columns'], priorities: readonly number[]): number[] {
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING * b;
  const rows = priorities.flatMap((priority, row) => (parent[row] >= 0 && Number.isFinite(priority) ? row : []));
  if (rows.every((row) => isNear(priorities[row], h[row]))) return h;
  if (rows.some((row) => priorities[row] < g[row] && !isNear(priorities[row], g[row]))) return h;
  return priorities.map((priority, row) => {
    const isKnown = parent[row] >= 0 && Number.isFinite(priority);
    if (!isKnown) return h[row] || (Number.isFinite(priority) ? Math.max(priority - g[row], 0) : 0);
    return isNear(priority, g[row]) ? 0 : priority - g[row];
  });
}
