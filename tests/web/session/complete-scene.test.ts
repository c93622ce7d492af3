import { describe, expect, it } from 'vitest';
import { Graph, Grid, init, type GraphData } from '../../../web/engine/index.ts';
import { geometryOf } from '../../../web/kinds/index.ts';
import { dataOf, queryOf } from '../../../web/scene/engine-map.ts';
import { chooseEndpoints } from '../../../web/session/endpoints.ts';
import { layOut } from '../../../web/kinds/graph/layout.ts';
import { completeScene } from '../../../web/session/complete-scene.ts';

await init();

function gridOf(text: string) {
  const rows = text.split('/');
  return new Grid({
    width: rows[0].length,
    height: rows.length,
    walls: [...rows.join('')].map((cell) => cell === '#'),
  });
}

describe('endpoints for a file that marks none', () => {
  const endpointsOf = (grid: Grid, start?: { x: number; y: number }) =>
    chooseEndpoints(grid, geometryOf(dataOf(grid)), start);

  it('are the furthest apart that are connected', () => {
    expect(endpointsOf(gridOf('.#.....#.'))).toEqual([
      { x: 2, y: 0 },
      { x: 6, y: 0 },
    ]);
  });

  it('keep the one that is marked', () => {
    expect(endpointsOf(gridOf('.#.....#.'), { x: 5, y: 0 })).toEqual([
      { x: 5, y: 0 },
      { x: 2, y: 0 },
    ]);
  });

  it.each(['###', '#.#', '.'])('are still on a map like %s', (text) => {
    const grid = gridOf(text);
    expect(queryOf(grid, endpointsOf(grid)).findPath().status).toBe(text === '###' ? 'no-path' : 'found');
  });

  it('follow the direction of one-way edges', async () => {
    const graph = new Graph({ nodeCount: 3, edges: [2, 1].map((from) => ({ from, to: from - 1, oneWay: true })) });
    expect(
      (await completeScene({ map: dataOf(graph), stops: [undefined, undefined], searches: [], view: {} })).stops,
    ).toEqual([2, 0]);
  });
});

describe('the layout of a graph without coordinates', () => {
  function distancesIn(data: GraphData) {
    const { x, y } = layOut(new Graph(data).toData());
    return (a: number, b: number) => Math.hypot(x[a] - x[b], y[a] - y[b]);
  }

  it('unfolds a lattice', () => {
    const side = 12;
    const edges = Array.from({ length: side * side }, (_, node) => [
      ...(node % side > 0 ? [{ from: node, to: node - 1, oneWay: true }] : []),
      ...(node >= side ? [{ from: node, to: node - side }] : []),
    ]).flat();
    const apart = distancesIn({ nodeCount: side * side, edges });
    const longestEdge = Math.max(...edges.map(({ from, to }) => apart(from, to)));
    expect(apart(0, side * side - 1)).toBeGreaterThan(8 * longestEdge);
    expect(apart(side - 1, side * (side - 1))).toBeGreaterThan(8 * longestEdge);
  });

  it('gives every node a place of its own, with a star, a pair and lone nodes', () => {
    const star = Array.from({ length: 60 }, (_, leaf) => ({ from: 0, to: leaf + 1 }));
    const apart = distancesIn({ nodeCount: 66, edges: [...star, { from: 61, to: 62 }] });
    for (let a = 0; a < 66; a++) for (let b = 0; b < a; b++) expect(apart(a, b)).toBeGreaterThan(0.01);
  });
});

it('keeps a node off a costly edge that passes it', () => {
  const edges = { from: Int32Array.of(0, 1, 0), to: Int32Array.of(1, 2, 2), cost: Float64Array.of(2, 3, 9) };
  const { x, y } = layOut({ nodeCount: 3, edges });
  const [dx, dy] = [x[2] - x[0], y[2] - y[0]];
  expect(Math.abs(dx * (y[1] - y[0]) - dy * (x[1] - x[0])) / (dx ** 2 + dy ** 2)).toBeGreaterThan(0.2);
});
