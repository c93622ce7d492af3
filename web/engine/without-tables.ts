// Takes the place of preparable.ts in `wayfront/grid`, none of whose algorithms has a table.
import { show, WayfrontError } from './error.ts';
import { Space } from './space.ts';
import type { AlgorithmId, PreparationEstimate, SearchOptions } from './types.ts';

function refuse(what: string): never {
  throw new WayfrontError('unsupported', `${what}, and wayfront/grid has no tables: use 'wayfront'.`);
}

export abstract class Preparable<Place, Options extends SearchOptions<Place>> extends Space<Place, Options> {
  async prepare(algorithm: AlgorithmId): Promise<void> {
    this.estimatePreparation(algorithm);
  }

  estimatePreparation(algorithm: AlgorithmId): PreparationEstimate {
    return this.supports(algorithm) ? { seconds: 0, bytes: 0 } : refuse(`${show(algorithm)} cannot run here`);
  }

  isPrepared(algorithm: AlgorithmId): boolean {
    return this.supports(algorithm);
  }

  saveTable(): never {
    refuse('Only a table can be saved');
  }

  loadTable(): never {
    refuse('Only a table can be loaded');
  }
}
