// A point on a wall that has floor on both sides is on both. That must never be a way through.
import assert from 'node:assert/strict';
import { beforeAll, expect, test } from 'vitest';
import { Grid, init, NavMesh } from '../../../web/engine/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { at, drawnGrid } from './drawn-grid.ts';
import { gridFloor, randomMotion } from './navmesh-floors.ts';
import { oracleFor } from './navmesh-oracle.ts';
import { pick, SOAK } from './random-maps.ts';

const fenced = (drawing) => NavMesh.fromGrid(drawnGrid(drawing, { thinWalls: [{ a: at(0, 0), b: at(1, 0) }] }));

beforeAll(init);

test('going as near as it can, and then again from there, does not pass between walls that touch at a corner', () => {
  const mesh = NavMesh.fromGrid(drawnGrid('.#/#.'));
  const end = mesh.findPath(at(0.5, 0.5), at(1.5, 1.5), { closest: true }).path.at(-1);
  expect([end.x, end.y]).toEqual([expect.closeTo(1, 11), expect.closeTo(1, 11)]);
  expect(mesh.findPath(end, at(1.5, 1.5), { closest: true })).toMatchObject({
    status: 'partial',
    reason: 'disconnected',
  });
});

test('a waypoint on a thin wall does not join two islands', () => {
  const ask = (from, to) => fenced('..').findPath(from, to, { waypoints: [at(1, 0.5)] });
  expect(ask(at(0.5, 0.5), at(1.5, 0.5))).toMatchObject({ status: 'no-path', reason: 'disconnected' });
  expect([0.5, 1.5].map((x) => ask(at(1, 0.25), at(x, 0.5)).cost)).toEqual(
    [0.75, 0.75].map((cost) => expect.closeTo(cost, 9)),
  );
});

test('a waypoint on a thin wall is left by the side that it was reached from', () => {
  const { cost, optimal } = fenced('../..').findPath(at(0.5, 0.5), at(1.5, 0.5), { waypoints: [at(1, 0.5)] });
  expect([cost, optimal]).toEqual([expect.closeTo(1 + Math.SQRT1_2, 9), false]);
});

test('a unit that asks again from any point of any path never gets to another island', () => {
  let cutOff = 0;
  for (let seed = 0; seed < 1000 * SOAK; seed++) {
    const random = seededRandom(seed);
    const floor = gridFloor(random);
    const { apply } = seed % 2 ? randomMotion(random) : { apply: (point) => point };
    const data = NavMesh.fromGrid(new Grid(floor.grid)).toData();
    const mesh = new NavMesh({ ...data, vertices: data.vertices.map(apply) });
    const shortest = oracleFor(floor);
    const cells = floor.grid.walls.map((_, i) =>
      at(0.5 + (i % floor.grid.width), 0.5 + Math.floor(i / floor.grid.width)),
    );
    const beyond = cells.filter((cell) => floor.isOpen(cell) && shortest(cells[0], cell) === Infinity).map(apply);
    let here = apply(cells[0]);
    for (let move = 0; move < 30 && beyond.length > 0; move++) {
      const { path } = mesh.findPath(here, random.chance(0.3) ? pick(random, beyond) : apply(floor.point()), {
        algorithm: pick(random, ['polyanya', 'astar', 'greedy']),
        closest: random.chance(0.7),
        ...(random.chance(0.3) && { waypoints: [apply(floor.point())] }),
        ...(random.chance(0.2) && { maxExpansions: random.below(6) }),
      });
      for (const point of path) {
        const batch = mesh.findPaths(beyond.map((to) => ({ from: point, to })));
        assert.ok(
          batch.status.every((status) => status === 1),
          `seed ${seed}: through at ${JSON.stringify(point)}`,
        );
        assert.ok(mesh.locate(point) >= 0, `seed ${seed}: off the mesh`);
        cutOff++;
      }
      here = pick(random, path) ?? here;
    }
    mesh.dispose();
  }
  expect(cutOff).toBeGreaterThan(10_000);
});
