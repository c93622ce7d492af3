// Check: runs a scene's code on the seeded maps, tells how it did, and opens the map that shows a fault.
import { html, nothing, type TemplateResult } from 'lit';
import { checkIn } from '../../../sandbox/calls.ts';
import type { Checked, Task } from '../../../sandbox/inside/protocol.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { firstWith } from '../../../scene/algorithms.ts';
import { ownIn } from '../../../scene/own.ts';
import type { Scene, SceneCode } from '../../../scene/scene.ts';
import { isCancellation, messageOf } from '../../../session/connection.ts';
import { counterexampleScene, FAMILY_NAMES, summaryOf, type Counterexample } from '../../../user-code/check.ts';
import { sentenceOf } from '../../../user-code/fault.ts';
import type { Viewer } from '../../../viewer/model/viewer.ts';
import { isSameCode } from '../../../viewer/own/own-searches.ts';

export class Checker {
  /** From 0 to 1, while it runs. */
  progress: number | undefined;
  readonly #viewer: Viewer;
  readonly #sandbox = new Sandbox();
  /** The last result, and the code that it is of. */
  #last: (Checked & { code: SceneCode }) | undefined;
  /** The scene that a counterexample took the place of, by the counterexample's opening. */
  readonly #origins = new WeakMap<object, { scene: Scene; opening: object }>();

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
    viewer.store.subscribe(({ kind }) => kind === 'open' && this.cancel());
  }

  cancel(): void {
    this.#sandbox.stop();
  }

  async start(task: Task): Promise<void> {
    const { display } = this.#viewer;
    const advance = (share: number | undefined): void => {
      this.progress = share;
      display.invalidate();
    };
    this.#last = undefined;
    advance(0);
    try {
      const checked = await checkIn(this.#sandbox, task, advance);
      this.#last = { ...checked, code: task.code };
      if (checked.report?.counterexample) await this.#open(checked.report.counterexample, task);
    } catch (error) {
      if (!isCancellation(error)) this.#last = { code: task.code, fault: { kind: 'error', message: messageOf(error) } };
    } finally {
      this.cancel();
      advance(undefined);
    }
  }

  /** A result is shown only beside the code that it is of. */
  template(code: SceneCode | undefined): TemplateResult {
    const origin = this.#origins.get(this.#viewer.store.opening);
    const { report, finding, fault } = this.#last && isSameCode(code, this.#last.code) ? this.#last : ({} as Checked);
    const families = report?.families.map(
      ({ family, queries, wrong }) =>
        html`<li class=${wrong > 0 ? 'wrong' : 'right'}>
          ${FAMILY_NAMES[family]} <b>${wrong > 0 ? `wrong on ${wrong} of` : 'right on all'} ${queries}</b>
        </li>`,
    );
    return html`<div class="checked" role="status">
        ${fault ? html`<p class="flag">The check could not run. ${sentenceOf(fault)}</p>` : nothing}
        ${
          report
            ? html`<p><strong>${summaryOf(report)}</strong></p>
                <ul aria-label="By kind of map">
                  ${families}
                </ul>`
            : nothing
        }
        ${finding ? html`<p>${finding}</p>` : nothing}
      </div>
      ${origin ? html`<button class="back" @click=${() => this.#return(origin)}>Back to my map, with this code</button>` : nothing}`;
  }

  async #open(example: Counterexample, { search }: Task): Promise<void> {
    const { store, player, engineFor } = this.#viewer;
    const before = store.opening;
    const searches = [{ algorithm: firstWith('f'), options: {}, own: ownIn(search) }];
    const scene = await engineFor(example).call((host) => host.complete(counterexampleScene(example, { searches })));
    await store.atRest();
    if (store.opening !== before) return;
    const opening = {};
    this.#origins.set(opening, this.#origins.get(before) ?? { scene: store.scene, opening: before });
    store.open({ ...scene, code: store.scene.code }, opening);
    player.seek(Infinity);
  }

  #return({ scene, opening }: { scene: Scene; opening: object }): void {
    const { store } = this.#viewer;
    store.open({ ...scene, code: store.scene.code }, opening);
  }
}
