// `grid.nodes`. Searches do not use it, so a node is made only when it is asked for, and writes pass through to the walls.
import { setWall, type Walls } from './walls.ts';

export class Node {
  x: number;
  y: number;
  walkable: boolean;

  constructor(x: number, y: number, walkable = true) {
    this.x = x;
    this.y = y;
    this.walkable = walkable;
  }
}

/** Adds a property that copies and lists of keys pass over. A proxy may wrap its value only if it is writable. */
export function hide(owner: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(owner, key, { value, writable: true, configurable: true });
}

const WALLS = Symbol('walls');

type GridNode = Node & { [WALLS]: Walls };

const WALKABLE: PropertyDescriptor & ThisType<GridNode> = {
  enumerable: true,
  configurable: true,
  get(): boolean {
    return this[WALLS].cells[this.y * this[WALLS].width + this.x] === 0;
  },
  set(walkable: unknown): void {
    setWall(this[WALLS], this.x, this.y, !walkable);
  },
};

function nodeOn(walls: Walls, x: number, y: number): Node {
  const node = Object.create(Node.prototype) as Node;
  node.x = x;
  node.y = y;
  hide(node, WALLS, walls);
  return Object.defineProperty(node, 'walkable', WALKABLE);
}

const BEHIND = Symbol('items');

interface Behind<Item> {
  /** With a hole for each that has not been made. */
  items: Item[];
  make: (index: number) => Item;
  onReplaced: () => void;
}

/** For each index. All the arrays share them, so an item takes no function of its own. */
const accessors: PropertyDescriptor[] = [];

function accessorAt(index: number): PropertyDescriptor & ThisType<{ [BEHIND]: Behind<unknown> }> {
  return {
    enumerable: true,
    configurable: true,
    get(): unknown {
      const { items, make } = this[BEHIND];
      return index in items ? items[index] : (items[index] = make(index));
    },
    set(item: unknown): void {
      this[BEHIND].items[index] = item;
      this[BEHIND].onReplaced();
    },
  };
}

/** A real array, since `structuredClone` and `postMessage` refuse a proxy. Its items are made when first read. */
function watchedArray<Item>(length: number, make: (index: number) => Item, onReplaced: () => void): Item[] {
  const array: Item[] = [];
  hide(array, BEHIND, { items: new Array<Item>(length), make, onReplaced } satisfies Behind<Item>);
  for (let i = 0; i < length; i++) Object.defineProperty(array, i, (accessors[i] ??= accessorAt(i)));
  return array;
}

/** `onReplaced` is called when a node or a row is replaced, after which the walls no longer tell the whole story. */
export function nodesOn(walls: Walls, onReplaced: () => void): Node[][] {
  const rowAt = (y: number): Node[] => watchedArray(walls.width, (x) => nodeOn(walls, x, y), onReplaced);
  return watchedArray(walls.height, rowAt, onReplaced);
}
