import { describe, expect, it } from 'vitest';
import { algorithms, EventKind, init } from '../../../web/engine/index.ts';
import { geometryOf } from '../../../web/kinds/index.ts';
import { buildMap, queryOf } from '../../../web/scene/engine-map.ts';
import type { Scene } from '../../../web/scene/scene.ts';
import { seededRandom } from '../../../web/generate/index.ts';
import { StateTracker } from '../../../web/session/state-tracker.ts';
import { segmentTest } from '../../../web/session/segments.ts';
import { Recording } from '../../../web/session/recording.ts';
import { reportStep } from '../../../web/session/reports.ts';
import { Session } from '../../../web/session/session.ts';
import { resultOf } from '../../../web/session/track.ts';
import { HEAT_LEVELS, NodeState } from '../../../web/render/trace.ts';
import { generatedScene, run, typedScene } from '../scene/scenes.ts';
import { watch } from './watching.ts';

await init();

const terrain = generatedScene({ generator: 'terrain', seed: 2, width: 14, height: 11, featureSize: 5 });
const caves = generatedScene({ generator: 'random', seed: 3, width: 24, height: 16 });
const roads = generatedScene({ generator: 'roads', seed: 1, nodeCount: 90 });
const mesh = generatedScene({ generator: 'mesh', seed: 1, polygonCount: 120 });
const viaMiddle = (scene: Scene): Scene => ({ ...scene, stops: [...scene.stops, scene.stops[0]] });

const CASES: [string, Scene, string][] = [
  ['terrain', terrain, 'astar'],
  ['terrain', terrain, 'bidirectional'],
  ['a plain grid', caves, 'idastar'],
  ['a plain grid', caves, 'dfs'],
  ['a plain grid', caves, 'jps'],
  ['a round trip', viaMiddle(caves), 'astar'],
  ['a round trip', viaMiddle(terrain), 'bidirectional'],
  ['a graph', roads, 'dijkstra'],
  ['a mesh', mesh, 'astar'],
  ['a mesh', mesh, 'polyanya'],
  ['a round trip on a mesh', viaMiddle(mesh), 'polyanya'],
];

function recorded(scene: Scene, algorithm: string, mostEvents?: number) {
  const geometry = geometryOf(scene.map);
  const { nodeCount } = geometry;
  const { search } = queryOf(buildMap(scene.map), scene.stops, { algorithm } as never);
  const source = { start: search, endsSegment: segmentTest(algorithm as never, scene.stops, geometry) };
  const recording = new Recording(source, nodeCount, () => {}, { mostEvents });
  const tracker = new StateTracker(nodeCount, false);
  const states = new Uint8Array(nodeCount);
  const at = (moment: number) => {
    recording.reachBackTo(moment);
    while (recording.head < moment && !recording.isComplete) recording.extend(1);
    recording.seek(moment);
    const changes = tracker.update(recording, undefined, 0);
    if (changes.nodes) changes.nodes.forEach((node, i) => (states[node] = changes.states[i]));
    else states.set(changes.states);
    const intervals = recording.intervals?.shapesAt(recording.moment, false);
    return { states: states.join(), waiting: recording.waiting, step: reportStep(recording), intervals };
  };
  return { at, recording, length: search().run().stats.expanded };
}

describe('a recording', () => {
  it('marks each node as its latest event left it', () => {
    const search = queryOf(buildMap(terrain.map), terrain.stops, { algorithm: 'astar' }).search();
    const { at } = recorded(terrain, 'astar');
    const states = new Uint8Array(14 * 11);
    for (let moment = 0; !search.done; moment++) {
      const { node, kind } = search.step(Math.min(moment, 1));
      node.forEach(
        (each, i) => (states[each] = kind[i] === EventKind.expanded ? NodeState.explored : NodeState.frontier),
      );
      expect(at(moment)).toMatchObject({
        states: states.join(),
        waiting: states.filter((state) => state === NodeState.frontier).length,
      });
    }
  });

  describe.each([undefined, 60])('with room for %s events', (mostEvents) => {
    it.each(CASES.map(([name, scene, algorithm]) => ({ name, scene, algorithm })))(
      'shows each moment of $algorithm on $name the same, in whatever order they are visited',
      ({ scene, algorithm }) => {
        const steady = recorded(scene, algorithm);
        const expected = Array.from({ length: steady.length + 1 }, (_, moment) => steady.at(moment));
        const { at, recording } = recorded(scene, algorithm, mostEvents);
        const random = seededRandom(1);
        let moment = steady.length;
        for (let jump = 0; jump < 60; jump++) {
          expect(at(moment), `moment ${moment}`).toEqual(expected[moment]);
          moment = jump % 3 === 0 ? random.between(0, steady.length) : Math.max(moment - 1, 0);
        }
        expect(recording.edition > 0).toBe(mostEvents !== undefined);
      },
    );
  });

  it('keeps no more than its bound and a row for each node, however long the search', () => {
    const { at, recording, length } = recorded(
      viaMiddle(generatedScene({ generator: 'maze-prim', seed: 1, width: 24, height: 16 })),
      'idastar',
      100,
    );
    expect(length).toBeGreaterThan(1000);
    for (let moment = 0; moment <= length; moment += 7) {
      at(moment);
      expect(recording.log.rows).toBeLessThanOrEqual(100 + 9 + 24 * 16);
    }
  });

  it('wipes the map for a new round of IDA*, but not for the next segment of a route', () => {
    const shrinks = (scene: Scene, algorithm: string) => {
      const { at, length } = recorded(scene, algorithm);
      const explored = Array.from(
        { length },
        (_, moment) =>
          at(moment)
            .states.split(',')
            .filter((state) => state !== '0').length,
      );
      return explored.some((count, i) => count < explored[i - 1] / 2);
    };
    expect(shrinks(caves, 'idastar')).toBe(true);
    expect(shrinks(viaMiddle(caves), 'dijkstra')).toBe(false);
  });
});

describe('a session', () => {
  it.each([terrain, caves, roads, mesh])(
    'ends every algorithm that fits a $map.kind as findPath does',
    async (scene) => {
      const map = buildMap(scene.map);
      for (const { id } of algorithms.filter(({ id }) => id !== 'auto' && map.supports(id))) {
        const [{ ending }] = (await watch({ ...scene, searches: [run(id)] }))(Infinity);
        if (map.kind !== 'navmesh') await map.prepare(id);
        expect(resultOf(ending!, geometryOf(scene.map))).toEqual(
          queryOf(map, scene.stops, { algorithm: id }).findPath(),
        );
      }
    },
  );

  it.each(CASES.filter(([, , id]) => id !== 'idastar').map(([name, scene, algorithm]) => ({ name, scene, algorithm })))(
    'puts first in the open list what $algorithm expands next on $name',
    async ({ scene, algorithm }) => {
      const at = await watch({ ...scene, searches: [run(algorithm)] });
      const length = at(Infinity)[0].expanded;
      for (let moment = 0; moment < length; moment++) {
        const [{ openList, waiting }] = at(moment, { listed: 0 });
        expect(openList!.buckets.counts.reduce((a, b) => a + b)).toBe(waiting);
        expect(openList!.first[0].node, `moment ${moment}`).toBe(at(moment + 1)[0].step!.expanded.node);
      }
    },
  );

  it('keeps searches in step by expansions, and leaves a finished one at its end', async () => {
    const at = await watch(typedScene('S......G/......../........', { searches: [run('greedy'), run('dijkstra')] }));
    expect(at(5).map(({ expanded }) => expanded)).toEqual([5, 5]);
    expect(at(15).map(({ expanded }) => expanded)).toEqual([8, 15]);
  });

  it("tells a node's history and the way to it", async () => {
    // The corner is first reached diagonally, at 9√2, and then from the side at 1 + 9.
    const [{ probe }] = (await watch(typedScene('S.#G/.9#.', { searches: [run('dijkstra')] })))(Infinity, {
      probe: { search: 0, node: 5 },
    });
    expect(probe!.history.map(({ kind, g, moment }) => [kind, Number(g.toFixed(3)), moment])).toEqual([
      [EventKind.generated, 12.728, 1],
      [EventKind.improved, 10, 2],
      [EventKind.expanded, 10, 4],
    ]);
    expect(probe!.way).toHaveLength(6);
  });

  it('spreads heat from the least value to the most', async () => {
    const at = await watch(typedScene('S..G'));
    const levels = (heat: string) =>
      [...at(Infinity, { heat } as never)[0].trace.states].map((state) => state - NodeState.heat);
    const top = HEAT_LEVELS - 1;
    expect(levels('g')).toEqual([0, top / 3, (2 * top) / 3, top]);
    expect(levels('h')).toEqual([top, (2 * top) / 3, top / 3, 0]);
    expect(levels('order')).toEqual(levels('g'));
    expect(levels('f')).toEqual([0, 0, 0, 0]);
  });

  it('takes jumps for leaps, but not links', async () => {
    const leaps = async (scene: Scene) => (await watch(scene))(Infinity)[0].leaps;
    expect(await leaps(typedScene('S....G', { searches: [run('jps')] }))).toBe(true);
    expect(await leaps(typedScene('S....G', {}, { links: [{ from: { x: 0, y: 0 }, to: { x: 4, y: 0 } }] }))).toBe(
      false,
    );
  });

  it('stands A* in for an algorithm whose table would take too long', async () => {
    const scene = generatedScene(
      { generator: 'random', seed: 1, width: 700, height: 700 },
      { searches: [run('astar+gb')] },
    );
    expect((await watch(scene))(Infinity)[0].ending!.result.algorithm).toBe('astar');
  });

  it('stands A* in for an algorithm that does not fit, and finds when a node is expanded', async () => {
    const scene = typedScene('S2..G.', { searches: [run('jps')] });
    const session = new Session(scene.map, { brief: Infinity, long: Infinity });
    expect(await session.begin(scene)).toMatchObject({ running: ['astar'] });
    expect([2, 5].map((node) => session.timeline.momentOf(0, node))).toEqual([3, 'never']);
  });
});
