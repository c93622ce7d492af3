// Numbers and arrows on single nodes and edges, which show once the view is near enough.
import { addArrow, shortNumber, type Graphics } from './graphics.ts';
import type { Picture } from './picture.ts';
import { estimateOf, priorityOf } from './ranking.ts';
import { NodeState } from './trace.ts';
import { clamp, isOffScreen, toScreen } from './view.ts';

/** In CSS pixels between nodes. */
export const PARENTS_FROM = 11;

const ROOM_FOR_BOTH = 1.5;
const ROOM_FOR_WEIGHT = 1.3;
const ALL_NUMBERS_FROM = 50;
/** One long path is far slower to stroke than many short ones. */
const ARROWS_IN_A_STROKE = 24;

/** Of a node drawn as a dot, in CSS pixels, where nodes are `spacing` apart on the screen. */
export const nodeRadius = (spacing: number): number => clamp(spacing * 0.17, 0.7, 9);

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
    layers.frontier && !aside && geometry.hasAreas && trace.states[node[i]] >= NodeState.frontier;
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
      const away = aside || !geometry.hasAreas ? Math.min(Math.hypot(back.x - at.x, back.y - at.y) / 2, across) : 0;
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
  const lift = geometry.hasAreas ? 0 : nodeRadius(across) + (full ? 22 : 14);
  const size = Math.round(clamp(across * 0.22, 10, 16));
  const marked = new Set(
    geometry.isTiled ? [...stops, ...(marks?.goals ?? [])].map((stop) => geometry.nodeAt(stop, 0)) : [],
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
export const isNumbered = ({ view }: Graphics, { geometry, drawing, layers, trace }: Picture): boolean =>
  layers.numbers &&
  geometry.spacing * view.scale >= drawing.numbersFrom * (layers.parents ? ROOM_FOR_BOTH : 1) &&
  !trace.intervals;

export function drawLabels(graphics: Graphics, picture: Picture): void {
  const { geometry, layers } = picture;
  const across = geometry.spacing * graphics.view.scale;
  const numbered = isNumbered(graphics, picture);
  picture.drawing.drawLabels?.(graphics, picture, numbered);
  if (layers.parents && across >= PARENTS_FROM) drawParents(graphics, picture, across, numbered);
  if (numbered) drawNumbers(graphics, picture, across);
}
