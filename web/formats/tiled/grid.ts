// Makes a grid of a Tiled map.
import { show, WayfrontError } from '../../engine/error.ts';
import { checkGridSize, checkLimit } from '../../engine/limits.ts';
import type { HexLayout } from '../../engine/types.ts';
import { badFile, counted } from '../faults.ts';
import { toNumber } from '../lines.ts';
import { checkCellCost } from '../matrix.ts';
import type { Choice, Endpoints, GridReading, ReadOptions } from '../types.ts';
import { layerBlocks, layerIsClear, textOf, tileBlocks } from './blocking.ts';
import { mapOf, type Layer, type Tile, type TiledMap, type TiledObject } from './document.ts';
import { cellUnder, eachCovered } from './objects.ts';
import { applyOffset, withoutHeights } from './offsets.ts';
import { turnStaggered, type Placement } from './staggered.ts';
import { withTemplates } from './templates.ts';
import { decodeLayers, eachTile, WITHOUT_FLIPS, type Area, type Patch } from './tile-data.ts';
import { describedTiles, loadTilesets } from './tilesets.ts';

const MOST_TILES = 1_000_000;
const MARKS = { start: /^(?:player[ _-]?)?(?:start|spawn)$/i, goal: /^(?:goal|end|finish|exit)$/i };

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

/** With nothing marked, what stands on the ground layer is in the way, unless it covers the ground. */
function likelyWallLayers(map: TiledMap, layers: Map<Layer, Patch[]>, cells: number, tilesSay: boolean): Layer[] {
  const marked = map.layers.filter(layerBlocks);
  if (marked.length > 0 || tilesSay) return marked;
  const countOf = (patches: Patch[]): number =>
    patches.reduce((sum, { tiles }) => tiles.reduce((count, id) => count + Math.sign(id), sum), 0);
  const upper = [...layers].filter(([, patches]) => countOf(patches) > 0).slice(1);
  return upper.filter(([layer, patches]) => !layerIsClear(layer) && countOf(patches) < cells).map(([layer]) => layer);
}

/** A map that shows little but walls is walked on where it is empty. Its few other tiles are decoration. */
function isFloorDrawn(floor: Uint8Array, walls: Uint8Array, cells: number): boolean {
  const wallCount = walls.reduce((count, wall) => count + wall, 0);
  const floorCount = floor.reduce((count, tile, cell) => count + (walls[cell] ? 0 : tile), 0);
  return floorCount > Math.min(wallCount, cells - wallCount - floorCount);
}

function namedLayers(map: TiledMap, names: readonly string[]): Layer[] {
  return names.flatMap((name) => {
    const exact = map.layers.filter((layer) => layer.name === name);
    const found = exact.length > 0 ? exact : map.layers.filter((layer) => `/${layer.name}/`.includes(`/${name}/`));
    if (found.length > 0) return found;
    const known = map.layers.map((layer) => show(layer.name)).join(', ');
    throw new WayfrontError('invalid-option', `There is no layer ${show(name)}. Choose from: ${known}.`);
  });
}

const placeOfCost = (id: number, property: string): string => `Tile ${id}, property ${show(property)}`;

/** The tile whose picture an object is, or 0. */
const tileOf = ({ gid = 0 }: TiledObject): number => gid & WITHOUT_FLIPS;

function tileCosts(tiles: Map<number, Tile>, property: string): Map<number, number> {
  const costs = new Map<number, number>();
  for (const [id, tile] of tiles) {
    const value = tile.properties.get(property.toLowerCase());
    if (value === undefined) continue;
    const cost = toNumber(textOf(value));
    const place = placeOfCost(id, property);
    if (Number.isNaN(cost)) throw badFile(`${place}: A cost must be a number, not ${show(value)}.`);
    // A wall's cost is often 0 or -1, and has no effect.
    if (cost > 0) checkCellCost(cost, () => place);
    costs.set(id, cost);
  }
  return costs;
}

function findEndpoints(
  map: TiledMap,
  tiles: Map<number, Tile>,
  area: Area,
  { cellOf }: Placement,
  notes: string[],
): Endpoints {
  const endpoints: Endpoints = {};
  for (const end of ['start', 'goal'] as const) {
    for (const layer of map.layers) {
      const object = layer.objects.find((each) => {
        const tile = tiles.get(tileOf(each));
        return [each.name, each.type || each.class || tile?.type || tile?.class].some((name = '') =>
          MARKS[end].test(name),
        );
      });
      if (!object) continue;
      const cell = cellUnder(map, layer, object);
      const [x, y] = [cell.x - area.x, cell.y - area.y];
      if (x >= 0 && y >= 0 && x < area.width && y < area.height) endpoints[end] ??= cellOf(cell.x, cell.y);
      else notes.push(`The ${end} in the layer ${show(layer.name)} is off the map, and was passed over.`);
    }
  }
  return endpoints;
}

const listed = (values: Iterable<string | number>): Choice['values'] =>
  [...new Set(values)].map((value) => ({ value, label: String(value) }));

export async function gridOfTiled(document: unknown, options: ReadOptions): Promise<GridReading> {
  const notes: string[] = [];
  const map = await wholeMap(document, options, notes);
  const layers = await decodeLayers(map);
  for (const [layer, patches] of layers) applyOffset(map, layer, patches, notes);
  const area = areaOf(map, [...layers.values()].flat());
  const cells = area.width * area.height;
  const placement = placementOf(map, area, notes);
  const { width, height } = placement;
  function cellAt(x: number, y: number): number {
    const cell = placement.cellOf(x, y);
    return cell.y * width + cell.x;
  }

  const used = new Set<number>();
  eachTile([...layers.values()].flat(), (id) => checkLimit(used.add(id).size, MOST_TILES, 'different tiles'));
  const described = new Map(describedTiles(map.tilesets));
  const tiles = new Map([...described].filter(([id]) => used.has(id)));
  const placed = new Set(map.layers.flatMap(({ objects }) => objects.map(tileOf)).filter((id) => id > 0));
  const { costProperty = 'cost' } = options;
  const costOf = tileCosts(tiles, costProperty);
  const wallTiles = new Set(
    options.wallTiles ??
      [...described].filter(([id, tile]) => (used.has(id) || placed.has(id)) && tileBlocks(tile)).map(([id]) => id),
  );
  const hasCosts = [...costOf.values()].some((cost) => cost > 0);
  const tilesSay = hasCosts || [...tiles.values()].some(tileBlocks);
  const wallLayers = new Set(
    options.wallLayers ? namedLayers(map, options.wallLayers) : likelyWallLayers(map, layers, cells, tilesSay),
  );

  const walls = new Uint8Array(width * height);
  const floor = new Uint8Array(walls.length);
  const costs = hasCosts ? new Float64Array(walls.length).fill(1) : undefined;
  for (const [layer, patches] of layers) {
    const blocks = wallLayers.has(layer);
    eachTile(patches, (id, x, y) => {
      const cell = cellAt(x, y);
      const isWall = blocks || wallTiles.has(id);
      (isWall ? walls : floor)[cell] = 1;
      const cost = costOf.get(id);
      if (cost === undefined) return;
      if (costs && cost > 0) costs[cell] = cost;
      else if (!isWall) checkCellCost(cost, () => placeOfCost(id, costProperty));
    });
  }
  const { emptyIsWall = isFloorDrawn(floor, walls, cells) } = options;
  // Where the grid is larger than the map, the rest of it is wall.
  if (!emptyIsWall) {
    for (let y = 0; y < area.height; y++)
      for (let x = 0; x < area.width; x++) floor[cellAt(area.x + x, area.y + y)] = 1;
  }
  floor.forEach((isFloor, cell) => (walls[cell] |= 1 - isFloor));
  for (const layer of map.layers) {
    const objects = layer.objects.filter((object) => wallLayers.has(layer) || wallTiles.has(tileOf(object)));
    const idle = eachCovered(map, { ...layer, objects }, area, (x, y) => (walls[cellAt(x, y)] = 1));
    if (idle === 0) continue;
    notes.push(`Passed over in the layer ${show(layer.name)}: ${counted(idle, 'object')} over no cell's centre.`);
  }

  const numeric = [...tiles.values()].flatMap(({ properties }) =>
    [...properties].filter(([, value]) => toNumber(textOf(value)) > 0).map(([name]) => name),
  );
  const choices: Choice[] = [
    {
      option: 'wallLayers',
      label: 'Layers that block',
      kind: 'many',
      value: [...wallLayers].map(({ name }) => name),
      values: listed(map.layers.map(({ name }) => name)),
    },
    {
      option: 'wallTiles',
      label: 'Tiles that block',
      kind: 'many',
      value: [...wallTiles],
      values: listed([...used, ...placed].sort((a, b) => a - b)),
    },
    { option: 'emptyIsWall', label: 'Cells without a tile block', kind: 'flag', value: emptyIsWall },
  ];
  if (numeric.length > 0) {
    choices.push({
      option: 'costProperty',
      label: 'Costs are from',
      kind: 'one',
      value: costProperty,
      values: listed([costProperty, 'cost', ...numeric]),
    });
  }
  const shape = map.orientation === 'hexagonal' && ({ shape: 'hex', layout: layoutOf(map, area) } as const);
  const endpoints = findEndpoints(map, described, area, placement, notes);
  return { kind: 'grid', data: { width, height, ...shape, walls, costs }, ...endpoints, choices, notes };
}
