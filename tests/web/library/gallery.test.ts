import { describe, expect, it } from 'vitest';
import { init } from '../../../web/engine/index.ts';
import { readSceneFile, writeSceneFile } from '../../../web/formats/wayfront.ts';
import { gallery, sceneOf } from '../../../web/library/gallery/scenes.ts';
import { buildMap, queryOf } from '../../../web/scene/engine-map.ts';
import { generatedScene } from '../scene/scenes.ts';

await init();

const open = (title: string) =>
  sceneOf(
    gallery.find((each) => each.title === title)!,
    async (recipe) => generatedScene(recipe),
  );

async function resultsOf(title: string, { reversed = false } = {}) {
  const { map, stops, searches } = await open(title);
  const built = buildMap(map);
  for (const { algorithm } of searches) if (built.kind !== 'navmesh') await built.prepare(algorithm);
  return searches.map(({ algorithm, options }) => {
    const { stats, cost, status, path } = queryOf(built, reversed ? stops.toReversed() : stops, {
      algorithm,
      ...options,
    })
      .search()
      .run();
    return { cost, status, steps: path.length, work: stats.expanded };
  });
}

type Results = Awaited<ReturnType<typeof resultsOf>>;
const tie = (a: Results[0], b: Results[0]) => Math.abs(a.cost - b.cost) < 1e-9;

/** What each scene's notes claim. The others claim only that there is a path. */
const CLAIMS: Record<string, (results: Results) => boolean> = {
  'Why A* beats Dijkstra': ([dijkstra, astar]) => tie(dijkstra, astar) && astar.work < dijkstra.work / 5,
  'The trap for greedy': ([greedy, astar]) => greedy.cost > 2 * astar.cost,
  'The swamp': ([bfs, dijkstra]) => bfs.cost > 2 * dijkstra.cost && bfs.steps <= dijkstra.steps,
  'The teleport': ([aware, unaware]) => unaware.cost > 1.2 * aware.cost,
  'The maze': ([dijkstra, astar]) => astar.work > 0.9 * dijkstra.work,
  'Four ways to search': ([dfs, dijkstra, greedy, astar]) =>
    dfs.cost > greedy.cost && greedy.cost > astar.cost && tie(dijkstra, astar) && astar.work < dijkstra.work,
  Jumps: ([astar, jps]) => tie(astar, jps) && jps.work < astar.work / 10,
  'Meet in the middle': ([one, two]) => tie(one, two) && Math.abs(two.work / one.work - 0.5) < 0.1,
  'A thumb on the scale': ([exact, bold, bolder]) =>
    bolder.work < bold.work && bold.work < exact.work && exact.cost < bold.cost && bold.cost < bolder.cost,
  'Breaking ties': ([larger, smaller]) => larger.work === larger.steps && smaller.work === 21 * 19,
  'No way in': ([one, two]) => one.status === 'no-path' && one.work === 33 * 29 - 49 && two.work < one.work / 10,
  'Take the motorway': ([astar, bfs]) => bfs.steps < astar.steps && bfs.cost > 1.2 * astar.cost,
  'Homework pays': ([astar, ...prepared]) => prepared.every(({ work }) => work < astar.work / 5),
  'From cluster to cluster': ([astar, hpa]) => hpa.work < astar.work / 2 && hpa.cost < 1.1 * astar.cost,
  'Any angle': ([polyanya, astar]) => astar.cost > 1.01 * polyanya.cost,
};

describe('the gallery', () => {
  it('loses no exhibit to a misspelt algorithm', () => expect(gallery).toHaveLength(24));

  it.each(gallery)('makes the point of "$title"', async ({ title }) => {
    const results = await resultsOf(title);
    const claim = CLAIMS[title] ?? (([{ status }]) => status === 'found');
    expect(claim(results), JSON.stringify(results)).toBe(true);
  });

  it('has a way back through the one-way streets that is far shorter', async () => {
    const [[there], [back]] = [
      await resultsOf('One-way streets'),
      await resultsOf('One-way streets', { reversed: true }),
    ];
    expect(back.cost).toBeLessThan(there.cost / 2);
  });

  it.each(gallery.filter(({ isLarge }) => !isLarge))('keeps "$title" through a file', async ({ title }) => {
    const scene = await open(title);
    expect(await readSceneFile(writeSceneFile(scene))).toEqual(scene);
  });
});
