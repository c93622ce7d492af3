// What a screen reader is told, unasked: the node under the keyboard's cursor, a step that was paused at, and results.
import type { Viewer } from '../model/viewer.ts';
import { inspector } from './later-parts.ts';

export class Announcer {
  #lastCaption = '';
  #lastNode = '';

  update(viewer: Viewer, hasCursor: boolean): void {
    const { player, store, mode } = viewer;
    if (player.playing || player.isSeeking || store.isDrafting) {
      this.#lastCaption = '';
      return;
    }
    // A node's description that came late would speak over the result.
    if (hasCursor && !inspector(viewer)) return;
    const searches = player.isFinished && mode.showsSearches ? viewer.panes.flat() : [viewer.selected];
    const caption = searches.map((search) => Object.values(mode.caption?.(viewer, search) ?? {}).join(' ')).join(' ');
    const node = hasCursor ? (inspector(viewer)?.describeNode(viewer) ?? '') : '';
    if (caption !== this.#lastCaption) viewer.announcement = caption;
    else if (node && node !== this.#lastNode) viewer.announcement = node;
    [this.#lastCaption, this.#lastNode] = [caption, node];
  }
}
