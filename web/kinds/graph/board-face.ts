// A node whose name is like 283/164/7_5 is drawn as the board of a sliding puzzle.
import type { NodeId } from '../../engine/index.ts';
import type { NodeFace } from '../../render/geometry.ts';
import { addRoundedBox } from '../../render/rounded-box.ts';

/** Three or four rows of as many tiles. */
const BOARD = /^(?:\w{3}(?:\/\w{3}){2}|\w{4}(?:\/\w{4}){3})$/;
const BLANK = '_';
const TILE = 14;

export function boardFace(ids: readonly NodeId[] | undefined): NodeFace | undefined {
  if (!ids?.every((id) => typeof id === 'string' && id.includes(BLANK) && BOARD.test(id))) return undefined;
  const rowsOf = (node: number): string[] => String(ids[node]).split('/');
  return {
    sizeOf: (node) => ({ width: TILE * rowsOf(node).length, height: TILE * rowsOf(node).length }),
    draw(graphics, node, room, ink) {
      const rows = rowsOf(node);
      const left = room.x + (room.width - TILE * rows.length) / 2;
      rows.forEach((tiles, row) =>
        [...tiles].forEach((tile, column) => {
          if (tile === BLANK) return;
          const [x, y] = [left + TILE * column, room.y + TILE * row];
          graphics.begin();
          addRoundedBox(graphics, { x: x + 0.5, y: y + 0.5, width: TILE - 1, height: TILE - 1 }, 2);
          graphics.fill(ink, 0.16);
          graphics.write(tile, x + TILE / 2, y + TILE / 2 + 0.5, ink, 11, 600);
        }),
      );
    },
  };
}
