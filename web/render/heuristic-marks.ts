// Where a heuristic overestimates, and where it is inconsistent.
import type { Graphics } from './graphics.ts';
import type { Picture } from './picture.ts';
import { clamp, isOffScreen, toScreen } from './view.ts';

/** A search's heuristic, before any weight, held to the true costs. */
export interface HeuristicFindings {
  /** For each node. A wall has no distance, which is `Infinity`. */
  h: Float64Array;
  distance: Float64Array;
  overestimates: number[];
  /** From, to and cost for each move. */
  inconsistent: number[];
}

/** In CSS pixels between nodes. From further away, the moves would hide the nodes. */
const MOVES_FROM = 14;
const MOST_MARKS = 20_000;

/** On any map but a small graph, which has marks of its own. */
export function drawHeuristicMarks(graphics: Graphics, { heuristic, geometry, palette }: Picture): void {
  if (!heuristic) return;
  const { overestimates, inconsistent } = heuristic;
  const across = geometry.spacing * graphics.view.scale;
  const at = (node: number) => toScreen(graphics.view, geometry.centre(node));
  graphics.begin();
  for (let i = 0; i < inconsistent.length && (across >= MOVES_FROM || !geometry.isTiled); i += 3) {
    const [from, to] = [at(inconsistent[i]), at(inconsistent[i + 1])];
    if (isOffScreen(graphics, from.x, from.y, to.x, to.y)) continue;
    graphics.moveTo(from.x, from.y);
    graphics.lineTo(to.x, to.y);
  }
  graphics.stroke(palette.link, clamp(across * 0.08, 1.5, 4), [], 0.3);
  const inView = overestimates.map(at).filter(({ x, y }) => !isOffScreen(graphics, x, y, x, y));
  const stride = Math.ceil(inView.length / MOST_MARKS);
  // In a cell's corner, clear of its numbers.
  const aside = geometry.isTiled ? across * 0.25 : 0;
  graphics.begin();
  for (let i = 0; i < inView.length; i += stride) {
    graphics.circle(inView[i].x + aside, inView[i].y + aside, clamp(across * 0.12, 0.7, 3.5));
  }
  graphics.fill(palette.link, 0.8);
}
