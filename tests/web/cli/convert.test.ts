import { describe, expect, it } from 'vitest';
import { formats } from '../../../web/formats/index.ts';
import { encodeScene, Grid, init } from '../../../web/index.ts';
import { folderWith, movingAi } from './wayfront.ts';

await init();
const MAP = movingAi('.@./.@./...');
const IMAGE = 'P2 3 1 255 254 0 254';

describe('convert', () => {
  it.each(formats.filter(({ writes }) => writes.includes('grid')))(
    'takes a grid to $id and back',
    ({ id, extensions }) => {
      const folder = folderWith({ 'in.map': MAP });
      const middle = `middle${extensions[0]}`;
      expect(folder.json(`convert in.map ${middle} --out-format ${id}`)).toMatchObject({ from: 'moving-ai', to: id });
      expect(folder.json(`convert ${middle} OUT.MAP`)).toMatchObject({ from: id, files: ['OUT.MAP'] });
      expect(folder.read('OUT.MAP')).toBe(MAP);
    },
  );

  it('keeps the ends where the format can mark them, and otherwise says so', () => {
    const folder = folderWith({ 'a.txt': 'S#G\n...\n' });
    expect(folder.run('convert a.txt a.json')).toMatchObject({ status: 0, stdout: 'Wrote a.json\n', stderr: '' });
    expect(folder.json('solve a.json').cost).toBe(4);
    expect(folder.run('convert a.txt a.map').stderr).toContain('marks no start or goal');
  });

  it('says when a map will look mirrored', () => {
    const folder = folderWith({ 'a.map': MAP });
    expect(folder.run('convert a.map a.mesh').stderr).toMatch(/^note: y points up/);
    expect(folder.run('convert a.mesh b.mesh')).toMatchObject({ status: 0, stderr: '' });
  });

  it('turns a grid into a navmesh for a mesh format', () => {
    const folder = folderWith({ 'a.map': MAP });
    expect(folder.json('convert a.map a.mesh').kind).toBe('navmesh');
    expect(folder.json('solve a.mesh --from 0.5,0.5 --to 2.5,0.5').cost).toBeCloseTo(1 + 2 * Math.hypot(0.5, 1.5), 9);
  });

  it('writes a companion beside the output, and replaces both on a second run', () => {
    const folder = folderWith({ 'a.map': MAP, 'out/keep': '' });
    folder.json('convert a.map out/b.yaml');
    expect(folder.json('convert a.map out/b.yaml').files).toEqual(['out/b.yaml', 'out/b.pgm']);
  });

  it.each([
    ['an unknown extension', 'a.map a.docx', /a\.docx.*\.map/],
    ['costs in a format without them', 'costs.txt b.map', /cannot hold/],
    ['costs in a navmesh', 'costs.txt b.mesh', /cost/],
    ['a missing folder', 'a.map nowhere/b.map', /Cannot write nowhere\/b\.map: no such file/],
    ['its own input', 'a.map ./a.map', /a\.map is an input/],
    ['a companion over its input', 'a.pgm a.yaml', /a\.pgm is an input/],
    ['two files on standard output', 'a.map - --out-format ros', /two files/],
    ['standard output without a format', 'a.map -', /Give --out-format/],
    ['JSON among the data', 'a.map - --out-format text --json', /--json cannot/],
    ['a companion over an unrelated file', 'a.map a.yaml', /a\.pgm already exists/],
  ])('refuses %s, and changes no file', (_, line, message) => {
    const files = { 'a.map': MAP, 'a.pgm': IMAGE, 'costs.txt': '.5.\n.#.\n' };
    const folder = folderWith(files);
    expect(folder.refusal(`convert ${line}`)).toMatch(message);
    expect(Object.fromEntries(folder.list().map((name) => [name, folder.read(name)]))).toEqual(files);
  });
});

describe('convert to standard output', () => {
  it.each(['-', '/dev/stdout', '/dev/fd/1'])('as %s gives only the data, to a socket, a pipe or a file', (name) => {
    const folder = folderWith({ 'a.map': MAP, log: 'before\n' });
    const line = `convert a.map ${name} --out-format moving-ai`;
    expect(folder.run(line)).toMatchObject({ status: 0, stdout: MAP });
    expect(folder.shell(`wayfront ${line} | cat; wayfront ${line} >> log`).stdout).toBe(MAP);
    expect(folder.contents()).toEqual({ 'a.map': MAP, log: `before\n${MAP}` });
  });

  it('passes an image down a pipe unchanged', () => {
    const line = 'wayfront convert - - --out-format png < a.map | wayfront convert - - --out-format moving-ai';
    expect(folderWith({ 'a.map': MAP }).shell(line).stdout).toBe(MAP);
  });

  it('leaves out a graph’s coordinates, with a note', () => {
    const folder = folderWith({ 'a.gr': ROADS, 'a.co': COORDINATES });
    const { stdout, stderr } = folder.run('convert a.gr - --out-format dimacs');
    expect([stdout, folder.list()]).toEqual([expect.stringMatching(/a 1 2 5\n$/), ['a.co', 'a.gr']]);
    expect(stderr).toMatch(/coordinates.*left out/);
  });
});

const ROADS = 'p sp 2 1\na 1 2 5\n';
const COORDINATES = 'p aux sp co 2\nv 1 0 0\nv 2 3 0\n';

describe('a graph without coordinates', () => {
  it.each(['b.co', 'B.CO', 'b.co.gz'])('takes the old %s away with the graph that it replaces', (name) => {
    const folder = folderWith({ 'a.gr': ROADS, 'b.gr': ROADS, [name]: COORDINATES });
    expect(folder.run('convert a.gr b.gr').stderr).toContain(`${name} was removed`);
    expect(folder.list()).toEqual(['a.gr', 'b.gr']);
  });

  it('says so when its name pairs it with coordinates that another graph shares', () => {
    const folder = folderWith({ 'a.gr': ROADS, 'b-d.NY.co': COORDINATES });
    expect(folder.run('convert a.gr b-t.NY.gr').stderr).toContain('b-d.NY.co will be read as the coordinates');
    expect(folder.read('b-d.NY.co')).toBe(COORDINATES);
  });

  it('is not written beside the coordinates of some other graph', () => {
    const files = { 'a.gr': ROADS, 'b.co': COORDINATES };
    const folder = folderWith(files);
    expect(folder.refusal('convert a.gr b.gr')).toMatch(/b\.co already exists, and would be read as the coordinates/);
    expect(folder.contents()).toEqual(files);
  });
});

describe('a ROS map', () => {
  const yaml = (image) =>
    `image: ${image}\nresolution: 0.050000\norigin: [-10.000000, -2.5, 0.000000]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n`;
  const files = { 'a.yaml': yaml('a.pgm'), 'a.pgm': IMAGE };

  it('keeps its resolution and origin, or says that they are lost', () => {
    const folder = folderWith(files);
    expect(folder.run('convert a.yaml b.yaml')).toMatchObject({ status: 0, stderr: '' });
    expect(folder.read('b.yaml')).toContain('resolution: 0.05\norigin: [-10.0, -2.5, 0.0]\n');
    for (const line of ['convert a.yaml c.map', 'convert a.yaml c.json', 'link a.yaml']) {
      expect(folder.run(line).stderr).toMatch(/^note: .* keeps no resolution or origin/);
    }
  });

  it('does not replace an image that the old map did not name', () => {
    const folder = folderWith({ ...files, 'b.yaml': yaml('floor.pgm'), 'b.pgm': 'of another map' });
    expect(folder.refusal('convert a.yaml b.yaml')).toMatch(/b\.pgm already exists/);
  });
});

describe('a scene that is written as only a map', () => {
  const scene = { map: new Grid({ width: 4, height: 1 }), start: { x: 0, y: 0 }, goal: { x: 3, y: 0 } };
  const cells = [{ x: 1, y: 0 }];

  it.each([
    [{ waypoints: cells }, '1 waypoint'],
    [{ options: { goals: cells } }, 'other goals'],
    [{ options: { obstacles: cells } }, 'obstacles'],
    [{ algorithm: 'bfs' }, 'searches'],
    [{ options: { unitSize: 2 } }, 'searches'],
    [{ title: 'A' }, 'title'],
    [{ notes: 'A' }, 'the notes'],
    [{ view: { heat: 'g' } }, 'view'],
    [{ moment: 2 }, 'moment'],
  ])('has a note on %j', async (more, named) => {
    const { status, stderr } = folderWith().run(`convert ${await encodeScene({ ...scene, ...more })} a.txt`);
    expect([status, stderr]).toEqual([0, expect.stringMatching(`^note: .*Left out: .*${named}`)]);
  });

  it('has none if nothing is lost', async () => {
    expect(folderWith().run(`convert ${await encodeScene(scene)} a.txt`)).toMatchObject({ status: 0, stderr: '' });
  });
});
