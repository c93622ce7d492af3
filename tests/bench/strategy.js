// A strategy game, on a map that changes while its units search.
import { Game } from '../../dist/lib/game/game.js';
import { sizeOfUnit } from '../../dist/lib/game/unit.js';
import { seededRandom } from '../../dist/lib/generate/index.js';
import { Grid, Scheduler } from '../../dist/lib/index.js';
import { timed } from './race.js';
import { figure, printTable } from './report.js';
import { gameWorkloads, withTerrain } from './workloads.js';

const BUDGET = { milliseconds: 2 };
const FRAMES_BETWEEN_BUILDINGS = 5;

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Gives places that the largest unit can go between. */
function placesOn(data, queries, random) {
  const grid = new Grid(data);
  const options = { unitSize: 3 };
  const { goal } = queries.findLast((query) => grid.findPath(query.start, query.goal, options).status === 'found');
  const { distances } = grid.distanceField(goal, options);
  grid.dispose();
  return () => {
    for (;;) {
      const node = random.below(distances.length);
      if (distances[node] < Infinity) return { x: node % data.width, y: Math.floor(node / data.width) };
    }
  };
}

/** Each round has a new map, so the scheduler's time includes deriving the grids of the three kinds. */
function orders(data, place) {
  const queries = Array.from({ length: 200 }, (_, i) => [place(), place(), { unitSize: 1 + (i % 3) }]);
  const still = new Grid(data);
  const onStillMap = () =>
    queries.forEach(([from, to, kind]) => still.findPath(from, to, { ...kind, algorithm: 'bucket-astar' }));
  onStillMap();
  const rounds = Array.from({ length: 5 }, () => {
    const [grid, scheduler] = [new Grid(data), new Scheduler()];
    let [jobs, frames] = [[], 0];
    const scheduled = timed(() => {
      jobs = queries.map((query) => scheduler.add(grid, ...query));
      for (; scheduler.size > 0; frames++) {
        const { x, y } = place();
        for (let i = 0; i < 9 && frames % FRAMES_BETWEEN_BUILDINGS === 0; i++)
          grid.setWall(x + (i % 3), y + Math.floor(i / 3));
        scheduler.run(BUDGET);
      }
    });
    grid.dispose();
    return { jobs, frames, ratio: scheduled / timed(onStillMap) };
  });
  still.dispose();
  const { jobs, frames, ratio } = rounds.sort((a, b) => a.ratio - b.ratio)[2];
  const count = (test) => jobs.filter(({ result }) => result && test(result)).length;
  return {
    Answered: count(() => true),
    'With a path': count(({ status }) => status === 'found'),
    Optimal: count(({ optimal }) => optimal),
    Frames: frames,
    'Time, over the same on a still map': `${figure(ratio)}×`,
  };
}

function play(data, place, random) {
  const [groupSize, framesBetweenOrders] = [25, 30];
  const grid = new Grid(data);
  const game = new Game(grid);
  while (game.units.length < 500) {
    const camp = place();
    for (let i = 0; i < groupSize && game.units.length < 500; i++) game.addUnit(sizeOfUnit(game.units.length), camp);
  }
  const [waits, firstWaits] = [[], []];
  let [searches, orderedAt] = [0, undefined];
  const times = Array.from({ length: 3600 }, (_, frame) => {
    const [goal, site, first] = [place(), place(), groupSize * random.below(500 / groupSize)];
    return timed(() => {
      if (frame % framesBetweenOrders === 0) {
        game.order(game.units.slice(first, first + groupSize), goal);
        orderedAt = frame;
      }
      if (frame % FRAMES_BETWEEN_BUILDINGS === 0) game.build({ ...site, width: 3, height: 3 });
      const report = game.step(BUDGET);
      waits.push(...report.waits);
      searches += report.searches;
      if (orderedAt === undefined || !report.waits.includes(frame - orderedAt)) return;
      firstWaits.push(frame - orderedAt);
      orderedAt = undefined;
    });
  });
  game.dispose();
  grid.dispose();
  const row = (What, values) => ({
    What,
    Median: figure(percentile(values, 0.5)),
    '99th percentile': figure(percentile(values, 0.99)),
    Worst: figure(percentile(values, 1)),
  });
  const rows = [
    row('A frame, in milliseconds', times),
    row("Frames until a group's first unit has its path", firstWaits),
    row('Frames until any unit has its path', waits),
  ];
  return [
    `500 units for a minute: ${waits.length} orders, ${searches} searches and ${game.buildings.length} buildings`,
    rows,
  ];
}

export async function run(settings) {
  const [[name, load]] = gameWorkloads({ ...settings, maps: settings.maps ?? ['Aftershock'] });
  const { grid, queries } = await load();
  const [data, random] = [withTerrain(grid.toData()), seededRandom(1)];
  const place = placesOn(data, queries, random);
  printTable(`200 orders of three kinds on ${name} with terrain, while buildings go up`, [orders(data, place)]);
  printTable(...play(data, place, random));
}
