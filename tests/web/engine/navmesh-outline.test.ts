import assert from 'node:assert/strict';
import { beforeAll, expect, test } from 'vitest';
import { init, NavMesh } from '../../../web/engine/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { at } from './drawn-grid.ts';
import { randomMotion } from './navmesh-floors.ts';
import { area, oracleFor } from './navmesh-oracle.ts';
import { points, refusal } from './navmesh-shapes.ts';
import { SOAK } from './random-maps.ts';

const room = '0,0 10,0 10,10 0,10';
const roomWith = (...holes) => NavMesh.fromOutline(points(room), holes.map(points));

beforeAll(init);

test('a path leads round a hole, and rings may repeat their first point', () => {
  const mesh = NavMesh.fromOutline(points(`${room} 0,0`), [points('4,4 6,4 6,8 4,8 4,4')]);
  expect(mesh.findPath(at(1, 5), at(9, 5)).path).toEqual(points('1,5 4,4 6,4 9,5'));
  expect(mesh.locate(at(5, 5))).toBe(-1);
});

test('a hole is kept though it is minute beside the outline', () => {
  expect(roomWith('5,5 5.00000003,5 5,5.00000003').locate(at(5.00000001, 5.00000001))).toBe(-1);
});

test('a hole is a wall however thin it is', () => {
  expect(roomWith('5,0 5.000001,0 5.000001,10 5,10').findPath(at(1, 5), at(9, 5)).reason).toBe('disconnected');
});

test('there are no seams between holes that stand in line', () => {
  const mesh = roomWith('1,4 3,4 3,6 1,6', '4,4 6,4 6,6 4,6', '7,4 9,4 9,6 7,6');
  expect([0.5, 3.5, 6.5, 9.5].map((x) => mesh.findPath(at(x, 0), at(x, 10)).cost)).toEqual([10, 10, 10, 10]);
});

test('the union of holes that overlap and touch the outline is cut out', () => {
  const mesh = roomWith('4,0 6,0 6,5 4,5', '4,4 6,4 6,8 4,8');
  expect(mesh.findPath(at(0, 8), at(10, 8)).cost).toBe(10);
  expect(mesh.findPath(at(1, 0), at(9, 0)).path).toEqual(points('1,0 4,8 6,8 9,0'));
});

test('a level outline keeps its height', () => {
  expect(NavMesh.fromOutline(points('0,0,3 1,0,3 0,1,3')).findPath(at(0, 0), at(1, 0)).path).toEqual(
    points('0,0,3 1,0,3'),
  );
});

test('holes that overlap, touch, nest and stick out at random leave the lengths that a visibility graph finds', () => {
  let bent = 0;
  for (let seed = 0; seed < 600 * SOAK; seed++) {
    const random = seededRandom(seed);
    const upTo = (most) => (seed % 3 === 0 ? random.next() * most : random.below(most));
    const holes = Array.from({ length: random.between(1, 10) }, () => {
      const [x, y, across, down] = [upTo(12) - 1, upTo(12) - 1, 1 + upTo(4), 1 + upTo(4)];
      return random.chance(0.5)
        ? [at(x, y), at(x + across, y), at(x + across, y + down), at(x, y + down)]
        : [at(x, y), at(x + across, y + upTo(2)), at(x - upTo(2), y + down + 1)];
    });
    const sidesOf = (ring) => ring.map((a, i) => [a, ring[(i + 1) % ring.length]]);
    const isIn = (ring, point) => sidesOf(ring).every(([a, b]) => area(a, b, point) > 0);
    const isOpen = (point) => isIn(points(room), point) && !holes.some((hole) => isIn(hole, point));
    const shortest = oracleFor({ walls: [points(room), ...holes].flatMap(sidesOf), isOpen });
    const { apply } = seed % 2 ? randomMotion(random) : { apply: (point) => point };
    const mesh = NavMesh.fromOutline(
      points(room).map(apply),
      holes.map((hole) => (random.chance(0.5) ? hole : hole.toReversed()).map(apply)),
    );
    for (let i = 0; i < 8; i++) {
      const [from, to] = [0, 1].map(() => at(10 * random.next(), 10 * random.next()));
      const [least, { cost, path }] = [shortest(from, to), mesh.findPath(apply(from), apply(to))];
      assert.ok(cost === least || Math.abs(cost - least) < 1e-9, `seed ${seed}: ${cost} for ${least}`);
      if (path.length > 2) bent++;
    }
    mesh.dispose();
  }
  expect(bent).toBeGreaterThan(500);
});

test.each([
  ['0,0 1,1 0,0', [], /^The outline needs at least 3 different points/],
  ['0,0 1,1 2,2', [], /^The outline touches or crosses itself at \(1, 1\)/],
  ['0,0 2,2 2,0 0,2', [], /^The outline touches or crosses itself at \(1, 1\)/],
  ['0,0 1,x 0,1', [], /^Point 1 of the outline needs a finite number for y/],
  ['0,0,0 1,0,1 0,1,0', [], /^The outline has points at different heights/],
  [room, ['1,1 3,1 3,3', '4,4 6,6 6,4 4,6'], /^Hole 1 touches or crosses itself at \(5, 5\)/],
  [room, [room], /^The holes cover all of the outline/],
])('%s with the holes %j is refused', (outline, holes, message) => {
  expect(() => NavMesh.fromOutline(points(outline), holes.map(points))).toThrow(refusal('invalid-map', message));
});
