import { expect, test, vi } from 'vitest';
import { createRunner } from '../../../web/benchmark/runners.ts';
import { readSetupFile, writeSetupFile } from '../../../web/benchmark/setup-file.ts';
import { decodeSetup, encodeSetup } from '../../../web/benchmark/setup-link.ts';
import { Graph } from '../../../web/index.ts';
import { packMap } from '../../../web/scene/map-model.ts';
import { contender, simulatedRace } from './simulated-race.ts';

const edges = [
  { from: 'S', to: 'A', cost: 1 },
  { from: 'S', to: 'B', cost: 1 },
  { from: 'S', to: 'G', cost: 5 },
  { from: 'A', to: 'G', cost: 2 },
];
const map = packMap({ kind: 'graph', data: { nodeCount: 4, ids: ['S', 'A', 'B', 'G'], edges } });
const scene = { map, stops: [0, 3], searches: [{ algorithm: 'astar', options: {} }], view: {} };
const exact = contender('astar', { heuristic: { S: 3, A: 2, B: 4, G: 0 } });
const tooHigh = contender('astar', { heuristic: { S: 3, A: 9, B: 9, G: 0 } });
const contenders = [contender('astar'), exact, tooHigh, contender('bfs', { earlyGoalTest: true })];
const race = (queries) => simulatedRace({ maps: [{ name: 'Map', scene }], contenders, queries, seconds: 0.1 });

test('a race runs the search that has a table of h, or an early goal test', async () => {
  const { mapResults, setup } = await race('own');
  expect(mapResults[0].rows).toMatchObject([
    { name: 'A*', expanded: 4 },
    { name: 'A* (table of h)', expanded: 3, promised: true, longer: 0, own: 'heuristic' },
    { name: 'A* (table of h) #2', expanded: 2, promised: false, longer: 1, wrong: 0 },
    { name: expect.stringContaining('(early goal test)'), expanded: 2 },
  ]);
  expect((await decodeSetup(await encodeSetup(setup))).contenders).toEqual(contenders);
  expect((await readSetupFile(writeSetupFile(setup), 'lab.json'))!.contenders).toEqual(contenders);
});

test('a table sits out a race to other goals, and says why', async () => {
  const [plain, withTable] = (await race('random')).mapResults[0].rows;
  expect(plain).toHaveProperty('time');
  expect(withTable).toMatchObject({ mark: 'unfit', reason: expect.stringMatching(/table of h holds only for/) });
});

test('the timed call does not check the table again', async () => {
  const runner = await createRunner(exact, map);
  const call = runner.ask([0, 3]);
  const wholeSearches = vi.spyOn(Graph.prototype, 'distanceField');
  expect(call()).toMatchObject({ cost: 3, optimal: true });
  expect(wholeSearches).not.toHaveBeenCalled();
  wholeSearches.mockRestore();
  runner.dispose();
});
