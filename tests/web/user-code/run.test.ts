import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../web/generate/random.ts';
import { EventKind, generate, init } from '../../../web/index.ts';
import { packMap } from '../../../web/scene/map-model.ts';
import { compile } from '../../../web/user-code/compile.ts';
import { estimateOn } from '../../../web/user-code/estimate.ts';
import { expectAlgorithm } from '../../../web/user-code/exports.ts';
import { faultOf, sentenceOf } from '../../../web/user-code/fault.ts';
import { Network } from '../../../web/user-code/network.ts';
import { cheapestThrough } from '../../../web/user-code/path.ts';
import { PriorityQueue } from '../../../web/user-code/priority-queue.ts';
import { Recorder } from '../../../web/user-code/recorder.ts';
import { STARTERS } from '../../../web/user-code/starters.ts';
import { searchWith, solverOf } from './modules.ts';

await init();

//  0 1 2
//  3 # 5
const ROOM = new Network(packMap({ kind: 'grid', data: { width: 3, height: 2, walls: [0, 0, 0, 0, 1, 0] } }));

/** The direct edge is dear, so the goal is reached twice. */
const TRIANGLE = new Network(
  packMap({
    kind: 'graph',
    data: {
      nodeCount: 3,
      ids: ['S', 'A', 'G'],
      edges: [
        { from: 'S', to: 'A', cost: 1 },
        { from: 'S', to: 'G', cost: 5 },
        { from: 'A', to: 'G', cost: 2 },
      ],
    },
  }),
);

function messageOf(text: string) {
  try {
    return sentenceOf(solverOf(text)(ROOM, [3, 5]).fault!);
  } catch (error) {
    return sentenceOf(faultOf(error));
  }
}

describe('a mistake is named', () => {
  it.each([
    ['return [3, 4, 5];', /through a wall at \(1, 1\)/],
    ['return [3, 5];', /jumps from \(0, 1\) to \(2, 1\)/],
    ['return [3, 1, 5];', /from \(0, 1\) to \(1, 0\), and this map allows no such move/],
    ['return [5, 2, 1, 0, 3];', /backwards.*Reverse it/],
    ['return [5];', /holds only the goal.*parent/],
    ['return [3, "0"];', /"0" at index 1.*keys are text/],
    ['for (const [to] of neighbours(start));', /^Line 2: TypeError: \w.* not iterable.*\{ to, cost \}, in braces/],
    ['for (let s = "x"; ; ) s += s;', /^Line 2: RangeError.*grow without end/],
    ['return [0, 1, 2, 5];', /begins at \(0, 0\).*start left out/],
    ['return [3, 0, 1, 2];', /goal left out/],
    ['return [3, 3, 0, 1, 2, 5];', /\(0, 1\) twice in a row/],
    ['return [undefined, 3];', /undefined at index 0.*past the start/],
    ['return [];', /empty. Return null/],
    ['', /without returning anything/],
    ['return 4.5;', /returned 4.5/],
    ['return Promise.resolve(null);', /Leave out "async"/],
    ['\nneighbours(neighbours(start)[0]);', /^Line 3: neighbours\(\) was given an object.*pass its "to"/],
    ['heuristic("3");', /^Line 2: heuristic\(\) was given "3".*Use a Map/],
    ['position(6);', /^Line 2: position\(\) was given 6, which is not a node/],
    ['new PriorityQueue().push(start, undefined + 1);', /^Line 2: push\(\) was given NaN/],
    ['new PriorityQueue().push(start);', /^Line 2: .*push\(node, priority\)/],
    ['new PriorityQueue().pop();', /^Line 2: pop\(\) was called on an empty queue/],
    ['new PriorityQueue().length;', /Use its size/],
    ['neighbors(start);', /^Line 2: ReferenceError.*spelt "neighbours"/],
    ['const f = () => f();\nf();', /^Line 2: .*keeps calling itself/],
    ['\n\nwhile (true);', /^Line 4: This loop seems endless/],
    ['for (;;) try { for (;;); } catch {}', /^Line 2: This loop seems endless/],
    ['const f = () => {};\nfor (;;)\nfor (let i = 0; i < 9; i++) f();', /^Line 3: This loop seems endless/],
    ['\nconst f = (n) => n && [f(n - 1), f(n - 1)];\nf(99);', /^Line 3: This function seems to be called without end/],
    ['for (;;) neighbours(start);', /^Line 2: It was stopped after 21,200 calls to neighbours/],
    ['const all = [];\nfor (;;) all.push(new Uint8Array(1e8));', /^Line 3: .*500 MB of memory/],
    ['Array.from({ length: 1e9 });', /^Line 2: .*500 MB of memory/],
    ['\nconst a = (1 + ;', /^Line 3: Syntax error. Did not expect ";"/],
    ['if (true) {', /^Line 3: Syntax error. The code ends too soon/],
    ['import("x");', /^Line 2: Code here cannot import/],
  ])('%s', (body, message) => {
    expect(messageOf(searchWith(body))).toMatch(message);
  });

  it('where node 0 is taken for none', () => {
    expect(solverOf(searchWith('return [1, 2];'))(ROOM, [0, 2]).fault!.message).toMatch(
      /node 0, which counts as false/,
    );
    expect(solverOf(searchWith('return [];'))(ROOM, [2, 0]).fault!.message).toMatch(/node 0, which counts as false/);
  });

  it.each([
    'all.push([i, i, i, i])',
    'all.unshift({ node: i, path: [i] })',
    'all.push(new Map())',
    'seen.set(i, { g: i })',
    'text += `${i}, `',
  ])('where small values are kept without end: %s', (keeping) => {
    const body = `let all = [], seen = new Map(), text = '';\nfor (let i = 0; ; i++) ${keeping};`;
    const { fault } = solverOf(searchWith(body), { megabytes: 1 })(ROOM, [3, 5]);
    expect(sentenceOf(fault!)).toMatch(/^Line 3: .*1 MB of memory.*grow without end/);
  });

  it('but not where a heuristic marks a dead end, as it may in the library', () => {
    expect(estimateOn(TRIANGLE, () => Infinity)(1, 2)).toBe(Infinity);
  });

  it('in what a module exports', () => {
    expect(messageOf('\nfunction search() {}')).toMatch(/^Line 2: There is no default export/);
    expect(messageOf('import a from "a";')).toMatch(/^Line 1: Code here cannot import/);
    expect(() => expectAlgorithm(class {})).toThrow(/is a class/);
    expect(() => expectAlgorithm(3)).toThrow(/is 3. It has to be a function/);
    expect(() => expectAlgorithm((start, goal) => [start, goal])).toThrow(/braces/);
  });

  it.each([
    [() => NaN, /gave NaN for node A/],
    [() => undefined, /"return" missing/],
    [() => -1, /cannot be negative/],
    [{ S: 3, G: 0 }, /no estimate for "A"/],
  ])('in a heuristic: %s', (heuristic, message) => {
    expect(() => estimateOn(TRIANGLE, heuristic)(1, 2)).toThrow(message);
  });
});

describe('a module', () => {
  const BODY = '{ return [3, 0, 1, 2, 5]; }';
  it.each([
    `export default function () ${BODY}`,
    `export default () => ${BODY} // the end`,
    `export default (function () ${BODY})`,
    `export default (() => ${BODY});`,
    `export const a = 1; export function search() ${BODY}\nexport { search as default };`,
    `const search = () => ${BODY}\nexport default search`,
    `export default function search() {
      const path = [];
      outer: for (const a of [[3, 0], [1, 2, 5]]) for (let i = 0; ; i++) if (i < a.length) path.push(a[i]); else continue outer;
      do path.length; while (false)
      const none = (() => ({ a: 1 }))().b
      function nothing() {}
      ;[() => () => nothing(), { get a() { return 1 } }]
      new Set([...path].map((n) => n).filter(() => true)).size
      new class { constructor() { new.target; } }
      return none?.a.map(Number).slice() ?? new Array(...path).slice();
    }`,
  ])('runs as it is written: %s', (text) => {
    expect(solverOf(text)(ROOM, [3, 5])).toEqual({ path: [3, 0, 1, 2, 5], cost: 4, expanded: 0 });
  });

  it('is timed with nothing added to it', () => {
    expect(compile(STARTERS.aStar.text, { guarded: false })).toContain(
      STARTERS.aStar.text.split('export default ')[1].slice(0, 700),
    );
  });
});

it('a priority queue gives the least first, and of equal ones the oldest', () => {
  const [random, queue] = [seededRandom(1), new PriorityQueue()];
  const waiting: number[][] = [];
  for (let item = 0; item < 3000; item++) {
    waiting.push([random.below(20), item]);
    queue.push(item, waiting.at(-1)![0]);
    while (random.chance(0.45) && queue.size > 0)
      expect(queue.pop()).toBe(waiting.sort((a, b) => a[0] - b[0]).shift()![1]);
    expect(queue.size).toBe(waiting.length);
  }
});

describe('a recording', () => {
  const KINDS = Object.keys(EventKind);
  function record(text: string, network = TRIANGLE, nodes = [0, 2]) {
    const listener = new Recorder(network);
    const outcome = solverOf(text)(network, nodes, { listener });
    const { events, order } = listener.finish();
    const told = [...events.node].map((node, i) => `${KINDS[events.kind[i]]} ${network.placeOf(node)} ${events.g[i]}`);
    return { ...outcome, events, order, told };
  }

  it('follows the queue', () => {
    expect(record(STARTERS.dijkstra.text)).toMatchObject({
      order: 'g',
      told: [
        'generated S 0',
        'expanded S 0',
        'generated A 1',
        'generated G 5',
        'expanded A 1',
        'improved G 3',
        'expanded G 3',
      ],
    });
  });

  it('shows the bug: the goal keeps its first cost', () => {
    expect(record(STARTERS.buggy.text).told.slice(-2)).toEqual(['expanded A 1', 'expanded G 5']);
  });

  it('follows code that keeps a list of its own', () => {
    expect(record(STARTERS.breadthFirst.text)).toMatchObject({
      order: 'oldest',
      told: ['generated S 0', 'expanded S 0', 'generated A 1', 'generated G 5', 'expanded A 1', 'expanded G 5'],
    });
  });

  it('keeps the steps up to an error', () => {
    const { told, fault } = record(STARTERS.dijkstra.text.replace('explored.add(node);', 'if (node === 1) oops();'));
    expect(told).toHaveLength(4);
    expect(fault).toMatchObject({ kind: 'error', line: 16 });
  });

  it.each([
    ['f', STARTERS.aStar.text],
    ['h', STARTERS.aStar.text.replace('g + heuristic', 'heuristic')],
    [undefined, STARTERS.aStar.text.replace('g + heuristic(to)', '(to * 7) % 5')],
  ])('tells the order %s, and keeps count of the frontier through waypoints', (wanted, text) => {
    const made = generate({ generator: 'terrain', seed: 2, width: 16, height: 12 });
    const network = new Network(packMap(made));
    const nodes = [made.start, made.goal, made.start].map((stop) => network.nodeOf(stop));
    const { events, order, path } = record(text, network, nodes);
    expect([order, path[0], path.at(-1), path.includes(nodes[1])]).toEqual([wanted, nodes[0], nodes[0], true]);
    const waiting = new Set<number>();
    events.node.forEach((node, i) => {
      if (events.parent[i] < 0 && events.kind[i] === EventKind.generated) waiting.clear();
      expect(waiting.has(node)).toBe(events.kind[i] === EventKind.expanded || events.kind[i] === EventKind.improved);
      if (events.kind[i] === EventKind.expanded) waiting.delete(node);
      else waiting.add(node);
    });
  });
});

describe('the estimate', () => {
  const RECIPES = [
    ...['square', 'hex', 'triangle'].map((shape) => ({ generator: 'terrain', shape, width: 12, height: 9 })),
    { generator: 'roads', nodeCount: 40 },
  ];
  it.each(RECIPES)('is the engine’s, on %o', (recipe) => {
    const made = generate({ ...recipe, seed: 4 });
    const network = new Network(packMap(made));
    for (const heuristic of [undefined, 'manhattan', 'octile', 'chebyshev', 'euclidean', 'euclidean-squared', 'zero']) {
      const { node, h } = network.map.search(made.start, made.goal, { algorithm: 'astar', heuristic }).step(30);
      expect(node.length).toBeGreaterThan(5);
      node.forEach((each, i) =>
        expect(estimateOn(network, heuristic)(each, network.nodeOf(made.goal)), heuristic).toBeCloseTo(h[i], 4),
      );
    }
  });

  it('never overestimates where there are links, or a unit that finds terrain cheap', () => {
    const links = [{ from: { x: 1, y: 0 }, to: { x: 8, y: 3 }, cost: 0.1 }];
    const data = { width: 10, height: 4, links, costs: new Array(40).fill(2) };
    const network = new Network(packMap({ kind: 'grid', data }), { terrainCosts: { 2: 0.5 } });
    const estimate = estimateOn(network);
    for (const goal of [0, 39])
      for (let node = 0; node < 40; node++)
        expect(estimate(node, goal)).toBeLessThanOrEqual(cheapestThrough(network, [node, goal]) + 1e-9);
  });
});
