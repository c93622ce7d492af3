// A grid: its cells, and over them its thin walls, one-way cells, links, costs and contours.
import type { Direction, Point } from '../../engine/index.ts';
import { apart } from '../../engine/plane.ts';
import type { Drawing, Picture } from '../../render/picture.ts';
import { NodeState } from '../../render/trace.ts';
import type { GridGeometry } from './geometry.ts';
import type { Palette } from '../../render/palette.ts';
import { addArrow, addBow, addChevron, shortNumber, type Graphics } from '../../render/graphics.ts';
import { drawThinWalls } from '../../render/thin-walls.ts';
import { clamp, isOffScreen, toScreen, visibleBounds } from '../../render/view.ts';
import { paintGrid, paintSpecks } from './paint.ts';

/** In CSS pixels between cells. */
const COSTS_FROM = 24;
/** A cost too long for its cell would run into the next one's. */
const COST_LETTER_WIDTH = 6;

/** A direction's name is made of the compass points that it lies between. */
function angleOf(direction: Direction): number {
  const towards = (point: string): number => Number(direction.includes(point));
  return Math.atan2(towards('south') - towards('north'), towards('east') - towards('west'));
}

/** The two ends of the side that two cells share. */
function sideBetween(geometry: GridGeometry, a: Point, b: Point): Point[] {
  const other = geometry.positionOf(b);
  return geometry.tiling
    .corners(a.x, a.y)
    .sort((p, q) => apart(p, other) - apart(q, other))
    .slice(0, 2);
}

function drawArrows(graphics: Graphics, geometry: GridGeometry, palette: Palette): void {
  graphics.begin();
  for (const cell of geometry.data.oneWayCells ?? []) {
    const centre = toScreen(graphics.view, geometry.positionOf(cell));
    if (isOffScreen(graphics, centre.x, centre.y, centre.x, centre.y)) continue;
    addArrow(graphics, centre, angleOf(cell.direction), graphics.view.scale * geometry.spacing * 0.3);
  }
  graphics.stroke(palette.link, clamp(graphics.view.scale * 0.09, 1, 3.5));
}

function drawLinks(graphics: Graphics, geometry: GridGeometry, palette: Palette): void {
  const radius = clamp(graphics.view.scale * 0.33, 3.5, 14);
  for (const link of geometry.data.links ?? []) {
    const [from, to] = [link.from, link.to].map((end) => toScreen(graphics.view, geometry.positionOf(end)));
    graphics.begin();
    const middle = addBow(graphics, from, to);
    graphics.stroke(palette.link, 2, [2, 6]);
    graphics.begin();
    for (const end of [from, to]) graphics.circle(end.x, end.y, radius);
    graphics.fill(palette.rim);
    if (link.oneWay) addChevron(graphics, middle, Math.atan2(to.y - from.y, to.x - from.x), 11);
    graphics.stroke(palette.link, 2.5);
    if (radius >= 7) graphics.write(shortNumber(link.cost ?? 1), middle.x, middle.y - 16, palette.link, 12, 700);
  }
}

function drawFeatures(graphics: Graphics, { geometry, palette }: Picture<GridGeometry>): void {
  const walls = (geometry.data.thinWalls ?? []).map(({ a, b }) => sideBetween(geometry, a, b));
  drawThinWalls(graphics, walls, palette, clamp(graphics.view.scale * 0.18, 1, 8));
  drawArrows(graphics, geometry, palette);
  drawLinks(graphics, geometry, palette);
}

function addContours(graphics: Graphics, geometry: GridGeometry, states: Uint8Array, node: number): void {
  const { width } = geometry.data;
  const isLower = (other: number): boolean => states[other] > 0 && states[other] < states[node];
  if (geometry.shape !== 'hex' && ![node - 1, node + 1, node - width, node + width].some(isLower)) return;
  const corners = geometry.outline(node).map((corner) => toScreen(graphics.view, corner));
  geometry.neighbours(geometry.stopOf(node)).forEach((cell, side) => {
    if (!isLower(geometry.nodeOf(cell))) return;
    const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
    graphics.moveTo(from.x, from.y);
    graphics.lineTo(to.x, to.y);
  });
}

function drawCosts(
  graphics: Graphics,
  { geometry, trace, palette, layers }: Picture<GridGeometry>,
  numbered: boolean,
): void {
  const { costs, walls } = geometry.data;
  const across = geometry.spacing * graphics.view.scale;
  if (!costs || across < COSTS_FROM) return;
  for (const cell of geometry.nodesIn(visibleBounds(graphics), (each) => !walls[each] && costs[each] !== 1)) {
    if (trace.states[cell] !== NodeState.none && (numbered || layers.parents)) continue;
    const at = toScreen(graphics.view, geometry.centre(cell));
    const colour = layers.frontier && trace.states[cell] >= NodeState.frontier ? palette.rim : palette.text;
    const text = `×${shortNumber(costs[cell])}`;
    if (text.length * COST_LETTER_WIDTH <= across) graphics.write(text, at.x, at.y, colour, 10, 400);
  }
}

export const drawing: Drawing<GridGeometry> = {
  numbersFrom: 28,
  nearest: 160,
  paint: paintGrid,
  paintSpecks,
  drawFeatures,
  drawContours(graphics, { geometry, trace, palette }, nodes) {
    graphics.begin();
    for (const node of nodes) addContours(graphics, geometry, trace.states, node);
    graphics.stroke(palette.text, 1.2, [], 0.55);
  },
  drawLabels: drawCosts,
};
