// Triangles that fill an outline. Earcut's are meant for drawing: it skips collinear points and leaves flat triangles,
// so a corner of one triangle may lie on the side of another. On a mesh that would be a wall, and so it is mended here.
import earcut, { refine } from 'earcut';
import { WayfrontError } from './error.ts';
import type { NavMeshData } from './navmesh-data.ts';
import { distanceToSide, readRings, type Rings } from './navmesh-rings.ts';
import { turn } from './plane.ts';
import type { Point } from './types.ts';

/**
 * Rounding leads earcut astray where points are all but in line. With whole numbers of this size, its products are exact.
 * They cannot tell very fine details apart, though, so the points as given are the second thing to try.
 */
const WHOLE_RANGE = 2 ** 25;

/** The vertices as earcut takes them, in the order to try. */
function coordinateChoices(vertices: readonly Point[]): number[][] {
  const given = vertices.flatMap(({ x, y }) => [x - vertices[0].x, y - vertices[0].y]);
  const largest = given.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const scale = WHOLE_RANGE / 2 ** Math.ceil(Math.log2(largest));
  return [given.map((value) => Math.round(value * scale)), given];
}

/** Anticlockwise, and without the flat ones. */
function triangulate({ rings, slack }: Rings, vertices: readonly Point[], coordinates: number[]): number[][] {
  let end = 0;
  const holeStarts = rings.slice(0, -1).map(({ length }) => (end += length));
  const indices = earcut(coordinates, holeStarts);
  refine(indices, coordinates);
  const triangles: number[][] = [];
  for (let i = 0; i < indices.length; i += 3) {
    const triangle = indices.slice(i, i + 3);
    const [a, b, c] = triangle.map((vertex) => vertices[vertex]);
    if (Math.min(distanceToSide(a, b, c), distanceToSide(b, c, a), distanceToSide(c, a, b)) <= slack) continue;
    triangles.push(turn(a, b, c) > 0 ? triangle : triangle.reverse());
  }
  return triangles;
}

/** The sides, of polygons and of the space beyond the rings, along which no other side runs the opposite way. */
class LooseSides {
  readonly #surplus = new Map<number, number>();
  readonly #vertexCount: number;

  constructor(rings: readonly Point[][], polygons: readonly number[][]) {
    let first = 0;
    const beyond = rings.map((points) => points.map(() => first++).reverse());
    this.#vertexCount = first;
    for (const loop of [...beyond, ...polygons]) {
      loop.forEach((from, i) => {
        const to = loop[(i + 1) % loop.length];
        const key = this.#key(from, to);
        const surplus = (this.#surplus.get(key) ?? 0) + Math.sign(to - from);
        if (surplus === 0) this.#surplus.delete(key);
        else this.#surplus.set(key, surplus);
      });
    }
  }

  has(from: number, to: number): boolean {
    return this.#surplus.has(this.#key(from, to));
  }

  /** The vertices at their ends. */
  ends(): number[] {
    const count = this.#vertexCount;
    return [...new Set([...this.#surplus.keys()].flatMap((key) => [Math.floor(key / count), key % count]))];
  }

  #key(from: number, to: number): number {
    return Math.min(from, to) * this.#vertexCount + Math.max(from, to);
  }
}

/** Gives each loose side a corner at every vertex that lies on it. */
function stitch(triangles: number[][], vertices: readonly Point[], loose: LooseSides, slack: number): number[][] {
  const ends = loose.ends().sort((one, other) => vertices[one].x - vertices[other].x);

  function countLeftOf(x: number): number {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (vertices[ends[middle]].x < x) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function cornersBetween(from: number, to: number): number[] {
    const [a, b] = [vertices[from], vertices[to]];
    const along = (vertex: number): number => Math.hypot(vertices[vertex].x - a.x, vertices[vertex].y - a.y);
    return ends
      .slice(countLeftOf(Math.min(a.x, b.x) - slack), countLeftOf(Math.max(a.x, b.x) + slack))
      .filter((vertex) => vertex !== from && vertex !== to && distanceToSide(a, b, vertices[vertex]) <= slack)
      .sort((one, other) => along(one) - along(other));
  }

  return triangles.map((triangle) =>
    triangle.flatMap((from, i) => {
      const to = triangle[(i + 1) % 3];
      return loose.has(from, to) ? [from, ...cornersBetween(from, to)] : from;
    }),
  );
}

export function fillOutline(outline: readonly Point[], holes: readonly (readonly Point[])[]): NavMeshData {
  const checked = readRings(outline, holes);
  const { rings, slack } = checked;
  const vertices = rings.flat();
  let strays: number[] = [];
  for (const coordinates of coordinateChoices(vertices)) {
    const triangles = triangulate(checked, vertices, coordinates);
    const polygons = stitch(triangles, vertices, new LooseSides(rings, triangles), slack);
    // With no side left loose, the polygons cover the walkable area exactly once.
    strays = new LooseSides(rings, polygons).ends();
    if (strays.length === 0) return { vertices, polygons };
  }
  const { x, y } = vertices[strays[0]];
  throw new WayfrontError(
    'invalid-map',
    `The outline cannot be triangulated near (${x}, ${y}). Move that point a little.`,
  );
}
