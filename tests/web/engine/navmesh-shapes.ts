// Meshes written as text, and ways to make a tidy mesh untidy.
import { expect } from 'vitest';
import { area } from './navmesh-oracle.ts';

/** Points from text such as "0,0 1,0 1,1". A third number is a height. */
export const points = (text: string) =>
  text.split(' ').map((point) => {
    const [x, y, ...height] = point.split(',').map(Number);
    return height.length > 0 ? { x, y, z: height[0] } : { x, y };
  });

export const refusal = (code: string, message: string | RegExp) =>
  expect.objectContaining({ name: 'WayfrontError', code, message: expect.stringMatching(message) });

/** Mesh data in which each face has vertices of its own. A face is its points, or their text. */
export function soup(...given) {
  const faces = given.flatMap((face) => (typeof face === 'string' ? [points(face)] : face));
  let count = 0;
  return { vertices: faces.flat(), polygons: faces.map((face) => face.map(() => count++)) };
}

export const facesOf = ({ vertices, polygons }) => polygons.map((corners) => corners.map((index) => vertices[index]));

export const mix = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
  ...(a.z !== undefined && { z: a.z + (b.z - a.z) * share }),
});

/** Cuts each face in two, up to `depth` times over, without a word to its neighbours. Half are turned over. */
export function cutAtRandom(faces, random, depth = 3) {
  return faces.flatMap((face) => {
    if (depth === 0 || random.chance(0.25)) return [random.chance(0.5) ? face : face.toReversed()];
    const [i, j] = [random.below(face.length), random.below(face.length)].sort((a, b) => a - b);
    const [p, q] = [i, j].map((k) => mix(face[k], face[(k + 1) % face.length], 0.05 + 0.9 * random.next()));
    const halves = [
      [p, ...face.slice(i + 1, j + 1), q],
      [q, ...face.slice(j + 1), ...face.slice(0, i + 1), p],
    ];
    const isAlongASide = halves.some((half) => half.every((corner) => Math.abs(area(p, q, corner)) < 1e-9));
    return cutAtRandom(isAlongASide ? [face] : halves, random, depth - 1);
  });
}

/** The heights of all the triangles that lie over or under a point, to within `slack` in plan. */
export function heightsAt(triangles, point, slack = 1e-7) {
  return triangles.flatMap(([a, b, c]) => {
    const whole = area(a, b, c);
    const sides = [
      [b, c],
      [c, a],
      [a, b],
    ];
    const shares = sides.map(([p, q]) => area(p, q, point) / whole);
    const isOver = sides.every(([p, q], i) => shares[i] * Math.abs(whole) >= -slack * Math.hypot(q.x - p.x, q.y - p.y));
    return whole !== 0 && isOver ? [shares[0] * a.z + shares[1] * b.z + shares[2] * c.z] : [];
  });
}

export const apartInSpace = (a, b) => Math.hypot(b.x - a.x, b.y - a.y, (b.z ?? 0) - (a.z ?? 0));

export const lengthOf = (path, apart = apartInSpace) =>
  path.slice(1).reduce((sum, point, i) => sum + apart(path[i], point), 0);
