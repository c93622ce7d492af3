// A stage's canvases: how many there are, how they are laid out and labelled, and what each draws.
import type { Point } from '../../engine/index.ts';
import { describeMap } from '../../kinds/index.ts';
import { entryOf } from '../../scene/algorithms.ts';
import { Gestures } from './gestures.ts';
import { Pane } from './pane.ts';
import { columnsFor, modeOf, paneCountOf, picturesOf } from '../model/pictures.ts';
import type { Stage } from './stage.ts';

const HEAD_HEIGHT = 44;

/** Where a broad brush would paint. */
function brushOutline({ geometry, probe, editor }: Stage): Point[] {
  const radius = (editor.settings.size * geometry.spacing) / 2;
  if (!probe.target || editor.settings.size === 1 || !editor.tool.settings?.includes('size')) return [];
  const { x, y } = geometry.centre(probe.target.node);
  const angles = Array.from({ length: 48 }, (_, i) => (i * Math.PI) / 24);
  return angles.map((angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }));
}

export class Panes {
  /** As many as have ever been needed at once. */
  readonly all: Pane[] = [];
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get needed(): number {
    return paneCountOf(this.#stage.store.scene);
  }

  /** The canvases that the scene needs, labelled, and the columns in which they fill `area` best. */
  arrange(area: Element | null): { canvases: HTMLCanvasElement[]; columns: number } {
    const [stage, count] = [this.#stage, this.needed];
    while (this.all.length < count) this.#add();
    const canvases = this.all.slice(0, count).map(({ canvas }) => canvas);
    canvases.forEach((canvas, pane) => {
      const { name } = entryOf(stage.algorithmOf(stage.searchIn(pane)));
      const shown = {
        search: `searched by ${name}`,
        field: 'with a distance field',
        sight: 'with a field of view',
        chase: 'with a chase',
      }[modeOf(stage.store.scene)];
      const label = `${describeMap(stage.store.scene.map)}, ${shown}. Arrow keys move a cursor, and Enter uses the tool.`;
      if (canvas.ariaLabel !== label) canvas.ariaLabel = label;
    });
    const { width, height } = stage.geometry.bounds;
    const columns =
      area && count > 1 ? columnsFor(count, area.clientWidth, area.clientHeight, width / height, HEAD_HEIGHT) : 1;
    return { canvases, columns };
  }

  draw(): void {
    const stage = this.#stage;
    const { store, geometry, player, camera, editor, keyboard, chase } = stage;
    const { target } = stage.probe;
    const viewport = { view: camera.view, ...camera.size };
    const madeFrom = [store.scene, player.tracks, target, editor.ghost, editor.settings, keyboard.cursor, chase?.frame];
    picturesOf(store.scene, geometry, player.tracks, stage.palette, stage.selected).forEach((picture, pane) => {
      const report = target?.pane === pane && !chase ? stage.probeReport : undefined;
      const pointing = {
        probe: target && { node: target.node, way: report?.way, boxes: report?.boxes },
        ghost: editor.ghost.length > 0 ? editor.ghost : brushOutline(stage),
        cursor: keyboard.cursor,
        drawActors: chase?.draw.bind(chase),
      };
      if (this.all[pane]?.draw({ ...picture, ...pointing }, viewport, madeFrom)) stage.invalidate();
    });
  }

  #add(): void {
    const [stage, pane, index] = [this.#stage, new Pane(), this.all.length];
    new Gestures(stage, pane.canvas, index);
    pane.canvas.addEventListener('focus', () => stage.selectPane(index));
    pane.canvas.addEventListener('blur', () => stage.keyboard.hideCursor());
    this.all.push(pane);
  }
}
