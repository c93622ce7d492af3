// The loop that PathFinding.js programs run, a clone and then a search, with the original and with the drop-in.
import { join } from 'node:path';
import original from 'pathfinding';
import dropIn from 'wayfront/pathfinding';
import { GAME_MAPS, realWorkload } from './workloads.js';
import { geometricMean, race } from './race.js';
import { figure, printTable } from './report.js';

const EIGHT_WAY = { diagonalMovement: original.DiagonalMovement.OnlyWhenNoObstacles };
const FINDERS = {
  'A*, four-way': ['AStarFinder', {}],
  'A*, eight-way': ['AStarFinder', EIGHT_WAY],
  'A*, weight 2': ['AStarFinder', { ...EIGHT_WAY, weight: 2 }],
  'Jump point': ['JumpPointFinder', {}],
  'Breadth-first': ['BreadthFirstFinder', EIGHT_WAY],
  'Best-first': ['BestFirstFinder', EIGHT_WAY],
};
/** The original takes a fifth of a second for some queries. */
const EVERY = 4;

function contender(name, library, matrix, [finderName, options]) {
  const grid = new library.Grid(matrix);
  const finder = new library[finderName](options);
  const find = ({ start, goal }) => finder.findPath(start.x, start.y, goal.x, goal.y, grid.clone());
  return { name, find, costOf: (path) => path.length };
}

export async function run({ data, maps = GAME_MAPS }) {
  const ratios = [];
  for (const map of maps) {
    const { grid, queries } = await realWorkload(join(data, 'movingai', `${map}.map`));
    const walls = grid.getWalls();
    const matrix = Array.from({ length: grid.height }, (_, y) => walls.subarray(y * grid.width, (y + 1) * grid.width));
    const some = queries.filter((_, i) => i % EVERY === EVERY / 2);
    const ratioFor = (finder) => {
      const both = [contender('original', original, matrix, finder), contender('ours', dropIn, matrix, finder)];
      const times = race(both, some, (_, cells) => cells > 0);
      if (times.ours.wrong > 0) process.exitCode = 1;
      return times.original.microseconds / times.ours.microseconds;
    };
    ratios.push(Object.values(FINDERS).map(ratioFor));
  }
  const means = Object.keys(FINDERS).map((_, i) => geometricMean(ratios.map((row) => row[i])));
  const rowOf = (Map, row) => ({
    Map,
    ...Object.fromEntries(Object.keys(FINDERS).map((name, i) => [name, figure(row[i])])),
  });
  printTable('Clone, then search: how many times faster than PathFinding.js', [
    ...maps.map((map, i) => rowOf(map, ratios[i])),
    rowOf('Geometric mean', means),
  ]);
}
