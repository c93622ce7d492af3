// Makes a grid of a Tiled map.
import { checkGridSize } from '../../engine/limits.ts';
import type { HexLayout } from '../../engine/types.ts';
import { badFile } from '../../scene/faults.ts';
import type { Choice, GridReading, ReadOptions } from '../base/types.ts';
import { Cells } from './cells.ts';
import { explainNoCosts, noteCostsElsewhere, numericProperties, tileCosts, USUAL_COST_PROPERTY } from './costs.ts';
import { mapOf, type Layer, type TiledMap } from './document.ts';
import { findMarks } from './marks.ts';
import { applyOffset, withoutHeights } from './offsets.ts';
import { turnStaggered, type Placement } from './staggered.ts';
import { withTemplates } from './templates.ts';
import { decodeLayers, eachTile, type Area, type Patch } from './tile-data.ts';
import { Tiles, type Tile } from './tiles.ts';
import { loadTilesets } from './tilesets.ts';
import { Walls, type Census } from './walls.ts';

/** The map with what it keeps in other files. */
async function wholeMap(document: unknown, { companions }: ReadOptions, notes: string[]): Promise<TiledMap> {
  const map = mapOf(document);
  const tilesets = await loadTilesets(map.tilesets, companions, notes);
  return { ...map, tilesets, layers: await withTemplates(withoutHeights(map, notes), tilesets, companions, notes) };
}

/** An infinite map is cut to the tiles that it has. */
function areaOf(map: TiledMap, patches: readonly Patch[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  if (map.infinite) {
    eachTile(patches, (_, x, y) => {
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    });
  }
  if (left <= right) return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  if (map.width * map.height === 0) throw badFile(`A map of ${map.width}×${map.height} has no cells.`);
  return { x: 0, y: 0, width: map.width, height: map.height };
}

function placementOf(map: TiledMap, area: Area, notes: string[]): Placement {
  if (map.orientation === 'staggered') {
    const turned = turnStaggered(map, area);
    const { x, y } = turned.cellOf(area.x, area.y);
    notes.push(
      `The staggered map was turned by 45°, so that its diamonds are squares. The cell (${x}, ${y}) is (${area.x}, ${area.y}) in Tiled.`,
    );
    return turned;
  }
  checkGridSize(area.width, area.height);
  if (area.x !== 0 || area.y !== 0) notes.push(`The cell (0, 0) is (${area.x}, ${area.y}) in Tiled.`);
  return { ...area, cellOf: (x, y) => ({ x: x - area.x, y: y - area.y }) };
}

/** Cutting an odd number of rows or columns off the start swaps which of them are pushed. */
function layoutOf({ staggeraxis, staggerindex }: TiledMap, area: Area): HexLayout {
  const odd = (staggerindex === 'odd') === (area[staggeraxis] % 2 === 0);
  return `${odd ? 'odd' : 'even'}-${staggeraxis === 'y' ? 'r' : 'q'}`;
}

function censusOf(layers: Map<Layer, Patch[]>, tiles: Tiles): Census {
  const census: Census = new Map();
  for (const [layer, patches] of layers) {
    const counts = new Map<Tile, number>();
    eachTile(patches, (gid) => {
      const tile = tiles.get(gid);
      counts.set(tile, (counts.get(tile) ?? 0) + 1);
    });
    census.set(layer, counts);
  }
  return census;
}

const listed = (values: Iterable<string | number>): Choice['values'] =>
  [...new Set(values)].map((value) => ({ value, label: String(value) }));

function wallChoices(map: TiledMap, tiles: Tiles, walls: Walls): Choice[] {
  const choices: Choice[] = [
    {
      option: 'wallLayers',
      label: 'Layers that block',
      kind: 'many',
      value: [...walls.layers].map(({ name }) => name),
      values: listed(map.layers.map(({ name }) => name)),
    },
    {
      option: 'wallTiles',
      label: 'Tiles that block',
      kind: 'many',
      value: walls.tileIds,
      values: listed(tiles.used.map(({ id }) => id)),
    },
  ];
  if (!walls.hasMarkedObjects) return choices;
  return [
    ...choices,
    { option: 'wallObjects', label: 'Objects marked as walls block', kind: 'flag', value: walls.byObjects },
  ];
}

export async function gridOfTiled(document: unknown, options: ReadOptions): Promise<GridReading> {
  const notes: string[] = [];
  const map = await wholeMap(document, options, notes);
  const layers = await decodeLayers(map);
  for (const [layer, patches] of layers) applyOffset(map, layer, patches, notes);
  const area = areaOf(map, [...layers.values()].flat());
  const placement = placementOf(map, area, notes);

  const tiles = new Tiles(map);
  const census = censusOf(layers, tiles);
  const laid = tiles.used;
  for (const { objects } of map.layers) for (const object of objects) tiles.of(object);

  const { costProperty = USUAL_COST_PROPERTY } = options;
  const costOf = tileCosts(laid, costProperty);
  if (options.costProperty !== undefined && costOf.size === 0) explainNoCosts(map, costProperty, notes);
  noteCostsElsewhere(map, costProperty, notes);

  const walls = new Walls(map, tiles, census, options, notes);
  // Where tiles have costs, the upper layers are terrain.
  if (!options.wallLayers && ![...costOf.values()].some((cost) => cost > 0))
    walls.guessLayers(area.width * area.height, notes);
  walls.noteDoubts(notes);

  const cells = new Cells(map, area, placement, tiles, walls);
  cells.addTiles(layers, census, costOf, costProperty);
  const { emptyIsWall = cells.isFloorDrawn() } = options;
  cells.fillEmpty(emptyIsWall);
  cells.addObjects(notes);

  const choices = wallChoices(map, tiles, walls);
  choices.push({ option: 'emptyIsWall', label: 'Cells without a tile block', kind: 'flag', value: emptyIsWall });
  const numeric = numericProperties(laid);
  if (numeric.length > 0) {
    const values = listed([costProperty, USUAL_COST_PROPERTY, ...numeric]);
    choices.push({ option: 'costProperty', label: 'Costs are from', kind: 'one', value: costProperty, values });
  }
  const { width, height, cellOf } = placement;
  const shape = map.orientation === 'hexagonal' && ({ shape: 'hex', layout: layoutOf(map, area) } as const);
  const marks = findMarks(map, tiles, area, notes);
  const [start, goal] = [marks.start, marks.goal].map((cell) => cell && cellOf(cell.x, cell.y));
  const data = { width, height, ...shape, walls: cells.walls, costs: cells.costs };
  return { kind: 'grid', data, start, goal, choices, notes };
}
