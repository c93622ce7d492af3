import { askForField, FieldArrays, type FieldSource } from './field.ts';
import { searchAt, type SteppedSearch } from './core-search.ts';
import { Owned } from './owned.ts';
import { call } from './runtime.ts';
import type { FieldOptions } from './types.ts';

/** Fresh memory is slow to touch, so the field is copied out of the core in slices too. */
const NODES_COPIED_AT_A_TIME = 1 << 14;

/** A field that a scheduler fills. It is of the map as that is when it is done. */
export class FieldInSlices<Place, Field> {
  result: Field | undefined;
  readonly #source: FieldSource<Place>;
  readonly #options: FieldOptions<Place>;
  readonly #field: Owned<SteppedSearch>;
  #arrays: FieldArrays | undefined;
  #copied = 0;
  /** Of the map, when the copying began. */
  #version: number | undefined;

  constructor(source: FieldSource<Place>, goals: Place | readonly Place[], options: FieldOptions<Place>) {
    const handle = askForField(source, goals, options, (request) => source.map().scheduleField(request));
    this.#field = new Owned(searchAt(handle), 'field');
    this.#source = source;
    this.#options = options;
  }

  get handle(): SteppedSearch {
    return this.#field.get();
  }

  get bytes(): number {
    return 12 * this.#source.nodeCount;
  }

  /** Returns how many nodes it has spread from. */
  advance(nodes: number): number {
    const [source, field] = [this.#source, this.handle];
    source.map();
    const spread = call(() => field.run(nodes));
    if (!field.answer()) return spread;
    const arrays = (this.#arrays ??= new FieldArrays(new Float64Array(source.nodeCount)));
    this.#version ??= source.version();
    const count = Math.min(NODES_COPIED_AT_A_TIME, source.nodeCount - this.#copied);
    arrays.read(field.answer(), this.#copied, count);
    this.#copied += count;
    if (this.#copied < source.nodeCount) return spread;
    if (this.#version !== source.version()) arrays.read(field.answer());
    this.result = new source.Field(source, arrays, this.#options as never) as Field;
    return spread;
  }

  dispose(): void {
    this.#field.release();
  }
}
