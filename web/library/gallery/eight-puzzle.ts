// The 8-puzzle. A board is its rows, with _ for the blank, and a move slides a tile into the blank.
import { packMap } from '../../scene/map-model.ts';
import type { MapWithStops } from '../../scene/scene.ts';

export const START = '283/164/7_5';
export const GOAL = '123/8_4/765';
/** The goal is five moves away, so a search that finds the shortest way meets no board beyond this. */
const DEPTH = 6;

/** With its slash, a row has four characters. */
const apart = (a: number, b: number): number => Math.abs((a % 4) - (b % 4)) + Math.abs((a >> 2) - (b >> 2));

const tilesOf = (board: string): string[] => [...board].filter((tile) => tile !== '/' && tile !== '_');

export const slides = (board: string): string[] =>
  tilesOf(board)
    .filter((tile) => apart(board.indexOf(tile), board.indexOf('_')) === 1)
    .map((tile) => board.replace(new RegExp(`[_${tile}]`, 'g'), (old) => (old === tile ? '_' : tile)));

export const misplacedTiles = (board: string): number =>
  tilesOf(board).filter((tile) => board.indexOf(tile) !== GOAL.indexOf(tile)).length;

interface Board {
  depth: number;
  /** Those that were first met by way of this one. */
  beyond: string[];
}

/** The boards near the start, nearest first. */
function nearBoards(): Map<string, Board> {
  const boards = new Map<string, Board>([[START, { depth: 0, beyond: [] }]]);
  for (const [board, { depth, beyond }] of boards) {
    if (depth < DEPTH) beyond.push(...slides(board).filter((next) => !boards.has(next)));
    for (const next of beyond) boards.set(next, { depth: depth + 1, beyond: [] });
  }
  return boards;
}

export const puzzleEstimates = (): Record<string, number> =>
  Object.fromEntries([...nearBoards().keys()].map((board) => [board, misplacedTiles(board)]));

/** In rings round the start. The outermost boards are evenly spaced, and each other is amid those beyond it. */
export function drawPuzzle(): MapWithStops {
  const boards = nearBoards();
  const ids = [...boards.keys()];
  const leafCount = [...boards.values()].filter(({ beyond }) => beyond.length === 0).length;
  const drawnAt = { x: ids.map(() => 0), y: ids.map(() => 0) };
  let leaves = 0;
  const place = (board: string): void => {
    const { depth, beyond } = boards.get(board) as Board;
    const first = leaves;
    if (beyond.length === 0) leaves++;
    beyond.forEach(place);
    const angle = (Math.PI * (first + leaves)) / leafCount;
    drawnAt.x[ids.indexOf(board)] = Math.round(100 * (DEPTH + depth * Math.cos(angle)));
    drawnAt.y[ids.indexOf(board)] = Math.round(100 * (DEPTH + depth * Math.sin(angle)));
  };
  place(START);
  const edges = ids.flatMap((from, index) =>
    slides(from)
      .filter((to) => ids.indexOf(to) > index)
      .map((to) => ({ from, to, cost: 1 })),
  );
  return { map: packMap({ kind: 'graph', data: { ids, edges }, drawnAt }), stops: [0, ids.indexOf(GOAL)] };
}
