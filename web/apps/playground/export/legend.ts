// The words of an exported picture: a heading over each pane, and under it a legend of what is drawn there.
import { entryOf } from '../../../scene/algorithms.ts';
import { queryFor } from '../../../scene/query.ts';
import { PATH_DASHES } from '../../../render/route.ts';
import { STRATEGIES } from '../../../viewer/modes/chase/panel.ts';
import { seekerColours, sightColour } from '../../../viewer/modes/chase/draw-crowd.ts';
import { heatKeyOf } from '../../../viewer/stage/layers-menu.ts';
import { isOverlaid, layersOf, modeOf } from '../../../viewer/model/pictures.ts';
import { particularsOf } from '../../../viewer/modes/search/heading.ts';
import type { Stage } from '../../../viewer/stage/stage.ts';
import { endingNow, type Track } from '../../../session/track.ts';
import { counted, formatCount } from '../../../words/figures.ts';
import { describeQuery } from '../../../words/query-words.ts';
import { describeSurvey, surveyName } from '../../../viewer/captions/survey-words.ts';
import { outcomeOf } from '../../../viewer/captions/verdict.ts';

/** A sample of what some words stand for: a path's line, a patch of one colour, or a scale of several. */
export type Sample = { line: string; dashes: readonly number[] } | { colours: readonly string[] };

/** Words that stay together on a line, if one can hold them. */
export interface Phrase {
  text: string;
  sample?: Sample;
  /** For text that changes as a search plays, the longest that it is likely to get. It is given that much room. */
  longest?: string;
}

const LONGEST_COUNTS = '0,000,000 explored · cost 00,000.00';

const listed = (parts: readonly string[]): Phrase[] =>
  parts
    .flatMap((part) => part.split(', '))
    .filter(Boolean)
    .map((text) => ({ text }));

/** Each heading begins a line. */
export function headingsOf(stage: Stage, tracks: readonly Track[], pane: number): Phrase[][] {
  const { scene } = stage.store;
  const survey = tracks.at(stage.selected)?.survey;
  if (modeOf(scene) === 'chase') {
    const { chasing = [], caught = 0 } = stage.chase?.frame ?? {};
    const [strategy] = STRATEGIES[scene.view.chase?.strategy ?? 'search'];
    const counts = { text: `caught ${formatCount(caught)}`, longest: 'caught 000,000' };
    return [[...listed(['Chase', strategy]), { text: counted(chasing.length, 'seeker') }, counts]];
  }
  if (survey) return [[{ text: surveyName(scene.view) }, { text: describeSurvey(survey, scene).headline }]];
  const searches = isOverlaid(scene) ? scene.searches.map((_, search) => search) : [pane];
  return searches.map((search) => {
    const ending = endingNow(tracks[search]);
    const sample = { line: stage.palette.paths[search], dashes: isOverlaid(scene) ? PATH_DASHES[search] : [] };
    const counts = [`${formatCount(tracks[search]?.expanded ?? 0)} explored`, ending && outcomeOf(ending)];
    return [
      { text: entryOf(stage.algorithmOf(search)).name, sample },
      ...listed(particularsOf(stage, search)),
      { text: counts.filter(Boolean).join(' · '), longest: LONGEST_COUNTS },
    ];
  });
}

/** The keys to the colours, and on a new line the query. */
export function legendOf(stage: Stage, tracks: readonly Track[], pane: number): Phrase[][] {
  const { palette } = stage;
  const { scene } = stage.store;
  const search = stage.searchIn(pane);
  const [mode, track] = [modeOf(scene), tracks.at(search)];
  const heat = heatKeyOf(scene, track);
  const { explored, frontier } = layersOf(scene.view);
  const { patrol, vision } = scene.view.chase ?? {};
  const key = (text: string, ...colours: string[]): Phrase => ({ text, sample: { colours } });
  const sided = (colour: string, back: string): string[] => (track?.twoSided ? [colour, back] : [colour]);
  const [idle, chasing] = seekerColours(palette);
  const keys = [
    heat && key(`${heat.name} from ${heat.range[0]} to ${heat.range[1]}`, ...palette.heat),
    mode === 'search' && explored && !heat && key('explored', ...sided(palette.explored, palette.backExplored)),
    mode === 'search' && frontier && key('frontier', ...sided(palette.frontier, palette.backFrontier)),
    mode === 'sight' && key('in view', palette.explored),
    mode === 'chase' && (vision !== undefined || !patrol) && key('chasing', chasing),
    mode === 'chase' && (vision !== undefined || patrol) && key(patrol ? 'patrolling' : 'waiting', idle),
    stage.chase?.frame?.seen && key('in view of a goal', sightColour(palette)),
  ];
  return [keys.filter((each) => typeof each === 'object'), listed([describeQuery(queryFor(scene, search))])];
}
