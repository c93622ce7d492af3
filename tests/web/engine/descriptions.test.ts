// The forms in which a map may be given.
import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test } from 'vitest';
import { Graph, Grid, init } from '../../../web/engine/index.ts';
import { at } from './drawn-grid.ts';
import { cheapestCosts, graphArcs } from './oracle.ts';
import { pick, randomCell, randomGraph, randomGrid, randomLink } from './random-maps.ts';
import { forSeeds, nodeOf } from './unit-oracle.ts';

beforeAll(init);

const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

describe('walls and costs as rows', () => {
  test('make the same grid as one list does, and give its size', () => {
    forSeeds(200, (random) => {
      const { width, height, ...data } = randomGrid(random, 9);
      const rowsOf = (values, Row) =>
        Array.from({ length: height }, (_, y) => Row.from(values.slice(y * width, (y + 1) * width)));
      const walls = rowsOf(data.walls, pick(random, [Array, Uint8Array, Float32Array]));
      const costs = data.costs && rowsOf(data.costs, pick(random, [Array, Float64Array]));
      const expected = new Grid({ width, height, ...data }).toData();
      assert.deepEqual(new Grid({ ...data, walls, costs }).toData(), expected);
      assert.deepEqual(new Grid({ ...data, walls, width }).toData(), expected);
      if (costs) assert.deepEqual(new Grid({ ...data, costs }).toData(), expected);
      const edited = new Grid({ ...data, width, height, walls: undefined, costs: undefined });
      edited.setWalls(walls);
      edited.setCosts(costs ?? null);
      assert.deepEqual(edited.toData(), expected);
    });
  });

  // prettier-ignore
  test.each([
    [{ walls: [[0, 0], [0, 0], [0]] }, 'invalid-argument', /walls\[2\] must have 2 entries, not 1/],
    [{ walls: [[0, 0], null] }, 'invalid-argument', /walls\[1\] must be an array/],
    [{ walls: [[0, '#']] }, 'invalid-argument', /walls\[0\]\[1\] must be true or false, not "#"/],
    [{ walls: ['..#', '...'] }, 'invalid-argument', /walls\[0\] must be an array or a typed array, not "..#"/],
    [{ walls: [[0, 0, 0], [0, 0, 0]], width: 2, height: 3 }, 'invalid-argument', /3 rows, not 2.*not a column/],
    [{ walls: [[0, 0]], costs: [[1, 1], [1, 1]] }, 'invalid-argument', /costs must have 1 rows, not 2/],
    [{ walls: [0, 0, 0, 0] }, 'invalid-argument', /a width and a height, or its walls or costs as rows/],
    [{ walls: [[]] }, 'invalid-argument', /width/],
    [{ costs: [[1, 1], [1, null]] }, 'invalid-cost', /costs\[1\]\[1\] must be a number/],
    [{ costs: [[Infinity, 0]] }, 'invalid-cost', /\(1, 0\).*not 0/],
    [{ costs: [[Infinity, 1e-9]] }, 'invalid-cost', /\(1, 0\)/],
    [{ costs: [[1, -Infinity]] }, 'invalid-cost', /\(1, 0\)/],
  ])('%j is refused, and the place is named', (description, code, message) => {
    expect(() => new Grid(description)).toThrow(refusal(code, message));
  });
});

describe('a cost of Infinity', () => {
  test('is a wall, on a grid that stays plain', () => {
    const grid = new Grid({ costs: [[2, Infinity, 2]] });
    expect([grid.isWall(1, 0), grid.getCost(1, 0), grid.supports('jps')]).toEqual([true, Infinity, true]);
    expect(grid.findPath(at(0, 0), at(2, 0)).reason).toBe('disconnected');
    expect(
      new Grid(JSON.parse(JSON.stringify(grid.toData(), (_, value) => (value.buffer ? [...value] : value)))).isWall(
        1,
        0,
      ),
    ).toBe(true);
    expect([...new Grid({ costs: [[Infinity]] }).getWalls()]).toEqual([1]);
  });

  test('lasts until the cell gets another cost or is opened, and leaves other walls alone', () => {
    forSeeds(100, (random) => {
      const size = { width: 3, height: 2 };
      const grid = new Grid(size);
      const cells = Array.from({ length: 6 }, () => 'open');
      const someCost = () => pick(random, [1, 3, Infinity]);
      const priced = (cell, cost) => (cell === 'wall' ? cell : cost === Infinity ? 'infinite' : 'open');
      for (let round = 0; round < 30; round++) {
        const { x, y } = randomCell(random, size);
        const [node, cost, wall, costs] = [nodeOf(size, { x, y }), someCost(), random.chance(0.4), cells.map(someCost)];
        const edit = random.below(7);
        if (edit < 2) {
          grid.setCost(x, y, cost);
          cells[node] = priced(cells[node], cost);
        } else if (edit === 2) {
          grid.setWall(x, y, wall);
          cells[node] = wall ? 'wall' : 'open';
        } else if (edit === 3) {
          grid.setCosts(wall ? null : costs);
          cells.forEach((cell, i) => (cells[i] = priced(cell, wall ? 1 : costs[i])));
        } else if (edit === 4) {
          grid.setWalls(costs.map((each) => each === 3));
          costs.forEach((each, i) => (cells[i] = each === 3 ? 'wall' : 'open'));
        } else if (edit === 5) {
          grid.setCosts(grid.getCosts());
        } else {
          assert.throws(() => grid.setCosts([...costs.slice(1), NaN]));
        }
        const found = [...grid.getWalls()].map((isWall, i) =>
          grid.getCosts()[i] === Infinity ? 'infinite' : isWall ? 'wall' : 'open',
        );
        assert.deepEqual(found, cells);
        assert.deepEqual(
          [...new Grid(grid.toData()).getWalls()],
          cells.map((cell) => Number(cell !== 'open')),
        );
      }
    });
  });
});

describe("a graph's nodes", () => {
  test('are those that its edges name, whatever the names', () => {
    forSeeds(200, (random) => {
      const data = randomGraph(random);
      if (data.edges.length === 0) return;
      const name = pick(random, [
        (node) => node,
        (node) => `n${node}`,
        (node) => 7e9 - 3 * node,
        (node) => (node % 2 ? node : `${node}`),
      ]);
      const graph = new Graph({
        edges: data.edges.map((edge) => ({ ...edge, from: name(edge.from), to: name(edge.to) })),
      });
      const named = [...new Set(data.edges.flatMap(({ from, to }) => [from, to]))];
      assert.equal(graph.nodeCount, named.length);
      const field = new Graph(graph.toData()).distanceField(name(named[0]), { outward: true });
      const costs = cheapestCosts(graphArcs(data), named[0]);
      assert.deepEqual(
        named.map((node) => field.distance(name(node))),
        named.map((node) => costs[node]),
      );
    });
  });

  // prettier-ignore
  test.each([
    [{ edges: [{ from: 2, to: 0 }, { from: 0, to: 1 }] }, [0, 1, 2]],
    [{ edges: [{ from: 30, to: 4 }] }, [4, 30]],
    [{ edges: [{ from: 'York', to: 'Hull' }, { from: 'Leeds', to: 'York' }] }, ['York', 'Hull', 'Leeds']],
    [{ edges: [{ from: 'b', to: 'a' }], ids: ['a', 'b', 'alone'] }, ['a', 'b', 'alone']],
    [{ edges: [], positions: [at(0, 0), at(1, 1)] }, [0, 1]],
    [{ edges: [], positions: { x: new Float32Array(3), y: [0, 1, 2] } }, [0, 1, 2]],
    [{ edges: { from: new Uint32Array([0]), to: [3] } }, [0, 1, 2, 3]],
  ])('of %j are %j', (description, ids) => {
    const graph = new Graph(description);
    expect(Array.from({ length: graph.nodeCount }, (_, index) => graph.idOf(index))).toEqual(ids);
  });

  test.each([
    [{ edges: [] }, 'invalid-map', /at least one node/],
    [{}, 'invalid-option', /edges must be an array of objects or an object of arrays, not undefined/],
    [{ edges: new Set() }, 'invalid-option', /not a Set/],
    [{ edges: [['a', 'b']] }, 'invalid-option', /Edge 0 must be an object/],
    [{ edges: [{ source: 'a', target: 'b' }] }, 'invalid-option', /"source" in edge 0.*from, to/],
    [{ edges: [{ from: 'a' }] }, 'outside-map', /The end of edge 0, undefined/],
    [{ edges: [{ from: 'a', to: 'b' }], positions: [at(0, 0), at(1, 0)] }, 'outside-map', /give ids/],
    [{ edges: [{ from: 'a', to: 'c' }], ids: ['a', 'b'] }, 'outside-map', /The end of edge 0, "c"/],
    [{ edges: { from: ['a'], to: ['b'] } }, 'outside-map', /edges.from\[0\] must be a node's index/],
    [{ edges: { from: [0], to: [6e6] } }, 'too-large', /nodes/],
  ])('cannot be told from %j', (description, code, message) => {
    expect(() => new Graph(description)).toThrow(refusal(code, message));
  });
});

describe('a new link', () => {
  const [a, b] = [at(0, 0), at(2, 0)];

  test('from B to A replaces the two-way link from A to B', () => {
    const grid = new Grid({ walls: [[0, 1, 0]] });
    grid.addLink(a, b, { cost: 1 });
    grid.addLink(b, a, { cost: 5 });
    expect(grid.getLinks()).toEqual([{ from: b, to: a, cost: 5, oneWay: false }]);
    expect([grid.findPath(a, b).cost, grid.findPath(b, a).cost]).toEqual([5, 5]);
  });

  test('replaces every link that leads a way that it does, and no other', () => {
    const waysOf = ({ from, to, oneWay }) => [`${from.x} ${to.x}`, ...(oneWay ? [] : [`${to.x} ${from.x}`])];
    forSeeds(100, (random) => {
      const grid = new Grid({ width: 3, height: 1 });
      let links = [];
      for (const link of Array.from({ length: 12 }, () => randomLink(random, grid)).flat()) {
        grid.addLink(link.from, link.to, { cost: link.cost, oneWay: link.oneWay });
        links = [...links.filter((old) => !waysOf(old).some((way) => waysOf(link).includes(way))), link];
        assert.deepEqual(grid.getLinks(), links);
      }
    });
  });
});
