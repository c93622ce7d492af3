// Over the colours of a field, its contours and arrows. Over those of a view, the sight line from the start to the goal.
import type { GridGeometry } from '../../../kinds/grid/geometry.ts';
import { addArrow, type Graphics } from '../../../render/graphics.ts';
import type { Picture } from '../../../render/picture.ts';
import type { Survey } from '../../../render/trace.ts';
import { isOffScreen, toScreen, visibleBounds } from '../../../render/view.ts';

/** In CSS pixels between nodes. From further away, the edges of the bands of colour are the contours. */
const CONTOURS_FROM = 7;
const ARROWS_FROM = 13;

function nodesInView(graphics: Graphics, { geometry }: Picture): number[] {
  if (geometry.kind !== 'grid') return Array.from({ length: geometry.nodeCount }, (_, node) => node);
  const { first, end } = geometry.cellsIn(visibleBounds(graphics));
  const nodes = [];
  for (let y = first.y; y < end.y; y++) for (let x = first.x; x < end.x; x++) nodes.push(geometry.nodeOf({ x, y }));
  return nodes;
}

function addContours(graphics: Graphics, geometry: GridGeometry, states: Uint8Array, node: number): void {
  const { width } = geometry.data;
  const isLower = (other: number): boolean => states[other] > 0 && states[other] < states[node];
  if (geometry.shape !== 'hex' && ![node - 1, node + 1, node - width, node + width].some(isLower)) return;
  const corners = geometry.outline(node).map((corner) => toScreen(graphics.view, corner));
  geometry.neighbours(geometry.cellOf(node)).forEach((cell, side) => {
    if (!isLower(geometry.nodeOf(cell))) return;
    const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
    graphics.moveTo(from.x, from.y);
    graphics.lineTo(to.x, to.y);
  });
}

function drawField(graphics: Graphics, picture: Picture, { states, next }: Survey): void {
  const { geometry, palette } = picture;
  const across = geometry.spacing * graphics.view.scale;
  if (across < CONTOURS_FROM) return;
  const nodes = nodesInView(graphics, picture).filter((node) => states[node] > 0);
  if (geometry.kind === 'grid') {
    graphics.begin();
    for (const node of nodes) addContours(graphics, geometry, states, node);
    graphics.stroke(palette.text, 1.2, [], 0.55);
  }
  if (!next || across < ARROWS_FROM) return;
  graphics.begin();
  for (const node of nodes) {
    if (next[node] < 0) continue;
    const [from, to] = [node, next[node]].map((each) => toScreen(graphics.view, geometry.centre(each)));
    const middle = geometry.kind === 'grid' ? from : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    if (isOffScreen(graphics, middle.x, middle.y, middle.x, middle.y)) continue;
    addArrow(graphics, middle, Math.atan2(to.y - from.y, to.x - from.x), Math.min(across * 0.24, 9));
  }
  graphics.stroke(palette.text, 1.1, [], 0.6);
}

export function drawSurvey(graphics: Graphics, picture: Picture): void {
  const { survey, stops, palette } = picture;
  if (survey?.kind === 'field') drawField(graphics, picture, survey);
  if (survey?.kind !== 'sight') return;
  const from = toScreen(graphics.view, stops[0]);
  [stops[stops.length - 1], ...(picture.marks?.goals ?? [])].forEach((goal, i) => {
    const [to, isClear] = [toScreen(graphics.view, goal), survey.clear?.[i]];
    graphics.begin();
    graphics.moveTo(from.x, from.y);
    graphics.lineTo(to.x, to.y);
    graphics.stroke(isClear ? palette.start : palette.goal, 2.5, isClear ? [] : [5, 6]);
  });
}
