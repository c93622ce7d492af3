import type { Drawing } from '../../render/picture.ts';
import type { GraphGeometry } from './geometry.ts';

/** Most visits show no graph, so it draws nothing until it has been loaded. */
export const drawing: Drawing<GraphGeometry> = {
  numbersFrom: 48,
  nearest: 4000,
  showsTree: true,
  paint: () => undefined,
  async load() {
    Object.assign(drawing, (await import('./painters.ts')).painters, { load: undefined });
  },
};
