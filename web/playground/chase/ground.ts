// What a crowd needs of its map, so that the seekers and their strategies are the same on grids and on meshes.
import type { MeshPoint, Point } from '../../engine/index.ts';

/** The way to one target, from anywhere. */
export interface Flow {
  /** Where to head for, if anywhere. */
  next: (from: MeshPoint) => MeshPoint | undefined;
  /** Returns whether that took a new field. */
  aim: (target: MeshPoint) => boolean;
  dispose: () => void;
}

export interface Ground {
  /** How far a seeker goes in a frame, in the plane. */
  pace: number;
  /** Whether a seeker can stop and turn anywhere, as against only in the middle of a cell. */
  isContinuous: boolean;
  positionOf: (place: MeshPoint) => Point;
  /** The middle of a node, if a seeker can stand there. */
  placeIn: (node: number) => MeshPoint | undefined;
  isOpen: (place: MeshPoint) => boolean;
  mayConnect: (from: MeshPoint, to: MeshPoint) => boolean;
  /** With `roomsFirst`, by the coarse search that this kind of map has. */
  path: (from: MeshPoint, to: MeshPoint, roomsFirst: boolean) => MeshPoint[];
  /** Whether a step of a path can still be made. */
  canStep: (from: MeshPoint, to: MeshPoint) => boolean;
  /** Where to head for, if the target can be walked to in a straight line. */
  straightStep: (from: MeshPoint, to: MeshPoint) => MeshPoint | undefined;
  flow: () => Flow;
  /** Who can see a target from no further than `radius` nodes. */
  watch: (target: MeshPoint, radius: number) => { sees: (from: MeshPoint) => boolean; cells?: Int32Array };
}

/** In frames: how long a seeker takes to cross the map. */
export const CROSSING_FRAMES = 420;
