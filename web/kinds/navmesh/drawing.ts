import { WALL_ROW, type StateColours } from '../../render/colours.ts';
import type { Drawing, Picture } from '../../render/picture.ts';
import { drawThinWalls } from '../../render/thin-walls.ts';
import type { MeshGeometry } from './geometry.ts';
import type { Surface } from '../../render/raster.ts';
import { boundsBetween, clamp, toScreen, type View } from '../../render/view.ts';

/** In a frame. A dense screen has time for far fewer, and far less need. */
const MOST_SMOOTHED = 1500;
/** In pixels. Smaller polygons would be all outline. */
const OUTLINES_FROM = 4;

function paint(surface: Surface, { geometry, trace }: Picture<MeshGeometry>, view: View, table: StateColours): void {
  const { bounds, starts, corners } = geometry;
  const box = boundsBetween(
    toScreen(view, bounds),
    toScreen(view, { x: bounds.x + bounds.width, y: bounds.y + bounds.height }),
  );
  surface.rectangle(box.x, box.y, box.x + box.width, box.y + box.height, table.fill[WALL_ROW]);

  const across = geometry.spacing * view.scale;
  const inView = Math.min((surface.width * surface.height) / across ** 2, geometry.nodeCount);
  const rough = !surface.canAfford(inView, MOST_SMOOTHED / surface.density ** 3);
  const outlines = across >= OUTLINES_FROM ? table.outline : table.fill;
  const scaleY = view.scale * view.sense;
  const { width, height } = surface;
  let xy = new Float64Array(32);
  for (let polygon = 0; polygon < geometry.nodeCount; polygon++) {
    const count = starts[polygon + 1] - starts[polygon];
    if (2 * count > xy.length) xy = new Float64Array(2 * count);
    // A bit for each border of the surface that all the corners are beyond.
    let beyond = 15;
    for (let i = 0, corner = starts[polygon]; i < count; i++, corner++) {
      const x = (xy[2 * i] = corners.x[corner] * view.scale + view.x);
      const y = (xy[2 * i + 1] = corners.y[corner] * scaleY + view.y);
      beyond &= (x < -1 ? 1 : x > width + 1 ? 2 : 0) | (y < -1 ? 4 : y > height + 1 ? 8 : 0);
    }
    if (beyond !== 0) continue;
    const state = trace.states[polygon];
    surface.polygon(xy, count, table.fill[state], table.stripe[state], outlines[state], rough);
  }
}

export const drawing: Drawing<MeshGeometry> = {
  numbersFrom: 56,
  nearest: 4000,
  paint,
  drawFeatures(graphics, { geometry: { data, spacing }, palette }) {
    const fences = data.fences?.map((ends) => ends.map((vertex) => data.vertices[vertex]));
    if (fences) drawThinWalls(graphics, fences, palette, clamp(spacing * graphics.view.scale * 0.08, 1, 4));
  },
};
