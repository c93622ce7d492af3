import { spawnSync } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { Grid, init, initSync } from '../../../web/engine/index.ts';
import { core } from '../../../web/engine/runtime.ts';
import { at, drawnGrid } from './drawn-grid.ts';

const withCode = (code) => expect.objectContaining({ name: 'WayfrontError', code });
const memorySize = () => core().HEAP32.byteLength;
const MEGABYTE = 1 << 20;

test('the module must be started, can be started synchronously, and survives a failed start', async () => {
  expect(() => drawnGrid('..')).toThrow(withCode('not-initialised'));
  expect(() => initSync(new Uint8Array(8))).toThrow(withCode('load-failed'));
  initSync();
  const grid = drawnGrid('..');
  await init();
  expect(grid.findPath(at(0, 0), at(1, 0)).cost).toBe(1);
});

describe('results and events', () => {
  test('are plain data that outlive later queries, edits, growth and the map', () => {
    initSync();
    const grid = drawnGrid('.../.#./...');
    const result = grid.findPath(at(0, 0), at(2, 2));
    const events = grid.search(at(0, 0), at(2, 2)).step(2);
    const copies = structuredClone([result, events]);
    grid.setWall(1, 1, false);
    grid.search(at(2, 0), at(0, 2)).step(9);
    new Grid({ width: 700, height: 700 }).dispose();
    grid.dispose();
    expect([result, events]).toStrictEqual(copies);
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  });

  test('are the same after the search stamps have wrapped round', () => {
    const grid = drawnGrid('......./.#####./.......');
    const ask = (algorithm) => grid.findPath(at(0, 0), at(6, 2), { algorithm });
    const first = ask('astar');
    // These leave the far cells alone, so their stamps are still there when the same stamp comes round again.
    for (let i = 0; i < 65_534; i++) grid.findPath(at(0, 0), at(1, 0));
    expect(ask('astar')).toEqual(first);
    let wrong = 0;
    for (let i = 0; i < 70_000; i++) wrong += Number(ask('bucket-astar').cost !== 8);
    expect(wrong).toBe(0);
  });
});

describe('a stepped search', () => {
  test('is not disturbed by others on the same map', () => {
    const grid = drawnGrid('....../.####./....#./.#....');
    const ids = ['bfs', 'astar', 'jps', 'bidirectional', 'idastar', 'bucket-astar'];
    const searches = ids.map((algorithm) => grid.search(at(0, 0), at(5, 3), { algorithm }));
    while (searches.some(({ done }) => !done)) {
      for (const search of searches) search.step(1);
      grid.findPath(at(5, 0), at(0, 3));
    }
    expect(searches.map(({ result }) => result)).toEqual(
      ids.map((algorithm) => grid.findPath(at(0, 0), at(5, 3), { algorithm })),
    );
    expect(searches[0].step(5).count).toBe(0);
  });

  test('ends with a clear error when its map is edited, but not when the edit changes nothing', () => {
    const grid = drawnGrid('.....');
    const search = grid.search(at(0, 0), at(4, 0), { algorithm: 'astar' });
    grid.setWall(3, 0, false);
    expect(search.step(1).count).toBeGreaterThan(0);
    grid.setWall(3, 0, true);
    expect(() => search.step(1)).toThrow(withCode('map-changed'));
    expect(() => search.run()).toThrow(withCode('map-changed'));
  });

  test('ends with a clear error when it or its map is disposed', () => {
    const grid = drawnGrid('.....');
    const [dropped, orphan] = [grid.search(at(0, 0), at(4, 0)), grid.search(at(0, 0), at(4, 0))];
    dropped[Symbol.dispose]();
    expect(() => dropped.step()).toThrow(withCode('disposed'));
    grid[Symbol.dispose]();
    grid.dispose();
    expect(() => orphan.step()).toThrow(withCode('disposed'));
    expect(() => grid.findPath(at(0, 0), at(1, 0))).toThrow(withCode('disposed'));
  });
});

describe('memory', () => {
  test('stays flat over a million queries, and over finished searches and errors', () => {
    const grid = drawnGrid('..../.##./....');
    const before = memorySize();
    for (let i = 0; i < 1_000_000; i++) grid.findPath(at(0, 0), at(3, 2));
    for (let i = 0; i < 20_000; i++) grid.search(at(0, 0), at(3, 2)).run();
    for (let i = 0; i < 20_000; i++) expect(() => grid.findPath(at(0, 0), at(9, 9))).toThrow();
    expect(memorySize()).toBe(before);
  });

  test('of a map comes back when it is disposed, or else when it is collected', async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const before = memorySize();
    const use = (grid) => (grid.findPath(at(0, 0), at(63, 63)), grid);
    for (let i = 0; i < 10_000; i++) use(new Grid({ width: 64, height: 64 })).dispose();
    expect(memorySize() - before).toBeLessThan(MEGABYTE);
    for (let i = 0; i < 10_000; i++) {
      use(new Grid({ width: 64, height: 64 }));
      if (i % 250 === 0) collect();
      if (i % 10 === 0) await setImmediate();
    }
    // Kept, they would take over 200 MB.
    expect(memorySize() - before).toBeLessThan(20 * MEGABYTE);
  });

  test('that runs out, at any point of a job, is an error after which the same map gives the right answer', () => {
    const args = ['--wasm-max-mem-pages=256', `${import.meta.dirname}/starved.js`];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    expect(Object.values(JSON.parse(stdout)).filter((refusals) => refusals > 0).length).toBeGreaterThan(12);
  });

  test('of a search under way is in proportion to what it has explored', () => {
    const grid = new Grid({ width: 1024, height: 1024 });
    const before = memorySize();
    const searches = Array.from({ length: 200 }, (_, i) =>
      grid.search(at(i, 0), at(1000, 1000), { algorithm: 'astar' }),
    );
    for (const search of searches) search.step(100);
    // A record for every cell would take 1,600 MB.
    expect(memorySize() - before).toBeLessThan(64 * MEGABYTE);
  });
});
