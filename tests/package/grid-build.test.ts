// `wayfront/grid` beside the whole library, in one program.
import { expect, it } from 'vitest';
import * as small from '../../dist/lib/grid/index.js';
import { seededRandom } from '../../web/generate/index.ts';
import * as whole from '../../web/index.ts';

await Promise.all([small.init(), whole.init()]);

const ALGORITHMS = ['auto', 'dijkstra', 'astar', 'bucket-astar', 'jps'];

it('gives the same paths, fields and views as the whole library, as its grids are edited', () => {
  const random = seededRandom(1);
  const cell = () => ({ x: random.below(24), y: random.below(16) });
  let found = 0;
  for (let round = 0; round < 60; round++) {
    const data = {
      width: 24,
      height: 16,
      shape: round % 4 === 3 ? 'hex' : 'square',
      walls: Array.from({ length: 24 * 16 }, () => random.below(round % 2 ? 5 : 40) === 0),
      ...(round % 3 === 0 && { costs: Array.from({ length: 24 * 16 }, () => 1 + random.below(4) / (1 + (round % 2))) }),
    };
    const [ours, theirs] = [new small.Grid(data), new whole.Grid(data)];
    for (const algorithm of ALGORITHMS.filter((each) => theirs.supports(each))) {
      const [from, to, wall] = [cell(), cell(), cell()];
      for (const grid of [ours, theirs]) grid.setWall(wall.x, wall.y);
      for (const options of [{ algorithm }, { algorithm, closest: true, obstacles: [cell()], pathForm: 'smooth' }]) {
        const result = ours.findPath(from, to, options);
        expect(result).toEqual(theirs.findPath(from, to, { ...options, algorithm: result.algorithm }));
        expect(ours.search(from, to, options).run().cost).toBe(result.cost);
        found += Number(result.status === 'found');
      }
      expect(ours.distanceField(to).distances).toEqual(theirs.distanceField(to).distances);
      expect(ours.fieldOfView(from)).toEqual(theirs.fieldOfView(from));
      expect(ours.lineOfSight(from, to)).toBe(theirs.lineOfSight(from, to));
    }
  }
  expect(found).toBeGreaterThan(200);
});

it('runs searches within a budget', () => {
  const scheduler = new small.Scheduler();
  const search = scheduler.add(new small.Grid({ width: 9, height: 1 }), { x: 0, y: 0 }, { x: 8, y: 0 });
  while (!search.done) scheduler.run({ expansions: 2 });
  expect(search.result.cost).toBe(8);
});

it('says where to find what it lacks', async () => {
  const grid = new small.Grid({ width: 4, height: 4 });
  const corner = { x: 0, y: 0 };
  expect(whole.algorithms.map(({ id }) => id).filter((id) => grid.supports(id))).toEqual(ALGORITHMS);
  expect(() => grid.findPath(corner, corner, { algorithm: 'theta' })).toThrow(
    /theta is not in wayfront\/grid.*'wayfront'/,
  );
  expect(() => grid.replanner(corner)).toThrow(/not in wayfront\/grid/);
  expect(() => grid.loadTable(new Uint8Array())).toThrow(/use 'wayfront'/);
  await expect(grid.prepare('jps+')).rejects.toThrow(/use 'wayfront'/);
  await expect(grid.prepare('auto')).resolves.toBeUndefined();
});
