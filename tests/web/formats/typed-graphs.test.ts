import { describe, expect, it } from 'vitest';
import type { Graph } from '../../../web/engine/index.ts';
import { readMap, readScene } from '../../../web/formats/index.ts';
import { Source } from '../../../web/formats/base/source.ts';
import { recognise } from '../../../web/formats/recognise.ts';
import { edgeListOf } from '../../../web/formats/edge-list-text.ts';
import { parseGraphml } from '../../../web/formats/graphml.ts';
import { edgesOf, expectRefusal } from './reading.ts';

const edges = async (text: string, options = {}) => edgesOf(await readMap(text, options)).join(', ');

describe('a typed edge list', () => {
  it.each([
    ['S -> A 3\nA -- G 4', 'A-G 4, S>A 3'],
    ['S->A: 3; A<->G = 4', 'A-G 4, S>A 3'],
    ['A <- S (3)\nA - G, 4 # a road', 'A-G 4, S>A 3'],
    ['S → A 3\nA – G 4', 'A-G 4, S>A 3'],
    ['S –> A 3\r\nA—G\t4\r\n', 'A-G 4, S>A 3'],
    ['S -3-> A\nA --> G [cost=4]', 'A>G 4, S>A 3'],
    ['S-A 3\nA-G 4', 'A-G 4, S-A 3'],
    ['Exercise 3, part b\n- S -> A 2,5\n- A -> G 0', 'A>G 0, S>A 2.5'],
    ['S -> A\nA -> G', 'A>G 1, S>A 1'],
    ['1 -> 2 5\n2 -> 3 6', '1>2 5, 2>3 6'],
    ['Sibiu -- Rimnicu Vilcea 80\nCluj-Napoca -- Sibiu 175', 'Cluj-Napoca-Sibiu 175, Sibiu-Rimnicu Vilcea 80'],
    ['Room 1 -> Room 2\nRoom 2 -> Room 3', 'Room 1>Room 2 1, Room 2>Room 3 1'],
    ['Room 1 -> Room 2 7', 'Room 1>Room 2 7'],
    ['"a -> b" -> “c, d” 2', 'a -> b>c, d 2'],
    ['S A 3\nA,G,4\nh(S) = 1', 'A>G 4, S>A 3'],
  ])('reads %j', async (text, expected) => expect(await edges(text)).toBe(expected));

  it.each(['h(S) = 6\nh(A)=2.5', 'h: S = 6, A = 2,5', 'h(S)=6, h(A)=2.5', 'h S = 6\nh A: 2.5', 'h: S=6 A=2.5'])(
    'takes the estimates %j, with the start and the goal',
    async (estimates) => {
      expect(await readScene(`start S\ngoal: G\nS -> A 3\nA -> G 4\n${estimates}`)).toMatchObject({
        format: 'edge-list',
        start: 'S',
        goal: 'G',
        heuristic: { S: 6, A: 2.5, G: 0 },
        notes: ['No h is given for "G", so it is 0 there.'],
      });
    },
  );

  it.each([
    ['A -> G four', /^Line 3: The edge from "A" to "G four" has no cost/],
    ['A -> G: four', /^Line 3: An edge's cost must be a number, not "four"/],
    ['A -> G 1,200', /^Line 3: 1,200 could be 1200 or 1.200/],
    ['A -> B 1, C 2', /^Line 3: "B 1, C" cannot be a name/],
    ['A -> B -> C 1', /^Line 3: Give one edge a line/],
    ['-> B 1', /^Line 3: A node's name is missing/],
    ['A G', /^Line 3: Expected an edge/],
    ['h(Q) = 1', /^Line 3: There is an h for "Q", which is on no edge/],
    ['h(A) = -1', /^Line 3: The h of "A" must be 0 or more/],
    ['h(A) = x', /^Line 3: The h of "A" must be a number/],
    ['h(A) = 1\nh(A) = 2', /^Line 4: "A" has an h on line 3/],
    ['h A 5', /^Line 3: Write h\(A\) = 5 for an estimate/],
    ['goal Q', /^Line 3: The goal, "Q", is not a node/],
  ])('gives %j its line and cause', (mistake, message) =>
    expectRefusal(readMap(`S -> A 3\nS -> B 1\n${mistake}`), message),
  );

  it('gives a negative cost its line', () =>
    expectRefusal(readMap('S -> A 3\n\nA -> G -4'), /^Line 3: .* 0 or more, not -4/, 'invalid-cost'));

  it.each(['Lyon - Nord,Paris,3\nLyon - Sud,Paris,4', 'a->b,c,3\nc->d,e,4', '0 - 3\n- 0 1\n3 1 0', 'start goal\na b'])(
    'leaves %j to the reader of CSV',
    async (text) => expect((await recognise(await Source.open(text))).id).toBe('csv'),
  );

  it('is written so that it reads back, whatever the names', async () => {
    const ids = ['h', 'start', 'Room 2', 'a -> "b"; #c', '__proto__', 'x\\y', 'alone'];
    const list = ids.slice(1, -1).map((to, i) => ({ from: ids[i], to, cost: i / 3, oneWay: i % 2 === 0 }));
    const graph = (await readMap(
      JSON.stringify({ format: 'wayfront', version: 1, map: { kind: 'graph', ids, edges: list } }),
    )) as Graph;
    const heuristic = Object.fromEntries(ids.map((id, i) => [id, i]));
    const read = await readScene(edgeListOf(graph.toData(), 2, 3, heuristic));
    expect(edgesOf(read.map)).toEqual(edgesOf(graph));
    expect([read.start, read.goal, Object.entries(read.heuristic!)]).toEqual([
      ids[2],
      ids[3],
      Object.entries(heuristic),
    ]);
  });
});

describe('DOT', () => {
  it.each([
    ['digraph { a -> b [cost=1, weight=2, length=3, label=4]; b -> c [weight=2 length=3] }', 'a>b 1, b>c 2'],
    ['graph G {\n a -- b [length=3, label=4]\n b -- c [label="4.5"]; c -- d [label=road] }', 'a-b 3, b-c 4.5, c-d 1'],
    ['digraph { a -> {b c} -> d [weight=2] }', 'a>b 2, a>c 2, b>d 2, c>d 2'],
    ['digraph { edge [weight=5]; subgraph x { edge [weight=7]; a -> b } b -> c }', 'a>b 7, b>c 5'],
    ['digraph { a -> b [dir=both]; b -> c [dir=back]; c:n -> d:s [dir=none] }', 'a-b 1, c-d 1, c>b 1'],
    ['strict graph { a -- b [weight=1]; b -- a [weight=2] }', 'b-a 2'],
    ['/* c */ digraph "a b" { "x // y" -> Iași /* d */ [weight=2] // e\n}', 'x // y>Iași 2'],
    ['graph { “a – z” – b [label=“3”] }', 'a – z-b 3'],
    ['digraph { a, "b, c" -> d [label=2]; d -> e, f [label=3] };', 'a>d 2, b, c>d 2, d>e 3, d>f 3'],
    ['digraph { a -> b [color=red][label="1" + "2"] }', 'a>b 12'],
    ['digraph { a -> subgraph s { b c } [label=2]; subgraph { b, c } -> d [label=3] }', 'a>b 2, a>c 2, b>d 3, c>d 3'],
    ['graph { a -- b [label="140 km"]; b -- c [xlabel=75]; c -- d [label=<<b>4</b>>] }', 'a-b 140, b-c 75, c-d 4'],
    ['graph { a -- b [label="2 km"]; b -- c [label="500 m"] }', 'a-b 1, b-c 1'],
    ['digraph { 0 [label="Arad\\nh=3"]; 1 [label=Sibiu]; 0 -> 1 }', 'Arad>Sibiu 1'],
    ['digraph { 0 [label=1]; 1 [label=2]; 0 -> 1 }', '0>1 1'],
  ])('reads %j', async (text, expected) => expect(await edges(text)).toBe(expected));

  it('takes h, positions and the ends', async () => {
    const read = await readScene(`digraph { start=a; goal=c
      a [h=5, pos="0,1!"]; b [label="B\\nh = 2", pos="3,4"]; c [xlabel="h=0", pos="6,1"]
      a -> b -> c }`);
    expect(read).toMatchObject({ format: 'dot', start: 'a', goal: 'c', heuristic: { a: 5, b: 2, c: 0 }, yUp: true });
    expect([...(read.map as Graph).toData().positions!.y]).toEqual([1, 4, 1]);
    expect(edgesOf(read.map)).toEqual(['a>b 1', 'b>c 1']);
  });

  it('gives each node of a list its attributes, and finds h in HTML', async () => {
    const { heuristic } = await readScene('digraph { a, b [h=2]; c [label=<C<br/><i>h</i> = 3>]; a -> b -> c }');
    expect(heuristic).toEqual({ a: 2, b: 2, c: 3 });
  });

  it('obeys costColumn and undirected', async () =>
    expect(await edges('digraph { a -> b [weight=2, time=9] }', { costColumn: 'time', undirected: true })).toBe(
      'a-b 9',
    ));

  it.each([
    ['graph {\n a -- b\n b -> c\n}', /^Line 3: The edges of a graph are written with --/],
    ['digraph {\n a -> b [weight=3\n}', /^Line 3: .* Is a \] missing/],
    ['digraph {\n a -> b\n\n', /^Line 2: The DOT ends too soon. Is a } missing/],
    ['digraph {\n a -> b [\n weight=far]\n}', /^Line 3: An edge's cost must be a number, not "far"/],
    ['digraph {\n a, b [\nh=1]\n[label="x" +\n"y"]\n goal=z\n}', /^Line 6: The goal/],
    ['digraph {\n a -> b\n goal=z\n}', /^Line 3: The goal, "z", is not a node/],
  ])('gives %j its line and cause', (text, message) => expectRefusal(readMap(text), message));
});

describe('GraphML', () => {
  const graphml = (body: string, direction = 'undirected') => `<?xml version="1.0"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><!-- two
lines --><key id="d0" for="edge" attr.name="weight"><default>7</default></key>
<key id="d1" for="node" attr.name="h"/><key id="d2" for="edge" attr.name="highway"/>
<graph edgedefault="${direction}">
${body}
</graph></graphml>`;
  const BODY = `<node id="a"><data key="d1">4</data></node><node id="R&amp;D"/><node id="c"/>
<edge source="a" target="R&amp;D"><data key="d0">2.5</data><data key="d2">primary</data></edge>
<edge source="R&amp;D" target="c" directed="true"/>`;

  it('reads keys, defaults, directions and h', async () => {
    const read = await readScene(graphml(BODY));
    expect(edgesOf(read.map)).toEqual(['R&D>c 7', 'a-R&D 2.5']);
    expect(read).toMatchObject({ format: 'graphml', heuristic: { a: 4, 'R&D': 0, c: 0 } });
    expect(await edges(graphml(BODY, 'directed'))).toBe('R&D>c 7, a>R&D 2.5');
  });

  it('keeps the attributes that a search has no use for', () =>
    expect(parseGraphml(graphml(BODY)).edges[0].attributes.get('highway')).toEqual({ text: 'primary', line: 7 }));

  it("takes yEd's labels for names and costs, and its boxes for positions", async () => {
    const node = (id: number, name: string) =>
      `<node id="n${id}"><data key="g"><y:ShapeNode><y:Geometry x="${id * 100}" y="0" width="30" height="30"/><y:NodeLabel>${name}</y:NodeLabel></y:ShapeNode></data></node>`;
    const graph = (await readMap(`<graphml><key id="g" yfiles.type="nodegraphics"/><graph edgedefault="directed">
      ${node(0, 'S')}${node(1, 'G')}<edge source="n0" target="n1"><data key="e"><y:PolyLineEdge><y:EdgeLabel>12<y:LabelModel/></y:EdgeLabel></y:PolyLineEdge></data></edge>
      </graph></graphml>`)) as Graph;
    expect([edgesOf(graph), [...graph.toData().positions!.x]]).toEqual([['S>G 12'], [15, 115]]);
  });

  it("takes yEd's arrowheads for directions, and an h from its labels", async () => {
    const node = (name: string, i: number) =>
      `<node id="n${i}"><data key="g"><y:NodeLabel>${name}\nh=${i}</y:NodeLabel></data></node>`;
    const edge = (to: number, source: string, target: string) =>
      `<edge source="n0" target="n${to}"><data key="e"><y:Arrows source="${source}" target="${target}"/></data></edge>`;
    const { map, heuristic } = await readScene(`<graphml><graph edgedefault="directed">${[...'SABC'].map(node).join('')}
      ${edge(1, 'none', 'none')}${edge(2, 'none', 'standard')}${edge(3, 'standard', 'none')}</graph></graphml>`);
    expect([edgesOf(map), heuristic]).toEqual([['C>S 1', 'S-A 1', 'S>B 1'], { S: 0, A: 1, B: 2, C: 3 }]);
  });

  it("takes Gephi's labels for names", async () => {
    const node = (name: string, i: number) => `<node id="${i}"><data key="label">${name}</data></node>`;
    const body = `${['Arad', 'Sibiu'].map(node).join('')}<edge source="0" target="1"/>`;
    expect(await edges(graphml(body))).toBe('Arad-Sibiu 7');
  });

  it.each([
    ['<edge source="a" target="z"/>', /^Line 9: This edge ends at "z"/],
    ['<edge source="a"/>', /^Line 9: This <edge> has no target/],
    ['<node id="c"/>', /^Line 9: There is already a node "c"/],
    ['<edge source="a" target="c">\n<data key="d0">far</data></edge>', /^Line 10: An edge's cost must be a number/],
    ['<node id="d">', /^Line 10: The XML is damaged/],
  ])('gives %j its line and cause', (mistake, message) =>
    expectRefusal(readMap(graphml(`${BODY}\n${mistake}`)), message),
  );
});

describe('a scene file with named edges', () => {
  const file = (version: number, last = '{ "from": "A", "to": "G", "cost": 4, "oneWay": true }') => `{
    "format": "wayfront", "version": ${version}, "start": "S", "goal": "G",
    "map": { "kind": "graph", "edges": [
      { "from": "S", "to": "A", "cost": 3 },
      ${last}
    ] } }`;

  it.each([1, 2])('needs no nodeCount in version %i', async (version) =>
    expect(await edges(file(version))).toBe('A>G 4, S-A 3'),
  );

  it.each([
    ['{ "from": "A", "to": "G", "cost": "far" }', 'invalid-cost'],
    ['{ "from": "A", "to": "G", "cost": -1 }', 'invalid-cost'],
    ['{ "from": "A", "too": "G" }', 'invalid-option'],
  ])('gives %s its line', (mistake, code) => expectRefusal(readMap(file(2, mistake)), /^Line 5: /, code));

  const WHOLE = `{ format: "wayfront", version: 2, // "edges": [{
    "goal": "G",
    "searches": [{ "algorithm": "astar", "options": { "heuristic": { "S": 3,
      "G": 0 } } }],
    "map": { "kind": "graph", "ids": ["S",
      "G"], "positions": [{ "x": 0, "y": 0 },
      { "x": 1, "y": 1 }],
      "edges": [{ "from": "S", "to": "G" }] } }`;

  it.each([
    ['"G": 0', '"G": -1', /^Line 4: The h of "G" .* from 0 up, not -1/, 'bad-file'],
    ['"G": 0', '"G": "far"', /^Line 4: The h of "G" .* not "far"/, 'bad-file'],
    ['"G": 0', '"g.": 0', /^Line 4: The h of "g\." .* does not have/, 'bad-file'],
    ['"G"]', '"S"]', /^Line 6: .* repeats the id "S"/, 'invalid-map'],
    ['"x": 1', '"x": "a"', /^Line 7: positions\[1\]\.x/, 'invalid-argument'],
    ['"goal": "G"', '"goal": "Z"', /^Line 2: The goal is not a node/, 'outside-map'],
    ['"ids"', '"nodes"', /^Line 5: "map.nodes" is not known/, 'bad-file'],
  ])('gives the line where %s is %s', (right, wrong, message, code) =>
    expectRefusal(readMap(WHOLE.replace(right, wrong)), message, code),
  );
});
