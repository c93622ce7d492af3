import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readScenario, readScene } from '../../../web/formats/index.ts';
import { hasRealData, realData } from '../real-data.ts';
import { choiceOf, draw, expectRefusal } from './reading.ts';

function open(name, options = {}) {
  const companions = (path) => {
    const beside = join(dirname(realData(name)), path);
    return existsSync(beside) ? readFileSync(beside) : undefined;
  };
  return readScene(readFileSync(realData(name)), { name, companions, ...options });
}

const files = (pattern) => readdirSync(realData(), { recursive: true }).filter((name) => pattern.test(name));

describe.skipIf(!hasRealData)('real files', () => {
  it.each(['map', 'tmx', 'json', 'pgm', 'yaml', 'gr', 'mesh', 'obj'])('that end in .%s open', async (extension) => {
    // The levels are what navmeshes are baked from, with their walls and ceilings.
    const names = files(new RegExp(`^(?!levels).*(?<!tileset)\\.${extension}$`));
    expect(names).not.toEqual([]);
    for (const name of names) (await open(name)).map.dispose();
  });

  it('that are tilesets or scenarios say what to open instead', async () => {
    for (const name of files(/tileset\./)) await expectRefusal(open(name), /tileset, not a map\. Open the map/);
    for (const name of files(/\.scen$/)) await expectRefusal(open(name), /scenario file.*Open ".*\.(map|mesh)"/);
  });

  it('that are scenarios have a query for each row', async () => {
    for (const name of files(/\.scen$/)) {
      const text = readFileSync(realData(name), 'utf8');
      expect((await readScenario(text)).length, name).toBe(text.match(/\.(map|mesh)\s/g).length);
    }
  });

  it("in each of Tiled's encodings hold the same tiles", async () => {
    for (const name of files(/(b64.*|layer_types|infinite_map)[\\/]map\./)) {
      const scene = await open(name, { wallTiles: [2, 9, 48] });
      expect(draw(scene.map), name).toBe('.#....../#......./......../......../......../.......#');
      expect(choiceOf(scene, 'wallTiles').values).toHaveLength(48);
    }
  });

  it("from ROS follow their own thresholds: the sandbox's grey is unknown, and the depot's is free", async () => {
    for (const [name, isFree] of [
      ['tb3_sandbox', (grey) => grey > 205],
      ['depot', (grey) => grey > 191],
    ]) {
      const { map } = await open(`ros/${name}.yaml`);
      const greys = readFileSync(realData(`ros/${name}.pgm`)).subarray(-map.width * map.height);
      expect(
        Buffer.compare(
          map.getWalls(),
          greys.map((grey) => (isFree(grey) ? 0 : 1)),
        ),
      ).toBe(0);
    }
  });

  it("give all of Rome's roads", async () => {
    expect((await open('dimacs/rome99.gr')).map).toMatchObject({ nodeCount: 3353, edgeCount: 4444 });
  });
});
