// What a tool is. Pointer and keyboard both drive one by a beginning, some moves and an end.
import type { Point } from '../../engine/index.ts';
import type { Sheet } from '../../render/sheet.ts';
import type { IconName } from '../../ui/icons.ts';
import type { SceneStore } from '../store.ts';

export interface ToolSettings {
  /** What brushes and shapes put down. */
  paint: 'wall' | 'terrain';
  terrainCost: number;
  /** Across, in cells. */
  size: number;
  /** For links, and for a graph's edges. */
  linkCost: number;
  oneWay: boolean;
}

export const LARGEST_BRUSH = 99;
export const DEFAULT_SETTINGS: ToolSettings = { paint: 'wall', terrainCost: 5, size: 1, linkCost: 1, oneWay: false };

export interface ToolContext<SomeSheet extends Sheet = Sheet> {
  store: SceneStore;
  /** The map as it was when the stroke began. */
  sheet: SomeSheet;
  settings: ToolSettings;
  /** How far from a thing, in map units, still counts as on it. */
  reach: number;
  /** Outlines what is about to change. */
  ghost: (outline: readonly Point[]) => void;
  /** Tells the user why nothing happened, or of a side effect. */
  say: (message: string) => void;
}

/** Changes go to the store as drafts. Whoever drives the stroke commits or abandons them. */
export interface Stroke {
  move?: (to: Point) => void;
  end?: () => void;
}

export interface Tool<SomeSheet extends Sheet = Sheet> {
  id: IconName;
  label: string;
  key: string;
  hint: string;
  settings?: readonly ('paint' | 'size' | 'linkCost' | 'oneWay')[];
  /** Whether it needs two places, so that the keyboard presses Enter at each. */
  twoPlaces?: boolean;
  /** Whether it acts on what is under a marker. Other tools drag the marker. */
  reachesUnderMarkers?: boolean;
  /** Whether it acts on other goals and other units itself. Other tools drag them. */
  editsQuery?: boolean;
  /** A tool without one pans the map. */
  begin?(context: ToolContext<SomeSheet>, at: Point): Stroke | undefined;
}
