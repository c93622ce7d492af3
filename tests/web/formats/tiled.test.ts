import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readMap, readScene } from '../../../web/formats/index.ts';
import { choiceOf, draw, drawn, expectRefusal } from './reading.ts';
import { layer, tmx } from './samples.ts';

const ground = layer('Ground', '1,1,1,1,1,1');
const property = (id, name, value) =>
  `<tile id="${id}"><properties><property name="${name}" value="${value}"/></properties></tile>`;
const encoded = (bytes, compression) =>
  tmx(
    `<layer name="Walls"><data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data></layer>`,
  );

/** A Zstandard frame of one uncompressed block. */
const zstd = (bytes) =>
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, (bytes.length << 3) | 1, bytes.length >> 5, 0, ...bytes]);

describe('layer data', () => {
  // Tile 2, flipped every way; and an empty cell that has only flags.
  const ids = [0, 0xf0000002, 0x80000000, 0, 0, 2];
  const bytes = Buffer.from(Uint32Array.from(ids).buffer);
  const packings = [
    ['', bytes],
    ['gzip', gzipSync(bytes)],
    ['zlib', deflateSync(bytes)],
    ['zstd', zstd(bytes)],
  ];
  const json = (fields) =>
    JSON.stringify({ width: 3, height: 2, tilewidth: 8, layers: [{ type: 'tilelayer', name: 'Walls', ...fields }] });

  it.each(packings)('is read from base64 with the compression %j', async (compression, packed) => {
    expect(await drawn(encoded(packed, compression))).toBe('.#./..#');
    expect(await drawn(json({ encoding: 'base64', compression, data: packed.toString('base64') }))).toBe('.#./..#');
  });

  it('is read from CSV, from elements and from an array', async () => {
    const elements = ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('');
    for (const text of [
      tmx(layer('Walls', ids)),
      tmx(`<layer name="Walls"><data>${elements}</data></layer>`),
      json({ data: ids }),
    ]) {
      expect(await drawn(text, { wallLayers: [], wallTiles: [2] })).toBe('.#./..#');
    }
  });

  it.each([
    [tmx(layer('A', '1,1,1,1,1')), /^Layer "A": The data holds 5 tiles, but 3×2 cells need 6/],
    [tmx(layer('A', '1,1,1,1,x,1')), /^Layer "A": "x" in row 2, column 2/],
    [encoded(gzipSync(Buffer.alloc(50_000_000)), 'gzip'), /^Layer "Walls": The data unpacks to more than the 3×2/],
    [encoded(Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0]), 'zstd'), /unpacks to more/],
    [encoded(zstd(bytes).subarray(0, -1), 'zstd'), /cut short/],
    [encoded(deflateSync(bytes).subarray(0, -6), 'zlib'), /cut short/],
    [encoded(bytes, 'lzma'), /compression" is "lzma"/],
  ])('is refused when it is not whole (%#)', (text, message) => expectRefusal(readMap(text), message));

  it('is refused before unpacking when the layers together are past the limit', () =>
    expectRefusal(readMap(tmx(ground.repeat(5), { attributes: 'width="4096" height="4096"' })), /256 MB/, 'too-large'));
});

describe('what blocks', () => {
  const trees = layer('Trees', '0,0,3,0,0,0');

  it('is a layer named for it, in a group or not', async () => {
    const scene = await readScene(
      tmx(
        `${ground}${trees}<group name="R&amp;D"><group name="b">${layer('Collisions', '2,0,0,0,0,0')}</group></group>`,
      ),
    );
    expect([draw(scene.map), choiceOf(scene, 'wallLayers').value]).toEqual(['#../...', ['R&D/b/Collisions']]);
  });

  it('is a tile marked by a property or a collision shape', async () => {
    const tiles = `${property(1, 'collides', true)}${property(2, 'Walkable', false)}${property(3, 'solid', false)}
      <tile id="4"><objectgroup><object width="16" height="16"/></objectgroup></tile>`;
    expect(await drawn(tmx(layer('Ground', '1,2,3,4,5,1'), { tiles }))).toBe('.##/.#.');
  });

  it('is otherwise what stands on the ground, and where there is no ground', async () => {
    expect(await drawn(tmx(layer('Ground', '1,1,1,0,1,1') + trees))).toBe('..#/#..');
    expect(await drawn(tmx(ground + layer('Wallpaper', '2,2,2,2,2,2')))).toBe('.../...');
  });

  it('is not the empty space of a map that shows only walls and decoration', async () => {
    expect(await drawn(tmx(layer('Walls', '0,0,0,2,2,0') + trees))).toBe('.../##.');
  });

  it('is what the user picks', async () => {
    const text = tmx(layer('Ground', '1,4,1,0,1,1') + trees + layer('Trees', '0,0,0,0,0,3'));
    expect(await drawn(text, { wallLayers: ['Trees (2)'], wallTiles: [4], emptyIsWall: false })).toBe('.#./..#');
    await expectRefusal(
      readMap(text, { wallLayers: ['Rocks'] }),
      /no layer "Rocks".*"Ground", "Trees"/,
      'invalid-option',
    );
  });

  it.each([
    ['<object x="16" y="0" width="32" height="16"/>', '.##/...'],
    ['<object x="16" y="0" width="32" height="16" rotation="90"/>', '#../#..'],
    ['<object gid="2" x="0" y="32" width="16" height="16"/>', '.../#..'],
    ['<object x="0" y="0" width="48" height="64"><ellipse/></object>', '.#./###'],
    ['<object x="4" y="4" width="48" height="32"><capsule/></object>', '.##/###'],
    ['<object x="0" y="0"><polygon points="0,0 48,0 0,30"/></object>', '##./#..'],
  ])('is each cell whose centre is in %s', async (object, expected) => {
    expect(await drawn(tmx(`${ground}<objectgroup name="Obstacles">${object}</objectgroup>`))).toBe(expected);
  });
});

describe('costs', () => {
  it('come from a property of the topmost tile that has it', async () => {
    const tiles = property(0, 'cost', 4) + property(1, 'cost', 2.5) + property(2, 'mud', 7);
    const text = tmx(ground + layer('Road', '0,2,3,0,0,0'), { tiles });
    expect(await drawn(text)).toBe('4[2.5]4/444');
    expect(await drawn(text, { costProperty: 'mud' })).toBe('..7/...');
  });

  it('come from a tileset in another file, whose absence is only noted', async () => {
    const text = tmx(`<tileset firstgid="10" source="../sets/swamp.tsx"/>${layer('Ground', '1,11,1,1,1,1')}`);
    const asJson = JSON.stringify({ tiles: [{ id: 1, properties: [{ name: 'cost', value: 5 }] }] });
    const asOldJson = JSON.stringify({ tileproperties: { 1: { cost: 5 } } });
    for (const tileset of [`<tileset>${property(1, 'cost', 5)}</tileset>`, asJson, asOldJson]) {
      expect(await drawn(text, { companions: { 'swamp.tsx': tileset } })).toBe('.5./...');
    }
    expect((await readScene(text)).notes).toEqual([expect.stringContaining('"swamp.tsx" was not given')]);
  });

  it('do not come from a tileset that has grown into the ids of the next', async () => {
    const text = tmx(`<tileset firstgid="2"/>${layer('Ground', '1,2,1,1,1,1')}`, { tiles: property(1, 'cost', 5) });
    expect(await drawn(text)).toBe('.../...');
  });

  it('must be above 0', () =>
    expectRefusal(
      readMap(tmx(ground, { tiles: property(0, 'cost', -1) })),
      /^Tile 1, property "cost"/,
      'invalid-cost',
    ));
});

describe('the shape', () => {
  const hex = (axis, index) =>
    `width="3" height="2" orientation="hexagonal" hexsidelength="8" staggeraxis="${axis}" staggerindex="${index}"`;
  const chunks = (...parts) =>
    `<layer name="Ground"><data encoding="csv">${parts.map(([x, y, ids]) => `<chunk x="${x}" y="${y}" width="2" height="2">${ids}</chunk>`).join('')}</data></layer>`;

  it.each([
    ['y', 'odd', 'odd-r'],
    ['y', 'even', 'even-r'],
    ['x', 'odd', 'odd-q'],
    ['x', 'even', 'even-q'],
  ])('of a hexagonal map staggered in %s at %s is %s', async (axis, index, layout) =>
    expect(await readMap(tmx(ground, { attributes: hex(axis, index) }))).toMatchObject({ shape: 'hex', layout }),
  );

  it('of an infinite map is the box round its tiles, and hexagons keep their neighbours', async () => {
    const text = tmx(chunks([-2, -2, '0,0,0,1'], [0, 0, '1,1,0,0']), { attributes: `${hex('y', 'odd')} infinite="1"` });
    const { map, notes } = await readScene(text);
    expect([draw(map), map.layout, notes]).toEqual(['.##/#..', 'even-r', ['The cell (0, 0) is (-1, -1) in Tiled.']]);
  });

  it('is refused when chunks lie too far apart', () =>
    expectRefusal(readMap(tmx(chunks([0, 0, '1,1,1,1'], [1e6, 1e6, '1,1,1,1']))), /past the limit/, 'too-large'));

  it('of an oblique map is that of its cells before they are skewed', async () =>
    expect(
      await drawn(
        tmx(layer('Walls', '0,2,0,0,0,0'), { attributes: 'width="3" height="2" orientation="oblique" skewx="8"' }),
      ),
    ).toBe('.#./...'));
});

describe.each([
  ['y', 'odd'],
  ['y', 'even'],
  ['x', 'odd'],
  ['x', 'even'],
])('a map staggered in %s at %s', (axis, index) => {
  const cells = Array.from({ length: 12 }, (_, i) => {
    const [x, y] = [i % 4, Math.floor(i / 4)];
    const push = (axis === 'y' ? y : x) % 2 === (index === 'odd' ? 1 : 0) ? 1 : 0.5;
    // Where Tiled draws the middle of the diamond, which is 32 by 16.
    return axis === 'y' ? { x: 32 * (x + push), y: 8 * (y + 1) } : { x: 16 * (x + 1), y: 16 * (y + push) };
  });
  const read = (more = '', options = {}) =>
    readScene(
      tmx(
        layer(
          'Ground',
          cells.map((_, i) => i + 1),
        ) + more,
        {
          attributes: `width="4" height="3" orientation="staggered" staggeraxis="${axis}" staggerindex="${index}"`,
          tiles: cells.map((_, i) => property(i, 'cost', i + 2)).join(''),
        },
      ).replace('tilewidth="16"', 'tilewidth="32"'),
      options,
    );
  const placeOf = (map, i) => {
    const cell = map.getCosts().indexOf(i + 2);
    return { x: cell % map.width, y: Math.floor(cell / map.width) };
  };

  it.each([true, false])('is turned upright, with walls round it', async (emptyIsWall) => {
    const { map, notes } = await read('', { emptyIsWall });
    const first = placeOf(map, 0);
    const drawnAt = ({ x, y }) => ({
      x: cells[0].x + 16 * (x - first.x - (y - first.y)),
      y: cells[0].y + 8 * (x - first.x + (y - first.y)),
    });
    expect(cells.map((_, i) => drawnAt(placeOf(map, i)))).toEqual(cells);
    expect(map.getWalls().filter((wall) => !wall)).toHaveLength(12);
    expect(notes).toEqual([expect.stringContaining(`(${first.x}, ${first.y}) is (0, 0) in Tiled`)]);
  });

  it('has its objects in the diamonds that they are drawn in', async () => {
    for (const [i, { x, y }] of cells.entries()) {
      const { map, start, goal } = await read(
        `<objectgroup name="Walls"><object x="${x - 2}" y="${y - 2}" width="4" height="4"/>
        <object name="start" x="${x + 13}" y="${y + 1}"/><object name="goal" x="${x - 1}" y="${y - 7}"/></objectgroup>`,
      );
      const place = placeOf(map, i);
      expect([start, goal, map.isWall(place.x, place.y)]).toEqual([place, place, true]);
      expect(map.getWalls().filter((wall) => !wall)).toHaveLength(11);
    }
  });
});

describe("a layer's offset", () => {
  const shifted = (offset, attributes = '') =>
    readScene(
      tmx(`${ground}<group name="g" ${offset}>${layer('Walls', '2,0,2,0,0,0')}</group>`, {
        attributes: `width="3" height="2" ${attributes}`,
      }),
    );

  it.each([
    ['offsety="16"', '.../#.#', /"g\/Walls" moves it by \(0, 1\) cells\.$/],
    ['offsetx="-9"', '.#./...', /by \(-1, 0\) cells, and some tiles off the map/],
    ['offsetx="8" offsety="-8"', '#.#/...', /too small to move/],
  ])('of %s puts its tiles where they are drawn', async (offset, expected, note) => {
    const { map, notes } = await shifted(offset);
    expect([draw(map), notes]).toEqual([expected, [expect.stringMatching(note)]]);
  });

  it('is refused when it is too large to count cells by', () =>
    expectRefusal(shifted('offsetx="1e18"', 'infinite="1"'), /offsetx" is 1000000000000000000/));

  it('is height on an isometric map', async () => {
    const { map, notes } = await shifted('offsety="-16"', 'orientation="isometric"');
    expect([draw(map), notes]).toEqual(['#.#/...', [expect.stringMatching(/not applied: "g\/Walls"/)]]);
  });
});

describe('an object', () => {
  const withObjects = (objects, { before = '', attributes = '', companions = {} } = {}) =>
    readScene(
      tmx(`${before}${ground}<objectgroup name="Walls">${objects}</objectgroup>`, {
        attributes: `width="3" height="2" ${attributes}`,
      }),
      { companions },
    );
  const wallsOf = async (...args) => draw((await withObjects(...args)).map);

  it.each([
    ['topleft', '.../.#.'],
    ['bottomright', '#../...'],
    ['unspecified', '.#./...'],
  ])('that is a tile aligned %s hangs from that point, at the size of its tileset', async (alignment, expected) => {
    const before = `<tileset firstgid="5" tilewidth="12" tileheight="12" objectalignment="${alignment}"/>`;
    expect(await wallsOf(`<object gid="${0x80000005}" x="16" y="16"/>`, { before })).toBe(expected);
  });

  it('on an isometric map covers the ground at its foot, and turns on the screen', async () => {
    const attributes = 'orientation="isometric"';
    expect(await wallsOf('<object gid="1" x="48" y="32" width="16" height="64"/>', { attributes })).toBe('.../..#');
    // With 32×16 tiles, (16, 0) is drawn at (16, 8). A quarter turn takes that to (-8, 16), which is (12, 20) on the map.
    const speck = '<object x="12" y="4" rotation="90"><polygon points="15,-1 18,0 15,1"/></object>';
    const wide = tmx(`${ground}<objectgroup name="Walls">${speck}</objectgroup>`, {
      attributes: `width="3" height="2" ${attributes}`,
    });
    expect(await drawn(wide.replace('tilewidth="16"', 'tilewidth="32"'))).toBe('.../.#.');
  });

  it.each([
    '<template><object name="rock" width="32" height="16"/></template>',
    JSON.stringify({ type: 'template', object: { name: 'rock', width: 32, height: 16 } }),
  ])('has what its template has, unless it says otherwise', async (template) => {
    const objects =
      '<object template="../a/rock.tx" x="16"/><object template="../a/rock.tx" name="goal" y="16" width="16"/>';
    const { map, goal, notes } = await withObjects(objects, { companions: { 'rock.tx': template } });
    expect([draw(map), goal, notes]).toEqual(['.##/...', { x: 0, y: 1 }, undefined]);
  });

  it("takes its template's shape, or its tile by the map's numbering", async () => {
    const companions = {
      'a.tx': '<template><object><polygon points="0,0 48,0 0,30"/></object></template>',
      'b.tx': '<template><tileset firstgid="1" source="../s.tsx"/><object gid="1" width="16" height="16"/></template>',
      's.tsx': '<tileset objectalignment="topright"/>',
    };
    const setting = { companions, before: '<tileset firstgid="9" source="s.tsx"/>' };
    expect(await wallsOf('<object template="a.tx"/>', setting)).toBe('##./#..');
    expect(await wallsOf('<object template="a.tx" width="16" height="16"><ellipse/></object>', setting)).toBe(
      '#../...',
    );
    expect(await wallsOf('<object template="b.tx" x="48" y="16"/>', setting)).toBe('.../..#');
  });

  it('is noted when it has no effect', async () => {
    const objects =
      '<object template="a.tx"/><object><polyline points="0,8 48,8"/></object><object name="start" x="-5"/>';
    expect((await withObjects(objects)).notes).toEqual([
      expect.stringContaining('"a.tx" was not given'),
      expect.stringContaining("2 objects over no cell's centre"),
      expect.stringMatching(/start .* is off the map/),
    ]);
  });

  it('is refused when its template is not one', () =>
    expectRefusal(
      withObjects('<object template="a.tx"/>', { companions: { 'a.tx': '<template/>' } }),
      /^a\.tx: "object" is missing/,
    ));
});

it('takes objects named start and goal for the endpoints', async () => {
  const objects =
    '<objectgroup><object name="Start" x="20" y="3"/><object type="goal" x="32" y="16" width="16" height="16"/></objectgroup>';
  expect(await readScene(tmx(ground + objects))).toMatchObject({ start: { x: 1, y: 0 }, goal: { x: 2, y: 1 } });
});

describe('XML', () => {
  const withDoctype = (doctype) => tmx(ground).replace('<map', `${doctype}\n<map`);

  it('may name a DTD, as old versions of Tiled did, and have comments', async () => {
    expect(await drawn(withDoctype('<!DOCTYPE map SYSTEM "map.dtd">').replace('1,1', '1,<!-- a -->1'))).toBe('.../...');
  });

  it.each(['<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>', '<!DOCTYPE map [<!ENTITY a SYSTEM "other.txt">]>'])(
    'may not declare entities',
    (doctype) => expectRefusal(readMap(withDoctype(doctype)), /^Line 2: XML entity declarations are not allowed/),
  );

  it.each([
    [tmx(ground).replace('</layer>', '</lair>'), /^Line 6: The XML is damaged/],
    [tmx(ground).replace(/<\/data>.*/s, ''), /^Line 5: The XML is damaged or cut short/],
    [tmx('<group>'.repeat(5000) + '</group>'.repeat(5000)), /nested/i],
    ['<template><object/></template>', /template, not a map/],
    ['<svg></svg>', /root element is "svg"/],
    ['<tileset name="a"/>', /tileset, not a map\. Open the map/],
  ])('is refused with the cause (%#)', (text, message) => expectRefusal(readMap(text), message));
});

describe('what a tile says', () => {
  const objects = (name, ...each) => `<objectgroup name="${name}">${each.join('')}</objectgroup>`;
  const picture = (gid, x, y) => `<object gid="${gid}" x="${x}" y="${y}" width="16" height="16"/>`;

  it('of its cost does not matter where it is only a wall', async () => {
    const tiles = property(1, 'cost', -1);
    expect(await drawn(tmx(ground + layer('Walls', '0,2,0,0,0,0'), { tiles }))).toBe('.#./...');
    const onGround = tmx(layer('Ground', '1,2,1,1,1,1'), { tiles });
    expect(await drawn(onGround, { wallTiles: [2] })).toBe('.#./...');
    await expectRefusal(readMap(onGround), /Tile 2, property "cost"/, 'invalid-cost');
  });

  it('holds for an object that shows it', async () => {
    const tiles = `<tile id="1" type="spawn"/>${property(2, 'collides', true)}`;
    const { map, start } = await readScene(
      tmx(ground + objects('Props', picture(2, 0, 32), picture(3, 32, 16)), { tiles }),
    );
    expect([draw(map), start]).toEqual(['..#/...', { x: 0, y: 1 }]);
  });

  it("is where its tileset's offset draws it", async () => {
    const tiles = '<tileoffset x="0" y="16"/>';
    expect(await drawn(tmx(ground + objects('Walls', picture(1, 0, 16)), { tiles }))).toBe('.../#..');
  });
});

it('a goal that is drawn as a polygon is at its middle', async () => {
  const goal = '<object name="goal" x="32" y="32"><polygon points="0,0 -16,0 -16,-16 0,-16"/></object>';
  expect((await readScene(tmx(`${ground}<objectgroup name="Marks">${goal}</objectgroup>`))).goal).toEqual({
    x: 1,
    y: 1,
  });
});

it("reads past comments, and past the editor's size of chunk", async () => {
  const settings = '<editorsettings><chunksize width="32" height="32"/></editorsettings><!-- <data> <!ENTITY -->';
  expect(await drawn(tmx(settings + layer('Walls', '0,1,0,<!-- next row -->0,0,1')))).toBe('.#./..#');
});
