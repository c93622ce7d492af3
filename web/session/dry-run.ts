import { EventKind, type Search } from '../engine/index.ts';
import type { Place } from './engine-map.ts';
import { EXPANSIONS_A_CALL } from './recording.ts';

/** A search that is run in short calls and not recorded, to learn how it ends or when it expands a node. */
export class DryRun {
  readonly search: Search<Place>;
  expanded = 0;
  /** The moment at which the node that is looked for was first expanded. */
  foundAt: number | undefined;
  readonly #lookedFor: number;

  constructor(search: Search<Place>, lookedFor = -1) {
    this.search = search;
    this.#lookedFor = lookedFor;
  }

  get isDone(): boolean {
    return this.search.done || this.foundAt !== undefined;
  }

  advance(): void {
    const { count, kind, node } = this.search.step(EXPANSIONS_A_CALL);
    for (let i = 0; i < count; i++) {
      if (kind[i] !== EventKind.expanded) continue;
      this.expanded++;
      if (node[i] === this.#lookedFor) this.foundAt ??= this.expanded;
    }
  }
}
