import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test } from 'vitest';
import { heuristics, openLists, tieBreaks } from '../../../web/engine/generated/catalogue.ts';
import { algorithms, EventKind, Grid, init, NavMesh } from '../../../web/engine/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { at } from './drawn-grid.ts';
import { gridFloor, outlineFloor, randomMotion } from './navmesh-floors.ts';
import { area, length, oracleFor, sidesAt } from './navmesh-oracle.ts';
import { pick, SOAK } from './random-maps.ts';

const ROUNDING = 1e-9;
const STILL = { apply: (point) => point, undo: (point) => point };
const MESH_ALGORITHMS = algorithms.filter(({ spaces }) => spaces.includes('navmesh')).map(({ id }) => id);

beforeAll(init);

function fromGrid(random, motion) {
  const floor = gridFloor(random);
  const data = NavMesh.fromGrid(new Grid(floor.grid)).toData();
  return { floor, mesh: new NavMesh({ ...data, vertices: data.vertices.map(motion.apply) }) };
}

function fromOutline(random, motion) {
  const floor = outlineFloor(random);
  const [outline, ...holes] = [floor.outline, ...floor.holes].map((ring) => ring.map(motion.apply));
  return { floor, mesh: NavMesh.fromOutline(outline, holes) };
}

const KINDS = [
  { name: 'grids', make: fromGrid, turned: false },
  { name: 'turned grids', make: fromGrid, turned: true },
  { name: 'outlines', make: fromOutline, turned: false },
  { name: 'turned outlines', make: fromOutline, turned: true },
];

/** Runs `check` on seeded meshes. Its `point` and `shortest` work in the mesh's own coordinates. */
function forMeshes({ make, turned }, count, check) {
  for (let seed = 0; seed < count * SOAK; seed++) {
    const random = seededRandom(seed);
    const motion = turned ? randomMotion(random) : STILL;
    try {
      const { floor, mesh } = make(random, motion);
      const oracle = oracleFor(floor);
      const shortest = (from, to) => oracle(motion.undo(from), motion.undo(to));
      const isOnThinWall = (point) => point !== undefined && sidesAt(floor, motion.undo(point)) > 1;
      check({ mesh, random, shortest, isOnThinWall, point: () => motion.apply(floor.point()) });
      mesh.dispose();
    } catch (cause) {
      throw new Error(`Seed ${seed}`, { cause });
    }
  }
}

function checkWalk({ path, cost }, shortest) {
  let walked = 0;
  for (let i = 1; i < path.length; i++) {
    const step = length(path[i - 1], path[i]);
    assert.ok(step > 0, 'repeats a point');
    assert.ok(shortest(path[i - 1], path[i]) < step + ROUNDING, `goes through a wall: ${JSON.stringify(path)}`);
    walked += step;
  }
  assert.ok(Math.abs(walked - cost) < ROUNDING, `reported ${cost}, walked ${walked}`);
}

function checkCorners(path) {
  for (let i = 2; i < path.length; i++) {
    const [a, b, c] = path.slice(i - 2, i + 1);
    const turnsBack = length(a, c) < Math.max(length(a, b), length(b, c));
    assert.ok(turnsBack || Math.abs(area(a, b, c)) > ROUNDING, `does not turn at ${JSON.stringify(b)}`);
  }
}

function checkResult(result, stops, shortest) {
  const least = stops.slice(1).reduce((sum, stop, i) => sum + shortest(stops[i], stop), 0);
  const query = JSON.stringify({ stops, least, result });
  if (result.status === 'no-path') {
    const blocked = stops.findIndex((stop) => shortest(stop, stop) === Infinity);
    // A waypoint on a thin wall can be reached from both sides, and still leads from neither to the other.
    assert.ok(least === Infinity || shortest(stops[0], stops.at(-1)) === Infinity, query);
    assert.equal(result.reason, blocked < 0 ? 'disconnected' : blocked === 0 ? 'start-blocked' : 'goal-blocked', query);
    return least;
  }
  checkWalk(result, shortest);
  assert.deepEqual(result.path[0], stops[0], query);
  if (stops.length === 2) checkCorners(result.path);
  if (result.status === 'found') {
    // A path ends a hair short of a goal that is on a thin wall.
    assert.ok(length(result.path.at(-1), stops.at(-1)) < ROUNDING, query);
    assert.ok(result.cost > least - ROUNDING, query);
    assert.ok(!result.optimal || result.cost < least + ROUNDING, query);
  }
  return least;
}

function randomOptions(random, point) {
  const sometimes = (name, make) => (random.chance(0.3) ? { [name]: make() } : {});
  return {
    algorithm: pick(random, MESH_ALGORITHMS),
    ...sometimes('heuristic', () => pick(random, heuristics)),
    ...sometimes('weight', () => pick(random, [0, 0.5, 1.5, 10])),
    ...sometimes('openList', () => pick(random, openLists)),
    ...sometimes('tieBreak', () => pick(random, tieBreaks)),
    ...sometimes('maxExpansions', () => random.below(12)),
    ...sometimes('waypoints', () => [point()]),
  };
}

test('an outline whose holes have many corners all but in line is filled exactly', () => {
  for (let seed = 0; seed < 1500 * SOAK; seed++) {
    const random = seededRandom(seed);
    const { apply } = randomMotion(random);
    const corner = (block) => ({
      x: 1 + 3 * (block % 5) + random.below(3),
      y: 1 + 3 * Math.floor(block / 5) + random.below(3),
    });
    const holes = Array.from({ length: 25 }, (_, i) => [corner(i), corner(i), corner(i)]).filter(
      ([a, b, c]) => area(a, b, c) !== 0,
    );
    const outline = [at(0, 0), at(8, 0), at(16, 0), at(16, 16), at(0, 16)];
    const mesh = NavMesh.fromOutline(
      outline.map(apply),
      holes.map((hole) => hole.map(apply)),
    );
    const { vertices, polygons } = mesh.toData();
    const areaOf = (ring) =>
      Math.abs(ring.reduce((sum, a, i) => sum + area(ring[0], a, ring[(i + 1) % ring.length]), 0)) / 2;
    const rings = [...holes, ...polygons.map((polygon) => polygon.map((vertex) => vertices[vertex]))];
    expect(rings.reduce((sum, ring) => sum + areaOf(ring), 0)).toBeCloseTo(16 * 16, 9);
    mesh.dispose();
  }
});

describe.each(KINDS)('on meshes from random $name', (kind) => {
  test('polyanya finds the length that a visibility graph does', () => {
    let bent = 0;
    forMeshes(kind, 600, ({ mesh, point, shortest }) => {
      for (let i = 0; i < 8; i++) {
        const stops = [point(), point()];
        const result = mesh.findPath(stops[0], stops[1]);
        assert.ok(result.optimal && result.status !== 'partial');
        checkResult(result, stops, shortest);
        if (result.path.length > 2) bent++;
      }
    });
    expect(bent).toBeGreaterThan(500);
  });

  test('every algorithm, with any options, gives a walkable path and claims no more than is true', () => {
    forMeshes(kind, 300, ({ mesh, random, point, shortest, isOnThinWall }) => {
      for (let i = 0; i < 12; i++) {
        const options = randomOptions(random, point);
        const [start, goal] = [point(), point()];
        const result = mesh.findPath(start, goal, options);
        const least = checkResult(result, [start, ...(options.waypoints ?? []), goal], shortest);
        if (result.status === 'partial') {
          assert.deepEqual([result.reason, result.stats.expanded], ['limit', options.maxExpansions]);
        } else if (
          result.status === 'found' &&
          result.algorithm === 'polyanya' &&
          !isOnThinWall(options.waypoints?.[0])
        ) {
          assert.ok(
            result.cost < least * Math.max(1, options.weight ?? 1) + ROUNDING,
            'is longer than its weight allows',
          );
        }
      }
    });
  });

  test('stepping gives what findPath does, with an event for all that it counts', () => {
    forMeshes(kind, 150, ({ mesh, random, point }) => {
      for (let i = 0; i < 8; i++) {
        const options = { ...randomOptions(random, point), closest: random.chance(0.5) };
        const [start, goal] = [point(), point()];
        const whole = mesh.findPath(start, goal, options);
        const search = mesh.search(start, goal, options);
        let expanded = 0;
        while (!search.done) {
          const events = search.step(1 + random.below(4));
          expanded += events.kind.filter((event) => event === EventKind.expanded).length;
          assert.ok(events.node.every((node) => node >= 0 && node < mesh.polygonCount));
          assert.equal(events.intervals?.length ?? 0, whole.algorithm === 'polyanya' ? 6 * events.count : 0);
        }
        const stepped = search.run();
        assert.equal(expanded, stepped.stats.expanded);
        if (whole.status === 'no-path') assert.notEqual(stepped.status, 'found');
        else assert.deepEqual(stepped, whole);
      }
    });
  });

  test('closest ends no further from the goal than any point that can be reached', () => {
    forMeshes(kind, 100, ({ mesh, point, shortest }) => {
      const goal = point();
      const result = mesh.findPath(point(), goal, { closest: true });
      const [start, end] = [result.path[0], result.path[result.path.length - 1]];
      assert.ok(Math.abs(result.cost - shortest(start, end)) < ROUNDING);
      for (const other of [goal, ...Array.from({ length: 20 }, point)]) {
        assert.ok(length(other, goal) > length(end, goal) - ROUNDING || shortest(start, other) === Infinity);
      }
    });
  });
});
