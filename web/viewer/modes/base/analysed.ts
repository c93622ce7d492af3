// The parts of a mode whose host works out a picture and its words, in place of a search.
import type { Graphics } from '../../../render/graphics.ts';
import type { Picture } from '../../../render/picture.ts';
import type { Analysis } from '../../../session/protocol.ts';
import { fitting } from '../../../session/track.ts';
import { withQueryNote } from '../../../words/query-words.ts';
import type { Mode } from '../../model/mode.ts';

/** `draw` adds lines to the colours. Just after a change of mode, the analysis is still another's, and gets none. */
export function analysed<Own extends Analysis>(
  setting: Own['setting'],
  draw: (graphics: Graphics, picture: Picture, analysis: Own) => void,
) {
  return {
    setting,
    picture(bare, _, tracks, search) {
      const analysis = fitting(tracks[search], bare.geometry)?.analysis;
      if (!analysis) return {};
      const isOwn = analysis.setting === setting;
      return {
        trace: analysis.trace,
        drawUnderMarks: isOwn ? (graphics, picture) => draw(graphics, picture, analysis as Own) : undefined,
      };
    },
    heatKey: (_, track) => track?.analysis?.heatKey,
    caption({ player, store }, search) {
      const caption = player.tracks.at(search)?.analysis?.caption;
      return caption ? withQueryNote(caption, store.scene, search) : { headline: '', detail: '' };
    },
    inspect: (_, { findings }) => findings,
    headings({ mode, store, selected }, tracks) {
      const texts = [mode.menu?.presetIn(store.scene.view), tracks.at(selected)?.analysis?.caption.headline];
      return [texts.flatMap((text) => (text ? [{ text }] : []))];
    },
  } satisfies Partial<Mode>;
}
