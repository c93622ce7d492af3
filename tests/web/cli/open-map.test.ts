import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { layer, tmx } from '../formats/samples.ts';
import { folderWith, movingAi } from './wayfront.ts';

const CLEAN = movingAi('.@./.@./...');
const ACROSS = '--from 0,0 --to 2,0';

describe('a map file', () => {
  it.each([
    ['is cut short', CLEAN.slice(0, -4), /line \d+: .*(2|3) rows/i],
    ['has a wrong header', CLEAN.replace('height 3', 'height three'), /line 2: .*height.*"three"/i],
    ['has a row of the wrong length', CLEAN.replace('...', '....'), /line 7: .*4.*3/],
    ['claims a billion cells', 'type octile\nheight 32000\nwidth 32000\nmap\n', /line \d: .*16,777,216/],
    ['is empty', '', /empty/],
  ])('that %s is refused with the cause and the place', (_, content, message) => {
    const said = folderWith({ 'bad.map': content }).refusal(`solve bad.map ${ACROSS}`);
    expect(said).toMatch(/^error: bad\.map/);
    expect(said).toMatch(message);
  });

  it.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['no final newline', CLEAN.trimEnd()],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ])('with %s reads like a clean one', (_, content) => {
    expect(folderWith({ 'A.MAP': content }).json(`solve A.MAP ${ACROSS}`).cost).toBe(6);
  });

  it('that is missing, a folder or past the limit is refused in plain words', () => {
    const folder = folderWith({ 'maps/huge.map': '' });
    truncateSync(join(folder.path, 'maps/huge.map'), 257 * 2 ** 20);
    expect(folder.refusal('solve lost.map')).toBe('error: Cannot read lost.map: no such file or directory.\n');
    expect(folder.refusal('solve maps')).toBe('error: Cannot read maps: it is a folder.\n');
    expect(folder.refusal('solve maps/huge.map')).toContain('past the limit of 256 MB');
  });
});

describe("a reader's flag", () => {
  const tiled = (layers) =>
    JSON.stringify({
      ...{ type: 'map', orientation: 'orthogonal', width: 3, height: 1, tilewidth: 8, tileheight: 8, tilesets: [] },
      layers: Object.entries(layers).map(([name, data]) => ({ type: 'tilelayer', name, width: 3, height: 1, data })),
    });

  it.each([
    ['--wall-value 0', 'a.csv', '0,0,0\n1,1,1\n', 'found', 'no-path'],
    ['--threshold 50', 'a.pgm', 'P2 3 1 255 255 100 255', 'no-path', 'found'],
    ['--image-costs', 'a.pgm', 'P2 3 1 255 255 100 255', 'no-path', 'found'],
    ['--invert', 'a.pgm', 'P2 3 1 255 0 0 0', 'no-path', 'found'],
    ['--wall-layer b', 'a.json', tiled({ ground: [1, 1, 1], walls: [0, 0, 0], b: [0, 2, 0] }), 'found', 'no-path'],
    ['--wall-tile 9 --wall-tile 2', 'a.json', tiled({ ground: [1, 2, 1], walls: [0, 0, 0] }), 'found', 'no-path'],
  ])('%s changes the map', (flags, name, content, without, withFlags) => {
    const folder = folderWith({ [name]: content });
    expect(folder.json(`solve ${name} ${ACROSS}`).status).toBe(without);
    expect(folder.json(`solve ${name} ${ACROSS} ${flags}`).status).toBe(withFlags);
  });
});

describe('a companion', () => {
  const ros = (image) => `image: ${image}\nresolution: 0.05\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n`;
  const [OPEN, BLOCKED] = ['P2 3 1 255 254 254 254', 'P2 3 1 255 254 0 254'];
  const ROADS = 'p sp 2 1\na 1 2 5\n';
  const COORDINATES = 'p aux sp co 2\nv 1 0 0\nv 2 3141 0\n';

  it.each([
    ['beside the map', 'floor.pgm', 'maps/floor.pgm'],
    ['where the map says', '../images/floor.pgm', 'images/floor.pgm'],
    ['beside the map when its folder was on another machine', '/home/robot/floor.pgm', 'maps/floor.pgm'],
    ['whatever its case', 'floor.pgm', 'maps/FLOOR.PGM'],
  ])('is found %s', (_, named, path) => {
    expect(folderWith({ 'maps/a.yaml': ros(named), [path]: OPEN }).json(`solve maps/a.yaml ${ACROSS}`).cost).toBe(2);
  });

  it('that is given comes before the one beside the map', () => {
    const folder = folderWith({ 'a.yaml': ros('a.pgm'), 'a.pgm': BLOCKED, 'new/a.pgm': OPEN });
    expect(folder.json(`solve a.yaml ${ACROSS}`).status).toBe('no-path');
    expect(folder.json(`solve a.yaml ${ACROSS} --companion new/a.pgm`).status).toBe('found');
  });

  it.each([
    ['a.co', ''],
    ['places.co', '--companion places.co'],
  ])('gives a DIMACS graph its coordinates from %s', (name, flags) => {
    const folder = folderWith({ 'a.gr': ROADS, [name]: COORDINATES });
    folder.json(`convert a.gr out.json ${flags}`);
    expect(folder.read('out.json')).toContain('3141');
  });

  it('that is missing is named', () => {
    expect(folderWith({ 'a.yaml': ros('floor.pgm') }).refusal(`solve a.yaml ${ACROSS}`)).toContain('floor.pgm');
  });

  it('that the map does not use is refused', () => {
    const folder = folderWith({ 'a.yaml': ros('a.pgm'), 'a.pgm': OPEN, 'b.pgm': BLOCKED });
    expect(folder.refusal(`solve a.yaml ${ACROSS} --companion b.pgm`)).toMatch(/b\.pgm is not used.*"a\.pgm"/);
  });
});

describe('standard input', () => {
  const files = { 'a.map': CLEAN, 'a.scen': 'version 1\n0\ta.map\t3\t3\t0\t0\t2\t0\t6\n' };

  it.each([
    `solve - ${ACROSS} < a.map`,
    `solve /dev/stdin ${ACROSS} < <(gzip < a.map)`,
    `solve - ${ACROSS} < <(wayfront link - < a.map)`,
    'scen - a.scen < a.map',
    'scen a.map - < a.scen',
    'compare - --seconds 0.1 --algorithms astar < a.map',
  ])('is a file in %s', (line) =>
    expect(folderWith(files).shell(`wayfront ${line}`)).toMatchObject({ status: 0, stderr: '' }),
  );

  it.each([
    ['scen - - < a.map', /only one file/],
    ['solve - < /dev/null', /^error: standard input: The file is empty/],
    ['convert - a.map < a.map', /a\.map is an input/],
  ])('is refused in %s', (line, message) =>
    expect(folderWith(files).shell(`wayfront ${line}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    }),
  );
});

describe("a reader's choice", () => {
  const files = {
    'a.pgm': 'P2 3 1 255 255 200 255',
    'a.scen': 'version 1\n0\ta.pgm\t3\t1\t0\t0\t2\t0\t2\n',
    'a.tmx': tmx(layer('Ground', '1,1,1,1,1,1') + layer('Trees', '0,2,0,0,2,0')),
  };

  it.each([
    `solve a.pgm ${ACROSS} --json`,
    'scen a.pgm a.scen',
    'compare a.pgm --seconds 0.1 --algorithms astar',
    'prepare a.pgm --algorithm alt --out t.bin',
    'convert a.pgm b.map',
    'link a.pgm',
  ])('is printed with its flag, on standard error, by %s', (line) => {
    const { status, stdout, stderr } = folderWith(files).run(line);
    expect([status, stdout]).toEqual([0, expect.not.stringContaining('choice')]);
    expect(stderr).toContain('choice: Walls are darker than: 128 (change with --threshold <level>)\n');
    expect(stderr).toContain('choice: Swap dark and light: no (change with --invert)\n');
  });

  it('is not printed once a flag has made it', () =>
    expect(folderWith(files).run('link a.pgm --threshold 9').stderr).not.toContain('darker than'));

  it('names its file among several', () =>
    expect(folderWith(files).run('compare a.pgm a.tmx --seconds 0.1 --algorithms astar').stderr).toContain(
      'choice: a.tmx: Layers that block: "Trees" (change with --wall-layer <name>)',
    ));

  it('of layers can be changed to none', () => {
    const folder = folderWith(files);
    expect(folder.run(`solve a.tmx ${ACROSS}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('layers with --wall-layer.'),
    });
    expect(folder.json(`solve a.tmx ${ACROSS} --no-wall-layer --no-wall-tile`).cost).toBe(2);
  });
});

it('a link refuses a companion, and notes a flag that is for files', () => {
  const folder = folderWith({ 'a.map': CLEAN });
  const { link } = folder.json(`link a.map ${ACROSS}`);
  expect(folder.refusal(`solve ${link} --companion a.map`)).toMatch(/a\.map is not used/);
  expect(folder.run(`solve ${link} --invert`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^note: --invert has no meaning/),
  });
});

it.each(['--shape square --layout odd-q', '--shape hex --diagonals always', '--diagonals never --diagonal-cost 2'])(
  'the last rule of %s is noted as having no effect',
  (flags) =>
    expect(folderWith({ 'a.map': CLEAN }).run(`link a.map ${flags}`).stderr).toMatch(
      new RegExp(`^note: ${flags.split(' ')[2]} is for .* no effect on this map\\.\n$`),
    ),
);
