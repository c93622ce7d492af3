import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { save } from '../../../web/cli/save.ts';
import { folderWith, movingAi } from './wayfront.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync), writeFileSync: vi.fn(real.writeFileSync) };
});

const SMALL = movingAi('.@./...');
const LARGE = movingAi(Array(100).fill('.'.repeat(100)).join('/'));

describe('a write that fails', () => {
  it.each([
    ['convert a.map b.txt', { 'b.txt': 'old' }],
    ['convert a.map b.txt', {}],
    ['convert a.map b.yaml', { 'b.yaml': 'image: b.pgm', 'b.pgm': 'old' }],
    ['prepare a.map --algorithm alt --out t.bin', { 't.bin': 'WAYFRTAB, old' }],
  ])('part of the way through %s leaves the folder as it was', (line, old) => {
    const folder = folderWith({ 'a.map': LARGE, ...old });
    const { status, stdout, stderr } = folder.shell(`ulimit -f 4; wayfront ${line}`);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/^error: Cannot write .*: file too large/)]);
    expect(folder.contents()).toEqual({ 'a.map': LARGE, ...old });
  });

  it('on standard output is an error too', () => {
    const line = 'ulimit -f 4; wayfront convert a.map - --out-format text > b.txt';
    expect(folderWith({ 'a.map': LARGE }).shell(line).status).toBe(2);
  });

  it.each([
    ['writeFileSync', 2],
    ['renameSync', 4],
  ])('at any call of %s changes none of the files', (name, calls) => {
    const old = { first: 'old 1', second: 'old 2', stale: 'old 3' };
    const folder = folderWith(old);
    const [first, second, stale] = Object.keys(old).map((file) => join(folder.path, file));
    const attempt = () =>
      save(
        [
          { path: first, content: 'new 1' },
          { path: second, content: 'new 2' },
        ],
        [stale],
      );
    const real = fs[name].getMockImplementation();
    for (let failing = 0; failing < calls; failing++) {
      for (let call = 0; call < failing; call++) fs[name].mockImplementationOnce(real);
      fs[name].mockImplementationOnce(() => {
        throw new Error('the disk failed');
      });
      expect(attempt).toThrow(/Cannot write .*: the disk failed/);
      expect(folder.contents()).toEqual(old);
    }
    attempt();
    expect(folder.contents()).toEqual({ first: 'new 1', second: 'new 2' });
  });
});

describe('a file that is replaced', () => {
  it('keeps its permissions, and a new one follows the umask', () => {
    const line = 'chmod 604 b.map; umask 027; wayfront convert a.map b.map; wayfront convert a.map c.map';
    const folder = folderWith({ 'a.map': SMALL, 'b.map': 'old' });
    folder.shell(line);
    const modes = ['b.map', 'c.map'].map((name) => fs.statSync(join(folder.path, name)).mode & 0o777);
    expect([modes, folder.read('b.map')]).toEqual([[0o604, 0o640], SMALL]);
  });

  it.each([{ 'real/b.map': 'old' }, { 'real/other': '' }])('is the one that a symbolic link leads to (%#)', (files) => {
    const folder = folderWith({ 'a.map': SMALL, ...files });
    expect(folder.shell('ln -s b.map real/c.map; ln -s real/c.map d.map; wayfront convert a.map d.map').status).toBe(0);
    expect([fs.readlinkSync(join(folder.path, 'd.map')), folder.read('real/b.map')]).toEqual(['real/c.map', SMALL]);
  });

  it.skipIf(process.getuid?.() === 0)('is not one that is read-only', () => {
    const folder = folderWith({ 'a.map': SMALL, 'b.map': 'old' });
    expect(folder.shell('chmod 444 b.map; wayfront convert a.map b.map').stderr).toMatch(/permission denied/);
    expect(folder.read('b.map')).toBe('old');
  });

  it('is never a named pipe, which is written to', () => {
    const folder = folderWith({ 'a.map': SMALL });
    folder.shell('mkfifo b.map; timeout 60 cat b.map > got & wayfront convert a.map b.map; wait');
    expect([fs.statSync(join(folder.path, 'b.map')).isFIFO(), folder.read('got')]).toEqual([true, SMALL]);
  });
});
