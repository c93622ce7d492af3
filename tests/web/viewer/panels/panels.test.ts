import { describe, expect, it, vi } from 'vitest';
import { init } from '../../../../web/engine/index.ts';
import { seededRandom } from '../../../../web/generate/random.ts';
import { inconsistent, romania } from '../../../../web/library/gallery/textbook.ts';
import { packMap } from '../../../../web/scene/map-model.ts';
import { judge } from '../../../../web/viewer/panels/prediction.ts';
import type { Run } from '../../../../web/viewer/panels/run.ts';
import type { ShownRun } from '../../../../web/viewer/panels/shown-run.ts';
import { cellsOf, rowsOf, TABLE_FORMS } from '../../../../web/viewer/panels/step-table.ts';
import { layOutTree } from '../../../../web/viewer/panels/tree-drawing.ts';
import { workByHand, type Method, type Road } from './by-hand.ts';
import { runOn } from './runs.ts';

vi.mock('../../../../web/render/text-width.ts', async (original) => ({
  ...(await original<object>()),
  textWidth: (text: string, size: number) => 0.6 * size * text.length,
}));

await init();

const METHODS: Method[] = ['bfs', 'dijkstra', 'greedy', 'astar'];

function graphOf(ids: string[], roads: Road[]) {
  const edges = roads.map(([from, to, cost, oneWay]) => ({ from, to, cost, oneWay }));
  const drawnAt = { x: ids.map((_, i) => i), y: ids.map((_, i) => i * i) };
  return { map: packMap({ kind: 'graph', data: { ids, edges }, drawnAt }), stops: [0, ids.length - 1] };
}

function randomCase(seed: number) {
  const random = seededRandom(seed);
  const ids = [...'abcdefghijk'].sort(() => random.next() - 0.5).slice(0, random.between(3, 11));
  const pairs = ids.flatMap((a, i) => ids.slice(0, i).map((b) => (random.chance(0.5) ? [a, b] : [b, a])));
  const roads = pairs
    .filter(() => random.chance(0.4))
    .map(([a, b]): Road => [a, b, random.between(1, 5), random.chance(0.3)]);
  const heuristic = Object.fromEntries(ids.map((id) => [id, random.below(9)]));
  return { ids, roads, heuristic, scene: graphOf(ids, roads) };
}

const onRomania = (algorithm: Parameters<typeof runOn>[1], more = {}) =>
  runOn(romania.draw(), algorithm, { heuristic: romania.heuristic, tieBreak: 'name', ...more });
const tableOf = (run: Run) => cellsOf(run, rowsOf(run));
const treeOf = (run: Run, moment = run.expansions.length) => layOutTree({ run, moment } as ShownRun).boxes;

describe('the table of steps', () => {
  it.each(METHODS)('is that of %s worked by hand, on random graphs', (method) => {
    for (let seed = 1; seed <= 150; seed++) {
      const { ids, roads, heuristic, scene } = randomCase(seed);
      const rows = tableOf(runOn(scene, method, { heuristic, tieBreak: 'name' })).slice(2);
      const byHand = workByHand(roads, heuristic, ids[0], ids.at(-1)!, method);
      expect(
        rows.map((row) => row.join('|').replaceAll(', reopened', '')),
        `seed ${seed}`,
      ).toEqual(byHand.map(({ entry, frontier }, step) => [step + 1, entry, frontier.join(', ')].join('|')));
    }
  });

  it('calls a reopening one', () =>
    expect(tableOf(runOn(inconsistent.draw(), 'astar', { heuristic: inconsistent.heuristic }))[5]).toEqual([
      '4',
      'A (8)',
      'C (4, reopened), G (10)',
    ]));

  it('keeps names as text in every form', () => {
    const cells = tableOf(runOn(graphOf(['=1+1', 'a|b_&'], [['=1+1', 'a|b_&', 2]]), 'bfs', {}));
    expect(TABLE_FORMS.Text(cells)[2]).toBe("1\t'=1+1\ta|b_&");
    expect(TABLE_FORMS.Markdown(cells)[3]).toBe('| 1 | =1+1 | a\\|b\\_\\& |');
    expect(TABLE_FORMS.LaTeX(cells)[4]).toBe('1 & =1+1 & a\\textbar{}b\\_\\& \\\\');
  });
});

describe('the search tree', () => {
  const outline = (run: Run, moment?: number) =>
    treeOf(run, moment).map(
      ({ depth, node, notes, state }) => `${'.'.repeat(depth)}${run.labelOf(node)} ${notes.join(' ')} ${state}`,
    );

  it('has both ways to Bucharest, with the dearer one replaced', () =>
    expect(outline(onRomania('astar'))).toEqual([
      'Arad 366=0+366 expanded',
      '.Sibiu 393=140+253 expanded',
      '..Fagaras 415=239+176 expanded',
      '...Bucharest 450=450+0 replaced',
      '..Oradea 671=291+380 frontier',
      '..Rimnicu Vilcea 413=220+193 expanded',
      '...Craiova 526=366+160 frontier',
      '...Pitesti 417=317+100 expanded',
      '....Bucharest 418=418+0 expanded',
      '.Timisoara 447=118+329 frontier',
      '.Zerind 449=75+374 frontier',
    ]));

  it('shows a round of iterative deepening to its end, and then begins again', () => {
    const run = onRomania('iddfs');
    expect(outline(run, 5)).toEqual([
      'Arad g=0 expanded',
      '.Sibiu g=140 expanded',
      '.Timisoara g=118 expanded',
      '.Zerind g=75 expanded',
    ]);
    expect(outline(run, 6).filter((line) => line.endsWith('expanded'))).toEqual(['Arad g=0 expanded']);
  });

  it.each([...METHODS, 'dfs', 'iddfs', 'idastar', 'bidirectional'] as const)(
    'of %s has no box on another, and each under its parent',
    (method) => {
      for (let seed = 1; seed <= 40; seed++) {
        const { heuristic, scene } = randomCase(seed);
        const boxes = treeOf(runOn(scene, method, method === 'bidirectional' ? {} : { heuristic }));
        expect(boxes.map(({ above }) => above?.node.node ?? -1)).toEqual(boxes.map(({ node }) => node.parent));
        const clashes = boxes.filter((a) =>
          boxes.some(
            (b) =>
              a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
          ),
        );
        expect(clashes).toEqual([]);
      }
    },
  );
});

describe('a prediction', () => {
  const TOWNS = Object.keys(romania.heuristic);
  const ask = (run: Run, moment: number, town: string) =>
    Object.values(judge(run, moment, TOWNS.indexOf(town), [TOWNS.indexOf('Bucharest')])).join(': ');

  it.each([
    ['astar', 1, 'Sibiu', 'right: Sibiu had the least f: 140 + 253 = 393. Then came Timisoara, with 447.'],
    [
      'astar',
      1,
      'Zerind',
      'wrong: Its f is 75 + 374 = 449, and another node’s is only 393. It does have the least g, but h counts too.',
    ],
    [
      'astar',
      4,
      'Bucharest',
      'wrong: Its f is 450 + 0 = 450, and another node’s is only 417. The goal waits its turn like any other node.',
    ],
    ['astar', 2, 'Arad', 'wrong: It was expanded at step 1, and only a node in the frontier can be next.'],
    ['astar', 2, 'Iasi', 'wrong: It has not been reached, and only a node in the frontier can be next.'],
    ['greedy', 2, 'Fagaras', 'right: Fagaras had the least h: 176. Then came Rimnicu Vilcea, with 193.'],
    ['dijkstra', 1, 'Sibiu', 'wrong: Its g is 140, and another node’s is only 75.'],
    [
      'bfs',
      2,
      'Fagaras',
      'wrong: It joined the frontier at step 2, and another node did at step 1. The oldest node goes first.',
    ],
    [
      'bfs',
      1,
      'Zerind',
      'tied: It joined the frontier at step 1, and so did another. Such nodes are taken in order of name.',
    ],
  ] as const)('of %s after %i steps says why it is or is not %s', (method, moment, town, answer) =>
    expect(ask(onRomania(method), moment, town)).toBe(answer),
  );

  it.each([
    [{ tieBreak: 'name' }, 2, 'A tie goes to the first by name.'],
    [{}, 1, 'A tie goes to the larger g.'],
  ] as const)('gives the rule %j for a tie, which is no mistake', (options, loser, rule) => {
    const scene = graphOf(
      ['S', 'A', 'B', 'G'],
      [
        ['S', 'A', 1],
        ['S', 'B', 2],
        ['A', 'G', 9],
      ],
    );
    const run = runOn(scene, 'astar', { ...options, heuristic: { A: 2, B: 1 } });
    expect(judge(run, 1, loser, [])).toEqual({ verdict: 'tied', why: expect.stringContaining(`= 3. ${rule}`) });
  });

  it('knows of the early goal test', () =>
    expect(ask(onRomania('bfs', { earlyGoalTest: true }), 5, 'Oradea')).toMatch(/^wrong: With the early goal test/));

  it.each(METHODS)('is right for the node that %s takes by hand, and for no other', (method) => {
    for (let seed = 1; seed <= 60; seed++) {
      const { ids, roads, heuristic, scene } = randomCase(seed);
      const run = runOn(scene, method, { heuristic, tieBreak: 'name' });
      workByHand(roads, heuristic, ids[0], ids.at(-1)!, method).forEach(({ expanded }, moment) => {
        expect(ids.filter((_, node) => judge(run, moment, node, []).verdict === 'right')).toEqual([expanded]);
      });
    }
  });
});
