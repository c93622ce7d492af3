// What a click or a drag does in the game. The keyboard drives these too.
import type { Point } from '../../../engine/index.ts';
import type { Tool } from '../../../editing/tool.ts';
import { boundsBetween, cornersBetween, type Bounds } from '../../../render/view.ts';
import { cornersOf } from './draw.ts';

/** What the tools do to the game. Positions are in the plane. */
export interface Commands {
  /** In cells, the shortest drag that is not a click. */
  slack: () => number;
  selectIn: (bounds: Bounds) => void;
  /** Says whether there was a unit. */
  selectAt: (position: Point) => boolean;
  sendTo: (position: Point) => void;
  /** The building that is at a position, or else the one that would be put there. */
  siteAt: (position: Point) => Bounds;
  toggleBuildingAt: (position: Point) => void;
}

export function gameTools(commands: Commands): Tool[] {
  const command: Tool = {
    id: 'unit',
    label: 'Command',
    key: 'c',
    hint: 'Drag over units, or pick one, to select. Then pick a place to send them.',
    begin({ ghost }, start) {
      let end: Point | undefined;
      return {
        move(to) {
          if (end ?? Math.hypot(to.x - start.x, to.y - start.y) >= commands.slack()) end = to;
          if (end) ghost(cornersBetween(start, end));
        },
        end() {
          if (end) commands.selectIn(boundsBetween(start, end));
          else if (!commands.selectAt(start)) commands.sendTo(start);
        },
      };
    },
  };
  const build: Tool = {
    id: 'rectangle',
    label: 'Build',
    key: 'b',
    hint: 'Pick a place for a building, even on top of units. Pick a building to remove it.',
    begin({ ghost }, start) {
      let at = start;
      const move = (to: Point): void => ghost(cornersOf(commands.siteAt((at = to))));
      move(start);
      return { move, end: () => commands.toggleBuildingAt(at) };
    },
  };
  return [command, build];
}
