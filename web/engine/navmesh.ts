import { expectFlag } from './arguments.ts';
import { show, WayfrontError } from './error.ts';
import type { NavMesh as CoreMesh } from './generated/core.js';
import { Grid } from './grid.ts';
import {
  packMesh,
  pointFault,
  unpackMesh,
  unpackPoints,
  type MeshPoint,
  type NavMeshData,
  type PackedMesh,
} from './navmesh-data.ts';
import { fillOutline } from './navmesh-outline.ts';
import { Owned } from './owned.ts';
import { beginQuery } from './query.ts';
import { call, core } from './runtime.ts';
import { Space, type Places } from './space.ts';
import type { Point, SearchOptions } from './types.ts';

export interface MeshSearchOptions extends SearchOptions<MeshPoint> {
  /**
   * Moves a start, waypoint or goal that is off the mesh to the nearest point on it. If that is out of reach, the path is
   * `'partial'` and goes to the nearest point that is not.
   */
  closest?: boolean;
}

/** How the core is told that a point has no height. */
const ANY_HEIGHT = NaN;

function expectMeshPoint(point: MeshPoint, role: string): void {
  const fault = pointFault(point);
  if (fault) throw new WayfrontError('invalid-argument', `${role} ${fault}`);
}

function meshPlaces(hasHeights: boolean): Places<MeshPoint, MeshSearchOptions> {
  return {
    optionNames: ['closest'],
    addStop(module, point, role, { closest }) {
      expectMeshPoint(point, role);
      if (closest !== undefined && expectFlag(closest, 'closest')) module.acceptClosest();
      module._add_stop(point.x, point.y, point.z ?? ANY_HEIGHT);
    },
    readPath: (module, address, length) =>
      unpackPoints(module.HEAPF64 as Float64Array, address >>> 3, length, hasHeights),
  };
}

/** Convex polygons, crossed at any angle. A path is its corner points. To change one, make another from `toData()`. */
export class NavMesh extends Space<MeshPoint, MeshSearchOptions> {
  readonly kind = 'navmesh';
  readonly polygonCount: number;
  readonly vertexCount: number;
  readonly #mesh: Owned<CoreMesh>;

  constructor(data: NavMeshData) {
    const { coordinates, hasHeights, sizes, corners } = packMesh(data);
    const mesh = new Owned(
      call(() => new (core().NavMesh)(coordinates, hasHeights, sizes, corners)),
      'mesh',
    );
    super(mesh, meshPlaces(hasHeights));
    this.#mesh = mesh;
    this.polygonCount = sizes.length;
    this.vertexCount = coordinates.length / 3;
  }

  /**
   * Covers a square grid's open cells with rectangles. Cell (x, y) reaches from x to x + 1 and from y to y + 1. Whatever the
   * diagonal rule, no path passes between walls that touch at a corner. The grid may have no costs, links or one-way cells.
   */
  static fromGrid(grid: Grid): NavMesh {
    if (!(grid instanceof Grid)) {
      throw new WayfrontError('invalid-argument', `NavMesh.fromGrid takes a Grid, not ${show(grid)}.`);
    }
    return new NavMesh(unpackMesh(call(() => core().meshFromGrid(grid.handle) as PackedMesh)));
  }

  /** Fills an outline with triangles. The rings may run either way, and may not touch or cross. */
  static fromOutline(outline: readonly Point[], holes: readonly (readonly Point[])[] = []): NavMesh {
    return new NavMesh(fillOutline(outline, holes));
  }

  /** A copy of everything, from which `new NavMesh` makes the same map. */
  toData(): NavMeshData {
    return unpackMesh(call(() => this.#mesh.get().packed() as PackedMesh));
  }

  /** Whether the straight line between two points stays on the mesh. One that just touches a wall may count either way. */
  lineOfSight(from: MeshPoint, to: MeshPoint): boolean {
    expectMeshPoint(from, 'The start');
    expectMeshPoint(to, 'The end');
    const module = core();
    beginQuery(module, {}, []);
    for (const { x, y, z } of [from, to]) module._add_stop(x, y, z ?? ANY_HEIGHT);
    return call(() => module.meshSight(this.#mesh.get()));
  }

  /** The index of the polygon under a point, or -1. `z` chooses the nearest floor; without it, the lowest is meant. */
  locate(point: MeshPoint): number {
    expectMeshPoint(point, 'The position');
    return call(() => this.#mesh.get().locate(point.x, point.y, point.z ?? ANY_HEIGHT));
  }
}
