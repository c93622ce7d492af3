// What a screen reader is told, unasked: the node under the keyboard's cursor, a step that was paused at, and results.
import { captionOf } from '../modes/search/caption.ts';
import { describeNode } from './inspector.ts';
import { modeOf } from '../model/pictures.ts';
import type { Stage } from './stage.ts';

export class Announcer {
  text = '';
  #lastCaption = '';
  #lastNode = '';

  update(stage: Stage): void {
    const { player, store, keyboard, probeReport } = stage;
    if (player.playing || player.isSeeking || store.isDrafting) {
      this.#lastCaption = '';
      return;
    }
    const searches =
      player.isFinished && modeOf(store.scene) === 'search'
        ? store.scene.searches.map((_, search) => search)
        : [stage.selected];
    const caption = searches.map((search) => Object.values(captionOf(stage, search)).join(' ')).join(' ');
    const node = keyboard.cursor && probeReport ? describeNode(probeReport, stage) : '';
    if (caption !== this.#lastCaption) this.text = caption;
    else if (node && node !== this.#lastNode) this.text = node;
    [this.#lastCaption, this.#lastNode] = [caption, node];
  }
}
