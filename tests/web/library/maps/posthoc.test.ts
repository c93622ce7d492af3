import { describe, expect, it } from 'vitest';
import { algorithms, init } from '../../../../web/engine/index.ts';
import { posthocTrace } from '../../../../web/library/maps/posthoc.ts';
import { buildMap, queryOf } from '../../../../web/scene/engine-map.ts';
import { generatedScene, run, typedScene } from '../../scene/scenes.ts';

await init();

const eventsOf = async (scene, search) => JSON.parse((await posthocTrace(scene, search)).join('')).events;

/** Checks the tree as it is after each event, and returns the events from the last one back to its root. */
function expectTree([source, destination, ...events], { roots = [source.id, destination.id] } = {}) {
  const latest = new Map();
  let path = [];
  for (const event of events) {
    const { id, x, y, points, backwards } = event;
    expect(id).toBeGreaterThan(0);
    if (latest.has(id)) expect(latest.get(id)).toMatchObject(JSON.parse(JSON.stringify({ x, y, points, backwards })));
    latest.set(id, event);
    for (path = [event]; path.at(-1).pId !== null; path.push(latest.get(path.at(-1).pId))) {
      if (!latest.has(path.at(-1).pId) || path.length > latest.size)
        expect.fail(`${JSON.stringify(event)} has no root`);
    }
    if (roots) expect(backwards ? roots : [source.id]).toContain(path.at(-1).id);
  }
  expect(Math.min(source.id, destination.id)).toBeGreaterThan(0);
  return path;
}

const RECIPES = [
  { generator: 'caves', width: 20, height: 20 },
  { generator: 'terrain', shape: 'hex', width: 10, height: 10 },
  { generator: 'roads', nodeCount: 40 },
  { generator: 'mesh', polygonCount: 60 },
];

describe.each(algorithms.map(({ id }) => id))('the trace of %s', (algorithm) => {
  it.each([1, 2, 3])('is a tree at every step, with and without waypoints (seed %i)', async (seed) => {
    const scenes = RECIPES.map((recipe) => generatedScene({ ...recipe, seed }));
    const fitting = scenes.filter(({ map }) => buildMap(map).supports(algorithm));
    expect(fitting).not.toEqual([]);
    for (const scene of fitting) {
      const events = await eventsOf(scene, run(algorithm));
      expectTree(events);
      // Each segment of a search that works backwards has a root of its own.
      const goesBack = events.some(({ backwards }) => backwards);
      const [start, goal] = scene.stops;
      const there = await eventsOf({ ...scene, stops: [start, goal, start, goal] }, run(algorithm));
      expectTree(there, goesBack ? { roots: null } : {});
    }
  });
});

it('leads back to a start that is the first cell', async () => {
  const events = await eventsOf(typedScene('S..G'), run('astar'));
  const path = expectTree(events);
  expect(path.map(({ x }) => x)).toEqual([3, 2, 1, 0]);
  expect([path.at(-1).id, path[0].id]).toEqual([events[0].id, events[1].id]);
});

it('has a node for each of Polyanya’s intervals, and their roots are the path', async () => {
  const scene = generatedScene({ generator: 'mesh', polygonCount: 60, seed: 3 });
  const events = await eventsOf(scene, run('polyanya'));
  const idsOf = (kind) => events.filter(({ type }) => type === kind).map(({ id }) => id);
  for (const ids of [idsOf('generating'), idsOf('expanding')]) expect(new Set(ids).size).toBe(ids.length);
  expect(idsOf('generating')).toEqual(expect.arrayContaining(idsOf('expanding')));
  const corners = [
    ...expectTree(events)
      .map(({ points }) => points[0])
      .toReversed(),
    scene.stops[1],
  ];
  const length = corners.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - corners[i].x, y - corners[i].y), 0);
  expect(length).toBeCloseTo(queryOf(buildMap(scene.map), scene.stops).findPath().cost, 6);
});
