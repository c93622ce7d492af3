// Some meshes come with their neighbours settled: polygons that share two vertices in a row are joined, and no others.
// The core also joins sides that merely lie along each other, so in such a mesh those have to be fenced.
import type { NavMeshData } from './navmesh-data.ts';
import { after, unsharedSides } from './navmesh-sides.ts';
import { apart, boundsOf, distanceToSide } from './plane.ts';
import { pointsNear } from './points-near.ts';

/** As in cpp/wayfront/space/mesh_faces.cpp. */
function weldDistanceOf({ vertices, polygons }: NavMeshData): number {
  const { left, right, top, bottom } = boundsOf(polygons.flat().map((vertex) => vertices[vertex]));
  const [size, remoteness] = [Math.hypot(right - left, bottom - top), Math.hypot(left, top)];
  let [length, count] = [0, 0];
  for (const corners of polygons) {
    corners.forEach((from, i) => (length += apart(vertices[from], vertices[corners[after(i, corners)]])));
    count += corners.length;
  }
  return Math.max(
    1e-10 * size + 1e-14 * remoteness,
    Math.min(1e-5 * size + 3e-7 * remoteness, (1e-3 * length) / count),
  );
}

/** The same mesh, with a fence on each side that would otherwise be joined to one whose vertices it does not share. */
export function fenceUnsharedSides(data: NavMeshData): NavMeshData {
  // Bad indices are left for the constructor to name.
  if (!data.polygons.every((corners) => corners.every((vertex) => vertex in data.vertices))) return data;
  const sides = unsharedSides(data);
  const ends = sides.flat().map((vertex) => data.vertices[vertex]);
  // The margins either way make it fence a little more than the core would join. A fence on a wall does no harm.
  const weld = weldDistanceOf(data);
  const near = pointsNear(ends, 2 * weld);

  function lieAlong(one: number, other: number): boolean {
    const four = [ends[2 * one], ends[2 * one + 1], ends[2 * other], ends[2 * other + 1]];
    const [a, b, c, d] = four;
    if ((b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y) >= 0) return false;
    const shared = four.filter((end, i) => distanceToSide(four[i ^ 2], four[i ^ 3], end) <= 1.1 * weld);
    return shared.some((end) => shared.some((far) => apart(end, far) > 1.3 * weld));
  }

  const fenced = new Set<number>();
  for (const side of sides.keys()) {
    for (const end of near(ends[2 * side], ends[2 * side + 1])) {
      if (lieAlong(side, end >> 1)) fenced.add(side).add(end >> 1);
    }
  }
  if (fenced.size === 0) return data;
  return { ...data, fences: [...(data.fences ?? []), ...sides.filter((_, side) => fenced.has(side))] };
}
