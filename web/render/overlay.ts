// All that is drawn over a picture's ground, in order.
import { drawGridFeatures } from './grid-features.ts';
import { drawLabels, isNumbered } from './labels.ts';
import { nodeRadius } from './paint-graph.ts';
import { addArrow, addPolygon, type Pen } from './pen.ts';
import type { Picture } from './picture.ts';
import { drawQueryMarks } from './query-marks.ts';
import { addWay, drawRoutes, drawStops } from './route.ts';
import type { Sheet } from './sheet.ts';
import { drawSurvey } from './survey-lines.ts';
import { drawThinWalls } from './thin-walls.ts';
import { clamp, isOffScreen, toScreen } from './view.ts';

/** In CSS pixels. A smaller node is marked with a ring around it. */
const SMALLEST_OUTLINE = 7;

/** Draws Polyanya's waiting intervals as bars, and the last ones expanded as the cones in which their roots see them. */
function drawIntervals(pen: Pen, { trace, palette, layers }: Picture): void {
  if (!trace.intervals) return;
  const { waiting, recent } = trace.intervals;
  const points = (numbers: Float64Array, at: number) =>
    [0, 2, 4].map((offset) => toScreen(pen.view, { x: numbers[at + offset], y: numbers[at + offset + 1] }));
  for (let at = 0; at < recent.length; at += 6) {
    const cone = points(recent, at);
    const freshness = ((at + 6) / recent.length) ** 2;
    pen.begin();
    addPolygon(pen, cone);
    pen.fill(palette.backFrontier, 0.35 * freshness);
    pen.circle(cone[0].x, cone[0].y, 2);
    pen.stroke(palette.backFrontier, 1, [], freshness);
  }
  for (let at = 0; layers.frontier && at < waiting.length; at += 6) {
    const [, left, right] = points(waiting, at);
    if (isOffScreen(pen, left.x, left.y, right.x, right.y)) continue;
    pen.begin();
    pen.moveTo(left.x, left.y);
    pen.lineTo(right.x, right.y);
    pen.stroke(palette.frontier, 2.5);
  }
}

function addNode(pen: Pen, sheet: Sheet, node: number): void {
  const across = sheet.spacing * pen.view.scale;
  if (sheet.kind !== 'graph' && across >= SMALLEST_OUTLINE) {
    addPolygon(
      pen,
      sheet.outline(node).map((corner) => toScreen(pen.view, corner)),
    );
    return;
  }
  const { x, y } = toScreen(pen.view, sheet.centre(node));
  pen.circle(x, y, Math.max(nodeRadius(across) + 3, 5));
}

function drawStep(pen: Pen, { sheet, step, palette, trace }: Picture): void {
  if (!step || trace.intervals) return;
  if (sheet.spacing * pen.view.scale >= SMALLEST_OUTLINE) {
    pen.begin();
    for (const node of step.reached) addNode(pen, sheet, node);
    pen.stroke(palette.text, 1.2, [2, 3]);
  }
  pen.begin();
  addNode(pen, sheet, step.node);
  pen.stroke(palette.rim, 5);
  pen.stroke(palette.backFrontier, 3);
}

/** A box that holds the goal is filled, and its move has an arrow: the search makes only those moves. */
function drawGoalBoxes(pen: Pen, { sheet, probe, stops, palette }: Picture): void {
  const goal = stops[stops.length - 1];
  for (const { via, bounds } of probe?.boxes ?? []) {
    const { x, y, width, height } = bounds;
    const holds = goal.x >= x && goal.x <= x + width && goal.y >= y && goal.y <= y + height;
    const corners = [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ];
    pen.begin();
    addPolygon(
      pen,
      corners.map((corner) => toScreen(pen.view, corner)),
    );
    if (holds && probe) {
      pen.fill(palette.link, 0.12);
      const [from, to] = [probe.node, via].map((node) => toScreen(pen.view, sheet.centre(node)));
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      addArrow(pen, { x: from.x + 22 * Math.cos(angle), y: from.y + 22 * Math.sin(angle) }, angle, 10);
    }
    pen.stroke(palette.link, holds ? 2.5 : 1.2, holds ? [] : [4, 4]);
  }
}

function drawPointing(pen: Pen, picture: Picture): void {
  const { sheet, probe, ghost, cursor, palette } = picture;
  const outline = (): void => {
    pen.stroke(palette.rim, 4);
    pen.stroke(palette.text, 1.8);
  };
  if (probe?.way) {
    pen.begin();
    addWay(pen, sheet, probe.way);
    if (!isNumbered(pen, picture)) pen.stroke(palette.rim, 4);
    pen.stroke(palette.text, 1.8, [5, 4], isNumbered(pen, picture) ? 0.45 : 1);
  }
  if (probe && probe.node < sheet.nodeCount) {
    pen.begin();
    addNode(pen, sheet, probe.node);
    outline();
  }
  if (ghost?.length) {
    pen.begin();
    addPolygon(
      pen,
      ghost.map((corner) => toScreen(pen.view, corner)),
    );
    pen.fill(palette.text, 0.12);
    outline();
  }
  if (cursor) {
    const { x, y } = toScreen(pen.view, cursor);
    const gap = Math.max(sheet.kind === 'grid' ? pen.view.scale * 0.6 : 0, 7);
    pen.begin();
    for (const [dx, dy] of [1, 2, 3, 4].map((turn) => [
      Math.cos((turn * Math.PI) / 2),
      Math.sin((turn * Math.PI) / 2),
    ])) {
      pen.moveTo(x + dx * gap, y + dy * gap);
      pen.lineTo(x + dx * (gap + 9), y + dy * (gap + 9));
    }
    outline();
  }
}

export function drawOverlay(pen: Pen, picture: Picture): void {
  const { sheet, palette } = picture;
  drawIntervals(pen, picture);
  if (sheet.kind === 'grid') drawGridFeatures(pen, sheet, palette);
  if (sheet.kind === 'navmesh' && sheet.data.fences) {
    const fences = sheet.data.fences.map((ends) => ends.map((vertex) => sheet.data.vertices[vertex]));
    drawThinWalls(pen, fences, palette, clamp(sheet.spacing * pen.view.scale * 0.08, 1, 4));
  }
  drawSurvey(pen, picture);
  drawQueryMarks(pen, picture);
  picture.drawActors?.(pen);
  drawRoutes(pen, picture, isNumbered(pen, picture));
  drawStep(pen, picture);
  drawLabels(pen, picture);
  drawGoalBoxes(pen, picture);
  drawPointing(pen, picture);
  drawStops(pen, sheet, picture.stops, palette, picture.marks?.goals);
}
