import { describe, expect, it, vi } from 'vitest';
import { init, type Edge } from '../../../web/engine/index.ts';
import { apart, distanceToSide } from '../../../web/engine/plane.ts';
import { readWhole } from '../../../web/formats/read.ts';
import { curvesOf } from '../../../web/kinds/graph/curves.ts';
import { figureOf } from '../../../web/kinds/graph/diagram-figure.ts';
import { GraphGeometry } from '../../../web/kinds/graph/geometry.ts';
import { geometryOf, kindOf } from '../../../web/kinds/index.ts';
import { romania } from '../../../web/library/gallery/textbook.ts';
import { retyped } from '../../../web/library/maps/retyped.ts';
import { pixelOf } from '../../../web/render/colours.ts';
import { LIGHT } from '../../../web/render/palette.ts';
import { paintBase, type Picture } from '../../../web/render/picture.ts';
import { Raster } from '../../../web/render/raster.ts';
import { NodeState } from '../../../web/render/trace.ts';
import { fitView, toScreen, type Bounds } from '../../../web/render/view.ts';
import { dataOf } from '../../../web/scene/engine-map.ts';
import type { GraphMap } from '../../../web/scene/map-data.ts';
import { packMap } from '../../../web/scene/map-model.ts';
import { stopsOf } from '../../../web/scene/places.ts';
import type { Scene } from '../../../web/scene/scene.ts';
import { completeScene } from '../../../web/session/complete-scene.ts';
import { picturesOf } from '../../../web/viewer/model/pictures.ts';
import { search } from '../../../web/viewer/modes/search/mode.ts';
import { run } from '../scene/scenes.ts';
import { runOn } from '../viewer/panels/runs.ts';

// As wide as the widest of the usual fonts.
vi.mock('../../../web/render/text-width.ts', async (original) => ({
  ...(await original<object>()),
  textWidth: (text: string, size: number, weight: number) => (weight > 500 ? 0.72 : 0.68) * size * text.length,
}));

await init();

function pictureOf(scene: Scene) {
  const look = { mode: search, geometry: geometryOf(scene.map), palette: LIGHT, selected: 0 };
  return picturesOf(scene, [], look)[0] as Picture<GraphGeometry>;
}

async function typed(text: string): Promise<Scene> {
  const read = await readWhole(text);
  const map = dataOf(read.map);
  return completeScene({
    map,
    stops: stopsOf(map, read),
    searches: [run('astar', { heuristic: read.heuristic })],
    view: {},
  });
}

describe("Romania's labels", () => {
  const { heuristic } = romania;
  const bare = pictureOf({ ...romania.draw(), searches: [run('astar', { heuristic })], view: {} });
  const worked = runOn(romania.draw(), 'astar', { heuristic });

  function figureAt(moment: number, width: number, height: number) {
    const reached = [...new Map(worked.treeAt(moment).map((each) => [each.node, each])).values()];
    const states = new Uint8Array(bare.geometry.nodeCount);
    for (const { node, leftAt } of reached) states[node] = leftAt > moment ? NodeState.frontier : NodeState.explored;
    const column = (name: 'node' | 'parent' | 'g' | 'h') => reached.map((each) => each[name]);
    const branches = {
      ...{ node: Int32Array.from(column('node')), parent: Int32Array.from(column('parent')) },
      ...{ g: Float64Array.from(column('g')), h: Float32Array.from(column('h')), ranking: worked.of.ranking },
    };
    const view = fitView(bare.geometry.bounds, { width, height });
    return { view, ...figureOf({ view, width, height }, { ...bare, trace: { states, branches } }) };
  }

  it.each([
    ['one of four panes', 434, 240],
    ['an embed of 700 pixels', 690, 380],
    ['a phone', 360, 280],
  ])('are all there, apart and in view at every step, in %s', (_, width, height) => {
    for (let moment = 0; moment <= worked.expansions.length; moment++) {
      const { labels, nodes, view } = figureAt(moment, width, height);
      const boxes = labels.flatMap(({ box }) => box ?? []);
      const meet = (a: Bounds, b: Bounds) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      const dots = nodes.map(({ x, y, radius }) => ({
        x: x - 0.7 * radius,
        y: y - 0.7 * radius,
        width: 1.4 * radius,
        height: 1.4 * radius,
      }));
      expect(boxes).toHaveLength(20 + 23);
      expect(boxes.filter((a) => [...boxes, ...dots].some((b) => a !== b && meet(a, b)))).toEqual([]);
      const isInView = (box: Bounds) =>
        box.x + view.x >= 0 &&
        box.y + view.y >= 0 &&
        box.x + box.width + view.x <= width &&
        box.y + box.height + view.y <= height;
      expect(boxes.every(isInView)).toBe(true);
      expect(labels.flatMap(({ lines }) => lines.map(({ text }) => text))).toContain('366=0+366');
    }
  });

  it('keep still as the search runs, where there is room', () =>
    expect(figureAt(6, 870, 520).labels.map(({ box }) => box)).toEqual(
      figureAt(0, 870, 520).labels.map(({ box }) => box),
    ));

  it('are within reach of the arrow keys', () => {
    const { geometry } = bare;
    const reached = new Set([0]);
    const ways = [-1, 1].flatMap((step) => [
      { x: step, y: 0 },
      { x: 0, y: step },
    ]);
    for (const node of reached)
      for (const way of ways) reached.add(geometry.stopAt(geometry.nextNode(geometry.centre(node), way)));
    expect(reached.size).toBe(20);
  });
});

describe('the edges of a small graph', () => {
  /** The least distance from an edge to a node that is not its own, or between the middles of two, in usual lengths. */
  function leastRoomIn(geometry: GraphGeometry) {
    const { from, to } = geometry.data.edges;
    const curves = curvesOf(geometry);
    const rooms = curves.flatMap((curve, edge) => [
      ...curves.slice(0, edge).map((other) => apart(curve[curve.length >> 1], other[other.length >> 1])),
      ...[...Array(geometry.nodeCount).keys()]
        .filter((node) => node !== from[edge] && node !== to[edge])
        .flatMap((node) => curve.slice(1).map((end, i) => distanceToSide(curve[i], end, geometry.centre(node)))),
    ]);
    return Math.min(...rooms) / geometry.spacing;
  }

  it('all show where five nodes have no positions and their costs would put them in a line', async () => {
    const { map } = await typed('from,to,cost\nS,A,1\nA,B,1\nB,C,1\nC,G,1\nS,B,5\nA,C,5\nB,G,5');
    const geometry = new GraphGeometry(map as GraphMap);
    expect(leastRoomIn(geometry)).toBeGreaterThan(0.3);
    expect(geometry.bounds.height).toBeGreaterThan(geometry.bounds.width / 3);
  });

  it('bend round the nodes and the edges that they would lie on', () => {
    const edges: Edge[] = [
      [0, 1],
      [1, 2],
      [2, 3],
      [0, 2],
      [1, 0],
      [3, 3],
    ].map(([from, to]) => ({ from, to, oneWay: true }));
    const positions = [0, 1, 2, 3].map((x) => ({ x, y: 0 }));
    expect(
      leastRoomIn(new GraphGeometry(packMap({ kind: 'graph', data: { positions, edges } }) as GraphMap)),
    ).toBeGreaterThan(0.11);
  });
});

it.each([
  ['A -- G 1\nS -- A 1\nA -- B 1', 'S G'],
  ['a -- b 1\nb -- c 1\na -- d 1', 'a d'],
  ['a -- b 1\nb -- c 1\nh: a = 1, b = 0, c = 1', 'a b'],
])('takes the likely ends of %j, with the start on the left', async (text, ends) => {
  const { map, stops } = await typed(text);
  const geometry = geometryOf(map);
  expect(stops.map((stop) => geometry.labelOf(stop as number)).join(' ')).toBe(ends);
  expect(geometry.positionOf(stops[0]).x).toBeLessThan(geometry.positionOf(stops[1]).x);
});

it('leaves positions, waypoints and other goals with their names when a graph is edited as text', async () => {
  const before = { ...(await typed('S -- A 1\nA -- B 1\nB -- G 1')), stops: [0, 2, 3], query: { goals: [1, 2] } };
  const after = retyped(before, 0, await typed('G -- B 1\nS -- B 4\nS -- N 1\nh(S) = 3'));
  const [old, now] = [before, after].map(({ map }) => geometryOf(map));
  expect([0, 1, 2].map((node) => now.centre(node))).toEqual([3, 2, 0].map((node) => old.centre(node)));
  expect(Math.min(...[0, 1, 2].map((node) => apart(now.centre(node), now.centre(3))))).toBeGreaterThan(
    0.9 * old.spacing,
  );
  expect(after).toMatchObject({
    stops: [2, 1, 0],
    query: { goals: [1] },
    searches: [{ options: { heuristic: { S: 3 } } }],
  });
});

it('draws the explored part of a large graph over the rest', async () => {
  // Each node of the second half lies on one of the first.
  const positions = Array.from({ length: 100 }, (_, node) => ({ x: node % 10, y: Math.floor(node / 10) % 5 }));
  const edges = positions.slice(1).map((_, from) => ({ from, to: from + 1 }));
  const picture = pictureOf({
    map: packMap({ kind: 'graph', data: { positions, edges } }),
    stops: [0, 99],
    searches: [run('bfs')],
    view: {},
  });
  await kindOf(picture.geometry).drawing.load?.();
  const [size, states] = [{ width: 400, height: 240 }, new Uint8Array(100).fill(NodeState.frontier, 0, 50)];
  const [raster, view] = [new Raster(size, 1), fitView(picture.geometry.bounds, size)];
  paintBase(raster, { ...picture, trace: { states } }, view);
  const middles = positions
    .map((at) => toScreen(view, at))
    .map(({ x, y }) => raster.pixels[Math.floor(y) * size.width + Math.floor(x)]);
  expect(new Set(middles)).toEqual(new Set([pixelOf(LIGHT.frontier)]));
});
