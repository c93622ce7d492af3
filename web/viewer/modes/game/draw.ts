import type { Point } from '../../../engine/index.ts';
import type { Box } from '../../../game/cover.ts';
import { addOutline, type Graphics } from '../../../render/graphics.ts';
import type { Palette } from '../../../render/palette.ts';
import { cornersBetween, toScreen } from '../../../render/view.ts';
import { buildingAt, type GameFrame, type UnitReport } from './protocol.ts';

export const coloursOf = (palette: Palette) => ({
  unit: palette.frontier,
  selected: palette.paths[0],
  building: palette.backFrontier,
});

export const cornersOf = ({ x, y, width, height }: Box): Point[] =>
  cornersBetween({ x, y }, { x: x + width, y: y + height });

function drawBuildings(graphics: Graphics, palette: Palette, places: readonly Point[]): void {
  graphics.begin();
  for (const place of places) addOutline(graphics, cornersOf(buildingAt(place)));
  graphics.fill(coloursOf(palette).building);
  graphics.stroke(palette.wall, 1.5);
}

function drawRoutes(graphics: Graphics, colour: string, routes: readonly Float32Array[]): void {
  // One path of many lines that cross is far slower to stroke than many short ones.
  for (const route of routes) {
    graphics.begin();
    for (let at = 0; at < route.length; at += 2) {
      const { x, y } = toScreen(graphics.view, { x: route[at], y: route[at + 1] });
      graphics[at === 0 ? 'moveTo' : 'lineTo'](x, y);
    }
    graphics.stroke(colour, 1, [], 0.3);
  }
}

/** One that is waiting for its path is hollow. */
function drawUnit(graphics: Graphics, { x, y, size, state }: UnitReport, colour: string, rim: string): void {
  const middle = toScreen(graphics.view, { x: x + size / 2, y: y + size / 2 });
  const isHollow = state === 'waiting';
  graphics.begin();
  graphics.circle(middle.x, middle.y, Math.max((size / 2 - 0.05) * graphics.view.scale, 2));
  graphics.fill(isHollow ? rim : colour);
  graphics.stroke(isHollow ? colour : rim, isHollow ? 1.5 : Math.min(graphics.view.scale / 8, 1.5));
}

export function drawGame(
  graphics: Graphics,
  palette: Palette,
  { units, routes }: GameFrame,
  buildings: readonly Point[],
  selected: ReadonlySet<number>,
): void {
  const colours = coloursOf(palette);
  drawBuildings(graphics, palette, buildings);
  drawRoutes(graphics, colours.selected, routes);
  for (const size of [3, 2, 1]) {
    units.forEach((unit, index) => {
      if (unit.size === size) drawUnit(graphics, unit, colours[selected.has(index) ? 'selected' : 'unit'], palette.rim);
    });
  }
}
