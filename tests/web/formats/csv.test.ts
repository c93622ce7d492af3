import { describe, expect, it } from 'vitest';
import { readMap, readScene } from '../../../web/formats/index.ts';
import { choiceOf, drawn, edgesOf, expectRefusal } from './reading.ts';

describe('a matrix', () => {
  it.each([
    ['semicolons', '0;1;0\n0;0;1'],
    ['tabs', '0\t1\t0\n0\t0\t1'],
    ['spaces', ' 0  1  0\n 0  0  1'],
    ['spaces after commas', '0, 1, 0\n0, 0, 1'],
    ['quotes', '"0","1","0"\n"0", "0", "1"'],
    ['blank rows', '\n0,1,0\n,,\n\n0,0,1\n,,'],
    ['trailing commas', '0,1,0,\n0,0,1,'],
    ['an empty first column', ',0,1,0\n,0,0,1'],
    ['a title', 'Level 1, ground floor\n0;1;0\n0;0;1'],
    ['a padded title', 'My map,,\n0,1,0\n0,0,1'],
    ['named columns', 'A,B,C\n0,1,0\n0,0,1'],
    ['numbered columns', '0,1,2\n0,1,0\n0,0,1'],
    ["a data frame's index", ',0,1,2\n0,0,1,0\n1,0,0,1'],
    ["Excel's separator line", 'sep=;\n0;1;0\n0;0;1'],
    ['exponents', '0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00'],
    ['true and false', 'FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE'],
    ['an infinite cost', '0,inf,0\n0,0,1'],
    ['signs', 'S # .\n. G #'],
  ])('with %s reads like a clean one', async (_, text) => expect(await drawn(text)).toBe('.#./..#'));

  it('shows which number is the wall, and lets the other be chosen', async () => {
    expect(choiceOf(await readScene('0,1\n0,0'), 'wallValue')).toMatchObject({ kind: 'one', value: 1 });
    expect(await drawn('0,1\n0,0', { wallValue: 0 })).toBe('#./##');
  });

  it.each([
    '0,1,2,3\n1,5,0,1\n1,1,1,1',
    ',0,1,2,3\n0,1,5,0,1\n1,1,1,1,1',
    '  0 1 2 3\n0 1 5 0 1\n1 1 1 1 1',
    'V1 V2 V3 V4\n1 1 5 0 1\n2 1 1 1 1',
  ])("passes over a data frame's numbers in %j", async (text) => expect(await drawn(text)).toBe('.5#./....'));

  it('shows that it took numbers for a header, and lets them be a row', async () => {
    const text = '0,1,2,3\n1,5,5,1';
    expect(choiceOf(await readScene(text), 'header').value).toBe(true);
    expect(await drawn(text, { header: false })).toBe('#.23/.55.');
  });

  it('takes other numbers for costs, among which 0 or -1 is the wall', async () => {
    expect(await drawn('0;1;2,5;9\n1;1;1;1')).toBe('#.[2.5]9/....');
    expect(await drawn('-1,0,1,3')).toBe('#..3');
    expect(await drawn('0,1,2,3', { wallValue: 1 })).toBe('.#23');
  });

  it.each([
    ['0,1,0,0\n\n0,1,0\n0,0,0,0', /^Line 3: This row has 3 cells, but the one on line 1 has 4/],
    ['0,1,0,0\n0,,0,0', /^Line 2: Field 2 must be a number, not empty/],
    ['city,pop,area,rank\nRome,28,12,1\nPisa,9,2,2', /^Line 2: Field 1 must be a number, not "Rome"/],
    ['x,1,0,0\n0,1,0,0', /^Line 1: Field 1 must be a number, not "x"/],
    ['1;1;1;1\n1;1,234;1;1', /^Line 2: .*could be 1234 or 1,2340/],
    ['1;2,5;1;1\n1;1.200;1;1', /^Line 2: .*could be 1200 or 1\.2000/],
    ['0,1,0,0\n0,"1,0,0', /^Line 2: A quoted field is not closed/],
  ])('refuses %j', (text, message) => expectRefusal(readMap(text), message));

  it('refuses a negative cost', () =>
    expectRefusal(readMap('1,1,1,1\n1,-2,1,1'), /^Line 2, field 2: .*-2/, 'invalid-cost'));
});

describe('an edge list', () => {
  const read = async (text, options?) => edgesOf(await readMap(text, options));

  it.each([
    ['a header', 'from,to,cost\na,b,1.5\nb,c,2'],
    ['no header', 'a,b,1.5\nb,c,2'],
    ['unknown names', 'Stadt;Ziel;km\na;b;1,5\nb;c;2'],
    ['spaces and comments', '# roads of the north\na b 1.5\nb c 2'],
    ['other columns in another order', 'Weight,Label,Target,Source\n1.5,A1,b,a\n2,,c,b'],
    ['a title', 'Roads\n\n"Source"\t"Target"\t"Length (m)"\n"a"\t"b"\t"1.5"\nb\tc\t2'],
  ])('with %s is directed', async (_, text) => expect(await read(text)).toEqual(['a>b 1.5', 'b>c 2']));

  it('works both ways by option, or edge by edge', async () => {
    expect(await read('from,to\na,b', { undirected: true })).toEqual(['a-b 1']);
    expect(await read('from,to,one way\na,b,yes\nb,c,no')).toEqual(['a>b 1', 'b-c 1']);
    expect(await read('Source,Target,Type\na,b,Undirected')).toEqual(['a-b 1']);
  });

  it("keeps the file's ids, as numbers only if all of them are", async () => {
    expect((await readMap('from,to\n10,7\n7,0')).findPath(10, 0).path).toEqual([10, 7, 0]);
    expect((await readMap('from,to\n007,7')).findPath('007', '7').path).toEqual(['007', '7']);
  });

  it('reads numbers whose marks can only mean one thing', async () => {
    expect(await read('from;to;cost\na;b;1.250,25\nb;c;1 000\nc;d;2,5\nd;e;1,125')).toEqual([
      'a>b 1250.25',
      'b>c 1000',
      'c>d 2.5',
      'd>e 1.125',
    ]);
    expect(await read('from,to,cost\na,b,"1,250.25"\nb,c,1.125')).toEqual(['a>b 1250.25', 'b>c 1.125']);
  });

  it('knows a node whose name is written in two ways', async () => {
    expect((await readMap('1.0,2.0,5.0\n2.0,3.000e+00,7.5')).findPath(1, 3).cost).toBe(12.5);
    expect((await readMap('from,to\na,New York\nNew\u00a0York,b')).nodeCount).toBe(3);
  });

  it('passes over a header that comes again', async () => {
    expect(await read('from,to\na,b\nfrom,to\nb,c')).toEqual(['a>b 1', 'b>c 1']);
  });

  it('does not take nodes called start and end for a header', async () => {
    expect(await read('start,end,4\nstart,mid,1')).toEqual(['start>end 4', 'start>mid 1']);
    expect(await read('u,v\nv,w\nw,x')).toEqual(['u>v 1', 'v>w 1', 'w>x 1']);
  });

  it.each([
    ['from,to,cost\na,b,1\nb,c', /^Line 3: This row has 2 fields/, 'bad-file'],
    ['from,to,cost\na,b,1,5', /^Line 2: This row has 4 fields/, 'bad-file'],
    ['from,to,cost\n"a\nb",c,1\nb,c,-2', /^Line 4: .*0 or more, not -2/, 'invalid-cost'],
    ['0,1,1\n1,2,-4\n2,3,1', /^Line 2: .*0 or more, not -4/, 'invalid-cost'],
    ['from,to,cost\n,b,1', /^Line 2: One end/, 'bad-file'],
    ['from,to,km,toll\na,b,1,2', /^Line 1: The cost could be "km" or "toll"/, 'bad-file'],
    ['from,cost\na,1\nb,2', /^Line 1: .*both ends/, 'bad-file'],
    ['a,b,2,true\nb,c,3,false', /^Line 1: .*Name the columns/, 'bad-file'],
    ['from,to,cost', /^Line 1: No edges/, 'bad-file'],
  ])('refuses %j', (text, message, code) => expectRefusal(readMap(text), message, code));
});

describe('three columns of numbers', () => {
  it('are edges where no pair repeats or loops, with the choice on show', async () => {
    const text = '0,1,1\n1,2,1\n0,2,3';
    const scene = await readScene(text);
    expect([scene.map.kind, choiceOf(scene, 'table').value]).toEqual(['graph', 'edges']);
    expect(await drawn(text, { table: 'matrix' })).toBe('#../.2./#23');
  });

  it('are a grid where most do', async () => expect(await drawn('1,9,1\n1,1,1\n1,1,1')).toBe('.9./.../...'));

  it('are refused when it could be either, until the file says', async () => {
    const text = '1,2,1\n3,3,1\n2,1,4';
    await expectRefusal(readMap(text), /not clear whether .*"from,to,cost" or "# matrix"/);
    expect(await drawn(`# matrix\n${text}`)).toBe('.2./33./2.4');
  });
});
