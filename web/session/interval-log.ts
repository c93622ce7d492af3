// Polyanya's search nodes are intervals, of which a polygon has many. This keeps when each waited, and whence it was seen.
import { EventKind, type Point, type StepEvents } from '../engine/index.ts';
import type { Intervals } from '../render/trace.ts';
import type { Visit } from './protocol.ts';

const RECENT = 10;

interface Entry extends Visit {
  /** x and y of the root, then of the two ends. */
  shape: number[];
  /** The moment at which it was expanded, or at which its segment ended. */
  until: number;
  isExpanded: boolean;
  /** The corners on the way to the root, last first. */
  corners: Corner;
}

interface Corner extends Point {
  before?: Corner;
}

/** Events do not name intervals, so an expansion is matched with its interval by a mix of its numbers. */
const keyOf = (shape: readonly number[], g: number): number => shape.reduce((key, value) => key * 1.618 + value, g);

export class IntervalLog {
  #entries: Entry[] = [];
  readonly #waiting = new Map<number, Entry[]>();
  #expanding: Entry | undefined;

  append({ count, kind, node, parent, g, h, intervals = new Float64Array() }: StepEvents, moment: number): void {
    for (let i = 0; i < count; i++) {
      const shape = Array.from({ length: 6 }, (_, offset) => intervals[6 * i + offset]);
      const key = keyOf(shape, g[i]);
      const twins = this.#waiting.get(key) ?? [];
      if (kind[i] === EventKind.expanded) {
        moment++;
        this.#expanding = twins.shift();
        if (twins.length === 0) this.#waiting.delete(key);
        if (this.#expanding) Object.assign(this.#expanding, { until: moment, isExpanded: true });
        continue;
      }
      if (parent[i] === -1) this.#endLeg(moment);
      const [x, y] = shape;
      const before = this.#expanding?.corners;
      const corners = before?.x === x && before.y === y ? before : { x, y, before };
      const entry: Entry = {
        node: node[i],
        parent: parent[i],
        g: g[i],
        h: h[i],
        side: 0,
        kind: EventKind.generated,
        moment,
        shape,
        until: Infinity,
        isExpanded: false,
        corners,
      };
      this.#entries.push(entry);
      this.#waiting.set(key, [...twins, entry]);
    }
  }

  /** Forgets those that no longer wait. */
  compact(): void {
    this.#entries = this.#entries.filter(({ until }) => until === Infinity);
  }

  waitingAt(moment: number): Entry[] {
    return this.#entries.filter((entry) => entry.moment <= moment && moment < entry.until);
  }

  shapesAt(moment: number, withRecent: boolean): Intervals {
    const recent = this.#entries
      .filter(({ isExpanded, until }) => withRecent && isExpanded && until <= moment && until > moment - RECENT)
      .sort((a, b) => a.until - b.until);
    const shapes = (entries: Entry[]): Float64Array => Float64Array.from(entries.flatMap(({ shape }) => shape));
    return { waiting: shapes(this.waitingAt(moment)), recent: shapes(recent) };
  }

  /** The way to the middle of the interval that was expanded at a moment. */
  wayAt(moment: number): Float64Array | undefined {
    const entry = this.#entries.find(({ isExpanded, until }) => isExpanded && until === moment);
    if (!entry) return undefined;
    const [, , ax, ay, bx, by] = entry.shape;
    const backwards = [(ay + by) / 2, (ax + bx) / 2];
    for (let at: Corner | undefined = entry.corners; at; at = at.before) backwards.push(at.y, at.x);
    return Float64Array.from(backwards).reverse();
  }

  #endLeg(moment: number): void {
    for (const twins of this.#waiting.values()) for (const entry of twins) entry.until = moment;
    this.#waiting.clear();
    this.#expanding = undefined;
  }
}
