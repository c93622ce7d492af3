import { beforeAll, describe, expect, test } from 'vitest';
import { hexLayouts } from '../../../web/engine/generated/catalogue.ts';
import { Grid, init, WayfrontError } from '../../../web/engine/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { at, drawnGrid } from './drawn-grid.ts';
import { gridArcs } from './oracle.ts';

beforeAll(init);

test('whatever can be set can be read, removed and set in bulk', () => {
  const grid = new Grid({ width: 3, height: 2 });
  const blank = grid.toData();
  grid.setWall(1, 1, true);
  grid.setCost(2, 0, 0.1);
  grid.addLink(at(0, 0), at(2, 1), { cost: 9 });
  grid.addLink(at(0, 0), at(2, 1), { cost: 2 });
  grid.setThinWall(at(1, 0), at(0, 0), true);
  grid.setOneWay(0, 1, 'south');
  expect([grid.isWall(1, 1), grid.getCost(2, 0), grid.hasThinWall(at(0, 0), at(1, 0)), grid.getOneWay(0, 1)]).toEqual([
    true,
    0.1,
    true,
    'south',
  ]);
  const data = {
    ...blank,
    walls: Uint8Array.of(0, 0, 0, 0, 1, 0),
    costs: Float64Array.of(1, 1, 0.1, 1, 1, 1),
    links: [{ from: at(0, 0), to: at(2, 1), cost: 2, oneWay: false }],
    thinWalls: [{ a: at(0, 0), b: at(1, 0) }],
    oneWayCells: [{ x: 0, y: 1, direction: 'south' }],
  };
  expect(grid.toData()).toEqual(data);
  expect(new Grid(data).toData()).toEqual(data);

  grid.setWall(1, 1, false);
  grid.setCost(2, 0, 1);
  expect([grid.removeLink(at(2, 1), at(0, 0)), grid.removeLink(at(2, 1), at(0, 0))]).toEqual([true, false]);
  grid.setThinWall(at(0, 0), at(1, 0), false);
  grid.setOneWay(0, 1, null);
  expect(grid.toData()).toEqual(blank);
  expect(grid.findPath(at(0, 0), at(2, 1)).algorithm).toBe('jps');
});

describe('misuse throws a WayfrontError that names the value, and changes nothing', () => {
  const go = (options) => (grid) => grid.findPath(at(0, 0), at(1, 1), options);
  test.each([
    [(grid) => grid.findPath(at(0, 0), at(2, 8)), 'outside-map', /goal \(2, 8\) is outside the 10×4 map.*swapped/],
    [(grid) => grid.findPath(at(-1, 0), at(0, 0)), 'outside-map', /start \(-1, 0\)/],
    [(grid) => grid.findPath(at(2 ** 32, 0), at(0, 0)), 'outside-map', /4294967296/],
    [(grid) => grid.findPath(at(1.5, 2), at(0, 0)), 'invalid-argument', /\(1.5, 2\)/],
    [(grid) => grid.search(at(NaN, 0), at(0, 0)), 'invalid-argument', /\(NaN, 0\)/],
    [(grid) => grid.findPath(undefined, at(0, 0)), 'invalid-argument', /start.*undefined/],
    [(grid) => grid.findPath(at('1', 0), at(0, 0)), 'invalid-argument', /\("1", 0\)/],
    [go({ waypoints: [at(10, 0)] }), 'outside-map', /waypoint \(10, 0\)/],
    [go({ algorithm: 'a*' }), 'invalid-option', /"a\*".*astar/],
    [go({ algoritm: 'astar' }), 'invalid-option', /"algoritm"/],
    [go({ heuristic: 'taxi' }), 'invalid-option', /"taxi"/],
    [go({ weight: -1 }), 'invalid-option', /weight.*-1/],
    [go({ weight: NaN }), 'invalid-option', /weight.*NaN/],
    [go({ maxExpansions: 1.5 }), 'invalid-option', /1.5/],
    [go(null), 'invalid-option', /null/],
    [go({ algorithm: 'jps' }), 'unsupported', /plain grid.*bucket-astar/],
    [(grid) => grid.search(at(0, 0), at(1, 1)).step(-1), 'invalid-argument', /-1/],
    [(grid) => grid.setWall(10, 0, true), 'outside-map', /\(10, 0\)/],
    [(grid) => grid.setCost(1, 2, 0), 'invalid-cost', /\(1, 2\).* not 0/],
    [(grid) => grid.setCost(1, 2, NaN), 'invalid-cost', /NaN/],
    [(grid) => grid.setCosts([...Array(39).fill(2), -3]), 'invalid-cost', /\(9, 3\).*-3/],
    [(grid) => grid.setWalls([1, 1]), 'invalid-argument', /40 entries, not 2/],
    [(grid) => grid.setWalls(Array(40).fill('0')), 'invalid-argument', /walls\[0\]/],
    [(grid) => grid.addLink(at(0, 0), at(0, 0)), 'invalid-argument', /same cell/],
    [(grid) => grid.addLink(at(0, 0), at(5, 0), { cost: -1 }), 'invalid-cost', /not -1/],
    [
      (grid) =>
        grid.setThinWalls([
          { a: at(0, 0), b: at(1, 0) },
          { a: at(0, 0), b: at(1, 1) },
        ]),
      'invalid-argument',
      /share a side/,
    ],
    [(grid) => grid.setOneWay(0, 0, 'up'), 'invalid-argument', /"up".*north/],
    [() => new Grid({ width: 0, height: 5 }), 'invalid-argument', /width.*0/],
    [() => new Grid({ width: 4097, height: 4096 }), 'too-large', /16,777,216/],
    [() => new Grid({ width: 32_768, height: 1 }), 'too-large', /32,767/],
    [() => new Grid({ width: 2, height: 2, diagonalCost: 2.5 }), 'invalid-option', /2.5/],
    [() => new Grid({ width: 2, height: 2, diagonal: 'never' }), 'invalid-option', /"diagonal"/],
  ])('%s', (misuse, code, message) => {
    const grid = drawnGrid('.........5/........../........../..........');
    const before = grid.toData();
    expect(() => misuse(grid)).toThrow(WayfrontError);
    expect(() => misuse(grid)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
    expect(grid.toData()).toEqual(before);
    expect(grid.findPath(at(0, 0), at(3, 0)).cost).toBe(3);
  });
});

describe.each([
  { diagonals: 'never' },
  { shape: 'triangle' },
  ...hexLayouts.map((layout) => ({ shape: 'hex', layout })),
])('the drawing of %o', (rules) => {
  const data = { width: 5, height: 4, ...rules };
  const cells = Array.from({ length: 20 }, (_, node) => at(node % 5, Math.floor(node / 5)));

  test('has two corners in common exactly between cells that are neighbours', () => {
    const grid = new Grid(data);
    const corners = cells.map((cell) => grid.cellCorners(cell, 10));
    const shared = (a, b) =>
      corners[a].filter((p) => corners[b].some((q) => Math.hypot(p.x - q.x, p.y - q.y) < 1e-6)).length;
    gridArcs(data).forEach((arcs, node) => {
      expect([...cells.keys()].filter((other) => shared(node, other) === 2)).toEqual(
        arcs.map(({ to }) => to).sort((a, b) => a - b),
      );
    });
    const { width, height } = grid.pixelSize(10);
    expect(Math.max(...corners.flat().map(({ x }) => x))).toBeCloseTo(width);
    expect(Math.max(...corners.flat().map(({ y }) => y))).toBeCloseTo(height);
  });

  test('maps every position inside a cell back to it, and none outside the map', () => {
    const grid = new Grid(data);
    const random = seededRandom(1);
    for (const cell of cells) {
      const centre = grid.cellToPixel(cell, 24);
      for (const corner of grid.cellCorners(cell, 24)) {
        const share = 0.9 + 0.09 * random.next();
        const pixel = at(centre.x + share * (corner.x - centre.x), centre.y + share * (corner.y - centre.y));
        expect(grid.pixelToCell(pixel, 24)).toEqual(cell);
      }
    }
    expect([grid.pixelToCell(at(-1, 5), 24), grid.pixelToCell(at(5, 999), 24)]).toEqual([null, null]);
  });
});
