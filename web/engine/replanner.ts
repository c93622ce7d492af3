import { expectNoOptions } from './arguments.ts';
import { WayfrontError } from './error.ts';
import type { SteppedSearch } from './core-search.ts';
import { Owned, type Deletable } from './owned.ts';
import type { PathReader } from './request.ts';
import { call } from './runtime.ts';
import { Search } from './search.ts';
import type { Numbering } from './constraints.ts';
import type { Point, SearchResult } from './types.ts';

/** Paths to one goal by D* Lite. It follows its grid's edits, and each query repairs only what they have changed. */
export class Replanner {
  readonly #search: Owned<SteppedSearch>;
  readonly #map: Owned<Deletable>;
  readonly #cells: PathReader<Point> & Numbering<Point>;
  #queries = 0;

  /** @internal */
  constructor(search: SteppedSearch, map: Owned<Deletable>, cells: PathReader<Point> & Numbering<Point>) {
    this.#search = new Owned(search, 'replanner');
    this.#map = map;
    this.#cells = cells;
  }

  /** The cheapest path on the grid as it now is. Its `stats` count only this query's work. */
  findPath(from: Point): SearchResult;
  findPath(from: Point, more?: unknown): SearchResult {
    return this.#resume(from, more).run();
  }

  /** The same, to be advanced step by step. The next query ends it, and keeps the work that it has done. */
  search(from: Point): Search<Point>;
  search(from: Point, more?: unknown): Search<Point> {
    return this.#resume(from, more);
  }

  #resume(from: Point, more: unknown): Search<Point> {
    expectNoOptions(
      more,
      "A replanner's query takes only the start. Its goal and options are given to grid.replanner.",
    );
    const start = this.#cells.expect(from, 'The start');
    this.#map.get();
    call(() => this.#search.get().resumeFrom(start));
    const query = ++this.#queries;
    let isCurrent = true;
    const loan = {
      get: (): SteppedSearch => {
        if (isCurrent && query === this.#queries) return this.#search.get();
        throw new WayfrontError('disposed', 'This search has been disposed, or its replanner has begun another.');
      },
      release(): void {
        isCurrent = false;
      },
    };
    return new Search(loan, this.#map, this.#cells);
  }

  /** Frees its memory at once. Otherwise that happens some time after it is garbage collected. */
  dispose(): void {
    this.#search.release();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
