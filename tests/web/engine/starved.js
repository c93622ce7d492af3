// Run with little memory for WebAssembly. Tries each job with ever more room, and prints what went wrong, if anything.
import assert from 'node:assert/strict';
import { generate, Graph, Grid, init, NavMesh } from '../../../dist/lib/index.js';

await init();

const made = (generator, more) => generate({ generator, seed: 1, ...more });
const [rooms, terrain] = ['rooms', 'terrain'].map((name) => made(name, { width: 96, height: 96 }));
const [roads, mesh] = [made('roads', { nodeCount: 3000 }), made('mesh', { polygonCount: 1000 })];
const CLASSES = { grid: Grid, graph: Graph, navmesh: NavMesh };

const find = (options) => (map, start, goal) => map.findPath(start, goal, options).cost;
const prepared = (algorithm) => async (map, start, goal) => {
  await map.prepare(algorithm, { workers: 0 });
  return map.findPath(start, goal, { algorithm }).cost;
};
const edited = (edit) => (map, start, goal) => (edit(map, start, goal), map.findPath(start, goal).cost);

const JOBS = [
  ...['jps', 'jps+', 'jps+alt', 'astar', 'hpa', 'theta', 'bidirectional', 'dstar-lite'].map((algorithm) => [
    algorithm,
    rooms,
    find({ algorithm }),
  ]),
  ['jps+gb', rooms, prepared('jps+gb')],
  ['alt', terrain, prepared('alt')],
  ['terrain', terrain, find()],
  ['a large unit', rooms, find({ unitSize: 2, closest: true })],
  ['a field', terrain, (map, start, goal) => map.distanceField([goal]).distance(start.x, start.y)],
  ['stepping', terrain, (map, start, goal) => map.search(start, goal, { algorithm: 'dijkstra' }).run().cost],
  ['a cost', rooms, edited((map, { x, y }) => map.setCost(x, y, 3))],
  ['a link', rooms, edited((map, start, goal) => map.addLink(start, goal, { cost: 9 }))],
  ['an arrow', rooms, edited((map, { x, y }) => map.setOneWay(x, y, 'north'))],
  ['a graph', roads, prepared('alt')],
  ['a mesh', mesh, find()],
];

/** Takes all the memory there is, in pieces of falling size. */
function fill() {
  const ballast = [];
  for (const side of [512, 64]) {
    try {
      for (;;) ballast.push(new Grid({ width: side, height: side }));
    } catch (error) {
      assert.equal(error.code, 'out-of-memory');
    }
  }
  return ballast;
}

const refusals = {};
for (const [name, { kind, data, start, goal }, job] of JOBS) {
  const map = new CLASSES[kind](data);
  const ballast = fill();
  let cost;
  for (refusals[name] = 0; cost === undefined; ballast.pop().dispose()) {
    try {
      cost = await job(map, start, goal);
    } catch (error) {
      if (error.code !== 'out-of-memory') throw new Error(name, { cause: error });
      refusals[name]++;
    }
  }
  for (const piece of ballast) piece.dispose();
  const fresh = new CLASSES[kind](data);
  assert.equal(cost, await job(fresh, start, goal), name);
  for (const each of [map, fresh]) each.dispose();
}

// With room for the search but not for its landmarks, `auto` goes on answering.
const noise = made('random', { width: 256, height: 256 });
const noisy = new Grid(noise.data);
const { cost } = noisy.findPath(noise.start, noise.goal);
fill();
for (let i = 0; i < 500; i++) assert.equal(noisy.findPath(noise.start, noise.goal).cost, cost);
assert.ok(!noisy.isPrepared('jps+alt'));

console.log(JSON.stringify(refusals));
