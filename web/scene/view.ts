// How a scene is shown. Links and files carry whatever this schema allows, so a field may be added, but none may be
// removed or change its meaning. Every field is optional, and leaving out those at their defaults keeps links short.
import * as v from 'valibot';
import { finite, whole } from './schema.ts';

const positive = v.pipe(finite, v.gtValue(0));

const distance = v.pipe(finite, v.minValue(0));

const cells = (most: number) =>
  v.optional(v.pipe(v.array(v.strictObject({ x: whole(0), y: whole(0) })), v.maxLength(most)));

export const MOST_SEEKERS = 10_000;
export const MOST_UNITS = 1000;
export const MOST_BUILDINGS = 2000;
export const WIDEST_VISION = 40;

export const PANELS = ['heuristic', 'tree', 'table', 'frontier', 'pseudocode'] as const;
export type PanelName = (typeof PANELS)[number];

export interface SceneView {
  /** The part of the map to show, in the map's units, so that it suits any screen. By default all of it. */
  window?: { x: number; y: number; width: number; height: number };
  /** Whether y is drawn upwards, as on a road map. */
  yUp?: boolean;
  /** Whether several searches share one map. By default each has a pane. */
  overlaid?: boolean;
  /** The index of the search that the caption speaks of, and that colours a shared map. By default 0. */
  selected?: number;
  /** Layers that show unless they are false. Numbers need a near view. */
  frontier?: boolean;
  explored?: boolean;
  numbers?: boolean;
  /** Whether each node has an arrow to its parent. */
  parents?: boolean;
  /** Colours explored nodes by a value. */
  heat?: 'g' | 'h' | 'f' | 'order';
  /** Expansions a second. By default it suits the length of the search. */
  speed?: number;
  /** What is shown with the map, of the selected search. The first is beside it, where there is room. */
  panels?: readonly PanelName[];
  /** Whether the learner is asked which node is expanded next. */
  predict?: boolean;
  /** In place of the search, a distance field to the goals or, `outward`, from the start. Not on meshes. */
  field?: { maxCost?: number; outward?: boolean; flee?: boolean };
  /** In place of the search, the start's field of view. On square and hex grids. */
  sight?: { radius?: number };
  /** In place of the search, seekers who chase the goal. Not on graphs. */
  chase?: {
    seekers?: number;
    strategy?: 'search' | 'keep' | 'sight' | 'rooms' | 'field' | 'mend';
    /** Whether those who are not chasing go round the stops. Without `vision`, that is all of them. */
    patrol?: boolean;
    /** Only those who see the goal, from at most so many nodes away, give chase. */
    vision?: number;
  };
  /** In place of the search, a strategy game. On square grids. */
  game?: {
    units?: number;
    /** The top left cell of each. */
    buildings?: { x: number; y: number }[];
    /** Where each unit stands, or was last sent. Without these, the units set out from the start for the goal. */
    places?: { x: number; y: number }[];
  };
}

/** @internal The package's types must not depend on those of the schema library. */
export const sceneView = v.strictObject({
  window: v.optional(v.strictObject({ x: finite, y: finite, width: positive, height: positive })),
  yUp: v.optional(v.boolean()),
  overlaid: v.optional(v.boolean()),
  selected: v.optional(whole(0)),
  frontier: v.optional(v.boolean()),
  explored: v.optional(v.boolean()),
  numbers: v.optional(v.boolean()),
  parents: v.optional(v.boolean()),
  heat: v.optional(v.picklist(['g', 'h', 'f', 'order'])),
  speed: v.optional(positive),
  panels: v.optional(v.array(v.picklist(PANELS))),
  predict: v.optional(v.boolean()),
  field: v.optional(
    v.strictObject({ maxCost: v.optional(distance), outward: v.optional(v.boolean()), flee: v.optional(v.boolean()) }),
  ),
  sight: v.optional(v.strictObject({ radius: v.optional(distance) })),
  chase: v.optional(
    v.strictObject({
      seekers: v.optional(v.pipe(whole(1), v.maxValue(MOST_SEEKERS))),
      strategy: v.optional(v.picklist(['search', 'keep', 'sight', 'rooms', 'field', 'mend'])),
      patrol: v.optional(v.boolean()),
      vision: v.optional(v.pipe(positive, v.maxValue(WIDEST_VISION))),
    }),
  ),
  game: v.optional(
    v.strictObject({
      units: v.optional(v.pipe(whole(1), v.maxValue(MOST_UNITS))),
      buildings: cells(MOST_BUILDINGS),
      places: cells(MOST_UNITS),
    }),
  ),
}) satisfies v.GenericSchema<SceneView>;
