// What a game is asked for, and what each of its frames tells.
import type { Point } from '../../../engine/index.ts';
import type { Box } from '../../../game/cover.ts';
import type { SceneView } from '../../../scene/view.ts';

export type GameSettings = NonNullable<SceneView['game']>;

export const USUAL_UNITS = 60;
export const BUILDING_SIDE = 4;

export const buildingAt = ({ x, y }: Point): Box => ({ x, y, width: BUILDING_SIDE, height: BUILDING_SIDE });

export interface GroupOrder {
  /** By index. */
  units: number[];
  to: Point;
}

export interface GameRequest {
  settings: GameSettings;
  orders: GroupOrder[];
  /** The units whose routes are wanted. */
  routed: number[];
  /** Whether to begin with new units. */
  afresh: boolean;
  /** With 0 nobody moves. */
  frames: number;
}

/** Places are those of its top left cell. */
export interface UnitReport extends Point {
  size: number;
  goal: Point;
  state: 'resting' | 'waiting' | 'walking';
  isCutOff: boolean;
}

export interface GameFrame {
  /** Spent on the game's rules, searches included, and not on drawing. */
  milliseconds: number;
  units: UnitReport[];
  /** x and y in turn of the middle of a unit, at each corner of what is left of its path. */
  routes: Float32Array[];
  /** In frames, for each unit that got its path since the last order. */
  waits: number[];
}
