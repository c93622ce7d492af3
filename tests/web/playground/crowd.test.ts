import { describe, expect, it } from 'vitest';
import { init } from '../../../web/engine/index.ts';
import { Crowd } from '../../../web/playground/chase/crowd.ts';
import { buildMap } from '../../../web/playground/searching/engine-map.ts';
import { sheetOf } from '../../../web/render/sheet.ts';
import { generatedScene } from './scenes.ts';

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
  const [map, sheet] = [buildMap(scene.map), sheetOf(scene.map)];
  const crowd = new Crowd(map, sheet, scene.stops, { seekers: 12, ...settings });
  const play = (frames) => Array.from({ length: frames }, () => crowd.tick().searches).reduce((a, b) => a + b);
  const positions = () => {
    const { points } = crowd.picture();
    return Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }));
  };
  return { scene, map, sheet, crowd, play, positions };
}

describe.each(Object.entries(RECIPES))('on %s', (_, recipe) => {
  it.each(STRATEGIES)('every seeker who uses %s reaches the goal, and none goes through a wall', (strategy) => {
    const { scene, sheet, crowd, positions } = crowdOn(recipe, { strategy });
    const goal = sheet.positionOf(scene.stops.at(-1));
    const arrived = new Set();
    for (let frame = 0; frame < 1500 && arrived.size < 12; frame++) {
      crowd.tick();
      positions().forEach((position, seeker) => {
        if (Math.hypot(position.x - goal.x, position.y - goal.y) < sheet.spacing) arrived.add(seeker);
        if (sheet.kind === 'grid' && sheet.data.walls[sheet.nodeAt(position)]) expect.fail('A seeker is in a wall.');
      });
    }
    expect(arrived.size).toBe(12);
  });

  it('nobody goes back to a path that it kept before another strategy moved it', () => {
    const { crowd, map, sheet, play, positions } = crowdOn(recipe, { strategy: 'keep' });
    play(2);
    crowd.settings = { ...crowd.settings, strategy: 'field' };
    play(60);
    const before = positions();
    crowd.settings = { ...crowd.settings, strategy: 'keep' };
    expect(play(1)).toBe(12);
    const moves = positions().map(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y));
    expect(moves.filter((move) => move > 2 * sheet.spacing).length, map.kind).toBeLessThan(2);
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
