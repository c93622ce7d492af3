import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test } from 'vitest';
import { Grid, init, NavMesh } from '../../../web/engine/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { at } from './drawn-grid.ts';
import { gridFloor, outlineFloor, randomMotion } from './navmesh-floors.ts';
import { oracleFor } from './navmesh-oracle.ts';
import { cutAtRandom, facesOf, points, refusal, soup } from './navmesh-shapes.ts';
import { SOAK } from './random-maps.ts';

const [LEFT, RIGHT] = ['0,0 1,0 1,1 0,1', '1,0 2,0 2,1 1,1'];
const T_JUNCTION = ['0,0 2,0 2,2 0,2', '2,0 4,0 4,1 2,1', '2,1 4,1 4,2 2,2'];

const route = (data, ends, options = {}) => new NavMesh(data).findPath(...points(ends), options);
const slab = (left, right, z, depth = 10) =>
  `${left},0,${z} ${right},0,${z} ${right},${depth},${z} ${left},${depth},${z}`;

beforeAll(init);

describe('sides that lie along each other', () => {
  test('are joined though each polygon has its own vertices', () => {
    expect(route(soup(LEFT, RIGHT), '0.5,0.5 1.5,0.5')).toMatchObject({ cost: 1, optimal: true });
  });

  test('are joined through a T-junction', () => {
    expect(['1,1 3,0.25', '1,1 3,1.75'].map((ends) => route(soup(...T_JUNCTION), ends).path.length)).toEqual([2, 2]);
  });

  test('are joined only as far as they overlap', () => {
    const { path } = route(soup('0,0 2,0 2,2 0,2', '2,1 4,1 4,3 2,3'), '1.5,0 4,1.5');
    expect(path).toEqual(points('1.5,0 2,1 4,1.5'));
  });

  test.each([1e-6, -1e-6])('are joined across the %s that rounding leaves', (gap) => {
    expect(route(soup(LEFT, `${1 + gap},0 2,0 2,1 ${1 + gap},1`), '0.5,0.5 1.5,0.5').cost).toBe(1);
  });

  test('are not joined across a real gap, however large the rest of the mesh', () => {
    const parted = soup(LEFT, '1.01,0 2,0 2,1 1.01,1', '1e7,0 1e7,1 9999999,0');
    expect(route(parted, '0.5,0.5 1.5,0.5').reason).toBe('disconnected');
  });

  test('leave the data as it was given', () => {
    const data = { ...soup(...T_JUNCTION), fences: [[4, 7]], maxStep: 2 };
    expect(new NavMesh(data).toData()).toStrictEqual(data);
  });
});

describe('a step', () => {
  const stair = (rise, risers) =>
    soup(
      ...[0, 1, 2, 3].flatMap((i) => [
        slab(i, i + 1, i * rise, 2),
        ...(risers && i > 0
          ? [`${i},0,${(i - 1) * rise} ${i},2,${(i - 1) * rise} ${i},2,${i * rise} ${i},0,${i * rise}`]
          : []),
      ]),
    );

  test.each([false, true])('is climbed, and counts in the cost (with risers: %s)', (risers) => {
    expect(route(stair(0.25, risers), '0.5,1 2.5,1')).toMatchObject({
      path: points('0.5,1,0 1,1,0 1,1,0.25 2,1,0.25 2,1,0.5 2.5,1,0.5'),
      cost: 2.5,
    });
  });

  test.each([false, true])('may be as high as maxStep, and no higher (with risers: %s)', (risers) => {
    const statuses = [undefined, 0, 7.9, 8].map(
      (maxStep) => route({ ...stair(8, risers), maxStep }, '0.5,1 3.5,1').status,
    );
    expect(statuses).toEqual(['no-path', 'no-path', 'no-path', 'found']);
    expect(route({ ...stair(0.25, risers), maxStep: 0.2 }, '0.5,1 3.5,1').status).toBe('no-path');
  });

  test('leads onto the low end of a ramp’s flank, and not the high end', () => {
    const { path } = route(soup(slab(0, 4, 0), '4,0,0 6,0,0 6,10,5 4,10,5'), '3,9 5,9');
    expect(path).toEqual(points('3,9,0 4,1,0 4,1,0.5 5,9,4.5'));
  });

  test('is taken where two sides meet at their ends and part in between', () => {
    const seam = soup(slab(0, 4, 0), '4,0,0 8,5,0 4,5,3', '4,5,3 8,5,0 4,10,0');
    expect(route(seam, '1,5 7,5').status).toBe('found');
  });

  test('does not lead to the floor above, even one that is near', () => {
    const storeys = soup(
      slab(0, 2, 0),
      slab(0, 2, 0.3),
      slab(2, 4, 0.3),
      '2,0,0 4,0,0 4,5,0 2,5,0',
      '2,5,0 4,5,0 4,10,0 2,10,0',
    );
    expect(['1,1,0 3,1,0', '1,1,0.3 3,1,0.3', '1,1,0 3,1,0.3'].map((ends) => route(storeys, ends).cost)).toEqual([
      2,
      2,
      Infinity,
    ]);
  });

  test.each([-1, NaN, '1'])('cannot be limited to %j', (maxStep) => {
    expect(() => new NavMesh({ ...soup(LEFT), maxStep })).toThrow(refusal('invalid-option', /^maxStep must be/));
  });
});

describe('a face that adds no floor', () => {
  test.each([
    ['a line', '1,0 1,0.5 1,1'],
    ['a point', '1,1 1,1 1,1'],
    ['a sliver that folds back', '1,0 0.99999999,0.5 1,1'],
    ['a second copy', RIGHT],
    ['the back of a face', '1,1 2,1 2,0 1,0'],
  ])('does no harm, and keeps its number: %s', (_, face) => {
    const mesh = new NavMesh(soup(LEFT, face, RIGHT, '2,0 3,0 3,1 2,1'));
    expect([mesh.findPath(at(0.5, 0.5), at(2.5, 0.5)).cost, mesh.locate(at(2.5, 0.5))]).toEqual([2, 3]);
  });

  test('may share its vertices with the others', () => {
    const vertices = points('0,0 1,0 1,1 0,1 2,0 2,1 1,0.5');
    const polygons = ['0 1 2 3', '1 6 2', '1 4 4 5 2 6', '3 2 1 0'].map((face) => face.split(' ').map(Number));
    expect(route({ vertices, polygons }, '0.5,0.25 1.5,0.25').cost).toBe(1);
  });

  test('is refused if there is no other', () => {
    expect(() => new NavMesh(soup('0,0,0 1,0,0 1,0,1'))).toThrow(refusal('invalid-map', /No polygon has any area/));
  });
});

describe('a fence', () => {
  test.each([
    [1, 2],
    [2, 1],
    [4, 7],
    [1, 7],
  ])('from vertex %i to %i parts two polygons', (...fence) => {
    expect(route({ ...soup(LEFT, RIGHT), fences: [fence] }, '0.5,0.5 1.5,0.5').reason).toBe('disconnected');
  });

  test('closes only its own part of a longer side', () => {
    expect(route({ ...soup(...T_JUNCTION), fences: [[4, 7]] }, '1,0.5 3,0.5').path).toEqual(points('1,0.5 2,1 3,0.5'));
  });

  test('may run along several sides, on its own floor', () => {
    const storey = (z) =>
      [0, 1].flatMap((x) =>
        [0, 1, 2].map((y) => `${x},${y},${z} ${x + 1},${y},${z} ${x + 1},${y + 1},${z} ${x},${y + 1},${z}`),
      );
    const data = { ...soup(...storey(0), ...storey(3)), fences: [[1, 6]] };
    expect(route(data, '0.5,0.5,0 1.5,0.5,0').path).toEqual(points('0.5,0.5,0 1,2,0 1.5,0.5,0'));
    expect(route(data, '0.5,0.5,3 1.5,0.5,3').cost).toBe(1);
  });

  test.each([
    [[0, 2], /^Fence 1 must lie along the sides of polygons, but leaves them at \(0, 0\)/],
    [[1, 4], /^Fence 1 has no length/],
    [[0, 8], /^Fence 1 uses vertex 8, but the mesh has 8/],
    [[0, 1, 2], /^Fence 1 must have two indices, not 3/],
    [3, /^Fence 1 must be a plain array/],
  ])('is refused as %j', (fence, message) => {
    expect(() => new NavMesh({ ...soup(LEFT, RIGHT), fences: [[1, 2], fence] })).toThrow(
      refusal('invalid-map', message),
    );
  });
});

describe.each([
  ['a grid', (random, floor = gridFloor(random)) => [floor, NavMesh.fromGrid(new Grid(floor.grid))]],
  ['an outline', (random, floor = outlineFloor(random)) => [floor, NavMesh.fromOutline(floor.outline, floor.holes)]],
])('the mesh of %s, cut at random and unwelded,', (_, make) => {
  function forCutMeshes(round, check) {
    for (let seed = 0; seed < 300 * SOAK; seed++) {
      const random = seededRandom(seed);
      const [floor, tidy] = make(random);
      const data = tidy.toData();
      const { vertices, polygons } = soup(cutAtRandom(facesOf(data), random));
      const fences = data.fences?.map((ends) => ends.map((end) => vertices.push(data.vertices[end]) - 1));
      const { apply } = seed % 2 ? randomMotion(random) : { apply: (point) => point };
      const place = (point) => ({ x: round(apply(point).x), y: round(apply(point).y) });
      const mesh = new NavMesh({ vertices: vertices.map(place), polygons, fences });
      const shortest = oracleFor(floor);
      for (let i = 0; i < 8; i++) check({ mesh, floor, shortest, apply, random, seed });
      for (const each of [mesh, tidy]) each.dispose();
    }
  }

  test('has the lengths that a visibility graph finds', () => {
    forCutMeshes(Number, ({ mesh, floor, shortest, apply, seed }) => {
      const [from, to] = [floor.point(), floor.point()];
      const [least, { cost }] = [shortest(from, to), mesh.findPath(apply(from), apply(to))];
      assert.ok(cost === least || Math.abs(cost - least) < 1e-9, `seed ${seed}: ${cost} for ${least}`);
    });
  });

  test.each([
    ['32-bit floats', Math.fround],
    ['six decimals', (value) => Number(value.toFixed(6))],
  ])('has them still when it is rounded to %s', (_name, round) => {
    forCutMeshes(round, ({ mesh, floor, shortest, apply, random, seed }) => {
      // Rounding may put a point that was on a wall to either side of it.
      const aside = ({ x, y }) => ({ x: x + 0.01 + random.next() / 100, y: y + 0.03 + random.next() / 100 });
      const [from, to] = [aside(floor.point()), aside(floor.point())];
      const least = shortest(from, to);
      const [exact, rough] = ['polyanya', 'astar'].map(
        (algorithm) => mesh.findPath(apply(from), apply(to), { algorithm }).cost,
      );
      assert.ok(exact === least || Math.abs(exact - least) < 1e-3, `seed ${seed}: ${exact} for ${least}`);
      assert.ok(
        rough === least || (rough > least - 1e-3 && rough < Infinity),
        `seed ${seed}: astar ${rough} for ${least}`,
      );
    });
  });
});
