import { describe, expect, it } from 'vitest';
import { readMap, readScene } from '../../../web/formats/index.ts';
import { choiceOf, drawn, edgesOf, expectRefusal, lines } from './reading.ts';

const read = async (text, options?) => edgesOf(await readMap(lines(text), options));

describe('an adjacency matrix', () => {
  it.each([
    ['an empty corner', ',A,B,C/A,0,2,9/B,2,0,3/C,9,3,0'],
    ['a word in the corner', 'from,A,B,C/A,0,2,9/B,2,0,3/C,9,3,0'],
    ['a title', 'Distances, in km/;A;B;C/A;0;2,0;9/B;2;0;3/C;9;3;0'],
    ["R's write.csv", '"","A","B","C"/"A",NA,2,9/"B",2,NA,3/"C",9,3,NA'],
    ["R's write.table", '"A" "B" "C"/"A" 0 2 9/"B" 2 0 3/"C" 9 3 0'],
    ["R's numbers for rows", '"","A","B","C"/"1",0,2,9/"2",2,0,3/"3",9,3,0'],
    ['a printed data frame', '     A    B    C/A  0.0  2.0  9.0/B  2.0  0.0  3.0/C  9.0  3.0  0.0'],
    ['only a header', 'A,B,C/0,2,9/2,0,3/9,3,0'],
    ['only labels', 'A,0,2,9/B,2,0,3/C,9,3,0'],
    ['a blank diagonal', ',A,B,C/A,,2,9/B,2,,3/C,9,3,'],
    ['dashes on the diagonal', ',A,B,C/A,-,2,9/B,2,-,3/C,9,3,-'],
    ['columns in another order', ',C,A,B/A,9,0,2/B,3,2,0/C,0,9,3'],
    ['an empty margin', ',,A,B,C/,A,0,2,9/,B,2,0,3/,C,9,3,0'],
    ['labels beside it in JSON', '{"labels":["A","B","C"],"matrix":[[0,2,9],[2,0,3],[9,3,0]]}'],
    ["pandas' split JSON", '{"columns":["A","B","C"],"index":["A","B","C"],"data":[[0,2,9],[2,0,3],[9,3,0]]}'],
    ["a sheet's values in JSON", '[["","A","B","C"],["A",0,2,9],["B",2,0,3],["C",9,3,0]]'],
  ])('with %s has named nodes', async (_, text) => {
    expect(await read(text)).toEqual(['A-B 2', 'A-C 9', 'B-C 3']);
    expect((await readMap(lines(text))).findPath('A', 'C').cost).toBe(5);
  });

  it.each([
    ['commas', '0,2,9/2,0,3/9,3,0'],
    ["numpy's savetxt", '0.0e+00 2.0e+00 9.0e+00/2.0e+00 0.0e+00 3.0e+00/9.0e+00 3.0e+00 0.0e+00'],
    ["a data frame's header", '0,1,2/0,2,9/2,0,3/9,3,0'],
    ["a data frame's header and index", ',0,1,2/0,0,2,9/1,2,0,3/2,9,3,0'],
    ['a blank diagonal', ',2,9/2,,3/9,3,'],
    ['inf on the diagonal', 'inf,2,9/2,inf,3/9,3,inf'],
    ['JSON', '[[0,2,9],[2,0,3],[9,3,0]]'],
    ['nulls in JSON', '{"distances":[[null,2,9],[2,null,3],[9,3,null]]}'],
  ])('with %s has nodes numbered from 0', async (_, text) => {
    expect(await read(text)).toEqual(['0-1 2', '0-2 9', '1-2 3']);
  });

  it.each(['0', '', 'inf', 'Inf', '∞', 'NaN', '-', '-1'])(
    'goes from row to column, where %j is no edge',
    async (none) => {
      expect(await read(',A,B,C/A,0,2,_/B,_,0,3/C,4,_,0'.replaceAll('_', none))).toEqual(['A>B 2', 'B>C 3', 'C>A 4']);
      expect(await read('0,2,_/_,0,3/4,_,0'.replaceAll('_', none))).toEqual(['0>1 2', '1>2 3', '2>0 4']);
    },
  );

  it("takes Python's Infinity in JSON for no edge", async () => {
    expect(await read('[[0, 1, Infinity], [1, 0, 1], [Infinity, 1, 0]]')).toEqual(['0-1 1', '1-2 1']);
  });

  it('keeps labels that look like something else', async () => {
    expect(await read(',S,A,G/S,0,1,0/A,0,0,1/G,0,0,0')).toEqual(['A>G 1', 'S>A 1']);
    expect(await read(',u,v,w/u,0,1,0/v,0,0,1/w,0,0,0')).toEqual(['u>v 1', 'v>w 1']);
    expect(await read('\ta\tv\tc/a\t0\t1\t0/v\t0\t0\t1/c\t0\t0\t0')).toEqual(['a>v 1', 'v>c 1']);
    expect(await read('S,A,G/0,2,0/0,0,3/0,0,0')).toEqual(['A>G 3', 'S>A 2']);
    expect(await read('start,end,west,time/0,2,0,0/0,0,3,0/0,0,0,4/0,0,0,0')).toEqual([
      'end>west 3',
      'start>end 2',
      'west>time 4',
    ]);
    expect(await read('Rome,Pisa,Bari/0,1,0/0,0,1/0,0,0')).toEqual(['Pisa>Bari 1', 'Rome>Pisa 1']);
    expect(await read('A,0,1,0/B,0,0,1/C,0,0,0')).toEqual(['A>B 1', 'B>C 1']);
    expect(await read(',10,20/10,1,1/20,0,0')).toEqual(['10>10 1', '10>20 1']);
    expect(await read('"","New.York","Rome"/"New York",0,7/"Rome",0,0')).toEqual(['New York>Rome 7']);
  });

  it('may lack the rows of nodes that no edge leaves', async () => {
    const { map, notes } = await readScene(lines('source,B,C/A,2,9/B,0,3'));
    expect([edgesOf(map), notes]).toEqual([['A>B 2', 'A>C 9', 'B>C 3'], [expect.stringMatching(/no row for "C"/)]]);
  });

  it.each([',A,B,C/A,0/B,2,0/C,9,3,0', ',A,B,C/A,,2,9/B,,,3/C,,,'])(
    'says that %s fills only one side',
    async (text) => {
      expect((await readScene(lines(text))).notes).toEqual([expect.stringMatching(/one side .*undirected/)]);
      expect((await readMap(lines(text), { undirected: true })).findPath('C', 'A').cost).toBe(5);
    },
  );

  it('without labels shows the choice, and is a grid on request', async () => {
    const text = lines('0,2,9/2,0,3/9,3,0');
    expect(choiceOf(await readScene(text), 'table').value).toBe('adjacency');
    for (const options of [{ table: 'matrix' }, { wallValue: 0 }])
      expect(await drawn(text, options)).toBe('#29/2#3/93#');
  });

  it.each(['0,1,0,0/1,0,1,0/0,1,0,0/0,0,0,0', '[[0,1,0,0],[1,0,1,0],[0,1,0,0],[0,0,0,0]]'])(
    'of bare 0s and 1s is a grid, with the choice on show, until it is named',
    async (text) => {
      const { value, values } = choiceOf(await readScene(lines(text)), 'table');
      expect([value, values.map((each) => each.value)]).toEqual(['matrix', ['adjacency', 'matrix']]);
      expect(await read(text, { table: 'adjacency' })).toEqual(['0-1 1', '1-2 1']);
    },
  );

  it.each([
    [',A,B,C/A,0,2,9/B,2,0/C,9,3,0', /^Line 3.* has 2 cells, but there are 3 columns/, 'bad-file'],
    [',A,B,C/A,0,2,9/B,2,0,3,4/C,9,3,0', /^Line 3.* has 4 cells, but there are 3 columns/, 'bad-file'],
    [',A,B,C/A,0,2,9/B,2,0,x/C,9,3,0', /^Line 3: Field 4 must be a number, not "x"/, 'bad-file'],
    [',A,B,C/A,0,2,9/Bb,2,0,3/C,9,3,0', /Row 2 is "Bb", but its column is "B"/, 'bad-file'],
    [',A,B/A,0,2/B,3,0/Total,3,2', /"Total" looks like .* sums/, 'bad-file'],
    [',A,B/A,0,1e308/B,3,0', /^Line 2, field 3: .*at most 1e15/, 'invalid-cost'],
    [',A,B,A/A,0,2,9/B,2,0,3/C,9,3,0', /Two columns have the label "A"/, 'bad-file'],
    [',A,B,C/A,0,-1,0/B,2,0,3/C,9,3,0', /^Line 2, field 3: .*0 or more, not -1/, 'invalid-cost'],
    ['0,1,0,0/0,0,1,0/1,0,0,2/0,1,0,0', /graph or a grid\. Set table: "adjacency"/, 'bad-file'],
  ])('refuses %s', (text, message, code) => expectRefusal(readMap(lines(text)), message, code));

  it('must be square', () =>
    expectRefusal(readMap('0,1,2,5\n1,0,3,4', { table: 'adjacency', header: false }), /2 rows and 4 columns/));
});
