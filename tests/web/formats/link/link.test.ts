import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seal, unseal } from '../../../../web/formats/link/envelope.ts';
import { decodeLink, encodeLink } from '../../../../web/formats/link/index.ts';
import { Symbols, Wholes } from '../../../../web/formats/link/models.ts';
import { Decoder, Encoder } from '../../../../web/formats/link/range-coder.ts';
import { Values } from '../../../../web/formats/link/values.ts';
import { seededRandom } from '../../../../web/generate/index.ts';
import {
  decodeScene,
  encodeScene,
  generate,
  generators,
  Graph,
  Grid,
  NavMesh,
  readScene,
} from '../../../../web/index.ts';
import { randomGraph, randomGrid } from '../../engine/random-maps.ts';
import { hasRealData, realData } from '../../real-data.ts';
import { expectRefusal } from '../reading.ts';

const [start, goal] = [
  { x: 0, y: 0 },
  { x: 5, y: 3 },
];
const small = () => new Grid({ width: 6, height: 4, walls: Array.from({ length: 24 }, (_, i) => i % 7 === 3) });
const link = await encodeScene({ map: small(), start, goal, algorithm: 'astar', title: 'A small one' });

async function expectKept(scene) {
  const { map, ...rest } = await decodeScene(await encodeScene(scene));
  expect({ ...rest, map: map.toData() }).toEqual({
    searches: [{ algorithm: 'auto', options: {} }],
    view: {},
    ...scene,
    map: scene.map.toData(),
  });
}

/** A link with a sound checksum around any contents. */
function linkOf(contents, version = 1) {
  const coder = new Encoder(Infinity);
  new Values(coder).code(contents);
  return seal(version, coder.finish());
}

describe('a link keeps', () => {
  it('any grid', async () => {
    for (let seed = 0; seed < 150; seed++)
      await expectKept({ map: new Grid(randomGrid(seededRandom(seed), 20)), start });
  });

  it('any graph, and its ids', async () => {
    for (let seed = 0; seed < 80; seed++) {
      const data = new Graph(randomGraph(seededRandom(seed))).toData();
      const ids = Array.from(
        { length: data.nodeCount },
        (_, i) => [i, i + 1, `Straße ${i}`, i % 2 ? i : `${i}`][seed % 4],
      );
      await expectKept({ map: new Graph({ ...data, ids }), start: ids[0], waypoints: [ids[0]], goal: ids.at(-1) });
    }
  });

  it('a mesh, to the last bit', async () => {
    const { data, start, goal } = generate({ generator: 'mesh', seed: 1, polygonCount: 60 });
    await expectKept({ map: new NavMesh(data), start, goal });
    const vertices = data.vertices.map((vertex) => ({ ...vertex, z: Math.fround(vertex.x / 7) }));
    await expectKept({ map: new NavMesh({ ...data, vertices }), start: { ...start, z: -0.1 } });
  });

  it('searches, the view, the moment, and any text', () =>
    expectKept({
      map: small(),
      start,
      waypoints: [goal, start, goal],
      goal,
      searches: [
        { algorithm: 'astar', options: { heuristic: 'euclidean', weight: 1.25, tieBreak: 'last' } },
        { algorithm: 'jps', options: { maxExpansions: 12, obstacles: [{ x: 1, y: 0 }], terrainCosts: { 5: 'wall' } } },
      ],
      view: { yUp: true },
      moment: 1_234_567,
      title: '<img src=x onerror=alert(1)> 迷路 🧭',
      notes: 'Two\nlines \0 and half a pair: \ud83e',
    }));

  it('whatever JSON can hold', () => {
    const like = (item) => fc.array(item, { maxLength: 12 });
    const number = fc.oneof(
      fc.integer(),
      fc.double({ noNaN: true }),
      fc.float({ noNaN: true }),
      fc.integer().map((n) => n / 100),
    );
    const columns = [like(number), like(like(number)), like(fc.record({ a: number, b: like(fc.string()) }))];
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), ...columns), (value) => {
        expect(new Values(new Decoder(unseal(linkOf(value)).payload)).code()).toEqual(value);
      }),
      { seed: 1, numRuns: 600 },
    );
  });
});

describe('a link is short', () => {
  it.each([0.1, 0.3, 0.5, 0.7])('for a random 100×100 map with %s walls', async (density) => {
    const random = seededRandom(3);
    const map = new Grid({ width: 100, height: 100, walls: Array.from({ length: 1e4 }, () => random.chance(density)) });
    const text = await encodeScene({ map, start, goal: { x: 99, y: 99 }, algorithm: 'astar' });
    expect(text.length).toBeLessThanOrEqual(1800);
  });

  it.skipIf(!hasRealData)('for den520d', async () => {
    const file = await readScene(readFileSync(realData('movingai', 'den520d.map')));
    const text = await encodeScene({ ...file, start: { x: 137, y: 27 }, goal: { x: 15, y: 214 }, algorithm: 'jps' });
    expect(text.length).toBeLessThanOrEqual(1100);
  });

  it.each(generators)('for an unedited map from $id, with four searches', async ({ id, parameters }) => {
    const values = parameters.map(({ name, min, max, step }) => [
      name,
      step === 1 ? Math.min(max, 300) : min + 0.123 * (max - min),
    ]);
    const recipe = { generator: id, seed: 2 ** 32 - 1, ...Object.fromEntries(values) };
    const searches = ['astar', 'dijkstra', 'greedy', 'auto'].map((algorithm) => ({
      algorithm,
      options: { weight: 1.5 },
    }));
    const text = await encodeScene({ recipe, searches, moment: 100_000 });
    expect(text.length).toBeLessThanOrEqual(200);
    const made = generate(recipe);
    const { map, start, goal } = await decodeScene(text);
    const Kind = { grid: Grid, graph: Graph, navmesh: NavMesh }[made.kind];
    expect(JSON.stringify([map.toData(), start, goal])).toBe(
      JSON.stringify([new Kind(made.data).toData(), made.start, made.goal]),
    );
  });

  it('for a generated map with a few edits, and right for one that no longer fits its recipe', async () => {
    const recipe = { generator: 'terrain', seed: 4, width: 200, height: 150 };
    const { data } = generate(recipe);
    const map = new Grid({ ...data, diagonals: 'never' });
    for (let x = 20; x < 60; x++) map.setWall(x, 9, x < 50);
    map.setCost(7, 7, 0.5);
    map.addLink(start, goal);
    expect((await encodeScene({ map, recipe })).length).toBeLessThan(200);
    const others = [
      new Grid({ ...data, costs: undefined, shape: 'hex' }),
      small(),
      new Graph({ nodeCount: 1, edges: [] }),
    ];
    for (const each of [map, ...others]) await expectKept({ map: each, recipe });
    await expectKept({
      map: new Graph({ nodeCount: 1, edges: [] }),
      recipe: { generator: 'roads', seed: 1, nodeCount: 10 },
    });
  });
});

describe('a link that has travelled', () => {
  const site = 'https://example.org/maps/';
  const inPercents = (text) => text.replace(/./g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

  it.each([
    ...['.', ')', ').', '>', '**', '_', '…', '%29', '?utm_source=chat', '#top', '\n'].map(
      (end) => `${site}#${link}${end}`,
    ),
    `#${link}`,
    `(${link})`,
    ` <${site}embed.html?theme=dark#${link}> `,
    `${site}#${inPercents(link)}`,
    `https://mail.example/out?url=${encodeURIComponent(encodeURIComponent(`${site}#${link}`))}&id=5`,
    `${site}#${link.slice(0, 20)}\r\n  ${link.slice(20, 30)}%20${link.slice(30)}`,
    new URL(`${site}#${link}`),
  ])('opens as %s', async (text) => {
    expect((await decodeScene(text)).title).toBe('A small one');
  });

  it('is called cut short, wherever it was cut', async () => {
    for (let length = 1; length < link.length; length++) {
      for (const end of ['', '...', ')']) {
        await expectRefusal(decodeScene(`${site}#${link.slice(0, length)}${end}`), /cut short/, 'bad-link');
      }
    }
  });

  it('is called damaged, whichever character changed', async () => {
    for (let at = 0; at < link.length; at++) {
      for (const sign of ['0', '2', 'Z', 'k', 'z'].filter((each) => each !== link[at])) {
        await expectRefusal(decodeScene(link.slice(0, at) + sign + link.slice(at + 1)), /damaged/, 'bad-link');
      }
    }
    await expectRefusal(decodeScene(`${link.slice(0, 20)}-${link.slice(21)}`), /damaged/, 'bad-link');
  });

  it.each(['', site, `${site}#`, `${site}#introduction`])('is not %j', (text) =>
    expectRefusal(decodeScene(text), /not a link to a scene/, 'bad-link'),
  );
});

describe('a link with a sound checksum', () => {
  const dot = {
    map: { kind: 'graph', nodeCount: 1, edges: { from: [], to: [], cost: [], oneWay: [] } },
    stops: [0, 0],
  };

  it.each([
    [linkOf(dot, 3), /version 3/],
    [linkOf({ ...dot, searches: [{ algorithm: 'quantum' }] }), /"quantum"/],
    [linkOf({ ...dot, searches: [{ options: { wings: 2 } }] }), /wings" is not known/],
    [linkOf({ ...dot, view: { hologram: true } }), /"view\.hologram" is not known/],
    [linkOf({ stops: [0, 0], generated: true, recipe: { generator: 'moons', seed: 1 } }), /"moons"/],
  ])('is called newer for what is not known here', async (text, detail) => {
    await expectRefusal(decodeScene(text), /newer version/, 'unsupported');
    await expectRefusal(decodeScene(text), detail, 'unsupported');
  });

  it('is refused if it unpacks past the limits', async () => {
    const billion = new Encoder(Infinity);
    new Symbols(3, 2).code(billion, 5);
    new Wholes().code(billion, 1e9);
    for (const text of [
      linkOf({ ...dot, map: { kind: 'grid', width: 30_000, height: 30_000 } }),
      linkOf({ ...dot, map: { ...dot.map, nodeCount: 1e9 } }),
      seal(1, billion.finish()),
    ]) {
      await expectRefusal(decodeScene(text), /unpacks past the limits/, 'too-large');
    }
  });

  it.each(['constructor', 'toString', '__proto__'])('may have a key named %s', (key) => {
    const value = { [key]: ['a', 'b'], more: Array(4).fill({ [key]: 'c' }) };
    const coder = new Encoder(1000);
    new Values(coder).code(value);
    expect(JSON.stringify(new Values(new Decoder(coder.finish())).code())).toBe(JSON.stringify(value));
  });

  it('is refused if its parts make no scene', () =>
    expectRefusal(decodeScene(linkOf({ ...dot, stops: [0, 4] })), /not valid: The goal is not a node/, 'outside-map'));
});

it.each([
  [{ map: { width: 2, height: 2 } }, /must be a Grid/, 'invalid-argument'],
  [{ end: goal }, /Unknown option "end"/, 'invalid-option'],
  [{ goal: { x: 6, y: 0 } }, /goal is not a cell/, 'outside-map'],
  [{ waypoints: [start, 3] }, /Waypoint 2 is not a cell/, 'outside-map'],
  [{ algorithm: 'a-star' }, /"a-star"/, 'invalid-argument'],
  [{ options: { wieght: 2 } }, /options\.wieght" is not known/, 'invalid-argument'],
  [{ options: { algorithm: 'dfs' } }, /options\.algorithm" is not known/, 'invalid-argument'],
  [{ options: { range: () => 1 } }, /options\.range/, 'invalid-argument'],
  [{ searches: Array(5).fill({}) }, /from 1 to 4 searches/, 'invalid-argument'],
  [{ title: 'x'.repeat(201) }, /at most 200 characters/, 'invalid-argument'],
])('encodeScene refuses %j', (change, message, code) =>
  expectRefusal(encodeScene({ map: small(), ...change }), message, code),
);

it('gives up on a link that passes the length asked for', async () =>
  expectRefusal(encodeLink(await decodeLink(link), 10), /would pass 10 characters/, 'too-large'));

it.each([[[1, 2, 3]], [['York', 'Hull', 'Ely']]])('names other goals and obstacles by the ids %j', async (ids) => {
  const edges = [0, 1].map((i) => ({ from: ids[i], to: ids[i + 1] }));
  const scene = { map: new Graph({ nodeCount: 3, ids, edges }), start: ids[0], goal: ids[2] };
  const options = { goals: [ids[2]], obstacles: [ids[1]] };
  const text = await encodeScene({ ...scene, options });
  expect((await decodeLink(text)).query).toEqual({ goals: [2], obstacles: [1] });
  expect((await decodeScene(text)).searches[0].options).toEqual(options);
  await expectRefusal(encodeScene({ ...scene, options: { goals: [0] } }), /goals, 0, is not a node/, 'outside-map');
});

it('gives only the options that the map can take, as the playground runs them', async () => {
  const options = { unitSize: 2, weight: 2, obstacles: [start, { x: 30, y: 0 }] };
  const text = await encodeScene({ map: new Grid({ width: 6, height: 4, shape: 'hex' }), options });
  expect((await decodeScene(text)).searches[0].options).toEqual({ weight: 2, obstacles: [start] });
});
