import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Graph, Grid, NavMesh, WayfrontError } from '../../../web/engine/index.ts';
import { formatForName, formats, readMap, readScene, writeMap } from '../../../web/formats/index.ts';
import { draw, expectRefusal } from './reading.ts';

const writing = (kind) => formats.filter(({ writes }) => writes.includes(kind)).map(({ id }) => id);

/** The map as it is read back with no options, or undefined if the format refused it and named one that would not. */
async function throughFile(map, format) {
  let files;
  try {
    files = await writeMap(map, format);
  } catch (error) {
    expect(error).toBeInstanceOf(WayfrontError);
    expect(error.message).toMatch(/cannot hold .*"wayfront"/s);
    return undefined;
  }
  const [{ name, content }, ...others] = files;
  const scene = await readScene(content, {
    name,
    companions: Object.fromEntries(others.map((file) => [file.name, file.content])),
  });
  expect(scene.format).toBe(format);
  return scene.map;
}

async function expectKeptOrRefused(format, maps, essence) {
  let kept = 0;
  const property = fc.asyncProperty(maps, async (map) => {
    const back = await throughFile(map, format);
    if (!back) return;
    kept++;
    expect(essence(back)).toEqual(essence(map));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(kept).toBeGreaterThan(10);
}

const seldom = (...values) => fc.oneof({ arbitrary: fc.constant({}), weight: 2 }, fc.constantFrom(...values));

const grids = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 })).chain(([width, height]) => {
  const cells = (...values) =>
    fc.array(fc.constantFrom(...values), { minLength: width * height, maxLength: width * height });
  const extras = seldom(
    { shape: 'hex', layout: 'even-q' },
    { shape: 'hex' },
    { shape: 'triangle' },
    { diagonals: 'never' },
    { diagonalCost: 1 },
    { oneWayCells: [{ x: 0, y: 0, direction: 'east' }] },
  );
  const costs = fc.oneof(fc.constant(undefined), cells(1, 2, 3, 9), cells(1, 0.1, 12, 1e9));
  return fc
    .tuple(cells(0, 0, 1), costs, extras)
    .map(([walls, costs, rest]) => new Grid({ width, height, walls, costs, ...rest }));
});

it.each(writing('grid'))('a grid written as %s is read back the same, or refused', (format) =>
  expectKeptOrRefused(format, grids, (grid) => ({ ...grid.toData(), costs: draw(grid) })),
);

const names = fc.constantFrom(
  1,
  2,
  -3,
  0.5,
  '1',
  'a',
  'to',
  'from',
  'a,b',
  'a;b',
  'say "hi"',
  'two\nlines',
  '=1+1',
  "'=1",
  ' x',
  '',
  '#',
  'é',
);
const graphs = fc
  .record({
    ids: fc.option(fc.oneof(fc.uniqueArray(names, { minLength: 3, maxLength: 3 }), fc.constant([1, 2, 3])), {
      nil: undefined,
    }),
    edges: fc.array(fc.tuple(fc.nat(2), fc.nat(2), fc.constantFrom(1, 2, 2, 40, 1e9, 1.5), fc.boolean()), {
      maxLength: 6,
    }),
    rest: seldom({ positions: { x: [0, 1, -2], y: [0, 0, 5] } }),
  })
  .map(({ ids, edges, rest }) => {
    const [from, to, cost, oneWay] = [0, 1, 2, 3].map((part) => edges.map((edge) => edge[part]));
    return new Graph({ nodeCount: 3, edges: { from, to, cost, oneWay }, ids, ...rest });
  });

it.each(writing('graph'))('a graph written as %s is read back the same, or refused', (format) =>
  expectKeptOrRefused(format, graphs, (graph) => {
    const { edges, positions } = graph.toData();
    const arc = (a, b, i) => JSON.stringify([graph.idOf(a), graph.idOf(b), edges.cost[i]]);
    const arcs = [...edges.from].flatMap((from, i) => [
      arc(from, edges.to[i], i),
      ...(edges.oneWay[i] ? [] : [arc(edges.to[i], from, i)]),
    ]);
    return { nodeCount: graph.nodeCount, positions, arcs: arcs.sort() };
  }),
);

it.each(writing('navmesh'))('a mesh written as %s gives the same route', async (format) => {
  const mesh = NavMesh.fromGrid(await readMap('...\n.#.\n.#.'));
  const back = await throughFile(mesh, format);
  expect(back.findPath({ x: 0.5, y: 2.5 }, { x: 2.5, y: 2.5 }).cost).toBeCloseTo(1 + 2 * Math.hypot(0.5, 1.5), 9);
});

it('names what a format cannot hold', async () => {
  const grid = await readMap('..\n.2');
  await expectRefusal(writeMap(grid, 'moving-ai'), /terrain costs/, 'unsupported');
  await expectRefusal(writeMap(grid, 'obj'), /"obj" cannot hold a grid/, 'unsupported');
  await expectRefusal(writeMap(grid, 'csv', { start: { x: 0, y: 0 } }), /a start or a goal/, 'unsupported');
  await expectRefusal(writeMap(grid, 'text', { goal: { x: 1, y: 1 } }), /costly cell at \(1, 1\)/, 'unsupported');
  grid.addLink({ x: 0, y: 0 }, { x: 1, y: 1 });
  grid.setThinWall({ x: 0, y: 0 }, { x: 1, y: 0 });
  await expectRefusal(writeMap(grid, 'tiled'), /links or thin walls/, 'unsupported');
});

it('notes the costs under walls, which only its own format keeps', async () => {
  const grid = new Grid({ width: 3, height: 1, walls: [1, 1, 0], costs: [5, 1, 1] });
  for (const format of writing('grid')) {
    const [{ notes }] = await writeMap(grid, format);
    expect(notes).toEqual(format === 'wayfront' ? undefined : [expect.stringMatching(/under a wall.* 1 such cost\./)]);
  }
});

it('notes that a map will look mirrored where the format has y the other way', async () => {
  const mesh = NavMesh.fromGrid(await readMap('..\n.#'));
  const edges = [{ from: 0, to: 1 }];
  const [bare, placed] = [undefined, { x: [0, 0], y: [0, 1] }].map(
    (positions) => new Graph({ nodeCount: 2, edges, positions }),
  );
  const notesOn = async (map, format, yUp) => (await writeMap(map, format, { yUp }))[0].notes;
  for (const [map, format, way] of [
    [mesh, 'mesh', 'up'],
    [mesh, 'obj', 'down'],
    [placed, 'dimacs', 'up'],
  ]) {
    expect(await notesOn(map, format, way === 'up')).toBeUndefined();
    expect(await notesOn(map, format, way !== 'up')).toEqual([expect.stringMatching(`^y points ${way} .*mirrored`)]);
  }
  expect(await notesOn(bare, 'dimacs', false)).toBeUndefined();
});

it('notes a resolution and an origin, which only a ROS map keeps, and a grid whose y points up', async () => {
  const grid = await readMap('.#.');
  for (const format of writing('grid')) {
    const [{ notes }] = await writeMap(grid, format, { resolution: 0.05, origin: [-10, -10, 0] });
    expect(notes).toEqual(
      format === 'ros' ? undefined : [expect.stringMatching(/resolution or origin.*0\.05 and \[-10, -10, 0/)],
    );
  }
  expect((await writeMap(grid, 'png', { yUp: true }))[0].notes).toEqual([expect.stringMatching(/mirrored/)]);
});

it.each([
  { resolution: 0 },
  { resolution: '1' },
  { origin: [0, 0] },
  { origin: [0, NaN, 0] },
  { origin: null },
  { name: 5 },
])('refuses %j', async (options) =>
  expectRefusal(
    writeMap(await readMap('.#.'), 'ros', options),
    new RegExp(`^${Object.keys(options)[0]} must`),
    'invalid-option',
  ),
);

it('marks the endpoints of a typed map', async () => {
  const { map, start, goal } = await readScene('S#\n3G');
  expect(await writeMap(map, 'text', { start, goal })).toEqual([{ name: 'map.txt', content: 'S#\n3G\n' }]);
});

it('keeps an id that looks like a formula from being one', async () => {
  const graph = new Graph({ nodeCount: 2, ids: ['=A1', 'b'], edges: [{ from: '=A1', to: 'b', oneWay: true }] });
  expect((await writeMap(graph, 'csv'))[0].content).toBe("from,to,cost\n'=A1,b,1\n");
});

it('tells a format by an extension in either case', () => {
  expect(['A.MAP', 'a.b.json', 'a.tmj'].map((name) => formatForName(name).id)).toEqual([
    'moving-ai',
    'wayfront',
    'tiled-json',
  ]);
  expect(() => formatForName('a.bmp')).toThrow(/"a\.bmp".*\.png/);
});
