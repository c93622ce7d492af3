// Each lesson's map makes the point that its text says it does.
import { beforeAll, expect, test } from 'vitest';
import { init } from '../../../../web/engine/index.ts';
import { buildMap } from '../../../../web/scene/engine-map.ts';
import { dungeon, hall, haunted, withDiagonal } from '../../../../web/apps/lessons/roguelike/dungeons.ts';
import { testMapOf, TERRAINS, KINDS, SIZES } from '../../../../web/apps/lessons/winner/test-maps.ts';

beforeAll(init);

const solve = ({ map, stops }, options = {}) => buildMap(map).findPath(...stops, { algorithm: 'astar', ...options });

test('every map of the first lesson has a path on each of its four routes', () => {
  expect(testMapOf('hex', 'full', 'walls').scene.map.data.walls).toHaveLength(8064);
  for (const kind of Object.keys(KINDS)) {
    for (const [size, terrain] of Object.keys(SIZES).flatMap((size) =>
      Object.keys(TERRAINS).map((each) => [size, each]),
    )) {
      const { name, scene, listed } = testMapOf(kind, size, terrain);
      expect(
        listed.map((stops) => solve({ ...scene, stops }).status),
        name,
      ).toEqual(Array(4).fill('found'));
    }
  }
});

test('in the dungeon, the squared and the Manhattan heuristics find longer paths', () => {
  const costWith = (heuristic) => solve(dungeon(), { heuristic }).cost;
  expect(costWith('euclidean')).toBeCloseTo(costWith('zero'));
  for (const heuristic of ['euclidean-squared', 'manhattan'])
    expect(costWith(heuristic)).toBeGreaterThan(costWith('zero') + 0.1);
});

test('a path zigzags where a diagonal costs 1, and not at 1.4', () => {
  const diagonalsAt = (cost) => {
    const { path } = solve(withDiagonal(hall(), cost), { tieBreak: 'last' });
    return path.slice(1).filter(({ y }, step) => y !== path[step].y).length;
  };
  expect(diagonalsAt(1)).toBeGreaterThan(20);
  expect(diagonalsAt(1.4)).toBe(4);
});

test('plain distance misses the teleport', () => {
  expect(solve(haunted(), { heuristic: 'octile' }).cost).toBeGreaterThan(1.2 * solve(haunted()).cost);
});
