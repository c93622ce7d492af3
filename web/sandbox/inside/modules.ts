// Loads a user's modules. Each load is afresh, so nothing that a module keeps is left from an earlier run.
import type { SceneCode } from '../../scene/scene.ts';
import { compile } from '../../user-code/compile.ts';
import type { OwnHeuristic } from '../../user-code/estimate.ts';
import { expectAlgorithm, expectHeuristic } from '../../user-code/exports.ts';
import { faultOf, type Fault, type Files, type Part } from '../../user-code/fault.ts';
import { allowanceFor, Guard } from '../../user-code/guard.ts';
import type { Algorithm } from '../../user-code/run.ts';

declare function importScripts(address: string): void;

/** Taken before the globals are removed. */
const [runScript, TextBlob] = [importScripts.bind(globalThis), Blob];

/** A module may build a table as it loads. */
const LOADING = allowanceFor(1000);

export class Modules {
  readonly guard = new Guard();
  readonly files: Files = {};
  algorithm: Algorithm | undefined;
  heuristic: OwnHeuristic | undefined;
  /** Why they could not be loaded. */
  fault: Fault | undefined;

  /** Unless `guarded`, the code is as it was written, and only the page can stop it. */
  load({ algorithm, heuristic }: SceneCode, { guarded = true } = {}): this {
    let part: Part = 'algorithm';
    try {
      if (algorithm !== undefined) this.algorithm = expectAlgorithm(this.#exportOf(part, algorithm, guarded));
      part = 'heuristic';
      if (heuristic !== undefined) this.heuristic = expectHeuristic(this.#exportOf(part, heuristic, guarded));
    } catch (thrown) {
      this.fault = { ...faultOf(thrown, this.files), part };
    }
    return this;
  }

  #exportOf(part: Part, text: string, guarded: boolean): unknown {
    const script = `globalThis.$module = ${compile(text, { guarded })}`;
    const address = (this.files[part] = URL.createObjectURL(new TextBlob([script], { type: 'text/javascript' })));
    runScript(address);
    URL.revokeObjectURL(address);
    this.guard.allow(LOADING);
    return (Reflect.get(globalThis, '$module') as (guard: Guard) => unknown)(this.guard);
  }
}
