// Numbers and arrows on single nodes and edges, which show once the view is near enough.
import type { GraphGeometry } from '../kinds/graph/geometry.ts';
import type { GridGeometry } from '../kinds/grid/geometry.ts';
import { nodeRadius } from '../kinds/graph/paint.ts';
import { addArrow, addChevron, shortNumber, type Graphics } from './graphics.ts';
import type { Picture } from './picture.ts';
import { estimateOf, priorityOf } from './ranking.ts';
import { NodeState } from './trace.ts';
import { clamp, isOffScreen, toScreen, visibleBounds } from './view.ts';

/** In CSS pixels between nodes. */
export const PARENTS_FROM = 11;
export const NUMBERS_FROM = { grid: 28, graph: 48, navmesh: 56 };
const ROOM_FOR_BOTH = 1.5;
const ROOM_FOR_WEIGHT = 1.3;
const ALL_NUMBERS_FROM = 50;
const COSTS_FROM = 24;
/** A cost too long for its cell would run into the next one's. */
const COST_LETTER_WIDTH = 6;
const EDGE_ARROWS_FROM = 28;
const EDGE_COSTS_FROM = 70;
const NAMES_FROM = 100;
const LONGEST_NAME = 18;
/** One long path is far slower to stroke than many short ones. */
const ARROWS_IN_A_STROKE = 24;

function drawCosts(
  graphics: Graphics,
  geometry: GridGeometry,
  { trace, palette, layers }: Picture,
  numbered: boolean,
): void {
  const { costs, walls, width } = geometry.data;
  if (!costs) return;
  const across = geometry.spacing * graphics.view.scale;
  const { first, end } = geometry.cellsIn(visibleBounds(graphics));
  for (let y = first.y; y < end.y; y++) {
    for (let x = first.x; x < end.x; x++) {
      const cell = y * width + x;
      const isLabelled = trace.states[cell] !== NodeState.none && (numbered || layers.parents);
      if (walls[cell] || costs[cell] === 1 || isLabelled) continue;
      const at = toScreen(graphics.view, geometry.tiling.centre(x, y));
      const colour = layers.frontier && trace.states[cell] >= NodeState.frontier ? palette.rim : palette.text;
      const text = `×${shortNumber(costs[cell])}`;
      if (text.length * COST_LETTER_WIDTH <= across) graphics.write(text, at.x, at.y, colour, 10, 400);
    }
  }
}

function drawEdgeLabels(graphics: Graphics, geometry: GraphGeometry, { palette }: Picture, across: number): void {
  const { from, to, cost, oneWay } = geometry.data.edges;
  const box = visibleBounds(graphics);
  const { x, y } = geometry.at;
  for (let edge = 0; edge < from.length; edge++) {
    const middleX = (x[from[edge]] + x[to[edge]]) / 2 - box.x;
    const middleY = (y[from[edge]] + y[to[edge]]) / 2 - box.y;
    if (middleX < 0 || middleY < 0 || middleX > box.width || middleY > box.height) continue;
    const [a, b] = [from[edge], to[edge]].map((node) => toScreen(graphics.view, geometry.centre(node)));
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const length = Math.hypot(dx, dy);
    if (oneWay[edge] && length >= EDGE_ARROWS_FROM) {
      graphics.begin();
      addChevron(graphics, { x: a.x + dx * 0.7, y: a.y + dy * 0.7 }, Math.atan2(dy, dx), 7);
      graphics.stroke(palette.line, 1.6);
    }
    if (across >= EDGE_COSTS_FROM && length >= EDGE_COSTS_FROM * 0.7) {
      const aside = 12 / length;
      graphics.write(
        shortNumber(cost[edge]),
        a.x + dx / 2 + dy * aside,
        a.y + dy / 2 - dx * aside,
        palette.text,
        11,
        400,
      );
    }
  }
}

function drawNodeNames(graphics: Graphics, geometry: GraphGeometry, { palette }: Picture, across: number): void {
  const box = visibleBounds(graphics);
  const { x, y } = geometry.at;
  for (let node = 0; node < geometry.nodeCount; node++) {
    if (x[node] < box.x || y[node] < box.y || x[node] > box.x + box.width || y[node] > box.y + box.height) continue;
    const at = toScreen(graphics.view, geometry.centre(node));
    const name = String(geometry.data.ids?.[node] ?? node);
    const short = name.length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME).join('')}…` : name;
    graphics.write(
      geometry.data.ids ? short : `#${short}`,
      at.x,
      at.y + nodeRadius(across) + 14,
      palette.text,
      11,
      400,
    );
  }
}

/** Each arrow points the way back to the start. It moves to the cell's edge when numbers take the middle. */
function drawParents(
  graphics: Graphics,
  { geometry, trace, palette, layers }: Picture,
  across: number,
  aside: boolean,
): void {
  const { node = [], parent = [] } = trace.branches ?? {};
  const reach = aside ? 6 : clamp(across * 0.26, 3, 10);
  const isOnFrontier = (i: number): boolean =>
    layers.frontier && !aside && geometry.kind !== 'graph' && trace.states[node[i]] >= NodeState.frontier;
  for (const onFrontier of [false, true]) {
    const flush = (): void => {
      graphics.stroke(onFrontier ? palette.rim : palette.text, across < 20 ? 1 : 1.3, [], onFrontier ? 1 : 0.7);
      graphics.begin();
    };
    graphics.begin();
    for (let i = 0, drawn = 0; i < node.length; i++) {
      if (parent[i] < 0 || isOnFrontier(i) !== onFrontier) continue;
      const [at, back] = [node[i], parent[i]].map((each) => toScreen(graphics.view, geometry.centre(each)));
      if (isOffScreen(graphics, at.x, at.y, at.x, at.y)) continue;
      const angle = Math.atan2(back.y - at.y, back.x - at.x);
      const away =
        aside || geometry.kind === 'graph' ? Math.min(Math.hypot(back.x - at.x, back.y - at.y) / 2, across) : 0;
      addArrow(graphics, { x: at.x + Math.cos(angle) * away, y: at.y + Math.sin(angle) * away }, angle, reach);
      if (++drawn % ARROWS_IN_A_STROKE === 0) flush();
    }
    flush();
  }
}

/** f alone where cells are small; then f over g and h. A search without an estimate shows g, and a greedy one h. */
function drawNumbers(
  graphics: Graphics,
  { geometry, trace, palette, layers, stops, marks }: Picture,
  across: number,
): void {
  if (!trace.branches) return;
  const { node, g, h, ranking } = trace.branches;
  const times = ranking.weight === 1 ? '' : `${Number(ranking.weight.toPrecision(3))}×`;
  const room = ALL_NUMBERS_FROM * (layers.parents ? ROOM_FOR_BOTH : 1) * (times ? ROOM_FOR_WEIGHT : 1);
  const full = across >= room && ranking.countsCost && h.some((estimate) => estimate > 0);
  const lift = geometry.kind === 'graph' ? nodeRadius(across) + (full ? 22 : 14) : 0;
  const size = Math.round(clamp(across * 0.22, 10, 16));
  const marked = new Set(
    geometry.kind === 'grid' ? [...stops, ...(marks?.goals ?? [])].map((stop) => geometry.nodeAt(stop)) : [],
  );
  // One size at a time, since changing the font is slow.
  for (const small of full ? [false, true] : [false]) {
    for (let i = 0; i < node.length; i++) {
      const { x, y } = toScreen(graphics.view, geometry.centre(node[i]));
      if (isOffScreen(graphics, x, y, x, y) || marked.has(node[i])) continue;
      const onFrontier = layers.frontier && lift === 0 && trace.states[node[i]] >= NodeState.frontier;
      const colour = onFrontier ? palette.rim : palette.text;
      if (small) {
        const sum = `${shortNumber(g[i])}+${times}${shortNumber(estimateOf(h[i], ranking))}`;
        graphics.write(sum, x, y - lift + size * 0.65, colour, times ? size - 4 : size - 2, 400);
      } else
        graphics.write(
          shortNumber(priorityOf(g[i], h[i], ranking)),
          x,
          y - lift - (full ? size * 0.5 : 0),
          colour,
          size,
          full ? 650 : 500,
        );
    }
  }
}

/** A polygon holds many intervals, so under Polyanya no one number is its own. */
export const isNumbered = ({ view }: Graphics, { geometry, layers, trace }: Picture): boolean =>
  layers.numbers &&
  geometry.spacing * view.scale >= NUMBERS_FROM[geometry.kind] * (layers.parents ? ROOM_FOR_BOTH : 1) &&
  !trace.intervals;

export function drawLabels(graphics: Graphics, picture: Picture): void {
  const { geometry, layers } = picture;
  const across = geometry.spacing * graphics.view.scale;
  const numbered = isNumbered(graphics, picture);
  if (geometry.kind === 'grid' && across >= COSTS_FROM) drawCosts(graphics, geometry, picture, numbered);
  if (geometry.kind === 'graph' && across >= EDGE_ARROWS_FROM) drawEdgeLabels(graphics, geometry, picture, across);
  if (geometry.kind === 'graph' && across >= NAMES_FROM) drawNodeNames(graphics, geometry, picture, across);
  if (layers.parents && across >= PARENTS_FROM) drawParents(graphics, picture, across, numbered);
  if (numbered) drawNumbers(graphics, picture, across);
}
