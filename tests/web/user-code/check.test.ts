import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodeLink, encodeLink } from '../../../web/formats/link/index.ts';
import { init } from '../../../web/index.ts';
import { nodeCountOf } from '../../../web/scene/map-model.ts';
import { caseOf, FAMILIES, mapOf } from '../../../web/user-code/check-maps.ts';
import { check, counterexampleScene, summaryOf } from '../../../web/user-code/check.ts';
import { Network } from '../../../web/user-code/network.ts';
import { cheapestThrough, judge } from '../../../web/user-code/path.ts';
import { STARTERS } from '../../../web/user-code/starters.ts';
import { searchWith, solverOf } from './modules.ts';

await init();

const A_STAR = STARTERS.aStar.text;

function changed(from: string, to: string) {
  expect(A_STAR).toContain(from);
  return A_STAR.replace(from, to);
}

function faultOn(text, map, stops) {
  const network = new Network(map);
  const nodes = stops.map((stop) => network.nodeOf(stop));
  return judge(solverOf(text)(network, nodes), cheapestThrough(network, nodes));
}

describe('a check', () => {
  it.each([
    ['Dijkstra', STARTERS.dijkstra.text],
    ['A*', A_STAR],
    ['the manual’s example', /```mjs\n(.*?)```/s.exec(readFileSync('docs/your-code.md', 'utf8'))![1]],
    [
      'A* with a straight line of its own',
      changed('heuristic(to)', 'Math.hypot(position(to).x - position(goal).x, position(to).y - position(goal).y)'),
    ],
  ])('passes %s', (_, text) => {
    const report = check(solverOf(text));
    expect(report).toMatchObject({ queries: 600, wrong: 0 });
    expect(report.counterexample).toBeUndefined();
    expect(summaryOf(report)).toMatch(/^Right on all 600 maps/);
  });

  it.each([
    ['breadth-first search', STARTERS.breadthFirst.text, 'dearer', 4],
    ['the starter with a bug', STARTERS.buggy.text, 'dearer', 4],
    [
      'a goal test as nodes are reached',
      changed('explored.delete(to);', 'if (to === goal) return pathTo(to, cameFrom);'),
      'dearer',
      4,
    ],
    ['an estimate that is doubled', changed('g + heuristic', 'g + 2 * heuristic'), 'dearer', 6],
    ['a walk back that takes node 0 for none', changed('node !== null', 'node'), 'unwalkable', 2],
    ['a path that is not reversed', changed('.reverse()', ''), 'unwalkable', 2],
    ['a search that expects a path', changed('frontier.size > 0', 'true'), 'error', 3],
    ['the empty starter', STARTERS.empty.text.replace('console.log', ''), 'missed', 2],
    [
      'a search that forgets where it has been',
      searchWith('for (let at = start; ; ) { neighbours(at); }'),
      'endless',
      2,
    ],
  ])('finds a small map that shows %s', async (_, text, kind, mostNodes) => {
    const report = check(solverOf(text));
    expect(report.wrong).toBeGreaterThan(0);
    expect(report.counterexample!.fault.kind).toBe(kind);
    const { map, stops } = await decodeLink(await encodeLink(counterexampleScene(report.counterexample!)));
    expect(nodeCountOf(map)).toBeLessThanOrEqual(mostNodes);
    expect(faultOn(text, map, stops)).toEqual(report.counterexample!.fault);
  });

  it('waits out the clock once only, for a walk back that never ends and slows as it goes', () => {
    const solve = solverOf(searchWith('for (const path = []; ; ) path.unshift(goal);'), { milliseconds: 1100 });
    let waits = 0;
    const report = check((network, nodes, limits) => {
      if (!limits) waits++;
      return solve(network, nodes, limits);
    });
    expect([waits, summaryOf(report)]).toEqual([1, 'Wrong on 1 of 1 map. It had to be stopped on 1.']);
    expect(report.counterexample!.fault).toMatchObject({ line: 2, message: expect.stringContaining('after 1 second') });
    expect(nodeCountOf(report.counterexample!.map)).toBe(2);
    expect(report.families).toHaveLength(1);
  });

  it('leaves a graph from which no edge can be taken', () => {
    const { map, stops } = check(solverOf(STARTERS.buggy.text), { families: ['graphs'] }).counterexample!;
    const { edges } = map.data;
    expect(edges.from.length).toBeGreaterThanOrEqual(3);
    for (const gone of edges.from.keys()) {
      const fewer = Object.fromEntries(
        Object.entries(edges).map(([name, list]) => [name, list.filter((_, i) => i !== gone)]),
      );
      expect(faultOn(STARTERS.buggy.text, { ...map, data: { ...map.data, edges: fewer } }, stops)).toBeUndefined();
    }
  });

  it('leaves a grid from which no wall and no terrain can be taken', () => {
    const { map, stops } = check(solverOf(STARTERS.breadthFirst.text), { families: ['terrain'] }).counterexample!;
    const { walls, costs = new Float64Array(walls.length).fill(1) } = map.data;
    const features = [...walls.keys()].filter((cell) => walls[cell] || costs[cell] > 1);
    expect(walls.length).toBeLessThanOrEqual(6);
    for (const cell of features) {
      const data = { ...map.data, walls: walls.with(cell, 0), costs: costs.with(cell, 1) };
      expect(faultOn(STARTERS.breadthFirst.text, { ...map, data }, stops)).toBeUndefined();
    }
  });

  it('has maps with no path, with the start as the goal, with terrain and with one-way edges', () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 600; seed++) {
      const given = caseOf(FAMILIES[seed % 3], seed);
      const network = new Network(mapOf(given));
      const cost = cheapestThrough(
        network,
        given.ends.map((end) => network.nodeOf(end)),
      );
      seen.add(cost === 0 ? 'there already' : cost === Infinity ? 'no path' : 'a path');
      if (network.data.data.costs) seen.add('terrain');
      if (network.data.data.edges?.oneWay.includes(1)) seen.add('one way');
      network.dispose();
    }
    expect([...seen].sort()).toEqual(['a path', 'no path', 'one way', 'terrain', 'there already']);
  });
});
