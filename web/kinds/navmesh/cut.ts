// Cuts a convex obstacle out of a mesh. Only the polygons that it touches change, so floors, heights and fences stay.
//
// Each is split along the obstacle's sides in turn, and the part that is inside them all is dropped. A vertex
// that is put on an edge goes into the polygon across that edge too, so that the two go on sharing their vertices.
import type { MeshPoint, NavMeshData, Point } from '../../engine/index.ts';
import type { MeshGeometry } from './geometry.ts';
import { between, turn } from '../../engine/plane.ts';
import { areaOf } from './plane.ts';

/** As a share of the mesh's size: a vertex this near to a side of the obstacle is on it, which avoids slivers. */
const SNAP = 1e-6;

class Cutter {
  readonly vertices: MeshPoint[];
  /** Whether a vertex is at an end of an edge that has been split. */
  readonly touched = new Set<number>();
  readonly #splits = new Map<string, number>();
  readonly #snap: number;

  constructor(vertices: readonly MeshPoint[], snap: number) {
    this.vertices = [...vertices];
    this.#snap = snap;
  }

  /** The polygon with the vertices that have been put on its edges. */
  refined(polygon: readonly number[]): number[] {
    const from = (a: number, b: number): number[] => {
      const middle = this.#splits.get(Cutter.#key(a, b));
      return middle === undefined ? [a] : [...from(a, middle), ...from(middle, b)];
    };
    return polygon.flatMap((vertex, i) => from(vertex, polygon[(i + 1) % polygon.length]));
  }

  /** How far a vertex is on the inner side of the line from `a` to `b`. */
  depth(vertex: number, a: Point, b: Point): number {
    const depth = turn(a, b, this.vertices[vertex]) / Math.hypot(b.x - a.x, b.y - a.y);
    return Math.abs(depth) < this.#snap ? 0 : depth;
  }

  split(whole: readonly number[], a: Point, b: Point): { outside?: number[]; inside?: number[] } {
    const polygon = this.refined(whole);
    const depths = polygon.map((vertex) => this.depth(vertex, a, b));
    if (depths.every((depth) => depth <= 0)) return { outside: polygon };
    if (depths.every((depth) => depth >= 0)) return { inside: polygon };
    const [outside, inside]: number[][] = [[], []];
    polygon.forEach((vertex, i) => {
      const [before, next] = [(i + polygon.length - 1) % polygon.length, (i + 1) % polygon.length];
      if (depths[i] < 0 || (depths[i] === 0 && Math.min(depths[before], depths[next]) < 0)) outside.push(vertex);
      if (depths[i] > 0 || (depths[i] === 0 && Math.max(depths[before], depths[next]) > 0)) inside.push(vertex);
      if (depths[i] * depths[next] >= 0) return;
      const crossing = this.#splitEdge(vertex, polygon[next], depths[i] / (depths[i] - depths[next]));
      outside.push(crossing);
      inside.push(crossing);
    });
    return { outside, inside };
  }

  /** The parts of a fence that lie outside the obstacle. */
  trim(fence: readonly number[], sides: readonly (readonly [Point, Point])[]): number[][] {
    const parts: number[][] = [];
    let [from, to] = fence;
    for (const [a, b] of sides) {
      if (this.depth(from, a, b) > this.depth(to, a, b)) [from, to] = [to, from];
      const [least, most] = [this.depth(from, a, b), this.depth(to, a, b)];
      if (most <= 0) return [[...fence]];
      if (least >= 0) continue;
      const crossing = this.#addBetween(from, to, least / (least - most));
      parts.push([from, crossing]);
      from = crossing;
    }
    return parts;
  }

  #addBetween(a: number, b: number, share: number): number {
    return this.vertices.push(between(this.vertices[a], this.vertices[b], share)) - 1;
  }

  #splitEdge(a: number, b: number, share: number): number {
    const vertex = this.#addBetween(a, b, share);
    this.#splits.set(Cutter.#key(a, b), vertex);
    this.touched.add(a).add(b);
    return vertex;
  }

  static #key(a: number, b: number): string {
    return a < b ? `${a} ${b}` : `${b} ${a}`;
  }
}

/** `obstacle` is a `convexHull`. Gives nothing if it misses the mesh, or would leave none of it. */
export function cutObstacle({ data, bounds }: MeshGeometry, obstacle: readonly Point[]): NavMeshData | undefined {
  if (obstacle.length < 3) return undefined;
  const cutter = new Cutter(data.vertices, SNAP * Math.max(bounds.width, bounds.height));
  const sides = obstacle.map((from, i) => [from, obstacle[(i + 1) % obstacle.length]] as const);
  const isClear = (polygon: number[]): boolean => {
    if (sides.some(([a, b]) => polygon.every((vertex) => cutter.depth(vertex, a, b) <= 0))) return true;
    const corners = polygon.map((vertex) => data.vertices[vertex]);
    const winding = Math.sign(areaOf(corners));
    if (winding === 0) return true;
    return corners.some((a, i) =>
      obstacle.every((point) => winding * turn(a, corners[(i + 1) % corners.length], point) < 0),
    );
  };

  const pieces: number[][] = [];
  let isCut = false;
  for (const polygon of data.polygons) {
    if (isClear(polygon)) {
      pieces.push(polygon);
      continue;
    }
    let rest: number[] | undefined = polygon;
    for (let i = 0; rest && i < sides.length; i++) {
      const { outside, inside } = cutter.split(rest, ...sides[i]);
      if (outside) pieces.push(outside);
      rest = inside;
    }
    isCut ||= rest !== undefined;
  }
  if (!isCut || pieces.length === 0) return undefined;
  const polygons = pieces.map((piece) =>
    piece.some((vertex) => cutter.touched.has(vertex)) ? cutter.refined(piece) : piece,
  );
  const fences = data.fences?.flatMap((fence) => cutter.trim(fence, sides));
  return { ...data, vertices: cutter.vertices, polygons, ...(fences && { fences }) };
}
