// A grid as a Tiled map: one layer, and a tile without a picture for walls and for each cost.
import { cannotHold } from '../../scene/faults.ts';
import { costsOf, expectOnlyCells, rowsOf } from '../base/plain-grid.ts';
import type { PackedGridData } from '../base/types.ts';

const FORMAT = 'A Tiled map';
const MOST_TILES = 65_536;
const WALL_TILE = 1;

export interface Drawing {
  attributes: Record<string, string | number>;
  tileset: Record<string, string | number>;
  /** One for each tile, from the first. */
  properties: { name: string; type: string; value: boolean | number }[];
  /** Global ids, with commas. */
  rows: string[];
}

export function drawingOf(data: PackedGridData): Drawing {
  expectOnlyCells(FORMAT, data, { hex: true });
  const { width, height, walls, shape, layout = 'odd-r' } = data;
  const costs = costsOf(data);
  const tileByCost = new Map([[1, WALL_TILE + 1]]);
  const rows = rowsOf(
    data,
    (cell) => {
      if (walls[cell]) return WALL_TILE;
      const cost = costs?.[cell] ?? 1;
      const tile = tileByCost.get(cost) ?? WALL_TILE + 1 + tileByCost.size;
      if (tile > MOST_TILES) throw cannotHold(FORMAT, `more than ${MOST_TILES - 1} different costs`);
      tileByCost.set(cost, tile);
      return tile;
    },
    ',',
  );
  const inRows = layout.endsWith('r');
  const size = { tilewidth: shape === 'hex' && inRows ? 28 : 32, tileheight: shape === 'hex' && !inRows ? 28 : 32 };
  const hex = shape === 'hex' && {
    hexsidelength: 16,
    staggeraxis: inRows ? 'y' : 'x',
    staggerindex: layout.split('-')[0],
  };
  const properties = [
    { name: 'collides', type: 'bool', value: true },
    ...[...tileByCost.keys()].map((value) => ({ name: 'cost', type: 'float', value })),
  ];
  return {
    attributes: {
      version: '1.10',
      orientation: hex ? 'hexagonal' : 'orthogonal',
      renderorder: 'right-down',
      width,
      height,
      ...size,
      ...hex,
      nextlayerid: 2,
      nextobjectid: 1,
    },
    tileset: { firstgid: WALL_TILE, name: 'terrain', ...size, tilecount: properties.length, columns: 0 },
    properties,
    rows: rows.map((row, y) => (y < height - 1 ? `${row},` : row)),
  };
}
