import { expect, test } from 'vitest';
import { folderWith, L_SHAPED_OBJ, movingAi } from './wayfront.ts';

const FILES = {
  'gap.map': movingAi('..@../...../..@..'),
  'other.map': movingAi('..@../...../.....'),
  'gap.scen': `version 1\n${'0\tgap.map\t5\t3\t0\t0\t4\t2\t4.82842712\n0\tgap.map\t5\t3\t0\t1\t4\t1\t4\n'.repeat(50)}0\tgap.map\t5\t3\t0\t0\t1\t0\t7\n`,
  'l.obj': L_SHAPED_OBJ,
};

test('saves a table, which solve takes up only for its own map and algorithm', () => {
  const folder = folderWith(FILES);
  expect(folder.json('prepare gap.map --algorithm jps+gb --out t.bin')).toMatchObject({ exit: 0, file: 't.bin' });
  const query = '--from 0,0 --to 4,2 --prepared t.bin';
  expect(folder.json(`solve gap.map ${query}`)).toMatchObject({ algorithm: 'jps+gb', cost: 2 + 2 * Math.SQRT2 });
  expect(folder.refusal(`solve other.map ${query}`)).toMatch(/t\.bin.*another map/);
  expect(folder.refusal(`solve gap.map ${query} --algorithm alt`)).toMatch(/for jps\+gb, not for alt/);
});

test('does not write over the map, or prepare a mesh', () => {
  const folder = folderWith(FILES);
  expect(folder.refusal('prepare gap.map --algorithm alt --out ./gap.map')).toMatch(/the map itself/);
  expect(folder.refusal('prepare l.obj --algorithm alt --out t.bin')).toMatch(/grids and graphs/);
  expect([folder.read('gap.map'), folder.list()]).toEqual([FILES['gap.map'], Object.keys(FILES).sort()]);
});

test('scen prepares by itself, and keeps the order of queries that threads share', () => {
  const { queries, mismatched } = folderWith(FILES).json('scen gap.map gap.scen --algorithm astar+gb --workers 2');
  expect([queries, mismatched]).toEqual([101, [expect.objectContaining({ line: 102, expected: 7, actual: 1 })]]);
});

test('says that it cannot write before it prepares', () => {
  const line = 'prepare gap.map --algorithm astar+gb --max-seconds 0 --out';
  expect(folderWith(FILES).refusal(line, 'missing/t.bin')).toMatch(/Cannot write missing.t\.bin: no such file/);
  expect(folderWith(FILES).refusal(line, '.')).toMatch(/Cannot write \.: it is a folder/);
});

test('replaces only an old table or an empty file', () => {
  const folder = folderWith({ ...FILES, empty: '' });
  const line = 'prepare gap.map --algorithm alt --out';
  for (const name of ['other.map', 'gap.scen']) {
    expect(folder.refusal(line, name)).toContain(`${name} already exists, and is not a table`);
  }
  expect(folder.contents()).toEqual({ ...FILES, empty: '' });
  expect([folder.run(line, 'empty').status, folder.run(line, 'empty').status]).toEqual([0, 0]);
});

test('passes a table down a pipe', () => {
  const line =
    'wayfront prepare gap.map --algorithm jps+gb --out - | wayfront solve gap.map --from 0,0 --to 4,2 --prepared -';
  expect(folderWith(FILES).shell(line)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('jps+gb'),
    stderr: '',
  });
});

test('says so when auto has no use for the table that was given', () => {
  const folder = folderWith(FILES);
  folder.json('prepare gap.map --algorithm hpa --out t.bin');
  for (const line of ['solve gap.map --from 0,0 --to 4,2', 'scen gap.map gap.scen']) {
    expect(folder.run(line, '--prepared', 't.bin').stderr).toMatch(/is for hpa, but auto chose/);
  }
});
