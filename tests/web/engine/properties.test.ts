import assert from 'node:assert/strict';
import { beforeAll, describe, expect, test } from 'vitest';
import { openLists, tieBreaks } from '../../../web/engine/generated/catalogue.ts';
import { algorithms, EventKind, Graph, Grid, init } from '../../../web/engine/index.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { cheapestCosts, graphArcs, gridArcs, isSameCost, walk } from './oracle.ts';
import { walkLines } from './line-oracle.ts';
import { prepareNow } from './prepared.ts';
import {
  pick,
  randomCell,
  randomGraph,
  randomGrid,
  randomLink,
  randomOptions,
  randomThinWall,
  SOAK,
} from './random-maps.ts';

beforeAll(init);

function gridSubject(data, map = new Grid(data)) {
  const nodeOf = ({ x, y }) => y * data.width + x;
  const isBlocked = (cell) => data.walls[nodeOf(cell)];
  return { map, data, arcs: gridArcs(data), nodeOf, isBlocked, randomPlace: (random) => randomCell(random, data) };
}

function graphSubject(data) {
  const randomPlace = (random) => random.below(data.nodeCount);
  return { map: new Graph(data), arcs: graphArcs(data), nodeOf: (id) => id, isBlocked: () => false, randomPlace };
}

function checkAgainstOracle({ data, arcs, nodeOf, isBlocked }, stops, options, result) {
  const blocked = stops.findIndex(isBlocked);
  const least = stops.slice(1).reduce((sum, stop, i) => sum + cheapestCosts(arcs, nodeOf(stops[i]))[nodeOf(stop)], 0);
  const nodes = result.path.map(nodeOf);
  if (result.status === 'no-path') {
    const reason = blocked < 0 ? 'disconnected' : blocked === 0 ? 'start-blocked' : 'goal-blocked';
    assert.ok(blocked >= 0 || least === Infinity, `missed a path of cost ${least}`);
    assert.deepEqual([result.reason, result.path, result.cost], [reason, [], Infinity]);
    return;
  }
  assert.equal(blocked, -1);
  assert.equal(nodes[0], nodeOf(stops[0]));
  const walked = options.algorithm === 'theta' ? walkLines(data, arcs, result.path) : walk(arcs, nodes);
  assert.ok(isSameCost(result.cost, walked), `reported ${result.cost}, walked ${walked}`);
  if (result.status === 'partial') {
    assert.deepEqual([result.reason, result.optimal, result.stats.expanded], ['limit', false, options.maxExpansions]);
    return;
  }
  assert.ok(result.stats.expanded <= (options.maxExpansions ?? Infinity));
  assert.equal(nodes.at(-1), nodeOf(stops.at(-1)));
  assert.ok(stops.reduce((from, stop) => (from < 0 ? from : nodes.indexOf(nodeOf(stop), from)), 0) >= 0);
  if (result.optimal) assert.ok(isSameCost(result.cost, least), `called ${result.cost} optimal, but ${least} is`);

  const { optimal } = algorithms.find(({ id }) => id === options.algorithm);
  if (optimal === 'always') assert.ok(result.optimal);
  if (optimal === 'admissible' && !options.heuristic) {
    const weight = Math.max(options.weight ?? 1, 1);
    assert.ok(result.optimal || weight > 1);
    assert.ok(result.cost <= weight * least * (1 + 1e-9), `${result.cost} is past ${weight} times ${least}`);
  }
}

/** Steps a search in pieces of random sizes, and holds its events to what they claim to mean. */
function stepToEnd(search, random) {
  const counts = [0, 0, 0, 0];
  const known = [new Map(), new Map()];
  while (!search.done) {
    const budget = random.between(0, 40);
    const events = search.step(budget);
    assert.ok(events.kind.filter((kind) => kind === EventKind.expanded).length <= budget);
    for (let i = 0; i < events.count; i++) {
      const [kind, node, parent, g, nodes] = [
        events.kind[i],
        events.node[i],
        events.parent[i],
        events.g[i],
        known[events.side[i]],
      ];
      counts[kind]++;
      if (kind === EventKind.generated && parent === -1) nodes.clear();
      const before = nodes.get(node);
      if (kind === EventKind.expanded) assert.deepEqual(before, { parent, g, closed: false });
      else if (kind === EventKind.generated) assert.equal(before, undefined);
      else assert.ok(g <= before.g && before.closed === (kind === EventKind.reopened));
      if (kind !== EventKind.expanded && parent !== -1) assert.ok(nodes.get(parent).closed);
      nodes.set(node, { parent, g, closed: kind === EventKind.expanded });
    }
  }
  const { expanded, generated, reopened } = search.result.stats;
  assert.deepEqual(
    [counts[EventKind.expanded], counts[EventKind.generated], counts[EventKind.reopened]],
    [expanded, generated, reopened],
  );
  return search.result;
}

function checkRandomQuery(subject, algorithm, random, seed) {
  const stops = Array.from({ length: random.chance(0.15) ? 4 : 2 }, () => subject.randomPlace(random));
  const options = { algorithm, ...randomOptions(random), waypoints: stops.slice(1, -1) };
  const query = [stops[0], stops.at(-1), options];
  try {
    const result = subject.map.findPath(...query);
    checkAgainstOracle(subject, stops, options, result);
    if (result.reason === 'disconnected' && result.stats.expanded === 0) {
      checkAgainstOracle(subject, stops, options, subject.map.search(...query).run());
    } else if (result.stats.expanded < 3000) {
      // The query may have been the one after which `auto` changes its choice.
      const chosen = algorithm === 'auto' ? { ...options, algorithm: result.algorithm } : options;
      assert.deepEqual(stepToEnd(subject.map.search(stops[0], stops.at(-1), chosen), random), result);
    }
    return result.status === 'found';
  } catch (cause) {
    throw new Error(`Seed ${seed}, query ${JSON.stringify(query)}: ${cause.message}`, { cause });
  }
}

const needsTable = (algorithm) => algorithms.find(({ id }) => id === algorithm).preparation === 'required';

function checkRandomMaps(algorithm, mapCount, makeSubject) {
  let found = 0;
  for (let seed = 0; seed < mapCount * SOAK; seed++) {
    const random = seededRandom(seed);
    const subject = makeSubject(random, seed);
    if (subject.map.supports(algorithm) && needsTable(algorithm)) prepareNow(subject.map, algorithm);
    // Unprepared, jps+ reads the jump table, and prepared, the graph of turns.
    if (algorithm === 'jps+' && seed % 2 === 1 && subject.map.supports(algorithm)) prepareNow(subject.map, algorithm);
    if (algorithm === 'auto' && seed % 5 === 1) prepareNow(subject.map, pick(random, ['alt', 'astar+gb']));
    for (let i = 0; i < 4 && subject.map.supports(algorithm); i++)
      found += Number(checkRandomQuery(subject, algorithm, random, seed));
    subject.map.dispose();
  }
  expect(found).toBeGreaterThan(mapCount / 2);
}

const searching = (space) => algorithms.filter(({ spaces }) => spaces.includes(space)).map(({ id }) => id);

describe('agrees with an independent Dijkstra, and with itself when stepped', () => {
  test.each(searching('square'))('%s on random grids', (algorithm) => {
    // A few are wider than a word of bits and a tile of regions.
    const widest = { idastar: 18, 'astar+gb': 30, hpa: 100 }[algorithm] ?? 80;
    const longestSide = (seed) => (seed % (algorithm === 'hpa' ? 5 : 25) === 0 ? widest : 18);
    checkRandomMaps(algorithm, 500, (random, seed) => gridSubject(randomGrid(random, longestSide(seed))));
  });

  test.each(searching('graph'))('%s on random graphs', (algorithm) => {
    checkRandomMaps(algorithm, 300, (random) => graphSubject(randomGraph(random)));
  });
});

test('pruning, jumps and bounds lose no path between any two cells, whatever ties and edits there are', () => {
  const pruning = ['bucket-astar', 'jps', 'jps+', 'jps+alt', 'jps+gb', 'astar+gb', 'alt'];
  let compared = 0;
  for (let seed = 0; seed < 2000 * SOAK; seed++) {
    const random = seededRandom(seed);
    const data = randomGrid(random, seed % 20 === 0 ? 10 : 6);
    const map = new Grid(data);
    const ids = pruning.filter((id) => map.supports(id));
    for (let round = 0; round < 2; round++) {
      const arcs = gridArcs(data);
      const cell = (node) => ({ x: node % data.width, y: Math.floor(node / data.width) });
      const pairs = arcs.flatMap((_, start) =>
        data.walls[start]
          ? []
          : cheapestCosts(arcs, start).map((least, goal) => ({ from: cell(start), to: cell(goal), least })),
      );
      for (const algorithm of ids) {
        if (needsTable(algorithm)) prepareNow(map, algorithm);
        const { cost } = map.findPaths(pairs, { algorithm, paths: false });
        const wrong = pairs.findIndex(({ least }, i) => cost[i] !== least && !isSameCost(cost[i], least));
        if (wrong >= 0) assert.fail(`Seed ${seed}, ${algorithm}, ${JSON.stringify(pairs[wrong])}: ${cost[wrong]}`);
        compared += pairs.length;
      }
      const { x, y } = randomCell(random, data);
      map.setWall(x, y, (data.walls[y * data.width + x] = !map.isWall(x, y)));
    }
    map.dispose();
  }
  expect(compared).toBeGreaterThan(2_000_000);
});

test('an edited grid answers like a new one', () => {
  for (let seed = 0; seed < 120 * SOAK; seed++) {
    const random = seededRandom(seed);
    const grid = new Grid(randomGrid(random, seed % 8 === 0 ? 90 : 50));
    const plain = grid.supports('jps');
    for (let round = 0; round < 25; round++) {
      for (let edits = random.between(1, 6); edits > 0; edits--) {
        const { x, y } = randomCell(random, grid);
        const edit = plain ? 0 : random.below(8);
        if (edit < 3) grid.setWall(x, y, random.chance(0.6));
        if (edit === 3) grid.setCost(x, y, pick(random, [0.5, 1, 1, 7]));
        if (edit === 4) randomLink(random, grid).forEach(({ from, to, ...rest }) => grid.addLink(from, to, rest));
        if (edit === 5)
          grid
            .getLinks()
            .slice(0, 1)
            .forEach(({ from, to }) => grid.removeLink(from, to));
        if (edit === 6) randomThinWall(random, grid).forEach(({ a, b }) => grid.setThinWall(a, b, random.chance(0.8)));
        if (edit === 7) grid.setOneWay(x, y, pick(random, ['east', 'north-west', null]));
      }
      const fresh = new Grid(grid.toData());
      for (let i = 0; i < 6; i++) {
        const query = [
          randomCell(random, grid),
          randomCell(random, grid),
          {
            algorithm: pick(
              random,
              (plain ? ['bucket-astar', 'jps', 'jps+', 'hpa'] : ['bucket-astar', 'astar', 'hpa']).filter((id) =>
                algorithms.some((each) => each.id === id),
              ),
            ),
          },
        ];
        expect(grid.findPath(...query), `seed ${seed}`).toEqual(fresh.findPath(...query));
      }
      fresh.dispose();
    }
    grid.dispose();
  }
});

test('without one-way moves, an unreachable goal costs no expansion', () => {
  let unreachable = 0;
  for (let seed = 0; seed < 300; seed++) {
    const random = seededRandom(seed);
    const data = randomGrid(random, 60);
    const grid = new Grid({ ...data, oneWayCells: [], links: data.links?.filter(({ oneWay }) => !oneWay) });
    for (let i = 0; i < 10; i++) {
      const { reason, stats } = grid.findPath(randomCell(random, grid), randomCell(random, grid));
      if (reason !== 'disconnected') continue;
      expect(stats.expanded).toBe(0);
      unreachable++;
    }
    grid.dispose();
  }
  expect(unreachable).toBeGreaterThan(100);
});

test('the three open lists expand the same nodes in the same order', () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed);
    const grid = new Grid(randomGrid(random, 40));
    const [from, to] = [randomCell(random, grid), randomCell(random, grid)];
    const options = { algorithm: pick(random, ['astar', 'dijkstra', 'greedy']), tieBreak: pick(random, tieBreaks) };
    const orders = openLists.map((openList) =>
      grid
        .search(from, to, { ...options, openList })
        .step(Infinity)
        .node.join(),
    );
    expect(new Set(orders).size, `seed ${seed}`).toBe(1);
    grid.dispose();
  }
});

test('the default heuristic never overestimates, whatever the links', () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = seededRandom(seed);
    const data = randomGrid(random, 16);
    data.links = Array.from({ length: pick(random, [2, 10, 50]) }, () => randomLink(random, data)).flat();
    const { map, arcs, nodeOf } = gridSubject(data);
    const goal = randomCell(random, data);
    const { node, h } = map.search(randomCell(random, data), goal, { algorithm: 'astar' }).step(5);
    node.forEach((from, i) => expect(h[i]).toBeLessThanOrEqual(cheapestCosts(arcs, from)[nodeOf(goal)] * (1 + 1e-9)));
    map.dispose();
  }
});
