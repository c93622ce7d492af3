// Over the colours of a field, its contours and arrows. Over those of a view, the sight line from the start to the goal.
import type { GridSheet } from './grid-sheet.ts';
import { addArrow, type Pen } from './pen.ts';
import type { Picture } from './picture.ts';
import type { Survey } from './trace.ts';
import { isOffScreen, toScreen, visibleBounds } from './view.ts';

/** In CSS pixels between nodes. From further away, the edges of the bands of colour are the contours. */
const CONTOURS_FROM = 7;
const ARROWS_FROM = 13;

function nodesInView(pen: Pen, { sheet }: Picture): number[] {
  if (sheet.kind !== 'grid') return Array.from({ length: sheet.nodeCount }, (_, node) => node);
  const { first, end } = sheet.cellsIn(visibleBounds(pen));
  const nodes = [];
  for (let y = first.y; y < end.y; y++) for (let x = first.x; x < end.x; x++) nodes.push(sheet.nodeOf({ x, y }));
  return nodes;
}

function addContours(pen: Pen, sheet: GridSheet, inks: Uint8Array, node: number): void {
  const { width } = sheet.data;
  const isLower = (other: number): boolean => inks[other] > 0 && inks[other] < inks[node];
  if (sheet.shape !== 'hex' && ![node - 1, node + 1, node - width, node + width].some(isLower)) return;
  const corners = sheet.outline(node).map((corner) => toScreen(pen.view, corner));
  sheet.neighbours(sheet.cellOf(node)).forEach((cell, side) => {
    if (!isLower(sheet.nodeOf(cell))) return;
    const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  });
}

function drawField(pen: Pen, picture: Picture, { inks, next }: Survey): void {
  const { sheet, palette } = picture;
  const across = sheet.spacing * pen.view.scale;
  if (across < CONTOURS_FROM) return;
  const nodes = nodesInView(pen, picture).filter((node) => inks[node] > 0);
  if (sheet.kind === 'grid') {
    pen.begin();
    for (const node of nodes) addContours(pen, sheet, inks, node);
    pen.stroke(palette.text, 1.2, [], 0.55);
  }
  if (!next || across < ARROWS_FROM) return;
  pen.begin();
  for (const node of nodes) {
    if (next[node] < 0) continue;
    const [from, to] = [node, next[node]].map((each) => toScreen(pen.view, sheet.centre(each)));
    const middle = sheet.kind === 'grid' ? from : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    if (isOffScreen(pen, middle.x, middle.y, middle.x, middle.y)) continue;
    addArrow(pen, middle, Math.atan2(to.y - from.y, to.x - from.x), Math.min(across * 0.24, 9));
  }
  pen.stroke(palette.text, 1.1, [], 0.6);
}

export function drawSurvey(pen: Pen, picture: Picture): void {
  const { survey, stops, palette } = picture;
  if (survey?.kind === 'field') drawField(pen, picture, survey);
  if (survey?.kind !== 'sight') return;
  const from = toScreen(pen.view, stops[0]);
  [stops[stops.length - 1], ...(picture.marks?.goals ?? [])].forEach((goal, i) => {
    const [to, isClear] = [toScreen(pen.view, goal), survey.clear?.[i]];
    pen.begin();
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    pen.stroke(isClear ? palette.start : palette.goal, 2.5, isClear ? [] : [5, 6]);
  });
}
