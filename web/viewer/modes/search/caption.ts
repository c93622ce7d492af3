// The words under the map: what the last step did, or how the search ended.
import { entryOf } from '../../../scene/algorithms.ts';
import { formatCount } from '../../../words/figures.ts';
import { narrate, stepIn, type Step } from '../../captions/narration.ts';
import { queryNote } from '../../../words/query-words.ts';
import { describeSurvey } from '../../captions/survey-words.ts';
import { verdictOf, type Verdict } from '../../captions/verdict.ts';
import { modeOf } from '../../model/pictures.ts';
import { READABLE } from '../../model/speeds.ts';
import type { Stage } from '../../stage/stage.ts';
import { endingNow } from '../../../session/track.ts';

/** A search's latest step, if it has made one. */
export function stepOf(stage: Stage, search: number): Step | undefined {
  const track = stage.player.tracks.at(search);
  return track?.trace.states.length === stage.geometry.nodeCount ? stepIn(track) : undefined;
}

/** Why a search is not running its own algorithm, if it is not. */
export function standInNote(stage: Stage, search: number): string {
  const [wanted, running] = [stage.store.scene.searches[search].algorithm, stage.algorithmOf(search)];
  if (wanted === running) {
    const ran = stage.ranBy(search);
    const isReplaced = wanted !== 'auto' && ran !== wanted;
    return isReplaced ? `${entryOf(wanted).name} does not suit this query, so ${entryOf(ran).name} stands in.` : '';
  }
  const { name, plainOnly } = entryOf(wanted);
  const misfit = plainOnly
    ? 'needs a square grid with no terrain, links, thin walls or arrows'
    : 'does not fit this map';
  const fault = stage.player.lineup?.supported.includes(wanted)
    ? 'would take too long to prepare for this map'
    : misfit;
  return `${name} ${fault}, so ${entryOf(running).name} stands in.`;
}

export function captionOf(stage: Stage, search: number): Verdict {
  const { player, store, geometry } = stage;
  const { searches } = store.scene;
  const { name, summary } = entryOf(stage.ranBy(search));
  const prefix = searches.length > 1 ? `${name}: ` : '';
  if (player.preparing) {
    const { algorithm, share } = player.preparing;
    const detail = 'It needs a table for this map first, and again after each edit. Choose another algorithm to stop.';
    return { headline: `Preparing ${entryOf(algorithm).name}: ${Math.floor(share * 100)}%.`, detail };
  }
  const survey = player.tracks[search]?.survey;
  const noted = ({ headline, detail }: Verdict, more = ''): Verdict => ({
    headline,
    detail: [detail, queryNote(store.scene, search), more].filter(Boolean).join(' '),
  });
  if (modeOf(store.scene) !== 'search')
    return survey ? noted(describeSurvey(survey, store.scene)) : { headline: '', detail: '' };
  const ending = endingNow(player.tracks[search]);
  if (ending) {
    const isUntouched = stage.options.editable && !store.canUndo && searches.length === 1 && geometry.isTiled;
    const invitation = isUntouched ? 'Try dragging S or G, or drawing a wall.' : '';
    const { headline, detail } = verdictOf(ending, store.scene, search);
    return noted({ headline: `${prefix}${headline}.`, detail }, standInNote(stage, search) || invitation);
  }
  const step = stepOf(stage, search);
  const note = standInNote(stage, search);
  if (!step) return { headline: `${name}.`, detail: note || summary };
  if (player.playing && player.speed > READABLE) {
    return {
      headline: `${name} is searching.`,
      detail: note || 'Pause, or step, to read what each step does and why.',
    };
  }
  return { headline: `${prefix}Step ${formatCount(step.report.expanded.moment)}.`, detail: narrate(step, geometry) };
}
