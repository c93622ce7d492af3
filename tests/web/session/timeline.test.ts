// The engine is never started here: every event is written by hand.
import { expect, test } from 'vitest';
import { EventKind } from '../../../web/engine/index.ts';
import { geometryOf } from '../../../web/kinds/index.ts';
import { DARK } from '../../../web/render/palette.ts';
import { NodeState } from '../../../web/render/trace.ts';
import type { SearchSource } from '../../../web/session/source.ts';
import { Timeline } from '../../../web/session/timeline.ts';
import { advanceTrack, resultOf, type Track } from '../../../web/session/track.ts';
import { narrate, stepIn } from '../../../web/viewer/captions/narration.ts';
import { picturesOf } from '../../../web/viewer/model/pictures.ts';
import { search } from '../../../web/viewer/modes/search/mode.ts';
import { rankingOf } from '../../../web/words/catalogue.ts';

// .S.G
const map = { kind: 'grid', data: { width: 4, height: 1, walls: new Uint8Array(4) } } as const;
const path = [1, 2, 3].map((x) => ({ x, y: 0 }));
const scene = { map, stops: [path[0], path[2]], searches: [{ algorithm: 'bfs', options: {} }], view: {} };
const geometry = geometryOf(map);

const { generated, expanded } = EventKind;
/** For each step, its events as kind, node, parent and g. */
const STEPS = [
  [[generated, 1, -1, 0]],
  [
    [expanded, 1, -1, 0],
    [generated, 0, 1, 1],
    [generated, 2, 1, 1],
  ],
  [[expanded, 0, 1, 1]],
  [
    [expanded, 2, 1, 1],
    [generated, 3, 2, 2],
  ],
  [[expanded, 3, 2, 2]],
];
const RESULT = { status: 'found', path, cost: 2, optimal: false, algorithm: 'bfs', stats: { expanded: 4 } };

const source: SearchSource = {
  algorithm: 'bfs',
  ranking: rankingOf('bfs', {}),
  start() {
    let given = 0;
    return {
      step(expansions) {
        const events = STEPS.slice(given, (given += expansions + Number(given === 0))).flat();
        const column = (Type, index) => Type.from(events, (event) => event[index] ?? 0);
        return {
          count: events.length,
          kind: column(Uint8Array, 0),
          node: column(Int32Array, 1),
          parent: column(Int32Array, 2),
          g: column(Float64Array, 3),
          h: column(Float64Array, 4),
          side: column(Uint8Array, 5),
        };
      },
      get result() {
        return given >= STEPS.length ? RESULT : undefined;
      },
      dispose() {},
    };
  },
};

function play() {
  const timeline = new Timeline({ brief: Infinity, long: Infinity });
  timeline.load([source], geometry);
  let track: Track | undefined;
  const at = (moment: number, details = {}) => {
    const { searches, endings } = timeline.frame({ moment, waits: true, ...details });
    return (track = advanceTrack(track, searches![0], endings[0] ?? track?.ending));
  };
  return { timeline, at };
}

const pictureOf = (track: Track) =>
  picturesOf(scene, [track], { mode: search, geometry, palette: DARK, selected: 0 })[0];

test('a source that is not the engine is drawn at each moment, in any order', () => {
  const { at } = play();
  const marks = { [NodeState.none]: '.', [NodeState.frontier]: 'o', [NodeState.explored]: 'x' };
  const drawn = (moment: number) => Array.from(pictureOf(at(moment)).trace.states, (state) => marks[state]).join('');
  expect([0, 1, 2, Infinity, 3, 1, 0].map(drawn)).toEqual(['.o..', 'oxo.', 'xxo.', 'xxxx', 'xxxo', 'oxo.', '.o..']);
});

test('its path shows at the end, and its result comes back as it was given', () => {
  const { at } = play();
  expect(pictureOf(at(3)).routes).toEqual([]);
  expect([...pictureOf(at(Infinity)).routes[0].points]).toEqual([1.5, 0.5, 2.5, 0.5, 3.5, 0.5]);
  expect(resultOf(at(Infinity).ending!, geometry)).toEqual(RESULT);
});

test('it can be inspected, narrated and run to a node', () => {
  const { at, timeline } = play();
  expect(at(1, { listed: 0 }).openList!.first.map(({ node }) => node)).toEqual([0, 2]);
  expect(at(3, { probe: { search: 0, node: 2 } }).probe!.history).toMatchObject([
    { kind: generated, moment: 1, parent: 1 },
    { kind: expanded, moment: 3, parent: 1 },
  ]);
  expect(narrate(stepIn(at(3))!, geometry)).toContain('(2, 0)');
  expect(timeline.momentOf(0, 2)).toBe(3);
});
