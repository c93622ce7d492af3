// Where the cells of each grid shape lie in the plane. Distances are in cell sizes: a square's or a triangle's side, and
// the distance between the centres of two neighbouring hexagons. The tiling's top left corner is (0, 0).
import { WayfrontError } from './error.ts';
import type { HexLayout, Point, Shape } from './types.ts';

export interface Tiling {
  centre: (x: number, y: number) => Point;
  /** Clockwise on the screen. */
  corners: (x: number, y: number) => Point[];
  /** The cell under a position, on a tiling without borders. */
  cellAt: (x: number, y: number) => Point;
  extent: (columns: number, rows: number) => Point;
}

const SQUARES: Tiling = {
  centre: (x, y) => ({ x: x + 0.5, y: y + 0.5 }),
  corners: (x, y) => [
    { x, y },
    { x: x + 1, y },
    { x: x + 1, y: y + 1 },
    { x, y: y + 1 },
  ],
  cellAt: (x, y) => ({ x: Math.floor(x), y: Math.floor(y) }),
  extent: (x, y) => ({ x, y }),
};

/** The height of a row, of triangles and of hexagons alike. */
const ROW = Math.sqrt(3) / 2;

const pointsUp = (x: number, y: number): boolean => ((x + y) & 1) === 0;

const TRIANGLES: Tiling = {
  centre: (x, y) => ({ x: (x + 1) / 2, y: (y + (pointsUp(x, y) ? 2 : 1) / 3) * ROW }),
  corners(x, y) {
    const [left, middle, right, top, bottom] = [x / 2, (x + 1) / 2, (x + 2) / 2, y * ROW, (y + 1) * ROW];
    return pointsUp(x, y)
      ? [
          { x: middle, y: top },
          { x: right, y: bottom },
          { x: left, y: bottom },
        ]
      : [
          { x: left, y: top },
          { x: right, y: top },
          { x: middle, y: bottom },
        ];
  },
  cellAt(px, py) {
    // Each strip half a side wide is split by one slanted edge: cell x lies to its right, and cell x - 1 to its left.
    const x = Math.floor(px * 2);
    const y = Math.floor(py / ROW);
    const down = py / ROW - y;
    return { x: px * 2 - x >= (pointsUp(x, y) ? 1 - down : down) ? x : x - 1, y };
  },
  extent: (columns, rows) => ({ x: (columns + 1) / 2, y: rows * ROW }),
};

/** From a hexagon's centre to a corner. */
const RADIUS = 1 / Math.sqrt(3);

const HEX_CORNERS = [
  [0, -1],
  [0.5, -0.5],
  [0.5, 0.5],
  [0, 1],
  [-0.5, 0.5],
  [-0.5, -0.5],
];

/** Pointy-topped hexagons, in which the rows of the given parity are pushed half a cell to the right. */
function hexRows(pushedParity: number): Tiling {
  const push = (y: number): number => ((y & 1) === pushedParity ? 0.5 : 0);
  const centre = (x: number, y: number): Point => ({ x: x + 0.5 + push(y), y: RADIUS + y * ROW });
  return {
    centre,
    corners(x, y) {
      const middle = centre(x, y);
      return HEX_CORNERS.map(([across, down]) => ({ x: middle.x + across, y: middle.y + down * RADIUS }));
    },
    cellAt(px, py) {
      // A hexagon is the set of positions nearest to its centre, which is in one of two rows.
      const upper = Math.floor((py - RADIUS) / ROW);
      const [above, below] = [upper, upper + 1].map((y) => {
        const x = Math.floor(px - push(y));
        const middle = centre(x, y);
        return { cell: { x, y }, distance: Math.hypot(px - middle.x, py - middle.y) };
      });
      return above.distance <= below.distance ? above.cell : below.cell;
    },
    extent: (columns, rows) => ({ x: columns + (rows > 1 ? 0.5 : push(0)), y: 2 * RADIUS + (rows - 1) * ROW }),
  };
}

function transposed(tiling: Tiling): Tiling {
  const flip = ({ x, y }: Point): Point => ({ x: y, y: x });
  return {
    centre: (x, y) => flip(tiling.centre(y, x)),
    corners: (x, y) => tiling.corners(y, x).map(flip).reverse(),
    cellAt: (x, y) => flip(tiling.cellAt(y, x)),
    extent: (columns, rows) => flip(tiling.extent(rows, columns)),
  };
}

/** A shape that is named outranks the rules of the others. A layout with none is a request for hexagons, half made. */
export function expectShapeForLayout({ shape, layout }: { shape?: Shape; layout?: HexLayout }): void {
  if (layout !== undefined && shape === undefined) {
    throw new WayfrontError('invalid-option', "layout is for hexagons, and needs shape: 'hex'.");
  }
}

export function tilingOf(shape: Shape, layout: HexLayout = 'odd-r'): Tiling {
  if (shape !== 'hex') return shape === 'square' ? SQUARES : TRIANGLES;
  const rows = hexRows(layout.startsWith('odd') ? 1 : 0);
  return layout.endsWith('r') ? rows : transposed(rows);
}
