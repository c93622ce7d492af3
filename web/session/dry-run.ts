import { EventKind } from '../engine/index.ts';
import { EXPANSIONS_A_CALL } from './recording.ts';
import type { StepSource } from './source.ts';

/** A search that is run in short calls and not recorded, to learn how it ends or when it expands a node. */
export class DryRun {
  readonly run: StepSource;
  expanded = 0;
  /** The moment at which the node that is looked for was first expanded. */
  foundAt: number | undefined;
  readonly #lookedFor: number;

  constructor(run: StepSource, lookedFor = -1) {
    this.run = run;
    this.#lookedFor = lookedFor;
  }

  get isDone(): boolean {
    return this.run.result !== undefined || this.foundAt !== undefined;
  }

  advance(): void {
    const { count, kind, node } = this.run.step(EXPANSIONS_A_CALL);
    for (let i = 0; i < count; i++) {
      if (kind[i] !== EventKind.expanded) continue;
      this.expanded++;
      if (node[i] === this.#lookedFor) this.foundAt ??= this.expanded;
    }
  }
}
