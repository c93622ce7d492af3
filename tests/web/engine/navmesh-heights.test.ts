import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test } from 'vitest';
import { init, NavMesh, Scheduler, SearchWorker } from '../../../web/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { randomMotion } from './navmesh-floors.ts';
import { length } from './navmesh-oracle.ts';
import { apartInSpace, cutAtRandom, heightsAt, lengthOf, mix, points, refusal, soup } from './navmesh-shapes.ts';
import { pick, SOAK } from './random-maps.ts';

const ALGORITHMS = ['polyanya', 'astar', 'dijkstra', 'greedy', 'bfs', 'dfs'];
const HILL = ['0,0,0 3,0,4 3,2,4 0,2,0', '3,0,4 6,0,0 6,2,0 3,2,4'];

const route = (data, ends, options = {}) => new NavMesh(data).findPath(...points(ends), options);

beforeAll(init);

test.each(ALGORITHMS)('%s goes over a hill, not through it', (algorithm) => {
  expect(route(soup(...HILL), '0,1 6,1', { algorithm })).toMatchObject({
    path: points('0,1,0 3,1,4 6,1,0'),
    cost: 10,
    optimal: false,
  });
});

test('a polygon that is not flat is a fan from its first corner, or from a ridge on its side', () => {
  expect(route(soup('0,0,0 2,0,0 2,2,2 0,2,0'), '2,0 0,2').path).toEqual(points('2,0,0 1,1,1 0,2,0'));
  expect(route(soup('0,0,0 3,0,4 6,0,0 6,2,0 3,2,4 0,2,0'), '0,1 6,1').cost).toBeCloseTo(10, 12);
});

test('a path is optimal if it is level or climbs evenly, whatever the rest of the mesh does', () => {
  const data = soup(...HILL, '6,0,0 9,0,0 9,2,0 6,2,0');
  expect(['0,0 3,2', '6,0 9,2', '3,1 9,1'].map((ends) => route(data, ends).optimal)).toEqual([true, true, false]);
});

test('closest keeps a unit on the balcony that it has strayed from', () => {
  const data = soup('0,0,0 10,0,0 10,10,0 0,10,0', '0,0,8 5,0,8 5,10,8 0,10,8');
  expect(route(data, '5.01,5,8 1,5,8', { closest: true })).toMatchObject({
    status: 'found',
    path: points('5,5,8 1,5,8'),
  });
});

describe('on random terrain with steps and holes', () => {
  /** Cells of two triangles, some of them raised by a step or by a cliff. */
  function terrain(random) {
    const size = random.between(2, 6);
    const ground = Array.from({ length: (size + 1) ** 2 }, () => (random.chance(0.3) ? 0 : random.next()));
    const motion = random.chance(0.5) ? randomMotion(random).apply : (point) => point;
    const triangles = Array.from({ length: size * size }, (_, cell) => {
      const [left, top, lift] = [cell % size, Math.floor(cell / size), pick(random, [0, 0, 0, 0.2, 0.4, 3])];
      const corner = (x, y) => ({ ...motion({ x, y }), z: ground[y * (size + 1) + x] + lift });
      const [a, b, c, d] = [corner(left, top), corner(left + 1, top), corner(left + 1, top + 1), corner(left, top + 1)];
      return cell > 0 && random.chance(0.15)
        ? []
        : [
            [a, b, c],
            [a, c, d],
          ];
    }).flat();
    const anywhere = () => (random.chance(0.3) ? random.below(2 * size + 1) / 2 : random.next() * size);
    return { triangles, point: () => motion({ x: anywhere(), y: anywhere() }) };
  }

  function forTerrains(count, check) {
    for (let seed = 0; seed < count * SOAK; seed++) {
      const random = seededRandom(seed);
      const made = terrain(random);
      const mesh = new NavMesh(soup(seed % 2 ? cutAtRandom(made.triangles, random, 2) : made.triangles));
      try {
        for (let i = 0; i < 8; i++) check({ ...made, mesh, random });
      } catch (cause) {
        throw new Error(`Seed ${seed}`, { cause });
      }
      mesh.dispose();
    }
  }

  test('every path lies on the surface, climbs no cliff, and costs its length', () => {
    let steps = 0;
    forTerrains(500, ({ mesh, triangles, point, random }) => {
      const options = {
        algorithm: pick(random, ALGORITHMS),
        closest: random.chance(0.5),
        ...(random.chance(0.2) && { maxExpansions: random.below(10) }),
        ...(random.chance(0.2) && { waypoints: [point()] }),
      };
      const { path, cost, status } = mesh.findPath(point(), point(), options);
      if (status === 'no-path') return;
      assert.ok(Math.abs(cost - lengthOf(path)) < 1e-9);
      path.slice(1).forEach((to, i) => {
        const isStep = length(path[i], to) < 1e-9;
        steps += Number(isStep);
        assert.ok(apartInSpace(path[i], to) > 0, 'repeats a point');
        assert.ok(!isStep || Math.abs(to.z - path[i].z) < 0.5, 'climbs a cliff');
        for (const share of isStep ? [0, 1] : [0, 0.03, 0.25, 0.5, 0.75, 0.97, 1]) {
          const there = mix(path[i], to, share);
          const isOn = heightsAt(triangles, there).some((z) => Math.abs(z - there.z) < 1e-4);
          assert.ok(isOn, `leaves the surface after point ${i} of ${JSON.stringify(path)}`);
        }
      });
    });
    expect(steps).toBeGreaterThan(500);
  });

  test('no way round by a waypoint beats a path that is called optimal', () => {
    const claims = new Set();
    forTerrains(300, ({ mesh, point }) => {
      const [from, to] = [point(), point()];
      const { status, cost, optimal } = mesh.findPath(from, to);
      if (status === 'found') claims.add(optimal);
      for (let i = 0; optimal && i < 10; i++)
        assert.ok(mesh.findPath(from, to, { waypoints: [point()] }).cost > cost - 1e-4 || cost === Infinity);
    });
    expect(claims).toEqual(new Set([true, false]));
  });

  test('cutting the triangles changes no length in plan', () => {
    forTerrains(150, ({ mesh, triangles, point }) => {
      const [from, to, whole] = [point(), point(), new NavMesh(soup(triangles))];
      const [one, other] = [mesh, whole].map((each) => lengthOf(each.findPath(from, to).path, length));
      whole.dispose();
      assert.ok(Math.abs(one - other) < 1e-9, `${one} and ${other}`);
    });
  });

  test('closest starts from a point that none of the surface is nearer than, in three dimensions', () => {
    forTerrains(100, ({ mesh, triangles, point, random }) => {
      const place = { ...point(), z: 5 * random.next() - 1 };
      const [start] = mesh.findPath(place, place, { closest: true }).path;
      assert.ok(heightsAt(triangles, start).some((z) => Math.abs(z - start.z) < 1e-9));
      const shares = [0, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1];
      const samples = triangles.flatMap(([a, b, c]) =>
        shares.flatMap((u) => shares.map((v) => mix(a, mix(b, c, u), v))),
      );
      assert.ok(samples.every((sample) => apartInSpace(sample, place) > apartInSpace(start, place) - 1e-5));
    });
  });
});

describe('flat arrays with y up', () => {
  const positions = new Float32Array([0, 0, 0, 4, 3, 0, 4, 3, 2, 0, 0, 2]);
  const ramp = () => new NavMesh({ positions, indices: new Uint16Array([0, 1, 2, 0, 2, 3]), up: 'y' });
  const [from, to] = points('0,0,1 4,3,1');

  test('take and give points in those axes, by every way of asking', async () => {
    const [mesh, scheduler] = [ramp(), new Scheduler()];
    const worker = new SearchWorker(mesh);
    const scheduled = scheduler.add(mesh, from, to);
    scheduler.run({ expansions: 100 });
    const again = new NavMesh(mesh.toData());
    const results = [mesh.findPath(from, to), mesh.search(from, to).run(), scheduled.result, again.findPath(from, to)];
    for (const result of [...results, await worker.findPath(from, to)]) {
      expect(result).toMatchObject({ path: [from, to], cost: 5, optimal: true });
    }
    worker.dispose();
    expect([...mesh.findPaths([{ from, to }]).paths]).toEqual([0, 0, 1, 4, 3, 1]);
    expect([mesh.locate({ x: 1, y: 9, z: 1.5 }), mesh.lineOfSight(from, to)]).toEqual([1, true]);
  });

  test('need no indices where the vertices are in order', () => {
    expect(new NavMesh({ positions: [...positions].slice(0, 9), up: 'y' }).polygonCount).toBe(1);
  });

  test('need z in every point, since it is not the height', () => {
    expect(() => ramp().findPath({ x: 1, y: 1 }, to)).toThrow(refusal('invalid-argument', /for z, not undefined/));
  });

  test.each([
    [{ positions: [0, 0, 0, 1], up: 'y' }, 'invalid-map', /^positions has 4 numbers/],
    [{ positions, indices: [0, 1], up: 'y' }, 'invalid-map', /^indices has 2 numbers/],
    [{ positions, indices: [0, 1, 4], up: 'y' }, 'invalid-map', /^Polygon 0 uses vertex 4/],
    [{ indices: [0, 1, 2] }, 'invalid-argument', /^positions must be an array/],
    [{ positions, indices: [0, 1, 2], up: 'x' }, 'invalid-option', /^Unknown up "x"/],
    [{ positions, polygons: [[0, 1, 2]] }, 'invalid-option', /"polygons"/],
    [{ positions: [0, 0, 0, 9, 1, 0, 0, 1, 9] }, 'invalid-option', /Give up: 'y'/],
  ])('are refused where they make no sense (%#)', (data, code, message) => {
    expect(() => new NavMesh(data)).toThrow(refusal(code, message));
  });
});
