import { describe, expect, it } from 'vitest';
import { geometryOf } from '../../../web/kinds/index.ts';
import type { Scene } from '../../../web/scene/scene.ts';
import { picturesOf } from '../../../web/viewer/model/pictures.ts';
import { search } from '../../../web/viewer/modes/search/mode.ts';
import { colourOf, COST_SHIFT, pixelOf, terrainOf } from '../../../web/render/colours.ts';
import { LIGHT } from '../../../web/render/palette.ts';
import { paintBase } from '../../../web/render/picture.ts';
import { Raster } from '../../../web/render/raster.ts';
import { NodeState, scanFrontier } from '../../../web/render/trace.ts';
import { fitView, toScreen } from '../../../web/render/view.ts';
import { generatedScene, typedScene } from '../scene/scenes.ts';

const SIZE = { width: 640, height: 480 };

function painted(scene: Scene, states?: Uint8Array, isHurried = false) {
  const geometry = geometryOf(scene.map);
  const [picture] = picturesOf(scene, [], { mode: search, geometry, palette: LIGHT, selected: 0 });
  const raster = Object.assign(new Raster(SIZE, 1), { isHurried });
  const view = fitView(geometry.bounds, SIZE);
  paintBase(raster, states ? { ...picture, trace: { states, twoSided: true } } : picture, view);
  const colourAt = (node: number, down = 0) => {
    const { x, y } = toScreen(view, geometry.centre(node));
    return colourOf(raster.pixels[(Math.floor(y) + down) * SIZE.width + Math.floor(x)]);
  };
  return { raster, colourAt };
}

describe('the base layer', () => {
  const shapes = [
    { shape: 'square' },
    { shape: 'triangle' },
    ...['odd-r', 'even-r', 'odd-q', 'even-q'].map((layout) => ({ shape: 'hex', layout })),
  ];

  it.each(shapes.flatMap((cells) => [12, 80, 130].map((side) => ({ ...cells, side }))))(
    'has each cell of a moving $shape $layout grid of $side in its place',
    ({ side, ...cells }) => {
      const scene = generatedScene({ generator: 'random', seed: 1, width: side, height: side, ...cells } as never);
      const { colourAt } = painted(scene, undefined, true);
      const { walls } = scene.map.data as { walls: Uint8Array };
      expect([...walls].filter((wall, cell) => colourAt(cell) !== (wall ? LIGHT.wall : LIGHT.open))).toHaveLength(0);
    },
  );

  it.each([300, 9000])('leaves no gap between the %i polygons of a mesh, moving or still', (polygonCount) => {
    const scene = generatedScene({ generator: 'mesh', seed: 1, polygonCount, obstacles: 0 });
    for (const isHurried of [false, true]) {
      const { pixels } = painted(scene, undefined, isHurried).raster;
      for (let y = 140; y < 340; y++) {
        const reds = [...pixels.subarray(y * SIZE.width + 140, y * SIZE.width + 500)].map((pixel) => pixel & 0xff);
        expect(Math.min(...reds)).toBeGreaterThan(150);
      }
    }
  });

  it('stripes the half of a search that works backwards, so that it differs by more than colour', () => {
    const { colourAt } = painted(typedScene('S.G'), Uint8Array.of(NodeState.explored, 0, NodeState.backExplored));
    const colours = (node: number) => new Set([0, 1, 2, 3].map((down) => colourAt(node, down))).size;
    expect([colours(0), colours(2)]).toEqual([1, 2]);
  });

  it('shows a frontier cell that is smaller than a pixel', () => {
    const scene = generatedScene({ generator: 'random', seed: 1, width: 2000, height: 2000, density: 0 });
    const states = new Uint8Array(2000 * 2000).with(1_234_567, NodeState.frontier);
    expect(painted(scene, states).raster.pixels.filter((pixel) => pixel === pixelOf(LIGHT.frontier))).toHaveLength(4);
  });
});

it('gives dearer terrain a later shade, whatever the range of the costs', () => {
  for (const costs of [
    [1, 1.5, 2, 3, 5, 9],
    [200, 400, 1000, 1e5],
    [1, 1e4, 1e9],
  ]) {
    const { words, offsets } = terrainOf(Float64Array.from(costs));
    const shades = costs.map((_, cell) => offsets[words[2 * cell + 1] >>> COST_SHIFT]);
    expect(shades.map((shade, i) => (i === 0 ? shade === 0 : shade > shades[i - 1]))).not.toContain(false);
  }
});

it('finds the frontier at both ends of a map whose size is no multiple of four', () => {
  const found: number[] = [];
  scanFrontier(Uint8Array.of(NodeState.frontier, 1, 1, 0, 0, NodeState.heat + 63, NodeState.backFrontier), (node) =>
    found.push(node),
  );
  expect(found).toEqual([0, 6]);
});
