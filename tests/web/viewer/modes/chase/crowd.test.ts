import { describe, expect, it } from 'vitest';
import { init } from '../../../../../web/engine/index.ts';
import { apart, turn } from '../../../../../web/engine/plane.ts';
import { geometryOf } from '../../../../../web/kinds/index.ts';
import { buildMap, queryOf } from '../../../../../web/scene/engine-map.ts';
import { queryFor } from '../../../../../web/scene/query.ts';
import { Crowd } from '../../../../../web/viewer/modes/chase/crowd.ts';
import { meshNavigation } from '../../../../../web/viewer/modes/chase/mesh-navigation.ts';
import { points, soup } from '../../../engine/navmesh-shapes.ts';
import { chance, randomScene } from '../../../scene/random-scenes.ts';
import { generatedScene, typedScene } from '../../../scene/scenes.ts';

await init();

const STRATEGIES = ['search', 'keep', 'sight', 'rooms', 'field', 'mend'];
const RECIPES = {
  squares: { generator: 'caves', width: 40, height: 30 },
  hexagons: { generator: 'caves', width: 40, height: 30, shape: 'hex' },
  triangles: { generator: 'random', width: 40, height: 20, shape: 'triangle', density: 0.08 },
  'a mesh': { generator: 'mesh', polygonCount: 150 },
};

function crowdOn(recipe, settings) {
  const scene = generatedScene({ seed: 1, ...recipe });
  const [map, geometry] = [buildMap(scene.map), geometryOf(scene.map)];
  const crowd = new Crowd(map, geometry, scene.stops, { seekers: 12, ...settings });
  const play = (frames) => Array.from({ length: frames }, () => crowd.tick().searches).reduce((a, b) => a + b);
  const positions = () => {
    const { points } = crowd.picture();
    return Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }));
  };
  return { scene, map, geometry, crowd, play, positions };
}

describe.each(Object.entries(RECIPES))('on %s', (_, recipe) => {
  it.each(STRATEGIES)('every seeker who uses %s reaches the goal, and none goes through a wall', (strategy) => {
    const { scene, geometry, crowd, positions } = crowdOn(recipe, { strategy });
    const goal = geometry.positionOf(scene.stops.at(-1));
    const arrived = new Set();
    for (let frame = 0; frame < 1500 && arrived.size < 12; frame++) {
      crowd.tick();
      positions().forEach((position, seeker) => {
        if (Math.hypot(position.x - goal.x, position.y - goal.y) < geometry.spacing) arrived.add(seeker);
        if (geometry.kind === 'grid' && geometry.data.walls[geometry.nodeAt(position)])
          expect.fail('A seeker is in a wall.');
      });
    }
    expect(arrived.size).toBe(12);
  });

  it('nobody goes back to a path that it kept before another strategy moved it', () => {
    const { crowd, map, geometry, play, positions } = crowdOn(recipe, { strategy: 'keep' });
    play(2);
    crowd.settings = { ...crowd.settings, strategy: 'field' };
    play(60);
    const before = positions();
    crowd.settings = { ...crowd.settings, strategy: 'keep' };
    expect(play(1)).toBe(12);
    const moves = positions().map(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y));
    expect(moves.filter((move) => move > 2 * geometry.spacing).length, map.kind).toBeLessThan(2);
  });

  it('the tricks save searches', () => {
    const [search, keep, sight, , field] = STRATEGIES.map((strategy) => crowdOn(recipe, { strategy }).play(200));
    expect([search, field]).toEqual([2400, 1]);
    expect(keep).toBeLessThan(search / 20);
    expect(sight).toBeLessThan(search);
  });

  it('with a field of view, the others stand still or patrol', () => {
    for (const patrol of [false, true]) {
      const { crowd, play, positions } = crowdOn(recipe, { vision: 6, patrol, seekers: 200 });
      play(1);
      const before = positions();
      play(1);
      const { chasing } = crowd.picture();
      const moved = positions().filter(({ x, y }, i) => !chasing[i] && (x !== before[i].x || y !== before[i].y));
      expect(new Set(chasing)).toEqual(new Set([0, 1]));
      expect(moved.length > 20).toBe(patrol);
    }
  });
});

it.each(STRATEGIES)('seekers who use %s stop at a wall that is built across their way', (strategy) => {
  const open = { generator: 'random', width: 30, height: 10, density: 0 };
  const { map, crowd, play, positions } = crowdOn(open, { strategy, seekers: 40 });
  crowd.aim([
    { x: 0, y: 0 },
    { x: 29, y: 5 },
  ]);
  play(5);
  for (let y = 0; y < 10; y++) map.setWall(20, y);
  const behind = positions().flatMap(({ x }, seeker) => (x < 19.4 ? [seeker] : []));
  play(400);
  expect(behind.length).toBeGreaterThan(10);
  expect(behind.filter((seeker) => positions()[seeker].x > 20)).toEqual([]);
});

function crowdIn(scene, settings) {
  const [map, geometry] = [buildMap(scene.map), geometryOf(scene.map)];
  const crowd = new Crowd(map, geometry, scene.stops, { seekers: 30, ...settings });
  crowd.aim(scene.stops, scene.query);
  const positions = () => {
    const { points } = crowd.picture();
    return Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }));
  };
  /** Tells `watch` of each seeker's move in each frame, and whether anybody was caught in it. */
  const play = (frames, watch) => {
    crowd.rest();
    for (let frame = 0; frame < frames; frame++) {
      const [before, { caught }] = [positions(), crowd.picture()];
      crowd.tick();
      positions().forEach((to, seeker) => watch(before[seeker] ?? to, to, crowd.picture().caught > caught));
    }
    return crowd.picture().caught;
  };
  return { map, geometry, crowd, positions, play };
}

const crosses = (a, b, [c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/** A mesh of unit squares with fences on some of the sides between them. */
function fencedMesh(seed) {
  const random = chance(seed);
  const size = 5;
  const corner = (x, y) => y * (size + 1) + x;
  const vertices = Array.from({ length: (size + 1) ** 2 }, (_, i) => ({
    x: i % (size + 1),
    y: Math.floor(i / (size + 1)),
  }));
  const [polygons, fences] = [[], []];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      polygons.push([corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)]);
      if (x > 0 && random.next() < 0.35) fences.push([corner(x, y), corner(x, y + 1)]);
      if (y > 0 && random.next() < 0.35) fences.push([corner(x, y), corner(x + 1, y)]);
    }
  }
  const [x, y] = [vertices[fences[0][0]], vertices[fences[0][1]]].reduce(
    ([x, y], end) => [x + end.x / 2, y + end.y / 2],
    [0, 0],
  );
  const stops = [
    { x: 4.5, y: 4.5 },
    { x: x + 0.004, y: y + 0.004 },
  ];
  const walls = fences.map((ends) => ends.map((vertex) => vertices[vertex]));
  return { map: { kind: 'navmesh', data: { vertices, polygons, fences } }, stops, walls };
}

describe.each(STRATEGIES)('with %s', (strategy) => {
  it('nobody crosses a mesh’s fence, or catches through the one beside the goal', () => {
    for (let seed = 1; seed <= 6; seed++) {
      const scene = fencedMesh(seed);
      const goal = scene.stops[1];
      const caught = crowdIn({ ...scene, query: { closest: seed % 2 === 0 } }, { strategy, seekers: 8 }).play(
        1200,
        (from, to) => {
          // One who leaps has been caught, and starts again.
          const end = apart(from, to) > 0.02 ? goal : to;
          if (end === goal && apart(from, goal) > 0.05)
            expect.fail(`A seeker vanished at ${JSON.stringify(from)} on mesh ${seed}.`);
          if (scene.walls.some((wall) => crosses(from, end, wall)))
            expect.fail(`A seeker went through a fence of mesh ${seed}.`);
        },
      );
      expect(caught, `mesh ${seed}`).toBeGreaterThan(7);
    }
  });

  it('nobody catches through a thin wall, on a grid so large that a frame is a whole step', () => {
    const rows = `S${'.'.repeat(498)}G`;
    const thinWalls = [{ a: { x: 498, y: 0 }, b: { x: 499, y: 0 } }];
    const scene = typedScene(rows, { query: { closest: true } }, { thinWalls });
    expect(crowdIn(scene, { strategy, seekers: 5 }).play(520, () => {})).toBe(0);
  });

  it('seekers reach a balcony by its ramp, and not through its floor', () => {
    const data = soup(
      '0,0,0 8,0,0 8,2,0 0,2,0',
      '8,0,0 10,0,0 10,2,0 8,2,0',
      '8,2,0 10,2,0 10,4,0 8,4,0',
      '4,2,3 8,2,0 8,4,0 4,4,3',
      '0,2,3 4,2,3 4,4,3 0,4,3',
      '0,0,3 4,0,3 4,2,3 0,2,3',
    );
    const [start, goal, below] = points('9,1,0 2,1,3 2,1,0');
    const { map, geometry, play } = crowdIn(
      { map: { kind: 'navmesh', data }, stops: [start, goal] },
      { strategy, seekers: 1 },
    );
    const { hasArrived } = meshNavigation(map, geometry);
    expect([goal, below].map((place) => hasArrived(place, { goals: [goal] }))).toEqual([true, false]);
    // One who got stuck on the way would end the count.
    expect(play(8000, () => {})).toBeGreaterThan(10);
  });

  it('seekers too large for the door are counted as cut off, and no others', () => {
    const cutOff = (unitSize) => {
      const { crowd } = crowdIn(typedScene('S.#G./...../..###', { query: { unitSize } }), { strategy, seekers: 5 });
      return new Set(Array.from({ length: 200 }, () => (crowd.tick(), crowd.picture().cutOff)));
    };
    expect([cutOff(1), cutOff(2)]).toEqual([new Set([0]), new Set([5])]);
  });

  it('a link is crossed at once, however short', () => {
    const links = [{ from: { x: 2, y: 0 }, to: { x: 4, y: 0 } }];
    const caught = crowdIn(typedScene('S..#..G', {}, { links }), { strategy }).play(300, (_, { x }) => {
      if (x > 2.51 && x < 4.49) expect.fail('A seeker is between the ends of the link.');
    });
    expect(caught).toBeGreaterThan(60);
  });

  it('seekers are the scene’s kind of unit, keep off other units, and end where its query does', () => {
    let caughtInAll = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const scene = randomScene(seed, ['square', 'square', 'hex', 'triangle'][seed % 4], { waypoints: false });
      const query = queryFor(scene);
      const { unitSize = 1, obstacles = [], terrainCosts = {} } = query;
      const { map, geometry, play } = crowdIn(scene, { strategy, seekers: 1 });
      const cellAt = (position) => geometry.stopOf(geometry.nodeAt(position));
      caughtInAll += play(250, (from, to, isCaught) => {
        const { x, y } = cellAt(to);
        // On a diagonal step a seeker may touch the corner of a wall.
        const isOnCorner = Math.abs(to.x - Math.round(to.x)) < 1e-3;
        for (let cell = 0; cell < unitSize ** 2 && !isOnCorner; cell++) {
          const [column, row] = [x + (cell % unitSize), y + Math.floor(cell / unitSize)];
          const isTaken = obstacles.some((other) => other.x === column && other.y === row);
          if (isTaken || map.isWall(column, row) || terrainCosts[map.getCost(column, row)] === 'wall')
            expect.fail(`A seeker has no room at (${x}, ${y}) in scene ${seed}.`);
        }
        if (isCaught)
          expect(queryOf(map, [cellAt(from), scene.stops[1]], query).findPath().path, `scene ${seed}`).toHaveLength(1);
      });
    }
    expect(caughtInAll).toBeGreaterThan(60);
  });
});

it('while paused, a seeker who is painted over gets out of the wall, and the others stay', () => {
  const { map, geometry, crowd, positions, play } = crowdIn(
    generatedScene({ generator: 'random', seed: 1, width: 20, height: 12, density: 0 }),
    { seekers: 200 },
  );
  play(26, () => {});
  const before = positions();
  for (let y = 0; y < 12; y++) map.setWall(10, y);
  crowd.rest();
  const columnOf = (position) => geometry.stopOf(geometry.nodeAt(position)).x;
  expect(before.filter((position) => columnOf(position) === 10).length).toBeGreaterThan(3);
  expect(positions().filter((position) => columnOf(position) === 10)).toEqual([]);
  before.forEach((position, seeker) => {
    if (Math.abs(position.x - 10.5) > 1.5) expect(positions()[seeker]).toEqual(position);
  });
});

it('has no seekers where the unit fits nowhere', () => {
  const { play, positions } = crowdIn(typedScene('S...G', { query: { unitSize: 2 } }), {});
  expect([play(3, () => {}), positions()]).toEqual([0, []]);
});
