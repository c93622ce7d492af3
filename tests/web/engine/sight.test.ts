import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test } from 'vitest';
import { generate } from '../../../web/generate/index.ts';
import { Grid, init, NavMesh } from '../../../web/engine/index.ts';
import { at, drawnGrid } from './drawn-grid.ts';
import { lineCost } from './line-oracle.ts';
import { pick, randomCell, randomGrid } from './random-maps.ts';
import { asFoundBy, cellOf, codeOf, distanceOn, forSeeds, nodeOf, randomUnit } from './unit-oracle.ts';

beforeAll(init);

/** For hexagons and triangles: clips the line, moved a hair to either side, to each cell's outline. */
function clippedCost(grid, { data, arcs }, from, to) {
  const [p, q] = [grid.cellToPixel(from), grid.cellToPixel(to)];
  const [dx, dy] = [q.x - p.x, q.y - p.y];
  const costs = [1e-8, -1e-8].map((hair) => {
    const crossed = data.walls.flatMap((_, node) => {
      let [enter, leave] = [0, 1];
      grid.cellCorners(cellOf(data, node)).forEach((a, i, corners) => {
        const b = corners[(i + 1) % corners.length];
        const depth = (b.x - a.x) * (p.y + hair * dx - a.y) - (b.y - a.y) * (p.x - hair * dy - a.x);
        const rate = (b.x - a.x) * dy - (b.y - a.y) * dx;
        if (Math.abs(rate) < 1e-12) leave = depth < 0 ? -1 : leave;
        else if (rate > 0) enter = Math.max(enter, -depth / rate);
        else leave = Math.min(leave, -depth / rate);
      });
      return leave > enter ? [{ node, enter, leave }] : [];
    });
    crossed.sort((a, b) => a.enter - b.enter);
    const isJoined = ({ node }, i) => i === 0 || arcs[crossed[i - 1].node].some((arc) => arc.to === node && !arc.link);
    if (!crossed.every(isJoined)) return Infinity;
    return crossed.reduce((sum, { node, enter, leave }) => sum + (leave - enter) * data.costs[node], 0);
  });
  return Math.min(...costs) * distanceOn(grid, from, to);
}

function costOfLine(grid, found, from, to) {
  if (found.data.walls[nodeOf(grid, from)] || found.data.walls[nodeOf(grid, to)]) return Infinity;
  return grid.shape === 'square' ? lineCost(found.data, found.arcs, from, to) : clippedCost(grid, found, from, to);
}

test('lineOfSight says whether the line can be walked, for any unit, and both ways alike', () => {
  const counts = [0, 0];
  forSeeds(700, (random) => {
    const data = randomGrid(random, 9);
    const grid = new Grid(data);
    for (let i = 0; i < 4; i++) {
      const [from, to, unit] = [
        randomCell(random, data),
        randomCell(random, data),
        i % 2 ? randomUnit(random, data) : {},
      ];
      const sees = grid.lineOfSight(from, to, unit);
      assert.equal(sees, costOfLine(grid, asFoundBy(data, unit, [from, to]), from, to) < Infinity);
      if (!data.oneWayCells) assert.equal(grid.lineOfSight(to, from, unit), sees);
      counts[Number(sees)]++;
    }
    grid.dispose();
  });
  expect(Math.min(...counts)).toBeGreaterThan(500);
});

test('on a mesh, lineOfSight holds just where the shortest path is straight', () => {
  const counts = [0, 0];
  forSeeds(10, (random, seed) => {
    const mesh = new NavMesh(generate({ generator: 'mesh', seed, polygonCount: 80 }).data);
    const { vertices } = mesh.toData();
    const [width, height] = ['x', 'y'].map((axis) => Math.max(...vertices.map((vertex) => vertex[axis])));
    for (let i = 0; i < 300; i++) {
      const [from, to] = [0, 1].map(() => at(width * random.next(), height * random.next()));
      const sees = mesh.lineOfSight(from, to);
      assert.equal(sees, mesh.findPath(from, to).path.length === 2);
      counts[Number(sees)]++;
    }
  });
  expect(Math.min(...counts)).toBeGreaterThan(200);
});

test('on a mesh, a line may graze walls on both its sides', () => {
  expect(NavMesh.fromGrid(drawnGrid('.#.../...#.')).lineOfSight(at(0.5, 1), at(4.5, 1))).toBe(true);
  const counts = [0, 0];
  forSeeds(150, (random) => {
    const grid = new Grid({
      width: 7,
      height: 5,
      walls: Array.from({ length: 35 }, (_, i) => i > 0 && random.chance(0.2)),
    });
    for (let x = 0; x < 6; x++) grid.setThinWall(at(x, 1), at(x, 2), random.chance(0.3));
    const mesh = NavMesh.fromGrid(grid);
    for (let i = 0; i < 100; i++) {
      const [from, to] = [0, 1].map(() => at(random.below(15) / 2, random.below(11) / 2));
      const sees = mesh.lineOfSight(from, to);
      const isStraight = mesh.findPath(from, to).cost < Math.hypot(from.x - to.x, from.y - to.y) + 1e-9;
      assert.equal(sees, isStraight, JSON.stringify([from, to]));
      counts[Number(sees)]++;
    }
  });
  expect(Math.min(...counts)).toBeGreaterThan(1000);
});

describe('fieldOfView', () => {
  const drawView = (grid, eye, options) => {
    const seen = new Set(grid.fieldOfView(eye, options).map((cell) => nodeOf(grid, cell)));
    const marks = [...grid.getWalls()].map((wall, node) => (seen.has(node) ? '.#'[wall] : '-')).join('');
    return marks.match(new RegExp(`.{${grid.width}}`, 'g')).join('/');
  };

  test('is symmetric, lists a cell once, and holds all that can be walked to in a line', () => {
    forSeeds(250, (random) => {
      const data = { ...randomGrid(random, 11), shape: pick(random, ['square', 'hex']), diagonals: 'never' };
      const grid = new Grid({ ...data, thinWalls: [] });
      for (const { a, b } of (data.thinWalls ?? []).slice(0, 9)) codeOf(() => grid.setThinWall(a, b));
      const radius = pick(random, [undefined, undefined, 2, 4.5]);
      const open = data.walls.flatMap((wall, node) => (wall ? [] : [cellOf(data, node)]));
      const views = open.map((eye) => grid.fieldOfView(eye, { radius }).map((cell) => nodeOf(data, cell)));
      open.forEach((a, i) => {
        assert.equal(new Set(views[i]).size, views[i].length);
        open.forEach((b, j) => {
          const sees = views[i].includes(nodeOf(data, b));
          assert.equal(sees, views[j].includes(nodeOf(data, a)));
          if (sees) assert.ok(distanceOn(grid, a, b) <= (radius ?? Infinity) + 1e-9);
          else if (!radius) assert.ok(!grid.lineOfSight(a, b));
        });
      });
      grid.dispose();
    });
  });

  test('on squares, sees an open cell just if the line to it meets no wall in any row on the way', () => {
    forSeeds(300, (random) => {
      const { width, height, walls } = randomGrid(random, 20);
      const grid = new Grid({ width, height, walls });
      const eye = randomCell(random, grid);
      const seen = grid.fieldOfView(eye).map((cell) => nodeOf(grid, cell));
      walls.forEach((wall, node) => {
        if (wall || walls[nodeOf(grid, eye)]) return;
        const { x, y } = cellOf(grid, node);
        const rows = Math.max(Math.abs(x - eye.x), Math.abs(y - eye.y));
        const between = (from, to, row, hair) => Math.round(from + ((to - from) * row) / rows + hair);
        const isClear = (hair) =>
          Array.from({ length: rows }).every(
            (_, row) => !grid.isWall(between(eye.x, x, row, hair), between(eye.y, y, row, hair)),
          );
        assert.equal(seen.includes(node), isClear(1e-6) || isClear(-1e-6));
      });
      grid.dispose();
    });
  });

  test('sees all the walls of a room, and nothing behind them', () => {
    expect(drawView(drawnGrid('######./#....#./#....#./######.'), at(1, 1))).toBe('######-/#....#-/#....#-/######-');
    expect(drawView(drawnGrid('.../###/.../...', { shape: 'hex' }), at(1, 0))).toBe('.../###/---/---');
    expect(drawView(drawnGrid('....', { thinWalls: [{ a: at(1, 0), b: at(2, 0) }] }), at(0, 0))).toBe('..--');
  });

  test('is a disc on squares and a hexagon on hexagons', () => {
    const count = (shape, radius) =>
      new Grid({ width: 21, height: 21, shape }).fieldOfView(at(10, 10), { radius }).length;
    expect([count('square', 0), count('square', 1), count('square', 5), count('hex', 8)]).toEqual([1, 5, 81, 217]);
  });

  test('names bad input, and sees only the wall that it is in', () => {
    expect(drawnGrid('.#.').fieldOfView(at(1, 0))).toEqual([at(1, 0)]);
    expect(codeOf(() => drawnGrid('..').fieldOfView(at(0, 0), { radius: -1 }))).toBe('invalid-option');
    expect(codeOf(() => drawnGrid('..').fieldOfView(at(2, 0)))).toBe('outside-map');
    expect(codeOf(() => drawnGrid('..', { shape: 'triangle' }).fieldOfView(at(0, 0)))).toBe('unsupported');
  });
});

describe('smooth', () => {
  test('keeps to the rules, keeps the ends of links, and never raises the cost', () => {
    let shortened = 0;
    forSeeds(1200, (random) => {
      const data = randomGrid(random, 12);
      const grid = new Grid(data);
      const [from, to, unit] = [randomCell(random, data), randomCell(random, data), randomUnit(random, data)];
      const options = { ...unit, algorithm: pick(random, ['astar', 'dfs']) };
      const { path } = grid.findPath(from, to, options);
      const smoothed = grid.smooth(path, unit);
      const found = asFoundBy(data, unit, [from]);
      const links = (a, b) => found.arcs[nodeOf(data, a)].filter((arc) => arc.link && arc.to === nodeOf(data, b));
      const stretch = (a, b) => Math.min(costOfLine(grid, found, a, b), ...links(a, b).map(({ cost }) => cost));
      const costOf = (points) => points.slice(1).reduce((sum, point, i) => sum + stretch(points[i], point), 0);
      // The oracle's hair can hold a sliver of the dearest cell.
      const slack = grid.shape === 'square' ? 0 : 1e-5 * Math.max(...found.data.costs.filter(Number.isFinite));
      const cost = costOf(smoothed);
      assert.ok(cost < Infinity && cost <= costOf(path) * (1 + 1e-9) + slack);
      assert.deepEqual([smoothed[0], smoothed.at(-1)], [path[0], path.at(-1)]);
      const text = JSON.stringify(smoothed);
      for (let i = 1; i < path.length; i++) {
        if (links(path[i - 1], path[i]).length > 0)
          assert.ok(text.includes(JSON.stringify(path.slice(i - 1, i + 1)).slice(1, -1)));
      }
      const result = grid.findPath(from, to, { ...options, pathForm: 'smooth' });
      assert.deepEqual(result.path, smoothed);
      if (path.length > 0) assert.ok(Math.abs(result.cost - cost) <= 1e-9 * cost + slack);
      shortened += Number(smoothed.length < path.length);
      grid.dispose();
    });
    expect(shortened).toBeGreaterThan(200);
  });

  test('cuts a corner only where the search could', () => {
    const path = [at(0, 0), at(1, 0), at(1, 1)];
    expect(drawnGrid('../#.').smooth(path)).toEqual(path);
    expect(drawnGrid('../#.', { diagonals: 'one-corner' }).smooth(path)).toEqual([at(0, 0), at(1, 1)]);
  });

  test.each(['square', 'hex', 'triangle'])('makes one line across an open %s grid, however long', (shape) => {
    const grid = new Grid({ width: 30_000, height: 3, shape });
    const ends = [at(0, 0), at(29_999, 2)];
    expect(grid.smooth(grid.findPath(...ends).path)).toEqual(ends);
  });

  test('refuses a path that a new wall has cut', () => {
    expect(() => drawnGrid('.#.').smooth([at(0, 0), at(2, 0)])).toThrow('cannot be walked from (0, 0) to (2, 0)');
  });
});
