// Positions for a large graph, by pivot MDS (Brandes and Pich, 2006): the distances from a few far-flung
// nodes are projected onto the two directions in which they vary most. The distances are the engine's own.
import { seededRandom } from '../../generate/random.ts';
import type { Positions } from '../../scene/map-data.ts';
import type { Flood } from './flood.ts';

const MOST_PIVOTS = 40;
const FEWEST_PIVOTS = 4;
/** Large graphs get fewer pivots, so that the table of distances has about this many entries at most. */
const TABLE_SIZE = 8_000_000;
const POWER_ITERATIONS = 200;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** A column of squared distances for each pivot. Each pivot is the node furthest from those before it. */
function pivotColumns(nodes: readonly number[], rowOf: Int32Array, count: number, flood: Flood): Float64Array[] {
  const toNearestPivot = new Float64Array(nodes.length).fill(Infinity);
  let pivot = nodes.length - 1;
  return Array.from({ length: count }, () => {
    const column = new Float64Array(nodes.length);
    flood(nodes[pivot], (node, distance) => (column[rowOf[node]] = distance * distance));
    for (let row = 0; row < nodes.length; row++) toNearestPivot[row] = Math.min(toNearestPivot[row], column[row]);
    for (let row = 0; row < nodes.length; row++) if (toNearestPivot[row] > toNearestPivot[pivot]) pivot = row;
    return column;
  });
}

/** Makes every row and every column sum to zero. */
function centre(columns: Float64Array[]): void {
  const rowMeans = new Float64Array(columns[0].length);
  for (const column of columns) {
    const mean = column.reduce((sum, value) => sum + value) / column.length;
    for (let row = 0; row < column.length; row++) rowMeans[row] += (column[row] -= mean) / columns.length;
  }
  for (const column of columns) for (let row = 0; row < column.length; row++) column[row] -= rowMeans[row];
}

/** The rows' coordinates along the two main axes, found by power iteration. */
function project(columns: Float64Array[]): Float64Array[] {
  const products = columns.map((a) => Float64Array.from(columns, (b) => dot(a, b)));
  const random = seededRandom(1);
  const axes: Float64Array[] = [];
  return [0, 1].map(() => {
    let axis = Float64Array.from(columns, () => random.next() - 0.5);
    for (let round = 0; round < POWER_ITERATIONS; round++) {
      axis = Float64Array.from(products, (row) => dot(row, axis));
      for (const earlier of axes) {
        const overlap = dot(axis, earlier);
        axis = axis.map((value, i) => value - overlap * earlier[i]);
      }
      const length = Math.sqrt(dot(axis, axis)) || 1;
      axis = axis.map((value) => value / length);
    }
    axes.push(axis);
    const along = new Float64Array(columns[0].length);
    columns.forEach((column, i) => {
      for (let row = 0; row < along.length; row++) along[row] += column[row] * axis[i];
    });
    // The products square each axis's spread, and this undoes that.
    const spread = dot(along, along) ** 0.25 || 1;
    return along.map((value) => value / spread);
  });
}

/** Nodes in a line would hide an edge that passes some of them, so such a line becomes an arc. The axes are centred. */
function bendIfStraight([x, y]: Float64Array[]): Float64Array[] {
  const spread = dot(x, x);
  if (spread === 0 || dot(y, y) - dot(x, y) ** 2 / spread > 1e-4 * spread) return [x, y];
  const [least, most] = [x.reduce((a, b) => Math.min(a, b)), x.reduce((a, b) => Math.max(a, b))];
  return [x, x.map((value) => ((value - least) * (value - most)) / (most - least))];
}

/** Moves and scales coordinates to run from 0 to at most `side`, and returns how far they reach on each axis. */
function fitInto(axes: Float64Array[], side: number): number[] {
  const least = axes.map((values) => values.reduce((a, b) => Math.min(a, b)));
  const spans = axes.map((values, axis) => values.reduce((a, b) => Math.max(a, b)) - least[axis]);
  const scale = side / (Math.max(...spans) || 1);
  axes.forEach((values, axis) => {
    for (let row = 0; row < values.length; row++) values[row] = (values[row] - least[axis]) * scale;
  });
  return spans.map((span) => span * scale);
}

/** Nodes with the same distances, such as the leaves of a star, land on one spot. This winds them out in a spiral. */
function separate([x, y]: Float64Array[]): void {
  const gap = 0.2;
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  const crowds = new Map<number, number>();
  for (let row = 0; row < x.length; row++) {
    const spot = Math.round((2 * x[row]) / gap) * 2 ** 20 + Math.round((2 * y[row]) / gap);
    const before = crowds.get(spot) ?? 0;
    crowds.set(spot, before + 1);
    x[row] += gap * Math.sqrt(before) * Math.cos(before * goldenAngle);
    y[row] += gap * Math.sqrt(before) * Math.sin(before * goldenAngle);
  }
}

function connectedParts(nodeCount: number, flood: Flood): number[][] {
  const seen = new Uint8Array(nodeCount);
  const parts: number[][] = [];
  for (let first = 0; first < nodeCount; first++) {
    if (seen[first]) continue;
    const part: number[] = [];
    flood(first, (node) => {
      seen[node] = 1;
      part.push(node);
    });
    parts.push(part);
  }
  return parts.sort((a, b) => b.length - a.length);
}

/** Lays out each connected part by itself, at about one unit of area a node, and sets the parts in rows. */
export function pivotLayout(nodeCount: number, flood: Flood): Positions {
  const positions = { x: new Float64Array(nodeCount), y: new Float64Array(nodeCount) };
  const rowOf = new Int32Array(nodeCount);
  const pivots = Math.min(MOST_PIVOTS, Math.max(FEWEST_PIVOTS, Math.floor(TABLE_SIZE / nodeCount)));
  const shelf = { x: 0, y: 0, height: 0 };
  const parts = connectedParts(nodeCount, flood);
  let shelfWidth = 1.5 * Math.sqrt(nodeCount - parts[0].length);
  for (const nodes of parts) {
    nodes.forEach((node, row) => (rowOf[node] = row));
    let axes: Float64Array[] = [new Float64Array(1), new Float64Array(1)];
    if (nodes.length > 1) {
      const columns = pivotColumns(nodes, rowOf, Math.min(pivots, nodes.length), flood);
      centre(columns);
      axes = bendIfStraight(project(columns));
    }
    const side = Math.sqrt(nodes.length);
    fitInto(axes, side);
    separate(axes);
    const [width, height] = fitInto(axes, side);
    shelfWidth = Math.max(shelfWidth, width);
    if (shelf.x + width > shelfWidth) Object.assign(shelf, { x: 0, y: shelf.y + shelf.height, height: 0 });
    nodes.forEach((node, row) => {
      positions.x[node] = shelf.x + axes[0][row];
      positions.y[node] = shelf.y + axes[1][row];
    });
    shelf.x += width + 1;
    shelf.height = Math.max(shelf.height, height + 1);
  }
  return positions;
}
