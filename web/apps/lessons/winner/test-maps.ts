// The first lesson's maps and routes.
import type { Shape } from '../../../engine/index.ts';
import type { MapData, Stop } from '../../../scene/map-data.ts';
import { packMap } from '../../../scene/map-model.ts';
import type { StoredScene } from '../../../scene/scene.ts';
import { generate, seededRandom } from '../../../generate/index.ts';
import type { Stops } from '../../../benchmark/contenders/contender.ts';
import { generated, sceneWith } from '../page/maps.ts';

export const SIZES = { full: 'Full: 48 × 168', half: 'Half: 24 × 84', quarter: 'Quarter: 12 × 42' };
export const TERRAINS = { walls: 'With walls', open: 'Without walls', swamps: 'Swamps and mountains' };
export const KINDS = { hex: 'Hexagons', square: 'Squares', triangle: 'Triangles', graph: 'A road graph' };
export const ROUTES = {
  across: 'Corner to corner',
  middle: 'Corner to middle',
  top: 'Along the top edge',
  left: 'Along the left edge',
};

export interface TestMap {
  name: string;
  scene: StoredScene;
  /** In the order of `ROUTES`. */
  listed: Stops[];
}

const SHRINKAGE = { full: 1, half: 2, quarter: 4 };
const ROWS_APART = 6;

/** Broken walls across the map, clear of the routes' ends. Each has a gap two cells wide, which any shape can pass. */
function fences(width: number, height: number): Uint8Array {
  const walls = new Uint8Array(width * height);
  const random = seededRandom(5);
  for (let y = 4; y < height - 2; y += ROWS_APART) {
    if (y === height >> 1) continue;
    for (let x = -random.below(width >> 1); x < width; x += random.between(2, 4)) {
      const end = x + random.between(width >> 3, width >> 1) + 1;
      for (; x < end; x++) if (x >= 0 && x < width) walls[y * width + x] = 1;
    }
  }
  return walls;
}

function testGrid(shape: Shape, terrain: keyof typeof TERRAINS, width: number, height: number): Omit<TestMap, 'name'> {
  const hills = { generator: 'terrain', seed: 2, shape, width, height, water: 0, peaks: 0, featureSize: width / 3 };
  const cells = terrain === 'swamps' ? generate(hills).data : terrain === 'walls' && { walls: fences(width, height) };
  const ends = [
    [width - 1, height - 1],
    [width >> 1, height >> 1],
    [width - 1, 0],
    [0, height - 1],
  ];
  const listed = ends.map(([x, y]) => [
    { x: 0, y: 0 },
    { x, y },
  ]);
  return { scene: sceneWith(packMap({ kind: 'grid', data: { width, height, shape, ...cells } }), listed[0]), listed };
}

function testRoads(nodeCount: number): Omit<TestMap, 'name'> {
  const scene = generated({ generator: 'roads', seed: 1, nodeCount });
  const { x, y } = (scene.map.data as { positions: Record<'x' | 'y', Float64Array> }).positions;
  const [right, bottom] = [x, y].map((axis) => axis.reduce((most, at) => Math.max(most, at)));
  const nodeNear = ([across, down]: number[]): Stop => {
    const distances = x.map((at, node) => Math.hypot(at - across * right, y[node] - down * bottom));
    return distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance)));
  };
  const listed = [
    [1, 1],
    [0.5, 0.5],
    [1, 0],
    [0, 1],
  ].map((end) => [[0, 0], end].map(nodeNear));
  return { scene, listed };
}

type Choice = [kind: keyof typeof KINDS, size: keyof typeof SIZES, terrain: keyof typeof TERRAINS];

const sidesOf = (size: keyof typeof SIZES): number[] => [48, 168].map((side) => side / SHRINKAGE[size]);

export const testMapName = (...[kind, size, terrain]: Choice): string =>
  kind === 'graph' ? 'Road graph' : `${sidesOf(size).join('×')} ${kind}, ${terrain}`;

export function testMapOf(...[kind, size, terrain]: Choice): TestMap {
  const [width, height] = sidesOf(size);
  const name = testMapName(kind, size, terrain);
  return { name, ...(kind === 'graph' ? testRoads(width * height) : testGrid(kind, terrain, width, height)) };
}

/** Whether every step costs the same, so that the path of fewest steps is the cheapest. */
export function isEven({ kind, data }: MapData): boolean {
  if (kind === 'navmesh') return false;
  if (kind === 'graph') return data.edges.cost.every((cost) => cost === data.edges.cost[0]);
  const { walls, costs, links = [], shape = 'square', diagonals, diagonalCost } = data;
  const usual = costs?.[walls.indexOf(0)];
  const isLevel = !costs || costs.every((cost, cell) => walls[cell] || cost === usual);
  return isLevel && links.length === 0 && (shape !== 'square' || diagonals === 'never' || diagonalCost === 1);
}
