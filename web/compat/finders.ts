// Each finder keeps its promise about the path, by whichever of the engine's searches does that fastest.
import type { DiagonalRule, Point, SearchOptions } from '../engine/types.ts';
import { DiagonalMovement, Heuristic } from './constants.ts';
import { badMovement, outsideGrid, wallsOf, type Grid } from './grid.ts';
import { findWithHeuristic } from './own-heuristic.ts';
import { borrowMirror } from './mirrors.ts';
import type { Path } from './paths.ts';

export interface FinderOptions {
  /** By default `Never`, and for `JumpPointFinder`, `IfAtMostOneObstacle`. */
  diagonalMovement?: DiagonalMovement;
  /** With `dontCrossCorners`, the older way to give `diagonalMovement`. */
  allowDiagonal?: boolean;
  dontCrossCorners?: boolean;
  heuristic?: Heuristic;
  /** Multiplies the heuristic. Above 1, the path may be up to this many times the shortest. */
  weight?: number;
  /** Has no effect: the search always finishes. */
  timeLimit?: number;
  /** These two have no effect: a search leaves no marks on the nodes. */
  trackRecursion?: boolean;
  trackJumpRecursion?: boolean;
}

const RULES: Record<number, DiagonalRule | undefined> = {
  [DiagonalMovement.Always]: 'always',
  [DiagonalMovement.Never]: 'never',
  [DiagonalMovement.IfAtMostOneObstacle]: 'one-corner',
  [DiagonalMovement.OnlyWhenNoObstacles]: 'no-corner-cutting',
};

const noEstimate: Heuristic = () => 0;

const BUILT_IN = new Map<Heuristic, SearchOptions['heuristic']>([
  [noEstimate, 'zero'],
  ...Object.entries(Heuristic).map(([name, heuristic]) => [heuristic, name as keyof typeof Heuristic] as const),
]);

/** A diagonal that is barely dearer than a straight move gives the fewest moves, and the shortest path among those. */
const BARELY_DEARER = 1 + 2 ** -14;
/** The original's best-first search is A* with this weight. */
const GREEDY_WEIGHT = 1e6;
const HEAVIEST = 1e9;

interface Manner {
  aim: 'shortest' | 'fewest-moves' | 'any';
  /** A search sets out from a cell even if that is a wall, and these set out from the goal as well. */
  fromBothEnds?: boolean;
}

function movementOf({ diagonalMovement, allowDiagonal, dontCrossCorners }: FinderOptions): DiagonalMovement {
  if (diagonalMovement) return diagonalMovement;
  if (!allowDiagonal) return DiagonalMovement.Never;
  return dontCrossCorners ? DiagonalMovement.OnlyWhenNoObstacles : DiagonalMovement.IfAtMostOneObstacle;
}

const isIndex = (value: number, count: number): boolean => Number.isInteger(value) && value >= 0 && value < count;

/** Its fields are read by each search, and so may be changed between them. */
export abstract class Finder {
  allowDiagonal: boolean | undefined;
  dontCrossCorners: boolean | undefined;
  diagonalMovement: DiagonalMovement;
  heuristic: Heuristic;
  weight: number;

  constructor(options?: FinderOptions | null) {
    const given = options ?? {};
    this.allowDiagonal = given.allowDiagonal;
    this.dontCrossCorners = given.dontCrossCorners;
    this.diagonalMovement = movementOf(given);
    const isStraight = this.diagonalMovement === DiagonalMovement.Never;
    this.heuristic = given.heuristic || (isStraight ? Heuristic.manhattan : Heuristic.octile);
    this.weight = given.weight || 1;
  }

  /** @internal */
  get manner(): Manner {
    return { aim: 'shortest' };
  }

  /** Every cell from the start to the goal, or `[]` if there is no path. The grid is left as it was. */
  findPath(startX: number, startY: number, endX: number, endY: number, grid: Grid): Path {
    const rule = RULES[this.diagonalMovement];
    if (!rule) throw badMovement(this.diagonalMovement);
    const start = { x: +startX, y: +startY };
    const goal = { x: +endX, y: +endY };
    if (!isIndex(start.x, grid.width) || !isIndex(start.y, grid.height)) throw outsideGrid(startX, startY, grid);
    if (!isIndex(goal.y, grid.height)) throw outsideGrid(endX, endY, grid);
    // The original throws for a goal above or below the grid, but finds no path to one beside it.
    if (!isIndex(goal.x, grid.width)) return [];

    const { aim, fromBothEnds } = this.manner;
    const walls = wallsOf(grid);
    const { grid: mirror, giveBack } = borrowMirror(walls, rule, aim === 'fewest-moves' ? BARELY_DEARER : Math.SQRT2);
    const opened = (fromBothEnds ? [start, goal] : [start]).filter(({ x, y }) => walls.cells[y * walls.width + x]);
    const heuristic = BUILT_IN.get(this.heuristic);
    const weight = Math.min(Math.max(+this.weight || 0, 0), HEAVIEST);
    let path: Point[];
    try {
      for (const { x, y } of opened) mirror.setWall(x, y, false);
      if (aim === 'fewest-moves' || (aim === 'shortest' && heuristic && (weight <= 1 || heuristic === 'zero'))) {
        ({ path } = mirror.findPath(start, goal));
      } else if (heuristic) {
        ({ path } = mirror.findPath(start, goal, { heuristic, weight: aim === 'any' ? GREEDY_WEIGHT : weight }));
      } else {
        const algorithm = aim === 'any' ? 'greedy' : 'astar';
        path = findWithHeuristic(mirror, [start, goal], { algorithm, weight }, this.heuristic);
      }
    } finally {
      for (const { x, y } of opened) mirror.setWall(x, y, true);
      giveBack();
    }
    return path.map(({ x, y }) => [x, y]);
  }
}

export class AStarFinder extends Finder {}

export class BestFirstFinder extends AStarFinder {
  /** @internal */
  override get manner(): Manner {
    return { aim: 'any' };
  }
}

export class DijkstraFinder extends AStarFinder {
  override heuristic = noEstimate;
}

export class BreadthFirstFinder extends Finder {
  /** @internal */
  override get manner(): Manner {
    return { aim: 'fewest-moves' };
  }
}

export class BiAStarFinder extends Finder {
  /** @internal */
  override get manner(): Manner {
    return { aim: 'shortest', fromBothEnds: true };
  }
}

export class BiBestFirstFinder extends BiAStarFinder {
  /** @internal */
  override get manner(): Manner {
    return { aim: 'any', fromBothEnds: true };
  }
}

export class BiDijkstraFinder extends BiAStarFinder {
  override heuristic = noEstimate;
}

export class BiBreadthFirstFinder extends Finder {
  /** @internal */
  override get manner(): Manner {
    return { aim: 'fewest-moves', fromBothEnds: true };
  }
}

export class IDAStarFinder extends Finder {}

class JumpFinder extends Finder {}

export interface JumpPointFactory {
  (options?: FinderOptions | null): Finder;
  new (options?: FinderOptions | null): Finder;
}

/** Like the original, it works with or without `new`, and knows neither `allowDiagonal` nor `weight`. */
export const JumpPointFinder = function (options?: FinderOptions | null): Finder {
  const { diagonalMovement = 0, heuristic } = options ?? {};
  return new JumpFinder({
    diagonalMovement: (RULES[diagonalMovement] && diagonalMovement) || DiagonalMovement.IfAtMostOneObstacle,
    heuristic: heuristic ?? Heuristic.manhattan,
  });
} as JumpPointFactory;
export type JumpPointFinder = Finder;
