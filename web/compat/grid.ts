import { expectCount } from '../engine/arguments.ts';
import { show, WayfrontError } from '../engine/error.ts';
import { checkGridSize } from '../engine/limits.ts';
import { DiagonalMovement } from './constants.ts';
import { hide, nodesOn, type Node } from './nodes.ts';
import { newWalls, setWall, shareWalls, type Walls } from './walls.ts';

/** Rows of cells, in which whatever is truthy is a wall. */
export type Matrix = readonly ArrayLike<unknown>[];

/** Up, right, down and left. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** How many of the two cells beside a diagonal move must be open. */
const OPEN_SIDES: Record<number, number | undefined> = {
  [DiagonalMovement.Always]: 0,
  [DiagonalMovement.IfAtMostOneObstacle]: 1,
  [DiagonalMovement.OnlyWhenNoObstacles]: 2,
  [DiagonalMovement.Never]: Infinity,
};

/** @internal */
export const badMovement = (value: unknown): WayfrontError =>
  new WayfrontError('invalid-option', `Incorrect value of diagonalMovement: ${show(value)}.`);

/** @internal */
export const outsideGrid = (x: unknown, y: unknown, { width, height }: Grid): WayfrontError =>
  new WayfrontError('outside-map', `(${show(x)}, ${show(y)}) is not a cell of this ${width}×${height} grid.`);

/** What a grid keeps besides the original's fields. */
interface Backing {
  walls: Walls;
  nodes?: Node[][];
  /** Once a program has put in nodes of its own, they are the truth, and are read before each search. */
  hasOwnNodes?: boolean;
}

// Not #private, which would break under the proxies of reactive frameworks.
const BACKING = Symbol('backing');

type Backed = Grid & { [BACKING]?: Backing };

/** On each grid and not on the class, since `{ ...grid }` and `structuredClone` copy only what is an object's own. */
const NODES: PropertyDescriptor & ThisType<Required<Backed>> = {
  enumerable: true,
  configurable: true,
  get(): Node[][] {
    const backing = this[BACKING];
    return (backing.nodes ??= nodesOn(backing.walls, () => (backing.hasOwnNodes = true)));
  },
  set(nodes: Node[][]): void {
    Object.assign(this[BACKING], { nodes, hasOwnNodes: true });
  },
};

function standOn(grid: Grid, walls: Walls): Grid {
  grid.width = walls.width;
  grid.height = walls.height;
  hide(grid, BACKING, { walls } satisfies Backing);
  return Object.defineProperty(grid, 'nodes', NODES);
}

/** There are none where the nodes are the truth: in a deep copy, and after a node, a row or the size has changed. */
function trustedWalls({ width, height, [BACKING]: backing }: Backed): Walls | undefined {
  if (!backing || backing.hasOwnNodes) return undefined;
  return backing.walls.width === width && backing.walls.height === height ? backing.walls : undefined;
}

/** A size that is not whole, as pixels over a tile's size often is, has never been a grid. Text has. */
const side = (value: unknown, what: string): number => expectCount(typeof value === 'string' ? +value : value, what, 0);

export class Grid {
  declare width: number;
  declare height: number;
  /** `nodes[y][x]`. Writing to a node's `walkable` changes the grid. */
  declare nodes: Node[][];

  constructor(matrix: Matrix);
  constructor(width: number, height: number, matrix?: Matrix);
  constructor(first: number | Matrix, second?: number, third?: Matrix) {
    const matrix = typeof first === 'object' ? first : third;
    const width = side(typeof first === 'object' ? first[0]?.length : first, 'width');
    const height = side(typeof first === 'object' ? first.length : second, 'height');
    checkGridSize(width, height);
    const walls = newWalls(width, height);
    standOn(this, walls);
    if (matrix === undefined) return;
    if (matrix.length !== height || matrix[0].length !== width) {
      throw new WayfrontError('invalid-argument', 'Matrix size does not fit');
    }
    const { cells } = walls;
    for (let y = 0; y < height; y++) {
      const row = matrix[y];
      for (let x = 0; x < width; x++) if (row[x]) cells[y * width + x] = 1;
    }
  }

  getNodeAt(x: number, y: number): Node {
    return this.nodes[y][x];
  }

  isInside(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  isWalkableAt(x: number, y: number): boolean {
    if (!this.isInside(x, y)) return false;
    const walls = trustedWalls(this);
    if (!walls) return this.nodes[y][x].walkable;
    if (x % 1 !== 0 || y % 1 !== 0) throw outsideGrid(x, y, this);
    return walls.cells[y * this.width + +x] === 0;
  }

  setWalkableAt(x: number, y: number, walkable: boolean): void {
    if (!this.isInside(x, y) || x % 1 !== 0 || y % 1 !== 0) throw outsideGrid(x, y, this);
    const walls = trustedWalls(this);
    if (walls) setWall(walls, +x, +y, !walkable);
    else this.nodes[y][x].walkable = walkable;
  }

  /** The straight neighbours clockwise from above, then the diagonal ones clockwise from the top left. */
  getNeighbors({ x, y }: Pick<Node, 'x' | 'y'>, diagonalMovement: DiagonalMovement): Node[] {
    const needed = OPEN_SIDES[diagonalMovement];
    if (needed === undefined) throw badMovement(diagonalMovement);
    const isOpen = ([dx, dy]: readonly number[]): boolean => this.isWalkableAt(x + dx, y + dy);
    const diagonals = SIDES.flatMap((next, i) => {
      const last = SIDES[(i + 3) % 4];
      return [last, next].filter(isOpen).length >= needed ? [[last[0] + next[0], last[1] + next[1]]] : [];
    });
    return [...SIDES, ...diagonals].filter(isOpen).map(([dx, dy]) => this.nodes[y + dy][x + dx]);
  }

  /** It takes no time, and no search needs it. */
  clone(): Grid {
    const walls = trustedWalls(this) ?? scan(this, (x, y) => this.nodes[y][x].walkable);
    return standOn(Object.create(Grid.prototype) as Grid, shareWalls(walls));
  }

  toJSON(): Pick<Grid, 'width' | 'height' | 'nodes'> {
    return { width: this.width, height: this.height, nodes: this.nodes };
  }
}

const plainIsWalkableAt: unknown = Reflect.get(Grid.prototype, 'isWalkableAt');
const scanned = new WeakMap<Grid, Walls>();

function scan(grid: Grid, isWalkable: (x: number, y: number) => boolean): Walls {
  const { width, height } = grid;
  let walls = scanned.get(grid);
  if (walls?.width !== width || walls.height !== height) scanned.set(grid, (walls = newWalls(width, height)));
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) setWall(walls, x, y, !isWalkable(x, y));
  return walls;
}

/** @internal A grid with its own nodes or its own `isWalkableAt`, or one that is not ours, is asked about every cell. */
export function wallsOf(grid: Grid): Walls {
  const walls = Reflect.get(grid, 'isWalkableAt') === plainIsWalkableAt ? trustedWalls(grid) : undefined;
  return walls ?? scan(grid, (x, y) => grid.isWalkableAt(x, y));
}
