// From a scene and its searches' tracks to what each pane shows.
import { kindOf } from '../../kinds/index.ts';
import { queryFor, type SceneQuery } from '../../scene/query.ts';
import type { Scene } from '../../scene/scene.ts';
import type { SceneView } from '../../scene/view.ts';
import type { Palette } from '../../render/palette.ts';
import type { Layers, Picture, Route } from '../../render/picture.ts';
import type { QueryMarks } from '../../render/query-marks.ts';
import type { Geometry } from '../../render/geometry.ts';
import type { Survey, Trace } from '../../render/trace.ts';
import { endingNow, type Track } from '../../session/track.ts';

export function layersOf({ frontier = true, explored = true, parents = false, numbers = true }: SceneView): Layers {
  return { frontier, explored, parents, numbers };
}

/** What is on show. A view that the map cannot give falls back on the searches. */
export function modeOf({ view, map }: Scene): 'search' | 'field' | 'sight' | 'chase' {
  const modes = kindOf(map).modesOf(map);
  if (view.chase && modes.includes('chase')) return 'chase';
  const wanted = view.field ? 'field' : view.sight && 'sight';
  return wanted && modes.includes(wanted) ? wanted : 'search';
}

export const isChase = (scene: Scene): boolean => modeOf(scene) === 'chase';

export const isOverlaid = (scene: Scene): boolean =>
  (scene.view.overlaid === true || modeOf(scene) !== 'search') && scene.searches.length > 1;

export const paneCountOf = (scene: Scene): number => (isOverlaid(scene) ? 1 : scene.searches.length);

const blanks = new WeakMap<Geometry, Trace>();

function blankTrace(geometry: Geometry): Trace {
  const trace = blanks.get(geometry) ?? { states: new Uint8Array(geometry.nodeCount) };
  blanks.set(geometry, trace);
  return trace;
}

const surveyed = new WeakMap<Survey, Trace>();

function traceOf(survey: Survey): Trace {
  const trace = surveyed.get(survey) ?? { states: survey.states };
  surveyed.set(survey, trace);
  return trace;
}

function marksOf(geometry: Geometry, { goals = [], obstacles = [], range = 0, unitSize = 1 }: SceneQuery): QueryMarks {
  return {
    goals: goals.map((stop) => geometry.positionOf(stop)),
    obstacles: obstacles.map((stop) => geometry.positionOf(stop)),
    range: range * (geometry.isTiled ? geometry.spacing : 1),
    unitSize,
  };
}

function routeOf(track: Track | undefined, search: number): Route[] {
  const ending = endingNow(track);
  if (ending) return [{ points: ending.points, search }];
  return track?.trail ? [{ points: track.trail, search, provisional: true }] : [];
}

/** A picture for each pane. Where the searches share one map, `selected` is the one whose nodes are coloured. */
export function picturesOf(
  scene: Scene,
  geometry: Geometry,
  tracks: readonly Track[],
  palette: Palette,
  selected: number,
): Picture[] {
  // Just after an edit, the tracks are still those of the map before it.
  const fitting = scene.searches.map((_, i) =>
    tracks[i]?.trace.states.length === geometry.nodeCount ? tracks[i] : undefined,
  );
  const all = fitting.map((_, search) => search);
  const stops = scene.stops.map((stop) => geometry.positionOf(stop));
  const { drawing } = kindOf(geometry);
  const pictureOf = (search: number, shown: number[]): Picture => {
    const track = fitting[search];
    const step = track?.trail && track.step;
    const marks = marksOf(geometry, queryFor(scene, search));
    if (modeOf(scene) !== 'search') {
      const survey = isChase(scene) ? undefined : track?.survey;
      const trace = survey ? traceOf(survey) : blankTrace(geometry);
      return {
        geometry,
        drawing,
        palette,
        stops,
        marks,
        survey,
        trace,
        layers: layersOf({}),
        sharers: 1,
        routes: [],
        rivals: [],
      };
    }
    return {
      geometry,
      drawing,
      palette,
      stops,
      marks,
      layers: layersOf(scene.view),
      trace: track?.trace ?? blankTrace(geometry),
      sharers: shown.length,
      routes: shown.flatMap((each) => routeOf(tracks[each], each)),
      rivals: shown.flatMap((each) => {
        const rival = fitting[each];
        return each === search || !rival || endingNow(rival) ? [] : [{ search: each, trace: rival.trace }];
      }),
      step: step && { node: step.expanded.node, reached: step.reached.map(({ node }) => node) },
    };
  };
  return isOverlaid(scene) ? [pictureOf(selected, all)] : all.map((search) => pictureOf(search, [search]));
}

/** How many columns of panes show a map of this width over height the largest. */
export function columnsFor(panes: number, width: number, height: number, aspect: number, headHeight: number): number {
  const scaleWith = (columns: number): number =>
    Math.min(width / columns / aspect, height / Math.ceil(panes / columns) - headHeight);
  // A pane narrower than this has no room for its heading.
  const choices = [1, 2, panes].filter((columns) => columns === 1 || (columns <= panes && width / columns >= 160));
  return choices.reduce((best, columns) => (scaleWith(columns) > scaleWith(best) ? columns : best));
}
